// Finds the line of the contest program that matches a state of Jumps.

import type { Trace } from "../listing.ts";
import type { JumpsCommand } from "./game.ts";
import { isSolution, snapshotOf, summaryOf } from "./model.ts";
import type { JumpsState } from "./schema.ts";

/** The pieces on five squares, before and after each rule that the Method panel draws. */
export const RULE_PICTURES = {
  three: ["00300", "10001"],
  merge: ["00110", "00001"],
  split: ["00200", "10010"],
  left: ["00010", "01100"],
  right: ["01100", "00010"],
} as const;

export const hasProgram = (state: JumpsState) =>
  isSolution(state) && summaryOf(state).strategy === "by-hand";

export function traceOf(state: JumpsState): Trace {
  const { step } = snapshotOf(state);
  if (!step) return {};
  const { rule, ruleSquare: p, run } = step;
  return { step: rule, values: { [rule]: rule === "unload" ? { p, k: run.times } : { p } } };
}

/** Switches to the program's method, and to the example if the board is too large for it. */
export const showProgram: JumpsCommand = (state) => {
  const patch = { goal: null, reach: null, strategy: "by-hand" as const };
  const fits = hasProgram({ ...state, ...patch, game: "" });
  return { patch: fits ? patch : { ...patch, preset: "example", board: null } };
};
