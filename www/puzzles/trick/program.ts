// Finds the step of the contest program, and its values, that match the position on show.

import { catalogue } from "../../base/core.ts";
import type { Trace } from "../listing.ts";
import { longerSide, modelOf, positionOf, roundAt, snapshotOf, summaryOf } from "./model.ts";
import type { TrickCommand, TrickState } from "./schema.ts";

/** Returns the patch for a grid of this size with no holes and the usual start, as in the contest. */
export const contestGrid = (size: number | string) => ({
  n: String(size),
  holes: [],
  start: catalogue().usualStart,
});

/** Whether the plan on show is the one that the contest program prints. */
export const hasProgram = (state: TrickState) =>
  state.mode === "watch" &&
  state.rules === "sgu" &&
  summaryOf(state).strategy === "diagonal" &&
  summaryOf(state).isContestGrid;

/** Names the part of the method that is on show. Every plan in Watch has the same four parts. */
export function methodStepOf(state: TrickState) {
  const round = roundAt(state, positionOf(state));
  const step = snapshotOf(state).moment.moves > 0 ? "moves" : "removal";
  if (round === 0) return undefined;
  return round === 1 ? (`first-${step}` as const) : step;
}

export function traceOf(state: TrickState): Trace {
  const { rows: n, rounds } = summaryOf(state);
  const round = roundAt(state, positionOf(state));
  const k = rounds[round - 1]?.moves;
  if (k === undefined) return {};
  if (n === 2) return { step: "size-two", values: { "size-two": { n } } };
  const step = methodStepOf(state);
  const model = modelOf(state);
  // Round 1 removes everything beyond the diagonal that round 2 removes.
  const sum = model.diagonal(Math.max(round, 2));
  if (sum === undefined) return {};
  if (round > 1) return { step, values: { moves: { k }, removal: { sum } } };
  return {
    step,
    values: { "first-moves": { n }, "first-removal": { "n + 2": sum } },
  };
}

export const showProgram: TrickCommand = (state) => ({
  patch: { ...contestGrid(longerSide(state)), rules: "sgu", strategy: null, end: null },
});
