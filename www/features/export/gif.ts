// Encodes the animation as a GIF.

import { GIFEncoder } from "gifenc";
import { memoized } from "../../base/core.ts";
import type { State } from "../../store/state.ts";
import { gifFrames } from "./frames.ts";
import { indexColours } from "./palette.ts";
import { captionLines, createPainter } from "./picture.ts";

const GIF_SIDE = 900;
/** This is the GIF disposal method that draws each frame over the one before. */
const KEEP_LAST_FRAME = 1;

/** Returns undefined if `signal` cancels it. `onProgress` gets the fraction that is done. */
export async function gifOf(
  state: State,
  hasCaption: boolean,
  { onProgress, signal }: { onProgress: (done: number) => void; signal: AbortSignal },
): Promise<Blob | undefined> {
  const frames = gifFrames(state);
  const linesOf = memoized((at: State) => (hasCaption ? captionLines(at) : []));
  const maxLines = Math.max(...frames.map((frame) => linesOf(frame.state).length));
  const { context, paint } = createPainter(state, GIF_SIDE, maxLines);
  const { width, height } = context.canvas;
  const gif = GIFEncoder();
  let previousPixels = new Uint32Array(0);
  for (const [index, frame] of frames.entries()) {
    // Yielding lets the page show the progress and react to Cancel.
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    paint(frame, linesOf(frame.state));
    const { data } = context.getImageData(0, 0, width, height);
    const { colours, indices } = indexColours(data);
    // Unchanged pixels are made transparent, which compresses to almost nothing.
    const pixels = new Uint32Array(data.buffer);
    const transparentIndex = colours.length;
    for (let at = 0; at < previousPixels.length; at++)
      if (pixels[at] === previousPixels[at]) indices[at] = transparentIndex;
    gif.writeFrame(indices, width, height, {
      palette: [...colours, [0, 0, 0]],
      delay: frame.delay,
      transparent: true,
      transparentIndex,
      dispose: KEEP_LAST_FRAME,
    });
    previousPixels = pixels;
    onProgress((index + 1) / frames.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
