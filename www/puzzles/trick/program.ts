// Where the contest program stands at a state of the trick.

import { catalogue } from "../../base/core.ts";
import type { Trace } from "../listing.ts";
import type { TrickCommand } from "./games.ts";
import { positionOf, roundAt, snapshotOf, summaryOf } from "./model.ts";
import type { TrickState } from "./schema.ts";

/** The patch for the contest's N × N grid. */
export const contestGrid = (size: number | string) => ({
  n: String(size),
  holes: [],
  start: catalogue().usualStart,
});

export function isContestGrid(state: TrickState) {
  const { rows, columns } = summaryOf(state);
  return rows === columns && state.holes.length === 0 && state.start === catalogue().usualStart;
}

export const hasProgram = (state: TrickState) =>
  state.mode === "watch" &&
  state.rules === "sgu" &&
  summaryOf(state).strategy === "diagonal" &&
  isContestGrid(state);

export function traceOf(state: TrickState): Trace {
  const [{ rows: n, rounds }, round] = [summaryOf(state), roundAt(state, positionOf(state))];
  const k = rounds[round - 1]?.moves;
  if (k === undefined) return {};
  if (n === 2) return { step: "size-two", values: { "size-two": { n } } };
  const step = snapshotOf(state).moment.moves > 0 ? "moves" : "removal";
  if (round > 1) return { step, values: { moves: { k }, removal: { sum: n + 4 - round } } };
  return {
    step: `first-${step}`,
    values: { "first-moves": { n }, "first-removal": { "n + 2": n + 2 } },
  };
}

export const showProgram: TrickCommand = (state) => {
  const { rows, columns } = summaryOf(state);
  const grid = contestGrid(Math.max(rows, columns));
  return { patch: { ...grid, rules: "sgu", strategy: null, end: null } };
};
