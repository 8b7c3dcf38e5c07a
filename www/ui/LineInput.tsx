// A one-line text field. What is typed is kept in the state until it is committed. A text that is
// refused stays in the field, with the reason beside it.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { releaseFocus } from "../browser/focus.ts";
import { formatMessage } from "../locales/words.ts";
import { closeInput, commit, discard, typeText } from "../store/inputs.ts";
import { pause } from "../store/player.ts";
import type { Action } from "../store/state.ts";
import { onStage } from "../store/state.ts";
import { useApp } from "./context.ts";
import { closeMenu } from "./Menu.tsx";

/**
 * Handles `mousedown` for a field that selects its text on focus. Without it, WebKit would drop the
 * selection and put the caret at the pointer.
 */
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
  /** Names one of the puzzle's inputs, unless `onEnter` is given. */
  id: string;
  label: string;
  /** The committed value, which is shown while nothing is being typed. */
  value: string;
  /** The width of the field, in digits. */
  size?: number;
  /** Whether a phone may show its numeric keypad, which has no minus sign. */
  isDigits?: boolean;
  onEnter?: Action;
}) {
  const { now, store, dispatch } = useApp();
  const pending = now.pendingInputs[id];
  const input = useRef<HTMLInputElement>(null);
  // A keyboard shortcut asks for the focus by setting an empty pending text.
  const wantsFocus = pending?.text === "" && !pending.error;
  useEffect(() => {
    if (wantsFocus) input.current?.focus();
  }, [wantsFocus]);
  // The error may appear outside the visible part of a menu that scrolls.
  const error = pending?.error;
  useEffect(() => {
    if (error) input.current?.nextElementSibling?.scrollIntoView({ block: "nearest" });
  }, [error]);

  useLayoutEffect(() => () => store.dispatch(closeInput(id)), [store, id]);

  /** Enter and Esc leave the field, so that the page's shortcuts work again. */
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    store.dispatchQuietly(event.key === "Enter" ? onEnter : discard(id));
    if (onStage(store.state).now.pendingInputs[id]?.error) return;
    closeMenu();
    releaseFocus();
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
        value={pending?.text ?? value}
        aria-label={label}
        aria-invalid={pending?.error ? true : undefined}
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
        {pending?.error && formatMessage(pending.error)}
      </span>
    </span>
  );
}
