// A one-line field. Its text is state, and one that is refused stays, with the reason.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../locales/words.js";
import { pause } from "../store/player.js";
import { onStage } from "../store/state.js";
import { closeBox, commit, discard, type } from "../store/typing.js";
import { usePage } from "./context.js";
import { closeMenu } from "./Menu.jsx";

/** @import { Action } from "../store/state.js" */

/**
 * For a field that selects its text on focus. WebKit would go on to put the caret at the pointer.
 * @param {MouseEvent & { currentTarget: HTMLInputElement }} press
 */
export function focusWithoutCaret(press) {
  if (document.activeElement === press.currentTarget) return;
  press.preventDefault();
  press.currentTarget.focus();
}

/**
 * @param {object} props
 * @param {string} props.id one of the puzzle's boxes, unless there is an `onEnter`
 * @param {string} props.label
 * @param {string} props.value what is in force
 * @param {number} [props.size] in digits
 * @param {boolean} [props.isDigits] whether a phone may offer digits alone, with no minus
 * @param {Action} [props.onEnter]
 */
export function Box({ id, label, value, size = 3, isDigits = false, onEnter = commit(id) }) {
  const { page, store, dispatch } = usePage();
  const typing = onStage(page).now.typed[id];
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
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

  useLayoutEffect(() => () => store.dispatch(closeBox(id)), [store, id]);

  /** Enter and Esc hand the keys back to the page. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if ((event.key !== "Enter" && event.key !== "Escape") || event.isComposing) return;
    event.preventDefault();
    store.dispatchQuietly(event.key === "Enter" ? onEnter : discard(id));
    if (onStage(store.state).now.typed[id]?.error) return;
    closeMenu();
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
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
        onInput={({ currentTarget }) => store.dispatchQuietly(type(id, currentTarget.value))}
        onKeyDown={onKeyDown}
        onBlur={() => dispatch((state) => state)}
      />
      <span id={`${id}-error`} class="error bubble" role="alert">
        {typing?.error && say(typing.error)}
      </span>
    </span>
  );
}
