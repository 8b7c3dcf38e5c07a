// In this step the pupil builds the method's two short cuts out of single jumps.

import { t } from "../../../locales/words.ts";
import { step } from "../../step.ts";
import { positionOf, snapshotOf } from "../model.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { gameAfter } from "./figures.ts";
import { PANELS_AND_WEIGHTS, playRoute } from "./stage.ts";

/** The jumps that split the pair on 0, and then those that take the three off 5. */
const ROUTE = "L-2,R-1,L3,R4,R5";

function check(state: JumpsState) {
  const made = positionOf(state);
  const { isWon, remaining: left = 0 } = snapshotOf(state);
  if (isWon) return { isRight: true, text: t("jumps.split.right") };
  if (made === 0) return { text: t("play.start") };
  const isCloser = left < (snapshotOf({ ...state, move: made - 1 }).remaining ?? 0);
  return { text: t(isCloser ? "jumps.split.closer" : "jumps.split.detour", { left }) };
}

export const split = step("jumps.split", {
  puzzle: jumps,
  keys: { mode: "play", board: "0:2,5:3", goal: "-2:1,1:1,3:1,7:1" },
  locked: [...PANELS_AND_WEIGHTS, "transport", "hint", "proof"],
  check,
  demonstrate: playRoute(ROUTE),
  parts: [
    { says: "jumps.split.why-left", picture: gameAfter(ROUTE, 1) },
    { says: "jumps.split.why-split", picture: gameAfter(ROUTE, 2) },
    { says: "jumps.split.why-again", picture: gameAfter(ROUTE, 4) },
    { says: "jumps.split.why-three", picture: gameAfter(ROUTE, 5) },
  ],
});
