// Jumps on paper.

import type { Printing } from "../../base/puzzle.ts";
import { isOn } from "../../base/switches.ts";
import { formatInteger, joinSentences, t } from "../../locales/words.ts";
import type { Step } from "../../wasm/invariant_lab.js";
import { isEditing, isOver, open, positionOf, proofOf, snapshotOf, summaryOf } from "./model.ts";
import { switchesOf } from "./picture.ts";
import type { JumpsState } from "./schema.ts";
import { jumpText } from "./sentences.ts";

/** In CSS pixels, without a goal and with one. Three strips fit a page; a lower one would drop its bars. */
const WIDTH = 680;
const HEIGHTS = [170, 190] as const;
const HEIGHTS_WITH_BARS = [330, 390] as const;

function textOf(state: JumpsState) {
  if (state.mode === "check") return summaryOf(state).verdict ? undefined : t("paper.find-final");
  if (isEditing(state)) return "";
  if (state.claim && !proofOf(state)) return t("play.possible-lead");
  const isUntouched = positionOf(state) === 0 && !isOver(state);
  return state.goal !== null && isUntouched ? t("paper.goal-board") : undefined;
}

const isCrowdingMarked = (state: JumpsState) =>
  state.mode !== "check" &&
  !proofOf(state) &&
  !snapshotOf(state).isFinal &&
  isOn(state, "crowding", switchesOf(state).crowding);

export function printing(state: JumpsState): Printing {
  const [moves, hasGoalRow] = [positionOf(state), state.goal !== null && state.mode !== "check"];
  const hasBars = isOn(state, "bars", switchesOf(state).bars);
  const [plain, withGoal] = hasBars ? HEIGHTS_WITH_BARS : HEIGHTS;
  return {
    width: WIDTH,
    height: hasGoalRow ? withGoal : plain,
    givens: joinSentences(
      moves > 0 && t("paper.after-moves", { moves }),
      hasGoalRow && !proofOf(state) && t("paper.goal"),
      isCrowdingMarked(state) && t("paper.crowding"),
    ),
    text: textOf(state),
  };
}

/** The final board of a few pieces. */
export const finalText = (state: JumpsState) =>
  summaryOf(state).finalSquares.map(formatInteger).join(", ");

/** The shortest route, as in `0, 1 → 2; 5 → 3, 4 (×2)`. */
export function routeText(state: JumpsState) {
  const { model, summary } = open({ ...state, mode: "watch", strategy: "shortest" });
  const runs = Array.from({ length: summary.runs }, (_, index) => {
    const { jump, times } = (model.step(index) as Step).run;
    return times > 1 ? `${jumpText(jump)} (×${times})` : jumpText(jump);
  });
  return runs.join(t("language.list"));
}
