// A frame's step, as the core's timelines take it.

import type { Frame } from "./view.ts";

/**
 * The core draws a step back as the step forward, from its end. Only the `later` of the two states is
 * sure to have the step on its timeline.
 */
export function stepOf<S>(
  { state, before = state, fraction = 1 }: Frame<S>,
  positionOf: (state: S) => number,
) {
  const [from, to] = [positionOf(before), positionOf(state)];
  return from <= to
    ? { later: state, motion: { from, to, fraction } }
    : { later: before, motion: { from: to, to: from, fraction: 1 - fraction } };
}
