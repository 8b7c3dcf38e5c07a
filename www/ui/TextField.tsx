// A field for a board, an answer or a plan: typed, pasted, picked or dropped.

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
const LONGEST_SHOWN = 8000;
const LONGEST_EDITED = 2_000_000;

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
  /** Takes a paste in place of the text, wherever the caret is. */
  replace?: (text: string) => Action;
  takeFiles: (sources: Source[]) => Action;
  /** More buttons. */
  children?: ComponentChildren;
}) {
  const { store, dispatch } = useApp();
  const [longest, setLongest] = useState(LONGEST_SHOWN);
  const picker = useRef(null as HTMLInputElement | null);
  const isCut = text.length > longest;
  const take = (files: Iterable<File>) => receiveFiles(store, [...files], takeFiles);

  /** A paste that replaces everything needs no further click. */
  function onPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.defaultPrevented) return;
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const content = clipboardContent(event.clipboardData);
    const replacesAll = replace || isCut || selectionEnd - selectionStart === value.length;
    if (typeof content === "string" && !replacesAll && content.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    if (typeof content !== "string") return void (content.length > 0 && take(content));
    if (replace) {
      // The keys go back to the page, whose Undo restores the old text.
      event.currentTarget.blur();
      return dispatch(replace(content));
    }
    const around = replacesAll
      ? ["", ""]
      : [value.slice(0, selectionStart), value.slice(selectionEnd)];
    dispatch(edit(around.join(content)));
    if (replacesAll) dispatch(submit);
  }

  function onKeyDown({
    key,
    ctrlKey,
    metaKey,
    currentTarget,
  }: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (key === "Enter" && (ctrlKey || metaKey)) dispatch(submit);
    if (key === "Escape") currentTarget.blur();
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        placeholder={placeholder}
        translate={false}
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        readOnly={isCut}
        value={isCut ? `${text.slice(0, LONGEST_SHOWN / 8)}…` : text}
        aria-invalid={error ? true : undefined}
        aria-describedby={`${id}-error`}
        onInput={({ currentTarget }) => {
          setLongest(LONGEST_EDITED);
          store.dispatchQuietly(edit(currentTarget.value, true));
        }}
        onPaste={(event) => {
          setLongest(LONGEST_SHOWN);
          onPaste(event);
        }}
        onKeyDown={onKeyDown}
        onDrop={(event) => {
          if (!event.dataTransfer?.files.length) return;
          event.preventDefault();
          take(event.dataTransfer.files);
        }}
      />
      {isCut && (
        <p class="hint">
          {t("field.long", { count: text.length })}
          {text.length <= LONGEST_EDITED && (
            <Button id={`${id}-all`} class="quiet" onPress={() => setLongest(LONGEST_EDITED)}>
              {t("field.edit-all")}
            </Button>
          )}
          <Button id={`${id}-clear`} class="quiet" onPress={() => dispatch(edit(""))}>
            {t("field.clear")}
          </Button>
        </p>
      )}
      <p id={`${id}-error`} class="error" role="alert">
        {error && formatMessage(error)}
      </p>
      <div class="row">
        <Button id={`${id}-submit`} class="primary" onPress={() => dispatch(submit)}>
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
            await take(currentTarget.files ?? []);
            currentTarget.value = "";
          }}
        />
      </div>
    </div>
  );
}
