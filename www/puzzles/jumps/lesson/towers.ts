// This step shows how a program clears a tall tower.

import { t } from "../../../locales/words.ts";
import { modelOf, snapshotOf, summaryOf } from "../model.ts";
import type { JumpsState } from "../schema.ts";
import { illustrated, WITH_MAP } from "./argument.ts";
import { step } from "./step.ts";

const RUNS_OF_THREE = 3;
/** The argument shows the map from this part on. */
const FIRST_PART_WITH_MAP = 3;

/** Returns the move at which so many towers have been lowered. */
const lowered = (towers: number) => (state: JumpsState) =>
  modelOf(state).step(towers * RUNS_OF_THREE)?.start ?? 0;

function factsOf(state: JumpsState) {
  const { moves, runs } = summaryOf({ ...state, board: null, preset: "tower" });
  const pieces = snapshotOf({ ...state, move: 0, square: 0 }).count;
  const landed = snapshotOf({ ...state, move: lowered(1)(state), square: 2 }).count;
  return { moves, runs, pieces, landed };
}

export const towers = step("towers", {
  puzzle: illustrated((part) =>
    part < FIRST_PART_WITH_MAP ? {} : { ...WITH_MAP, view: null, camera: null },
  ),
  keys: { board: "0:100", by: "run", view: "0,11" },
  locked: ["result", "legend", "total", "map"],
  asks: "number",
  question: (state) => t("jumps.towers.question", factsOf(state)),
  check(state, given) {
    if (given === null) return undefined;
    const facts = factsOf(state);
    const isRight = +given === facts.landed;
    return { isRight, text: t(`jumps.towers.${isRight ? "right" : "wrong"}`, facts) };
  },
  until: lowered(1),
  hint: (state) => t("jumps.towers.hint", factsOf(state)),
  answer: (state) => t("jumps.towers.right", factsOf(state)),
  argument: [
    { text: () => t("jumps.towers.why-divide"), until: lowered(1) },
    { text: () => t("jumps.towers.why-queue"), until: lowered(2) },
    { text: () => t("jumps.towers.why-map") },
    { text: (state) => t("jumps.towers.why-quick", factsOf(state)) },
  ],
  demonstrate: (state) => ({ playUntil: lowered(1)(state) }),
});
