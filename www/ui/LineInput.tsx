// A one-line field. Its text is state, and one that is refused stays, with the reason.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { formatMessage } from "../locales/words.ts";
import { closeInput, commit, discard, typeText } from "../store/inputs.ts";
import { pause } from "../store/player.ts";
import type { Action } from "../store/state.ts";
import { onStage } from "../store/state.ts";
import { useApp } from "./context.ts";
import { closeMenu } from "./Menu.tsx";

/** For a field that selects its text on focus. WebKit would go on to put the caret at the pointer. */
export function focusWithoutCaret(press: MouseEvent & { currentTarget: HTMLInputElement }) {
  if (document.activeElement === press.currentTarget) return;
  press.preventDefault();
  press.currentTarget.focus();
}

export function LineInput({
  id,
  label,
  value,
  size = 3,
  isDigits = false,
  onEnter = commit(id),
}: {
  /** One of the puzzle's boxes, unless there is an `onEnter`. */
  id: string;
  label: string;
  /** What is in force. */
  value: string;
  /** In digits. */
  size?: number;
  /** Whether a phone may offer digits alone, with no minus. */
  isDigits?: boolean;
  onEnter?: Action;
}) {
  const { app, store, dispatch } = useApp();
  const typing = onStage(app).now.pendingInputs[id];
  const input = useRef(null as HTMLInputElement | null);
  // A shortcut opens a box by starting an empty text in it.
  const isOpened = typing?.text === "" && !typing.error;
  useEffect(() => {
    if (isOpened) input.current?.focus();
  }, [isOpened]);
  // In a menu that scrolls, the reason may lie below the edge.
  const error = typing?.error;
  useEffect(() => {
    if (error) input.current?.nextElementSibling?.scrollIntoView({ block: "nearest" });
  }, [error]);

  useLayoutEffect(() => () => store.dispatch(closeInput(id)), [store, id]);

  /** Enter and Esc hand the keys back to the page. */
  function onKeyDown(event: KeyboardEvent) {
    if ((event.key !== "Enter" && event.key !== "Escape") || event.isComposing) return;
    event.preventDefault();
    store.dispatchQuietly(event.key === "Enter" ? onEnter : discard(id));
    if (onStage(store.state).now.pendingInputs[id]?.error) return;
    closeMenu();
    (document.activeElement as HTMLElement | null)?.blur();
  }

  return (
    <span class="box">
      <input
        ref={input}
        id={id}
        type="text"
        inputMode={isDigits ? "numeric" : undefined}
        enterKeyHint="done"
        autocomplete="off"
        style={{ width: `${size + 2.5}ch` }}
        value={typing?.text ?? value}
        aria-label={label}
        aria-invalid={typing?.error ? true : undefined}
        aria-describedby={`${id}-error`}
        onMouseDown={focusWithoutCaret}
        onFocus={({ currentTarget }) => {
          store.dispatchQuietly(pause);
          currentTarget.select();
        }}
        onInput={({ currentTarget }) => store.dispatchQuietly(typeText(id, currentTarget.value))}
        onKeyDown={onKeyDown}
        onBlur={() => dispatch((state) => state)}
      />
      <span id={`${id}-error`} class="error bubble" role="alert">
        {typing?.error && formatMessage(typing.error)}
      </span>
    </span>
  );
}
