// The field of a Check mode, and what the judge has to say about its text.

import { openLadder } from "../base/ladder.js";
import { noteMessage, readErrorMessage } from "../base/refusal.js";
import { editDraft, sourceCodeMessage } from "../base/texts.js";
import { receive } from "../browser/paste.js";
import { say, t } from "../locales/words.js";
import { run } from "../store/actions.js";
import { onStage } from "../store/state.js";
import { Button } from "./Button.jsx";
import { usePage } from "./context.js";
import { LadderView } from "./Ladder.jsx";
import { TextField } from "./TextField.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Ladder } from "../base/ladder.js" */
/** @import { JumpsVerdict, Note, ReadError, TrickVerdict } from "../wasm/invariant_lab.js" */

/**
 * @param {object} props
 * @param {"answer" | "plan"} props.name the field of the state
 * @param {string} props.placeholder an example, which would not fit the ladder's inputs
 * @param {{ verdict?: JumpsVerdict | TrickVerdict, code?: string, unreadable?: ReadError, outputNotes: Note[] }} props.summary
 * @param {Ladder} props.ladder
 * @param {ComponentChildren} [props.tools] more ways to test a program
 * @param {ComponentChildren} [props.mend] a button for the slip that the sentence names
 * @param {ComponentChildren} [props.children] more about the verdict
 */
export function CheckedText({ name, placeholder, summary, ladder, tools, mend, children }) {
  const { page, send } = usePage();
  const { now, scene } = onStage(page);
  const { verdict, code = "accepted", unreadable, outputNotes } = summary;
  /** @param {any} state @returns {string} */
  const textIn = (state) => state.draft ?? state[name] ?? "";
  const aboutSource = sourceCodeMessage(textIn(now), "output");
  const readError = unreadable && now.draft === null ? readErrorMessage(unreadable) : undefined;
  /** Source code stays as it is in the field, which says what is wrong with it. @param {string} text */
  const judge = (text) =>
    sourceCodeMessage(text, "output") ? run(editDraft(name, text)) : receive([{ text }]);
  const isJudged = now[name] !== null && now.draft === null;
  return (
    <>
      {mend && <div class="row">{mend}</div>}
      <LadderView ladder={ladder} />
      <TextField
        id={name}
        label={t(`check.${name}`)}
        placeholder={now.rung === null ? placeholder : t("ladder.paste")}
        button={t("check.button")}
        text={textIn(now)}
        error={aboutSource ?? readError}
        edit={(text, isKeystroke) => run(editDraft(name, text, isKeystroke))}
        submit={(state) => judge(textIn(onStage(state).now))(state)}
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
          {now[name].trim() === "" && code !== "accepted" && (
            <p class="callout">{t("check.empty")}</p>
          )}
          {children}
          {outputNotes
            .map((note) => say(noteMessage(note)))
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
