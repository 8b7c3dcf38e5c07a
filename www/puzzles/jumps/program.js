// Where the contest program stands at a state of Jumps.

import { hasGoal, snapshotOf, summaryOf } from "./model.js";

/** @import { Trace } from "../listing.js" */
/** @import { JumpsCommand } from "./game.js" */
/** @import { JumpsState } from "./schema.js" */

/** @param {JumpsState} state */
export const hasProgram = (state) =>
  state.mode === "watch" && !hasGoal(state) && summaryOf(state).strategy === "by-hand";

/** @param {JumpsState} state @returns {Trace} */
export function traceOf(state) {
  const { step } = snapshotOf(state);
  if (!step) return {};
  const { rule, ruleSquare: p, run } = step;
  return { step: rule, values: { [rule]: rule === "unload" ? { p, k: run.times } : { p } } };
}

/** A board too large for the program's method gives way to the example. @type {JumpsCommand} */
export function showProgram(state) {
  const patch = { goal: null, reach: null, strategy: /** @type {const} */ ("by-hand") };
  const fits = hasProgram({ ...state, ...patch, game: "" });
  return { patch: fits ? patch : { ...patch, preset: "example", board: null } };
}
