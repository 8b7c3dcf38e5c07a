// The text field of Check mode, with the judge's verdict on its text.

import type { ComponentChildren } from "preact";
import { noteMessage, readErrorMessage } from "../base/errors.ts";
import type { CheckState, Ladder } from "../base/ladder.ts";
import { openLadder } from "../base/ladder.ts";
import { editOutput, sourceCodeMessage } from "../base/texts.ts";
import { receive } from "../browser/paste.ts";
import { formatMessage, t } from "../locales/words.ts";
import { execute } from "../store/actions.ts";
import { switchMode } from "../store/navigation.ts";
import { onStage } from "../store/state.ts";
import { Button } from "../ui/Button.tsx";
import { useApp } from "../ui/context.ts";
import { TextField } from "../ui/TextField.tsx";
import type { JumpsVerdict, Note, ReadError, TrickVerdict } from "../wasm/invariant_lab.js";
import { LadderEnd, LadderView } from "./Ladder.tsx";

/** Ends the main path of a lesson. */
export function CheckProgram() {
  return (
    <div class="game">
      <Button id="check-program" class="primary" action={switchMode("check")}>
        {t("task.check")}
      </Button>
    </div>
  );
}

export function CheckedText<S extends CheckState>({
  state: now,
  name,
  placeholder,
  summary,
  ladder,
  tools,
  mend,
  children,
}: {
  /** The key of the state that holds the judged text. It is also the field's id. */
  name: "answer" | "plan";
  /** An example output. It is hidden during Find my bug, whose inputs it would not match. */
  placeholder: string;
  summary: {
    verdict?: JumpsVerdict | TrickVerdict;
    code?: string;
    unreadable?: ReadError;
    outputNotes: Note[];
  };
  ladder: Ladder<S>;
  state: S;
  /** Buttons for other ways to test a program. */
  tools?: ComponentChildren;
  /** A button that corrects the mistake which the sentence describes. */
  mend?: ComponentChildren;
  /** Details that are shown under the verdict. */
  children?: ComponentChildren;
}) {
  const { scene } = useApp();
  const { verdict, code = "accepted", unreadable, outputNotes } = summary;
  const textIn = (state: S) => state.draft ?? ladder.output(state) ?? "";
  const sourceCodeError = sourceCodeMessage(textIn(now), "output");
  const readError = unreadable && now.draft === null ? readErrorMessage(unreadable) : undefined;
  // Source code that was pasted by mistake is not judged. It stays in the field, with an error.
  const judge = (text: string) =>
    sourceCodeMessage(text, "output") ? execute(editOutput(name, text)) : receive([{ text }]);
  const isJudged = ladder.output(now) !== null && now.draft === null;
  if (isJudged && !verdict && !unreadable)
    return (
      <>
        <h2>{t(`teach.given-${name}`)}</h2>
        <pre id="unjudged" translate={false}>
          {textIn(now)}
        </pre>
        <p class="hint screen-only">{t("teach.verdict-waits")}</p>
      </>
    );
  return (
    <>
      <LadderView state={now} ladder={ladder} />
      <LadderEnd state={now} ladder={ladder} />
      <TextField
        id={name}
        label={t(`check.${name}`)}
        placeholder={now.rung === null ? placeholder : t("ladder.paste")}
        button={t("check.button")}
        text={textIn(now)}
        error={sourceCodeError ?? readError}
        edit={(text, isKeystroke) => execute(editOutput(name, text, isKeystroke))}
        submit={(state) => judge(textIn(onStage(state).now as S))(state)}
        replace={isJudged ? judge : undefined}
        takeFiles={receive}
      >
        {sourceCodeError && (
          <Button id="clear-source" command={editOutput(name, "")}>
            {t("field.clear")}
          </Button>
        )}
        {!scene && now.rung === null && (
          <Button id="find-bug" class="quiet" command={openLadder(ladder)}>
            {t("ladder.open")}
          </Button>
        )}
        {!scene && tools}
      </TextField>
      {mend && <div class="row">{mend}</div>}
      {verdict && now.draft !== null && (
        <p id="edited" class="callout">
          {t("check.edited")}
        </p>
      )}
      {verdict && (
        <div id="verdict">
          {ladder.output(now)?.trim() === "" && code !== "accepted" && (
            <p class="callout">{t("check.empty")}</p>
          )}
          {children}
          {outputNotes
            .map((note) => formatMessage(noteMessage(note)))
            .map((text) => (
              <p key={text} class="hint">
                {text}
              </p>
            ))}
          <p class="hint">
            {t("check.verdict")} <code translate={false}>{code}</code>
          </p>
        </div>
      )}
    </>
  );
}
