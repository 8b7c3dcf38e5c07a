// The trick's Method panel: the method in words, and the contest program for the diagonal plan.

import { t } from "../../../locales/words.ts";
import { Code, MethodStep } from "../../Code.tsx";
import { hasProgram, methodStepOf, showProgram, traceOf } from "../program.ts";
import type { TrickState } from "../schema.ts";

export function CodePanel({ state }: { state: TrickState }) {
  const step = methodStepOf(state);
  const line = (name: NonNullable<typeof step>) => (
    <MethodStep isLit={name === step}>{t(`method.${name}`)}</MethodStep>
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
    </>
  );
  const missing = {
    reason: t("code.other-plan"),
    button: t("code.other-plan-way"),
    command: showProgram,
  };
  return (
    <Code
      state={state}
      program="trick"
      step={step}
      trace={traceOf(state)}
      method={method}
      missing={hasProgram(state) ? undefined : missing}
    />
  );
}
