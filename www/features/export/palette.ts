// Reduces a frame to the pixels that have changed, in the few colours that a GIF allows.

import { applyPalette, quantize } from "gifenc";

/** The index of the colour that leaves a pixel as it was. It compresses to almost nothing. */
export const UNCHANGED = 0;
const EXACT_COLOURS = 127;
/** Few shades along edges compress far better than many, and look the same. */
const EDGE_COLOURS = 8;
/** A run of this many equal pixels is part of a flat area, and not of an edge. */
const SHORTEST_FLAT_RUN = 6;

const channelsOf = (pixel: number) => [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];

/**
 * Quantizing merges similar colours, differently in each frame, which would flicker. So the colours
 * of flat areas are kept exactly, and only the edges between them are quantized.
 */
export function indexColours(pixels: Uint32Array, previous: Uint32Array) {
  const indices = new Uint8Array(pixels.length);
  const exact = new Map<number, number>();
  const edges: number[] = [];
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    const pixel = pixels[start] ?? 0;
    if (pixel === previous[start]) continue;
    while (pixels[end] === pixel && previous[end] !== pixel) end++;
    if (end - start >= SHORTEST_FLAT_RUN && !exact.has(pixel) && exact.size < EXACT_COLOURS)
      exact.set(pixel, exact.size + 1);
    const index = exact.get(pixel);
    if (index) indices.fill(index, start, end);
    else for (let at = start; at < end; at++) edges.push(at);
  }
  const flat = [...exact.keys()].map(channelsOf);
  const rgba = new Uint8ClampedArray(new Uint32Array(edges.map((at) => pixels[at] ?? 0)).buffer);
  const shades = edges.length > 0 ? quantize(rgba, EDGE_COLOURS, { format: "rgb444" }) : [];
  const colours = [...flat, ...shades];
  const nearest = applyPalette(rgba, colours, "rgb444");
  for (let edge = 0; edge < edges.length; edge++)
    indices[edges[edge] ?? 0] = (nearest[edge] ?? 0) + 1;
  return { palette: [[0, 0, 0], ...colours], indices };
}
