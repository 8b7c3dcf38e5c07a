// In Check mode, a panel takes the answer to be judged, and a wrong one leads to the solution.

import { t } from "../../../locales/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { CheckedText } from "../../Check.tsx";
import type { JumpsCommand } from "../game.ts";
import { answerAsBoard } from "../input.ts";
import { ladder } from "../ladder.ts";
import { snapshotOf, summaryOf } from "../model.ts";
import type { JumpsState } from "../schema.ts";
import { stacksText } from "../sentences.ts";

const MOST_STACKS_SHOWN = 3;

/** Watch may hold an earlier position or goal for the same board, so this starts afresh there. */
const watchInput: JumpsCommand = () => ({
  patch: { mode: "watch" },
  followUp: () => ({ patch: { goal: null, reach: null, move: null }, playUntil: true }),
});

/** After a wrong answer, this names the input, for which a low stage has no room, and solves it. */
function WatchInput({ state }: { state: JumpsState }) {
  const stacks = stacksText(snapshotOf(state).pieces, MOST_STACKS_SHOWN) || "0";
  return (
    <>
      <p id="judged-input" class="hint">
        {t("answer.input-is", { stacks })}
      </p>
      <Button id="watch-input" command={watchInput}>
        {t("answer.watch")}
      </Button>
    </>
  );
}

export function CheckTask({ state }: { state: JumpsState }) {
  const { scene } = useApp();
  const summary = summaryOf(state);
  const isWrong = summary.verdict?.kind === "wrong" && !scene;
  const isInput = summary.verdict?.kind === "wrong" && summary.verdict.slip?.kind === "is-input";
  const mend = isInput && (
    <Button id="use-as-input" command={answerAsBoard}>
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
      mend={mend || (isWrong && <WatchInput state={state} />)}
    />
  );
}
