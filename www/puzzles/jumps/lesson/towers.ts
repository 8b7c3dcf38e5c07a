// This step shows how a program clears a tall tower.

import { t } from "../../../locales/words.ts";
import { modelOf, snapshotOf, summaryOf } from "../model.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { step } from "./step.ts";

const RUNS_OF_UNLOADING = 3;

/** Returns the move at which the tower's first unloading ends. */
const unloaded = (state: JumpsState) => modelOf(state).step(RUNS_OF_UNLOADING)?.start ?? 0;

function factsOf(state: JumpsState) {
  const { moves, runs } = summaryOf({ ...state, board: null, preset: "tower" });
  const pieces = snapshotOf({ ...state, move: 0, square: 0 }).count;
  const landed = snapshotOf({ ...state, move: unloaded(state), square: 2 }).count;
  return { moves, runs, pieces, landed };
}

export const towers = step("towers", {
  puzzle: jumps,
  keys: { board: "0:100", by: "run", view: "0,11" },
  locked: ["result", "legend", "total"],
  asks: "number",
  question: (state) => t("jumps.towers.question", factsOf(state)),
  check(state, given) {
    if (given === null) return undefined;
    const facts = factsOf(state);
    const isRight = +given === facts.landed;
    return { isRight, text: t(`jumps.towers.${isRight ? "right" : "wrong"}`, facts) };
  },
  until: unloaded,
  answer: (state) => t("jumps.towers.right", factsOf(state)),
  demonstrate: (state) => ({ playUntil: unloaded(state) }),
});
