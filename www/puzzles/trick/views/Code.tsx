// The trick's Method panel: the method in words, and the contest program for the diagonal plan.

import { t } from "../../../locales/words.ts";
import { followLink } from "../../../store/link.ts";
import { Button } from "../../../ui/Button.tsx";
import { Code } from "../../Code.tsx";
import { summaryOf } from "../model.ts";
import { hasProgram, methodStepOf, showProgram, traceOf } from "../program.ts";
import type { TrickState } from "../schema.ts";

const CHAPTER = "#trick?mode=learn&step=running-out";

/** Says what the contest program's seemingly odd choices are for. */
function Choices({ state }: { state: TrickState }) {
  const { rows: n, rounds } = summaryOf(state);
  const values = {
    n,
    count: rounds[0]?.count ?? 0,
    rest: rounds.length - 1,
    last: rounds.at(-1)?.moves ?? 0,
  };
  return (
    <>
      <h2>{t("method.choices")}</h2>
      <p>{t("method.why-first")}</p>
      {n > 2 && n < 100 && <p>{t("method.this-size", values)}</p>}
      <p>{t("method.why-two")}</p>
      <Button id="to-chapter" class="quiet" action={followLink(CHAPTER)}>
        {t("method.to-chapter")}
      </Button>
    </>
  );
}

export function CodePanel({ state }: { state: TrickState }) {
  const step = methodStepOf(state);
  const line = (name: NonNullable<typeof step>) => (
    <p aria-current={name === step ? "step" : undefined}>{t(`method.${name}`)}</p>
  );
  const method = (
    <>
      <h2>{t("method.shrink")}</h2>
      {line("first-moves")}
      {line("first-removal")}
      <h2>{t("method.peel")}</h2>
      <p class="muted">{t("method.layers")}</p>
      {line("moves")}
      {line("removal")}
      {hasProgram(state) && <Choices state={state} />}
    </>
  );
  return (
    <Code
      state={state}
      program="trick"
      step={step}
      trace={traceOf(state)}
      method={method}
      missing={hasProgram(state) ? undefined : "other-plan"}
      showProgram={showProgram}
    />
  );
}
