// Handles keyboard shortcuts. A text field or a focused control keeps the keys that it uses itself.

import { dequal } from "dequal/lite";
import { toggle } from "../base/switches.ts";
import { execute, notify, openDialog, redo, setDisplay, undo } from "../store/actions.ts";
import { typeText } from "../store/inputs.ts";
import { addMoment, EDITOR, redoLessonDraft, undoLessonDraft } from "../store/lessons/draft.ts";
import { remote } from "../store/lessons/remote.ts";
import { togglePanel } from "../store/panels.ts";
import { replaySlowly, seek, shiftSpeed, step, togglePlay } from "../store/player.ts";
import type { Action, State } from "../store/state.ts";
import { layoutOf, onStage } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { zoomIn, zoomOut } from "./gestures.ts";

/** Space or Enter presses these controls. */
const PRESSABLE = "button, a, summary, [type=checkbox]";

/** Safari confirms composed text with an Enter that only this key code tells from a real one. */
const INPUT_METHOD_KEY_CODE = 229;

const blankScreen: Action = (state) => (state.display.present ? openDialog("blank")(state) : state);

/** In a frame, these hand the keyboard back to the page around it when they have nothing to do. */
const HOST_KEYS = ["PageUp", "PageDown", "Escape"];

/** A figure answers only to these. */
const PLAYER_KEYS: Record<string, Action> = {
  " ": togglePlay,
  ArrowLeft: step(-1),
  ArrowRight: step(1),
  PageUp: remote(-1),
  PageDown: remote(1),
  Home: seek(0),
  End: seek(Number.POSITIVE_INFINITY),
  Escape: (state) =>
    (state.display.present && !state.notice ? setDisplay({ present: false }) : notify(null))(state),
};

const SHARED_KEYS: Record<string, Action> = {
  ...PLAYER_KEYS,
  "-": shiftSpeed(-1),
  "−": shiftSpeed(-1),
  "+": shiftSpeed(1),
  "=": shiftSpeed(1),
  z: zoomIn,
  x: zoomOut,
  i: togglePanel("invariant"),
  c: togglePanel("code"),
  s: togglePanel("steps"),
  r: execute(toggle("result")),
  g: typeText("go-to", ""),
  p: (state) => setDisplay({ present: !state.display.present })(state),
  b: blankScreen,
  ".": blankScreen,
  l: replaySlowly,
  a: addMoment,
  "?": openDialog("help"),
  Undo: undo,
  Redo: redo,
};

/** The browser's own undo knows only one field of the lesson editor, and nothing of its cards. */
const EDITOR_KEYS: Record<string, Action> = { Undo: undoLessonDraft, Redo: redoLessonDraft };

/** The action for a key. A puzzle's own keys take precedence over the shared ones. */
export function keyAction(state: State, name: string) {
  if (layoutOf(state) === "figure") return PLAYER_KEYS[name];
  const { puzzle, now } = onStage(state);
  const command = puzzle.input.keys(now)[name];
  return command ? execute(command) : SHARED_KEYS[name];
}

/**
 * Gives a key a name such as `z`, `ArrowLeft`, `Shift+ArrowLeft` or `Undo`. On a layout without
 * Latin letters or unshifted digits, a key is named by its position on the keyboard.
 */
export function keyName({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  if (altKey) return undefined;
  if (key.length > 1) return ctrlKey || metaKey ? undefined : `${shiftKey ? "Shift+" : ""}${key}`;
  const byPosition = /^[\w.?+=−-]$/.test(key) ? undefined : code.match(/^(?:Key|Digit)(.)$/)?.[1];
  const character = (byPosition ?? key).toLowerCase();
  return ctrlKey || metaKey ? { z: shiftKey ? "Redo" : "Undo", y: "Redo" }[character] : character;
}

export const isTextField = (target: EventTarget | null) =>
  target instanceof HTMLElement && target.matches("textarea, input[type=text]");

function belongsToControl(target: HTMLElement, key: string, state: State) {
  // A presenter's remote must work wherever the last click left the focus.
  if (key === "PageUp" || key === "PageDown")
    return target.matches("textarea") && !state.display.present;
  if (isTextField(target)) return true;
  if (key === "Escape") return document.querySelector(":popover-open") !== null;
  if (key === " " || key === "Enter") return target.matches(PRESSABLE);
  if (key === "ArrowUp" || key === "ArrowDown")
    return target.matches("[type=range], [tabindex]:not(canvas)");
  return target.matches("[data-own-keys]") && /^(Arrow|Home|End)/.test(key);
}

export function listenToKeys(store: Store) {
  // Keys that compose text, as in Chinese, belong to the input method. No field or shortcut sees them.
  addEventListener(
    "keydown",
    (event) => {
      if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) event.stopPropagation();
    },
    { capture: true },
  );

  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const { state } = store;
    const name = keyName(event);
    if (name && state.dialog === EDITOR && EDITOR_KEYS[name]) {
      event.preventDefault();
      return store.dispatch(EDITOR_KEYS[name]);
    }
    if (event.defaultPrevented || state.dialog) return;
    if (!(target instanceof HTMLElement) || belongsToControl(target, key, state)) return;
    if (!name || (/^\S$/.test(name) && !state.hasLetterShortcuts)) return;
    const isForTransport = name.startsWith("Arrow") && target.closest("#transport");
    const actionIn = (latest: State) =>
      isForTransport ? SHARED_KEYS[name] : keyAction(latest, name);
    if (!actionIn(state)) return;
    event.preventDefault();
    store.dispatch((latest) => actionIn(latest)?.(latest) ?? latest);
    if (window === top || !HOST_KEYS.includes(name)) return;
    if (dequal({ ...state, motion: null }, { ...store.state, motion: null })) parent.focus();
  });

  // A clicked control gives up the focus, so that Space starts playback and does not press it
  // again.
  addEventListener(
    "click",
    ({ target, detail }) => {
      const control = detail > 0 && target instanceof Element && target.closest(PRESSABLE);
      if (control instanceof HTMLElement && !control.closest("dialog")) control.blur();
    },
    { capture: true },
  );
}
