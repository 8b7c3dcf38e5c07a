// In this step the pupil builds the method's two short cuts out of single jumps.

import { t } from "../../../locales/words.ts";
import { positionOf, snapshotOf } from "../model.ts";
import type { JumpsState } from "../schema.ts";
import { gameAfter, illustrated } from "./argument.ts";
import { NO_PLAYBACK, playRoute, step, WEIGHTS } from "./step.ts";

/** The jumps that split the pair on 0, and then those that take the three off 5. */
const ROUTE = "L-2,R-1,L3,R4,R5";

/** Each part of the argument, with the number of those jumps that its picture shows. */
const PARTS = [
  ["left", 1],
  ["split", 2],
  ["again", 4],
  ["three", 5],
] as const;

function check(state: JumpsState) {
  const made = positionOf(state);
  const { isWon, remaining: left = 0 } = snapshotOf(state);
  if (isWon) return { isRight: true, text: t("jumps.split.right") };
  if (made === 0) return { text: t("play.start") };
  const isCloser = left < (snapshotOf({ ...state, move: made - 1 }).remaining ?? 0);
  return { text: t(isCloser ? "jumps.split.closer" : "jumps.split.detour", { left }) };
}

export const split = step("split", {
  ...NO_PLAYBACK,
  puzzle: illustrated((part) => gameAfter(ROUTE, PARTS[part - 1]?.[1])),
  keys: { mode: "play", board: "0:2,5:3", goal: "-2:1,1:1,3:1,7:1" },
  locked: [...WEIGHTS, "transport", "hint", "proof"],
  question: () => t("jumps.split.question"),
  check,
  hint: () => t("jumps.split.hint"),
  answer: () => t("jumps.split.right"),
  argument: PARTS.map(([name]) => ({ text: () => t(`jumps.split.why-${name}`) })),
  demonstrate: playRoute(ROUTE),
});
