// The tab's own storage holds what a link does not, so that a reload loses nothing.

import { openLink } from "./link.js";
import { atRest } from "./schema.js";
import { onStage, withHistory } from "./state.js";

/** @import { Stored } from "./fragment.js" */
/** @import { Action, State } from "./state.js" */
/** @import { Store } from "./store.js" */

const KEY = "invariant-lab-tab";
/** Browsers allow about five million characters. A longer text lives in the link's storage. */
const LONGEST_TEXT = 1_000_000;
/** The steps to undo repeat their long texts, so those are stored once. */
const LONGEST_INLINE = 100;
const REFERENCE = "\0text";

/** @param {unknown} value @returns {boolean} */
const fits = (value) =>
  value instanceof Object
    ? Object.values(value).every(fits)
    : typeof value !== "string" || value.length <= LONGEST_TEXT;

/** @template T @param {Record<string, T>} record @param {(value: T) => T | undefined} keep */
const keeping = (record, keep) =>
  Object.fromEntries(
    Object.entries(record)
      .map(([name, value]) => [name, keep(value)])
      .filter(([, value]) => value),
  );

/** @param {State} state @param {string} fragment the address, which may lag behind @param {number} steps to keep for undo */
export function packSession(state, fragment, steps = Number.POSITIVE_INFINITY) {
  const nearest = (/** @type {object[]} */ states) => states.filter(fits).slice(-steps);
  const puzzles = keeping(state.puzzles, ({ now, past, future }) =>
    fits(now) ? { now, past: nearest(past), future: nearest(future) } : undefined,
  );
  const runs = keeping(state.runs, (run) => (fits(run) ? run : undefined));
  const isWhole = fits(state.puzzles[state.page]?.now) && fits(state.runs[state.page]);
  const { page, looks, letterKeys } = state;
  /** @type {Map<string, number>} */
  const texts = new Map();
  const saved = JSON.stringify({ page, looks, letterKeys, puzzles, runs }, (_, value) => {
    if (typeof value !== "string" || value.length <= LONGEST_INLINE) return value;
    if (!texts.has(value)) texts.set(value, texts.size);
    return { [REFERENCE]: texts.get(value) };
  });
  return JSON.stringify({
    fragment,
    isWhole,
    texts: [...texts.keys()],
    saved,
  });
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
  const session = packed && JSON.parse(packed);
  if (!session) return openLink(fragment, { stored })(state);
  const saved = JSON.parse(session.saved, (_, value) =>
    value instanceof Object && REFERENCE in value ? session.texts[value[REFERENCE]] : value,
  );
  if ((session.fragment !== fragment && !isReload) || !session.isWhole) {
    const looks = { ...saved.looks, present: false, embed: false };
    return openLink(fragment, { stored })({ ...state, ...saved, looks });
  }
  const resumed = { ...state, ...saved };
  const { puzzle, history, now } = onStage(resumed);
  return withHistory(resumed, { ...history, now: atRest(puzzle, now) });
};

/** Frames in one page share the tab's storage, and another build may have another shape of state. */
function sessionKey() {
  const index = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
  const build = document.getElementById("packed-script")?.dataset.bytes;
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
