// Says when the map of the whole solution is shown, and gives its words. The core draws it.

import { isOn } from "../../base/switches.ts";
import { joinSentences, t } from "../../locales/words.ts";
import type { MapWords } from "../../wasm/invariant_lab.js";
import { isGoalSecret, positionOf, summaryOf } from "./model.ts";
import type { JumpsState } from "./schema.ts";

export const hasMap = (state: JumpsState) =>
  state.mode === "watch" && summaryOf(state).moves > 0 && !isGoalSecret(state);

export const isMapShown = (state: JumpsState) => isOn(state, "map") && hasMap(state);

export function mapWords(state: JumpsState): MapWords {
  const { strategy } = summaryOf(state);
  return { phases: [t(`map.${strategy}.first`), t(`map.${strategy}.second`)], key: t("map.key") };
}

export function mapDescription(state: JumpsState) {
  const { moves, firstPhase } = summaryOf(state);
  const [opening, closing] = mapWords(state).phases;
  return joinSentences(
    t("map.description", { move: positionOf(state), moves }),
    firstPhase > 0 && t("map.phase", { name: opening, first: 1, last: firstPhase }),
    firstPhase < moves && t("map.phase", { name: closing, first: firstPhase + 1, last: moves }),
  );
}
