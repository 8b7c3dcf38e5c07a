// The animation as a GIF.

import { GIFEncoder } from "gifenc";
import { memoized } from "../../base/core.ts";
import type { State } from "../../store/state.ts";
import { filmOf } from "./frames.ts";
import { indexColours } from "./palette.ts";
import { captionLines, newEasel } from "./picture.ts";

const GIF_SIDE = 900;
const KEEP_LAST_FRAME = 1;

/** @returns nothing if it was cancelled */
export async function gifOf(
  state: State,
  hasCaption: boolean,
  { report, signal }: { report: (done: number) => void; signal: AbortSignal },
): Promise<Blob | undefined> {
  const film = filmOf(state);
  const linesOf = memoized((at: State) => (hasCaption ? captionLines(at) : []));
  const mostLines = Math.max(...film.map((shot) => linesOf(shot.state).length));
  const { context, paint } = newEasel(state, GIF_SIDE, mostLines);
  const { width, height } = context.canvas;
  const gif = GIFEncoder();
  let last = new Uint32Array(0);
  for (const [index, shot] of film.entries()) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    paint(shot, linesOf(shot.state));
    const { data } = context.getImageData(0, 0, width, height);
    const { colours, indices } = indexColours(data);
    // What has not changed is left transparent, which packs to almost nothing.
    const [pixels, transparentIndex] = [new Uint32Array(data.buffer), colours.length];
    for (let at = 0; at < last.length; at++)
      if (pixels[at] === last[at]) indices[at] = transparentIndex;
    gif.writeFrame(indices, width, height, {
      palette: [...colours, [0, 0, 0]],
      delay: shot.delay,
      transparent: true,
      transparentIndex,
      dispose: KEEP_LAST_FRAME,
    });
    last = pixels;
    report((index + 1) / film.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
