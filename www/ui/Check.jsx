// The field of a Check mode, and what the judge has to say about its text.

import { run } from "../app/actions.js";
import { receive } from "../app/paste.js";
import { noteMessage, readErrorMessage } from "../app/refusal.js";
import { onStage } from "../app/state.js";
import { editDraft } from "../app/texts.js";
import { say, t } from "../locales/words.js";
import { usePage } from "./context.js";
import { TextField } from "./TextField.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Action } from "../app/state.js" */
/** @import { JumpsVerdict, Note, ReadError, TrickVerdict } from "../wasm/invariant_lab.js" */

/**
 * @param {object} props
 * @param {"answer" | "plan"} props.name the field of the state
 * @param {string} props.placeholder
 * @param {{ verdict?: JumpsVerdict | TrickVerdict, code?: string, unreadable?: ReadError, outputNotes: Note[] }} props.summary
 * @param {ComponentChildren} props.children more about the verdict
 */
export function CheckedText({ name, placeholder, summary, children }) {
  const { now } = onStage(usePage().page);
  const { verdict, code = "accepted", unreadable, outputNotes } = summary;
  /** @type {Action} */
  const submit = (state) => {
    const latest = onStage(state).now;
    return receive([{ text: latest.draft ?? latest[name] ?? "" }])(state);
  };
  return (
    <>
      <TextField
        id={name}
        label={t(`check.${name}`)}
        placeholder={placeholder}
        button={t("check.button")}
        text={now.draft ?? now[name] ?? ""}
        error={unreadable && now.draft === null ? readErrorMessage(unreadable) : undefined}
        edit={(text) => run(editDraft(name, text))}
        submit={submit}
        takeFiles={receive}
      />
      {verdict && now.draft !== null && (
        <p id="edited" class="callout">
          {t("check.edited")}
        </p>
      )}
      {verdict && (
        <div id="verdict">
          <p>
            {t("check.verdict")} <code class={code === "accepted" ? "good" : "bad"}>{code}</code>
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
