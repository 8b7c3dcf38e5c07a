// What stands beside the grid besides the plan: the sum of the moves, and the result.

import { isOn } from "../../../base/switches.ts";
import { t } from "../../../locales/words.ts";
import { isAtEnd, snapshotOf, summaryOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { colourName, parityName, sumText, verdictSentence } from "../sentences.ts";

export function Invariant({ state }: { state: TrickState }) {
  const { onLight } = snapshotOf(state);
  const sum = sumText(state);
  return (
    <>
      <h2>{t("parity.title")}</h2>
      <p id="parity" class={sum.length > 24 ? "figure long" : "figure"}>
        {sum}
      </p>
      <p class="reason">
        {t("parity.rule", { parity: parityName(state), colour: colourName(onLight) })}
      </p>
    </>
  );
}

export function WatchResult({ state }: { state: TrickState }) {
  const { verdict } = summaryOf(state);
  return verdict && (isAtEnd(state) || isOn(state, "result")) ? (
    <p id="ending" class="result">
      {verdictSentence(state, verdict).text}
    </p>
  ) : null;
}
