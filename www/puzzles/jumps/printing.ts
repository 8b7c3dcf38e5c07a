// Describes how a state of Jumps is printed.

import type { Printing } from "../../base/puzzle.ts";
import { formatInteger, joinSentences, t } from "../../locales/words.ts";
import { isMapShown } from "./map.ts";
import {
  firstRuns,
  isClaimWrong,
  isEditing,
  isOver,
  positionOf,
  proofOf,
  summaryOf,
} from "./model.ts";
import { isCrowdingMarked, isShown } from "./picture.ts";
import type { JumpsState } from "./schema.ts";
import { jumpText } from "./sentences.ts";

/**
 * Sizes are in CSS pixels, and each pair of heights is without a goal and with one. Three strips
 * fit on a page, and a lower strip would have no room for its bars.
 */
const WIDTH = 680;
const HEIGHTS = [170, 190] as const;
const HEIGHTS_WITH_BARS = [330, 390] as const;
const MAP_HEIGHT = 260;

function instructionOf(state: JumpsState) {
  if (state.mode === "check") return summaryOf(state).verdict ? undefined : t("paper.find-final");
  if (isEditing(state)) return "";
  if (isClaimWrong(state)) return t("play.possible-lead");
  const isUntouched = positionOf(state) === 0 && !isOver(state);
  return state.goal !== null && isUntouched ? t("paper.goal-board") : undefined;
}

export function printing(state: JumpsState): Printing {
  const moves = positionOf(state);
  const hasGoalRow = state.goal !== null && state.mode !== "check";
  const hasBars = isShown(state, "bars");
  const [plain, withGoal] = hasBars ? HEIGHTS_WITH_BARS : HEIGHTS;
  return {
    width: WIDTH,
    height: (hasGoalRow ? withGoal : plain) + (isMapShown(state) ? MAP_HEIGHT : 0),
    givens: joinSentences(
      moves > 0 && t("paper.after-moves", { moves }),
      hasGoalRow && !proofOf(state) && t("paper.goal"),
      isCrowdingMarked(state) && t("paper.crowding"),
    ),
    text: instructionOf(state),
  };
}

/**
 * Lists the squares of the final board. The core sends only the first 24, so use it for small
 * boards.
 */
export const finalText = (state: JumpsState) =>
  summaryOf(state).finalSquares.map(formatInteger).join(", ");

/** Writes out the shortest route, as in `0, 1 → 2; 5 → 3, 4 (×2)`. */
export function routeText(state: JumpsState) {
  const shortest: JumpsState = { ...state, mode: "watch", strategy: "shortest" };
  const runs = firstRuns(shortest, summaryOf(shortest).runs).map(({ jump, times }) =>
    times > 1 ? `${jumpText(jump)} (×${times})` : jumpText(jump),
  );
  return runs.join(t("language.list"));
}
