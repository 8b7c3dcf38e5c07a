// Jumps on paper.

import { isOn } from "../../base/switches.js";
import { prose, signed, t } from "../../locales/words.js";
import { isEditing, isOver, open, positionOf, proofOf, snapshotOf, summaryOf } from "./model.js";
import { switchesOf } from "./picture.js";
import { jumpText } from "./sentences.js";

/** @import { Printing } from "../../base/puzzle.js" */
/** @import { Step } from "../../wasm/invariant_lab.js" */
/** @import { JumpsState } from "./schema.js" */

/** In CSS pixels, without a goal and with one. Three strips fit a page; a lower one would drop its bars. */
const WIDTH = 680;
const HEIGHTS = /** @type {const} */ ([170, 190]);
const HEIGHTS_WITH_BARS = /** @type {const} */ ([330, 390]);

/** @param {JumpsState} state */
function textOf(state) {
  if (state.mode === "check") return summaryOf(state).verdict ? undefined : t("paper.find-final");
  if (isEditing(state)) return "";
  if (state.claim && !proofOf(state)) return t("play.possible-lead");
  const isUntouched = positionOf(state) === 0 && !isOver(state);
  return state.goal !== null && isUntouched ? t("paper.goal-board") : undefined;
}

/** @param {JumpsState} state */
const isCrowdingMarked = (state) =>
  state.mode !== "check" &&
  !proofOf(state) &&
  !snapshotOf(state).isFinal &&
  isOn(state, "crowding", switchesOf(state).crowding);

/** @param {JumpsState} state @returns {Printing} */
export function printing(state) {
  const [moves, hasGoalRow] = [positionOf(state), state.goal !== null && state.mode !== "check"];
  const hasBars = isOn(state, "bars", switchesOf(state).bars);
  const [plain, withGoal] = hasBars ? HEIGHTS_WITH_BARS : HEIGHTS;
  return {
    width: WIDTH,
    height: hasGoalRow ? withGoal : plain,
    givens: prose(
      moves > 0 && t("paper.after-moves", { moves }),
      hasGoalRow && !proofOf(state) && t("paper.goal"),
      isCrowdingMarked(state) && t("paper.crowding"),
    ),
    text: textOf(state),
  };
}

/** The final board of a few pieces. @param {JumpsState} state */
export const finalText = (state) => summaryOf(state).finalSquares.map(signed).join(", ");

/** The shortest route, as in `0, 1 → 2; 5 → 3, 4 (×2)`. @param {JumpsState} state */
export function routeText(state) {
  const { model, summary } = open({ ...state, mode: "watch", strategy: "shortest" });
  const runs = Array.from({ length: summary.runs }, (_, index) => {
    const { jump, times } = /** @type {Step} */ (model.step(index)).run;
    return times > 1 ? `${jumpText(jump)} (×${times})` : jumpText(jump);
  });
  return runs.join(t("language.list"));
}
