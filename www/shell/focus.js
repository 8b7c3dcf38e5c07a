// Keeps the keyboard's focus, and a click under way, when the element that has them is replaced.

import { byId } from "./dom.js";

let isPointerInUse = false;

/**
 * Runs an update, and hands the focus to whatever takes the focused element's id, or to the stage.
 * After a click it lets the focus go instead, so that Space plays rather than presses again.
 * @param {() => void} update
 */
export function keepingFocus(update) {
  const focused = document.activeElement;
  update();
  if (!focused || focused === document.body || document.activeElement !== document.body) return;
  if (isPointerInUse) return;
  const heir = document.getElementById(focused.id) ?? byId("stage");
  heir.focus({ preventScroll: true });
  if (heir instanceof HTMLInputElement && heir.type === "text") {
    heir.setSelectionRange(heir.value.length, heir.value.length);
  }
}

/** @param {Event} event */
function controlOf({ target }) {
  const found =
    target instanceof Element && target.closest("button, label, input, select, textarea");
  return found instanceof HTMLLabelElement
    ? found.control
    : found instanceof HTMLElement
      ? found
      : null;
}

export function listenToFocus() {
  /** @type {HTMLElement | null} */
  let pressed = null;
  const early = { capture: true };
  addEventListener(
    "keydown",
    () => {
      isPointerInUse = false;
    },
    early,
  );
  addEventListener(
    "mousedown",
    (event) => {
      isPointerInUse = true;
      pressed = controlOf(event);
    },
    early,
  );
  // A press that leaves a number box can rebuild the page, and the browser then sends no click.
  addEventListener("mouseup", (event) => {
    const heir = controlOf(event);
    if (!pressed || pressed.isConnected || event.button !== 0 || heir?.id !== pressed.id) return;
    heir.focus();
    heir.click();
  });
}
