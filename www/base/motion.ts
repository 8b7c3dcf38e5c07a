// Turns a frame into the motion that the core draws.

import type { Frame } from "./view.ts";

/**
 * The core only draws forwards, so a step back becomes the step forward in reverse. It must be drawn
 * from the `later` state, because after an undo the earlier one no longer has that step.
 */
export function stepOf<S>(
  { state, before = state, fraction = 1 }: Frame<S>,
  positionOf: (state: S) => number,
) {
  const from = positionOf(before);
  const to = positionOf(state);
  return from <= to
    ? { later: state, motion: { from, to, fraction } }
    : { later: before, motion: { from: to, to: from, fraction: 1 - fraction } };
}
