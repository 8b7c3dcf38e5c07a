// A text area whose text can be typed, pasted, or read from a file that is picked or dropped.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Source } from "../base/command.ts";
import { clipboardContent, receiveFiles } from "../browser/paste.ts";
import type { Message } from "../locales/words.ts";
import { formatMessage, t } from "../locales/words.ts";
import type { Action } from "../store/state.ts";
import { Button } from "./Button.tsx";
import { useApp } from "./context.ts";

/** A browser takes seconds to lay out a long text, so the field shows only its start. */
const MAX_SHOWN_LENGTH = 8000;
const MAX_EDITED_LENGTH = 2_000_000;

export function TextField({
  id,
  label,
  placeholder,
  button,
  text,
  error,
  edit,
  submit,
  replace,
  takeFiles,
  children,
}: {
  id: string;
  label: string;
  placeholder: string;
  button: string;
  text: string;
  error?: Message;
  edit: (text: string, isKeystroke?: boolean) => Action;
  submit: Action;
  /** If this is given, a paste replaces the whole text through it, wherever the caret is. */
  replace?: (text: string) => Action;
  takeFiles: (sources: Source[]) => Action;
  /** Extra buttons for the row under the field. */
  children?: ComponentChildren;
}) {
  const { store, dispatch } = useApp();
  const [maxLength, setMaxLength] = useState(MAX_SHOWN_LENGTH);
  const picker = useRef<HTMLInputElement>(null);
  const isCut = text.length > maxLength;
  const readFiles = (files: Iterable<File>) => receiveFiles(store, [...files], takeFiles);

  /** A paste that replaces the whole text is submitted at once. */
  function onPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.defaultPrevented) return;
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const content = clipboardContent(event.clipboardData);
    const replacesAll = replace || isCut || selectionEnd - selectionStart === value.length;
    if (typeof content === "string" && !replacesAll && content.length <= MAX_SHOWN_LENGTH) return;
    event.preventDefault();
    if (typeof content !== "string") return void (content.length > 0 && readFiles(content));
    if (replace) {
      // Leave the field, so that Ctrl+Z reaches the page's Undo, which restores the old text.
      event.currentTarget.blur();
      return dispatch(replace(content));
    }
    const around = replacesAll
      ? ["", ""]
      : [value.slice(0, selectionStart), value.slice(selectionEnd)];
    dispatch(edit(around.join(content)));
    if (replacesAll) dispatch(submit);
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) dispatch(submit);
    if (event.key === "Escape") event.currentTarget.blur();
  }

  return (
    <div class="field stack">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        placeholder={placeholder}
        translate={false}
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        readOnly={isCut}
        value={isCut ? `${text.slice(0, MAX_SHOWN_LENGTH / 8)}…` : text}
        aria-invalid={error ? true : undefined}
        aria-describedby={`${id}-error`}
        onInput={({ currentTarget }) => {
          setMaxLength(MAX_EDITED_LENGTH);
          store.dispatchQuietly(edit(currentTarget.value, true));
        }}
        onPaste={(event) => {
          setMaxLength(MAX_SHOWN_LENGTH);
          onPaste(event);
        }}
        onKeyDown={onKeyDown}
        onDrop={(event) => {
          if (!event.dataTransfer?.files.length) return;
          event.preventDefault();
          readFiles(event.dataTransfer.files);
        }}
      />
      {isCut && (
        <p class="hint">
          {t("field.long", { count: text.length })}
          {text.length <= MAX_EDITED_LENGTH && (
            <Button id={`${id}-all`} class="quiet" onPress={() => setMaxLength(MAX_EDITED_LENGTH)}>
              {t("field.edit-all")}
            </Button>
          )}
          <Button id={`${id}-clear`} class="quiet" action={edit("")}>
            {t("field.clear")}
          </Button>
        </p>
      )}
      <div class="row">
        <Button id={`${id}-submit`} class="primary" action={submit}>
          {button}
        </Button>
        <Button id={`${id}-open`} onPress={() => picker.current?.click()}>
          {t("field.open")}
        </Button>
        {children}
        <input
          ref={picker}
          id={`${id}-file`}
          type="file"
          multiple
          hidden
          onChange={async ({ currentTarget }) => {
            await readFiles(currentTarget.files ?? []);
            currentTarget.value = "";
          }}
        />
      </div>
      <p id={`${id}-error`} class="error" role="alert">
        {error && formatMessage(error)}
      </p>
    </div>
  );
}
