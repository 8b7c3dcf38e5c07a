// In Check mode, this panel takes the answer to be judged.

import { t } from "../../../locales/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { CheckedText } from "../../Check.tsx";
import { answerAsBoard } from "../input.ts";
import { ladder } from "../ladder.ts";
import { summaryOf } from "../model.ts";
import type { JumpsState } from "../schema.ts";

export function CheckTask({ state }: { state: JumpsState }) {
  const { send } = useApp();
  const summary = summaryOf(state);
  const isInput = summary.verdict?.kind === "wrong" && summary.verdict.slip?.kind === "is-input";
  const mend = isInput && (
    <Button id="use-as-input" onPress={() => send(answerAsBoard)}>
      {t("slip.use-as-input")}
    </Button>
  );
  return (
    <CheckedText
      state={state}
      name="answer"
      placeholder="-2 1 4"
      summary={summary}
      ladder={ladder}
      mend={mend}
    />
  );
}
