// Keyboard shortcuts. They keep out of text fields, and leave a focused control its own keys.

import { byId } from "./dom.js";

/** A reader whose speech input or screen reader types letters can turn the one-letter keys off. */
export const shortcuts = { letters: true };

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof HTMLElement && target.matches("textarea, input[type=text]");

/** @param {HTMLElement} target @param {string} key */
function belongsToControl(target, key) {
  // A presenter's remote must work wherever the last click left the focus.
  if (key === "PageUp" || key === "PageDown")
    return target.matches("html:not([data-layout=present]) textarea");
  if (isTextField(target)) return true;
  if (key === " " || key === "Enter")
    return target.matches("button, a, select, summary, [type=checkbox]");
  if (key === "ArrowUp" || key === "ArrowDown")
    return target.matches("select, [type=range], #step-list");
  return target.matches("[data-own-keys]") && /^(Arrow|Home|End)/.test(key);
}

/**
 * Names a key as the shows know it: `z`, `ArrowLeft`, `Shift+ArrowLeft`, `Undo`.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  if (altKey) return undefined;
  const lower = key.toLowerCase();
  if (ctrlKey || metaKey) return { z: shiftKey ? "Redo" : "Undo", y: "Redo" }[lower];
  if (key.length > 1) return shiftKey ? `Shift+${key}` : key;
  return key === " " || shortcuts.letters ? lower : undefined;
}

/** @param {(key: string, inTransport: boolean) => boolean} handle returns true if it took the key */
export function listenToKeys(handle) {
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.defaultPrevented || event.isComposing || byId("dialog").matches("[open]")) return;
    if (!(target instanceof HTMLElement) || belongsToControl(target, event.key)) return;
    const name = nameOf(event);
    if (name && handle(name, byId("transport").contains(target))) event.preventDefault();
  });
}
