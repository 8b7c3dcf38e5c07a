// The tab's own storage holds what a link does not, so that a reload loses nothing.

import { readFragment, writeFragment } from "../base/fragment.js";
import { atRest } from "../base/schema.js";
import { openLink } from "../store/link.js";
import { onStage, withHistory } from "../store/state.js";

/** @import { Stored } from "../base/fragment.js" */
/** @import { History } from "../base/history.js" */
/** @import { Action, State } from "../store/state.js" */
/** @import { Store } from "../store/store.js" */

const KEY = "invariant-lab-tab";
/** Browsers allow about five million characters. A longer text is saved as a link to it. */
const LONGEST_TEXT = 1_000_000;
/** The steps to undo repeat their long texts, so those are stored once. */
const LONGEST_INLINE = 100;
const REFERENCE = "\0text";
/** Stands for a long text that the browser no longer has. */
const LOST = Symbol("lost");

/**
 * @typedef {object} Session
 * @property {string} fragment the address that it was saved under
 * @property {(string | { link: string })[]} texts
 * @property {string} saved the state as JSON, which refers to the texts by their index
 */

/** @template T @param {Record<string, T>} record @param {(value: T) => T | undefined} keep */
const keeping = (record, keep) =>
  Object.fromEntries(
    Object.entries(record)
      .map(([name, value]) => [name, keep(value)])
      .filter(([, value]) => value),
  );

/** @param {string} text */
const packText = (text) =>
  text.length > LONGEST_TEXT
    ? { link: writeFragment({ page: "", keys: { text } }).fragment }
    : text;

/** @param {Session["texts"][number]} packed @param {Stored} [stored] */
const unpackText = (packed, stored) =>
  typeof packed === "string"
    ? packed
    : (readFragment(packed.link, () => true, stored).keys.text ?? LOST);

/** @param {State} state @param {string} fragment the address, which may lag behind @param {number} steps to keep for undo */
export function packSession(state, fragment, steps = Number.POSITIVE_INFINITY) {
  const puzzles = keeping(state.puzzles, ({ now, past, future }) => ({
    now,
    past: past.slice(-steps),
    future: future.slice(-steps),
  }));
  const { page, looks, letterKeys, runs } = state;
  /** @type {Map<string, number>} */
  const texts = new Map();
  const saved = JSON.stringify({ page, looks, letterKeys, puzzles, runs }, (_, value) => {
    if (typeof value !== "string" || value.length <= LONGEST_INLINE) return value;
    if (!texts.has(value)) texts.set(value, texts.size);
    return { [REFERENCE]: texts.get(value) };
  });
  return JSON.stringify({ fragment, texts: [...texts.keys()].map(packText), saved });
}

/** The links to a session's long texts, which must be fetched before it is resumed. @param {string | null} packed */
export function linksIn(packed) {
  /** @type {Session["texts"]} */
  const texts = packed ? JSON.parse(packed).texts : [];
  return texts.flatMap((text) => (typeof text === "string" ? [] : [text.link]));
}

/** @param {unknown} value @returns {boolean} */
const isWhole = (value) =>
  value instanceof Object ? Object.values(value).every(isWhole) : value !== LOST;

/** A lost text costs only the smallest part that holds it: a field's typing, or a step. @param {History} history */
function salvaged({ now, past, future }) {
  const withoutLostTyping = (/** @type {any} */ step) => ({
    ...step,
    typed: keeping(step.typed, (typing) => (isWhole(typing) ? typing : undefined)),
  });
  const history = {
    now: withoutLostTyping(now),
    past: past.map(withoutLostTyping).filter(isWhole),
    future: future.map(withoutLostTyping).filter(isWhole),
  };
  return isWhole(history.now) ? history : undefined;
}

/**
 * Takes up a saved session. A link that differs from the one it was saved under wins, except in a
 * reload, which keeps the address that it began with even if the page has written another since.
 * @param {string | null} packed
 * @param {string} fragment
 * @param {Stored} [stored]
 * @param {boolean} [isReload]
 * @returns {Action}
 */
export const resume = (packed, fragment, stored, isReload) => (state) => {
  if (!packed) return openLink(fragment, { stored })(state);
  /** @type {Session} */
  const session = JSON.parse(packed);
  const texts = session.texts.map((text) => unpackText(text, stored));
  /** @type {State} */
  const saved = JSON.parse(session.saved, (_, value) =>
    value instanceof Object && REFERENCE in value ? texts[value[REFERENCE]] : value,
  );
  const resumed = {
    ...state,
    ...saved,
    puzzles: keeping(saved.puzzles, salvaged),
    runs: keeping(saved.runs, (run) => (isWhole(run) ? run : undefined)),
  };
  const { page } = saved;
  const isStageLost =
    (saved.puzzles[page] && !resumed.puzzles[page]) || (saved.runs[page] && !resumed.runs[page]);
  if ((session.fragment !== fragment && !isReload) || isStageLost) {
    const looks = { ...saved.looks, present: false, embed: false };
    return openLink(fragment, { stored })({ ...resumed, looks });
  }
  const { puzzle, history, now } = onStage(resumed);
  return withHistory(resumed, { ...history, now: atRest(puzzle, now) });
};

/** Frames in one page share the tab's storage, and another build may have another shape of state. */
function sessionKey() {
  const index = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
  const build = document.documentElement.dataset.build;
  return `${KEY} ${location.pathname} ${index} ${build}`;
}

export function savedSession() {
  try {
    return sessionStorage.getItem(sessionKey());
  } catch {
    return null;
  }
}

export function wasReloaded() {
  const [arrival] = performance.getEntriesByType("navigation");
  return arrival instanceof PerformanceNavigationTiming && arrival.type === "reload";
}

/** A copy that outlived a crash would be older than the address, so none is kept while the page is in use. */
function forgetSession() {
  try {
    sessionStorage.removeItem(sessionKey());
  } catch {
    // Where the storage is refused, there is none.
  }
}

/** @param {Store} store */
export function keepSession(store) {
  function save() {
    forgetSession();
    for (const steps of [undefined, 10, 1]) {
      try {
        return sessionStorage.setItem(sessionKey(), packSession(store.state, location.hash, steps));
      } catch {
        // The storage is full or refused. With less, or with the link alone, a reload still works.
      }
    }
  }
  addEventListener("pagehide", save);
  // A phone may end a hidden tab without notice.
  const followVisibility = () => (document.hidden ? save() : forgetSession());
  document.addEventListener("visibilitychange", followVisibility);
  if (!document.hidden) forgetSession();
}
