// Keyboard shortcuts. They keep out of text fields, and leave a control reached by Tab its own keys.

import { toggle } from "../base/switches.js";
import { notify, openDialog, redo, run, setLooks, undo } from "../store/actions.js";
import { addMoment } from "../store/lessons/mine.js";
import { remote } from "../store/lessons/remote.js";
import { seek, shiftSpeed, step, togglePlay } from "../store/player.js";
import { onStage } from "../store/state.js";
import { type } from "../store/typing.js";
import { gesture } from "./gestures.js";

/** @import { Action, State } from "../store/state.js" */
/** @import { Store } from "../store/store.js" */

export const ZOOM_STEP = 1.6;
/** The controls that Space or Enter presses. */
const PRESSABLE = "button, a, summary, [type=checkbox]";

/** @type {Record<string, Action>} */
const SHARED_KEYS = {
  " ": togglePlay,
  ArrowLeft: step(-1),
  ArrowRight: step(1),
  PageUp: remote(-1),
  PageDown: remote(1),
  Home: seek(0),
  End: seek(Number.POSITIVE_INFINITY),
  "-": shiftSpeed(-1),
  "−": shiftSpeed(-1),
  "+": shiftSpeed(1),
  "=": shiftSpeed(1),
  z: gesture(({ zoom }) => zoom?.(ZOOM_STEP)),
  x: gesture(({ zoom }) => zoom?.(1 / ZOOM_STEP)),
  i: run(toggle("invariant")),
  c: run(toggle("code")),
  s: run(toggle("steps")),
  r: run(toggle("result")),
  g: type("go-to", ""),
  p: (state) => setLooks({ present: !state.looks.present })(state),
  a: addMoment,
  "?": openDialog("help"),
  Escape: (state) => (state.notice ? notify(null) : setLooks({ present: false }))(state),
  Undo: undo,
  Redo: redo,
};

/** What a key does: the puzzle's own meaning, or else the shared one. @param {State} state @param {string} name */
export function keyAction(state, name) {
  const { puzzle, now } = onStage(state);
  const command = puzzle.keys(now)[name];
  return command ? run(command) : SHARED_KEYS[name];
}

/**
 * Names a key: `z`, `ArrowLeft`, `Shift+ArrowLeft`, `Undo`. In a layout with no Latin letters, or with
 * no unshifted digits, a key goes by its place on the keyboard.
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">} event
 */
export function keyName({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
  if (altKey) return undefined;
  if (key.length > 1) return ctrlKey || metaKey ? undefined : `${shiftKey ? "Shift+" : ""}${key}`;
  const byPlace = /^[\w?+=−-]$/.test(key) ? undefined : code.match(/^(?:Key|Digit)(.)$/)?.[1];
  const character = (byPlace ?? key).toLowerCase();
  return ctrlKey || metaKey ? { z: shiftKey ? "Redo" : "Undo", y: "Redo" }[character] : character;
}

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof HTMLElement && target.matches("textarea, input[type=text]");

/** @param {HTMLElement} target @param {string} key @param {State} state */
function belongsToControl(target, key, state) {
  // A presenter's remote must work wherever the last click left the focus.
  if (key === "PageUp" || key === "PageDown")
    return target.matches("textarea") && !state.looks.present;
  if (isTextField(target)) return true;
  if (key === "Escape") return document.querySelector(":popover-open") !== null;
  if (key === " " || key === "Enter") return target.matches(PRESSABLE);
  if (key === "ArrowUp" || key === "ArrowDown")
    return target.matches("[type=range], [tabindex]:not(canvas)");
  return target.matches("[data-own-keys]") && /^(Arrow|Home|End)/.test(key);
}

/** @param {Store} store */
export function listenToKeys(store) {
  addEventListener("keydown", (event) => {
    const [{ target, key }, { state }] = [event, store];
    if (event.defaultPrevented || event.isComposing || state.dialog) return;
    if (!(target instanceof HTMLElement) || belongsToControl(target, key, state)) return;
    const name = keyName(event);
    if (!name || (/^\S$/.test(name) && !state.letterKeys)) return;
    const isPlayers = name.startsWith("Arrow") && target.closest("#transport");
    const find = (/** @type {State} */ latest) =>
      isPlayers ? SHARED_KEYS[name] : keyAction(latest, name);
    if (!find(state)) return;
    event.preventDefault();
    store.dispatch((latest) => find(latest)?.(latest) ?? latest);
  });

  // A control that was clicked lets the focus go, so that Space plays rather than presses it again.
  addEventListener(
    "click",
    ({ target, detail }) => {
      const control = detail > 0 && target instanceof Element && target.closest(PRESSABLE);
      if (control instanceof HTMLElement && !control.closest("dialog")) control.blur();
    },
    { capture: true },
  );
}
