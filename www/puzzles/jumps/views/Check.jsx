// Check: someone's answer.

import { t } from "../../../locales/words.js";
import { Button } from "../../../ui/Button.jsx";
import { CheckedText } from "../../../ui/Check.jsx";
import { usePage } from "../../../ui/context.js";
import { answerAsBoard } from "../input.js";
import { ladder } from "../ladder.js";
import { summaryOf } from "../model.js";

/** @import { JumpsState } from "../schema.js" */

/** @param {{ state: JumpsState }} props */
export function CheckTask({ state }) {
  const { send } = usePage();
  const summary = summaryOf(state);
  const isInput = summary.verdict?.kind === "wrong" && summary.verdict.slip?.kind === "is-input";
  const mend = isInput && (
    <Button id="use-as-input" onPress={() => send(answerAsBoard)}>
      {t("slip.use-as-input")}
    </Button>
  );
  return (
    <CheckedText name="answer" placeholder="-2 1 4" summary={summary} ladder={ladder} mend={mend} />
  );
}
