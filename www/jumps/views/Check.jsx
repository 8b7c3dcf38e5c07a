// Check: someone's answer, and the classic mistake that explains it.

import { t } from "../../locales/words.js";
import { Button } from "../../ui/Button.jsx";
import { CheckedText } from "../../ui/Check.jsx";
import { usePage } from "../../ui/context.js";
import { answerAsBoard } from "../input.js";
import { ladder } from "../ladder.js";
import { summaryOf } from "../model.js";

/** @import { JumpsState } from "../schema.js" */

/** @param {{ state: JumpsState }} props */
export function CheckTask({ state }) {
  const { send } = usePage();
  const summary = summaryOf(state);
  const slip = summary.verdict?.kind === "wrong" && summary.verdict.slip;
  return (
    <CheckedText name="answer" placeholder="-2 1 4" summary={summary} ladder={ladder}>
      {slip && (
        <div class="callout" role="status">
          <p>{t(`slip.${slip.kind}`, slip)}</p>
          {slip.kind === "is-input" && (
            <Button id="use-as-input" onPress={() => send(answerAsBoard)}>
              {t("slip.use-as-input")}
            </Button>
          )}
        </div>
      )}
    </CheckedText>
  );
}
