// The field of a Check mode, and what the judge has to say about its text.

import type { ComponentChildren } from "preact";
import { noteMessage, readErrorMessage } from "../base/errors.ts";
import type { CheckState, Ladder } from "../base/ladder.ts";
import { openLadder } from "../base/ladder.ts";
import { editDraft, sourceCodeMessage } from "../base/texts.ts";
import { receive } from "../browser/paste.ts";
import { formatMessage, t } from "../locales/words.ts";
import { execute } from "../store/actions.ts";
import { onStage } from "../store/state.ts";
import type { JumpsVerdict, Note, ReadError, TrickVerdict } from "../wasm/invariant_lab.js";
import { Button } from "./Button.tsx";
import { useApp } from "./context.ts";
import { LadderView } from "./Ladder.tsx";
import { TextField } from "./TextField.tsx";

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
  /** The field of the state. */
  name: "answer" | "plan";
  /** An example, which would not fit the ladder's inputs. */
  placeholder: string;
  summary: {
    verdict?: JumpsVerdict | TrickVerdict;
    code?: string;
    unreadable?: ReadError;
    outputNotes: Note[];
  };
  ladder: Ladder<S>;
  state: S;
  /** More ways to test a program. */
  tools?: ComponentChildren;
  /** A button for the slip that the sentence names. */
  mend?: ComponentChildren;
  /** More about the verdict. */
  children?: ComponentChildren;
}) {
  const { app, send } = useApp();
  const { scene } = onStage(app);
  const { verdict, code = "accepted", unreadable, outputNotes } = summary;
  const textIn = (state: S) => state.draft ?? ladder.output(state) ?? "";
  const aboutSource = sourceCodeMessage(textIn(now), "output");
  const readError = unreadable && now.draft === null ? readErrorMessage(unreadable) : undefined;
  /** Source code stays as it is in the field, which says what is wrong with it. */
  const judge = (text: string) =>
    sourceCodeMessage(text, "output") ? execute(editDraft(name, text)) : receive([{ text }]);
  const isJudged = ladder.output(now) !== null && now.draft === null;
  return (
    <>
      {mend && <div class="row">{mend}</div>}
      <LadderView state={now} ladder={ladder} />
      <TextField
        id={name}
        label={t(`check.${name}`)}
        placeholder={now.rung === null ? placeholder : t("ladder.paste")}
        button={t("check.button")}
        text={textIn(now)}
        error={aboutSource ?? readError}
        edit={(text, isKeystroke) => execute(editDraft(name, text, isKeystroke))}
        submit={(state) => judge(textIn(onStage(state).now as S))(state)}
        replace={isJudged ? judge : undefined}
        takeFiles={receive}
      >
        {aboutSource && (
          <Button id="clear-source" onPress={() => send(editDraft(name, ""))}>
            {t("field.clear")}
          </Button>
        )}
        {!scene && now.rung === null && (
          <Button id="find-bug" class="quiet" onPress={() => send(openLadder(ladder))}>
            {t("ladder.open")}
          </Button>
        )}
        {!scene && tools}
      </TextField>
      {verdict && now.draft !== null && (
        <p id="edited" class="callout">
          {t("check.edited")}
        </p>
      )}
      {verdict && (
        <div id="verdict">
          <p>
            {t("check.verdict")}{" "}
            <code translate={false} class={code === "accepted" ? "good" : "bad"}>
              {code}
            </code>
          </p>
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
        </div>
      )}
    </>
  );
}
