// The contest program for the diagonal plan.

import { t } from "../../../locales/words.js";
import { Code, NoCode } from "../../Code.jsx";
import { hasProgram, showProgram, traceOf } from "../program.js";

/** @import { TrickState } from "../schema.js" */

/** @param {{ state: TrickState }} props */
export const CodePanel = ({ state }) =>
  hasProgram(state) ? (
    <Code program="trick" trace={traceOf(state)} />
  ) : (
    <NoCode reason={t("code.other-plan")} button={t("code.other-plan-way")} command={showProgram} />
  );
