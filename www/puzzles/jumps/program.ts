// Where the contest program stands at a state of Jumps.

import type { Trace } from "../listing.ts";
import type { JumpsCommand } from "./game.ts";
import { hasGoal, snapshotOf, summaryOf } from "./model.ts";
import type { JumpsState } from "./schema.ts";

export const hasProgram = (state: JumpsState) =>
  state.mode === "watch" && !hasGoal(state) && summaryOf(state).strategy === "by-hand";

export function traceOf(state: JumpsState): Trace {
  const { step } = snapshotOf(state);
  if (!step) return {};
  const { rule, ruleSquare: p, run } = step;
  return { step: rule, values: { [rule]: rule === "unload" ? { p, k: run.times } : { p } } };
}

/** A board too large for the program's method gives way to the example. */
export const showProgram: JumpsCommand = (state) => {
  const patch = { goal: null, reach: null, strategy: "by-hand" as const };
  const fits = hasProgram({ ...state, ...patch, game: "" });
  return { patch: fits ? patch : { ...patch, preset: "example", board: null } };
};
