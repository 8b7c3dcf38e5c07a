// The panel that shows the contest program for the diagonal plan.

import { t } from "../../../locales/words.ts";
import { Code, NoCode } from "../../Code.tsx";
import { hasProgram, showProgram, traceOf } from "../program.ts";
import type { TrickState } from "../schema.ts";

export const CodePanel = ({ state }: { state: TrickState }) =>
  hasProgram(state) ? (
    <Code program="trick" trace={traceOf(state)} />
  ) : (
    <NoCode reason={t("code.other-plan")} button={t("code.other-plan-way")} command={showProgram} />
  );
