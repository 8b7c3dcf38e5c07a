// Encodes the animation as a GIF.

import { GIFEncoder } from "gifenc";
import { memoized } from "../../base/core.ts";
import type { State } from "../../store/state.ts";
import { gifFrames } from "./frames.ts";
import { indexColours, UNCHANGED } from "./palette.ts";
import { captionLines, createPainter } from "./picture.ts";

/** The pixels of the picture, whatever its shape. The file's size follows their number. */
const GIF_PIXELS = 600 * 600;
/** This is the GIF disposal method that draws each frame over the one before. */
const KEEP_LAST_FRAME = 1;

/** Returns undefined if `signal` cancels it. `onProgress` gets the fraction that is done. */
export async function gifOf(
  state: State,
  hasCaption: boolean,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Blob | undefined> {
  const frames = gifFrames(state);
  const linesOf = memoized((at: State) => (hasCaption ? captionLines(at) : []));
  const maxLines = Math.max(...frames.map((frame) => linesOf(frame.state).length));
  const pixel = Math.sqrt((state.canvas.width * state.canvas.height) / GIF_PIXELS);
  const { context, paint } = createPainter(state, pixel, maxLines);
  const { width, height } = context.canvas;
  const gif = GIFEncoder();
  let previous = new Uint32Array(width * height);
  for (const [index, frame] of frames.entries()) {
    // Yielding lets the page show the progress and react to Cancel.
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    paint(frame, linesOf(frame.state));
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const { palette, indices } = indexColours(pixels, previous);
    gif.writeFrame(indices, width, height, {
      palette,
      colorDepth: Math.max(Math.ceil(Math.log2(palette.length)), 2),
      delay: frame.delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
    previous = pixels;
    onProgress((index + 1) / frames.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
