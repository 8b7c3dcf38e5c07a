// Where the contest program stands at a state of the trick.

import { catalogue } from "../../base/core.js";
import { positionOf, roundAt, snapshotOf, summaryOf } from "./model.js";

/** @import { Trace } from "../listing.js" */
/** @import { TrickCommand } from "./games.js" */
/** @import { TrickState } from "./schema.js" */

/** The patch for the contest's N × N grid. @param {number | string} size */
export const contestGrid = (size) => ({
  n: String(size),
  holes: [],
  start: catalogue().usualStart,
});

/** @param {TrickState} state */
export function isContestGrid(state) {
  const { rows, columns } = summaryOf(state);
  return rows === columns && state.holes.length === 0 && state.start === catalogue().usualStart;
}

/** @param {TrickState} state */
export const hasProgram = (state) =>
  state.mode === "watch" &&
  state.rules === "sgu" &&
  summaryOf(state).strategy === "diagonal" &&
  isContestGrid(state);

/** @param {TrickState} state @returns {Trace} */
export function traceOf(state) {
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

/** @type {TrickCommand} */
export function showProgram(state) {
  const { rows, columns } = summaryOf(state);
  const grid = contestGrid(Math.max(rows, columns));
  return { patch: { ...grid, rules: "sgu", strategy: null, end: null } };
}
