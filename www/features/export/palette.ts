// Reduces a frame to the 256 colours that a GIF allows.

import { applyPalette, quantize } from "gifenc";

/** One of the 256 colours is reserved for transparency. */
const COLOURS = 255;
const EXACT_COLOURS = 64;

/**
 * Quantizing merges similar colours, differently in each frame, which would flicker. So the colours
 * that cover the most area are kept exactly, and only the edges between them are quantized.
 */
export function indexColours(rgba: Uint8ClampedArray) {
  const pixels = new Uint32Array(rgba.buffer);
  const spans: [start: number, end: number, pixel: number][] = [];
  const areas = new Map<number, number>();
  let end = 0;
  for (let start = 0; start < pixels.length; start = end) {
    const pixel = pixels[start] ?? 0;
    while (pixels[end] === pixel) end++;
    spans.push([start, end, pixel]);
    areas.set(pixel, (areas.get(pixel) ?? 0) + end - start);
  }
  const exact = [...areas]
    .sort((a, b) => b[1] - a[1])
    .slice(0, EXACT_COLOURS)
    .map(([pixel]) => pixel);
  const channels = exact.map((pixel) => [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)]);
  const colours = [...channels, ...quantize(rgba, COLOURS - EXACT_COLOURS)];
  const indices = applyPalette(rgba, colours);
  const indexOf = new Map(exact.map((pixel, index) => [pixel, index]));
  for (const [start, end, pixel] of spans) {
    const index = indexOf.get(pixel);
    if (index !== undefined) indices.fill(index, start, end);
  }
  return { colours, indices };
}
