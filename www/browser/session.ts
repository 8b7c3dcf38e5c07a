// Saves the state in the tab's sessionStorage, so that a reload keeps what the address does not hold:
// the other modes and puzzle, the undo steps, and what is half typed.

import type { Fetched } from "../base/fragment.ts";
import { openLink } from "../store/link.ts";
import type { Action, State } from "../store/state.ts";
import { layoutOf, onStage, withHistory } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { unlessRefused } from "./refusal.ts";

const KEY = "invariant-lab-tab";
/** Browsers allow about this many characters. */
const CAPACITY = 5_000_000;
/** The undo steps that are saved for each mode. Each number is tried if the one before is too many. */
const STEPS = [Number.POSITIVE_INFINITY, 10, 1, 0];

/** Writes the state as JSON, with the address, which may lag behind it. It throws if that cannot fit. */
export function packSession(state: State, fragment: string, steps = Number.POSITIVE_INFINITY) {
  const { route, display, hasLetterShortcuts, workspaces, lessonProgress } = state;
  const saved = { route, display, hasLetterShortcuts, workspaces, lessonProgress };
  let room = CAPACITY;
  return JSON.stringify({ fragment, saved }, (name, value) => {
    // Every undo step repeats the board, so it could take seconds to write them all and then fail.
    if (typeof value === "string") room -= value.length;
    if (room < 0) throw new RangeError("the session is too large");
    return name === "past" || name === "future"
      ? value.slice(Math.max(value.length - steps, 0))
      : value;
  });
}

/**
 * Restores a saved session. If the address has changed since, the user has opened another link, and it
 * is opened on top. A reload is the exception, since it keeps the address that it began with even if
 * the page has written a newer one.
 */
export const resume =
  (packed: string | null, fragment: string, stored?: Fetched, isReload?: boolean): Action =>
  (state) => {
    if (!packed) return openLink(fragment, { stored })(state);
    const { saved, fragment: savedAt }: { saved: State; fragment: string } = JSON.parse(packed);
    const resumed = { ...state, ...saved };
    if (savedAt !== fragment && !isReload) {
      const display = { ...saved.display, present: false, embed: 0, loop: false } as const;
      return openLink(fragment, { stored })({ ...resumed, display });
    }
    const { history, now } = onStage(resumed);
    return withHistory(resumed, { ...history, now: { ...now, drag: null } });
  };

let place: number | undefined;

/**
 * Frames share the tab's storage, so each is known by its host page, its place there and its link.
 * Another build may have another shape of state.
 */
function sessionKey() {
  // The place is found once, since the frames before this one are gone when the host page closes.
  place ??= Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
  const frame = window === top ? [] : [document.referrer, place, location.hash];
  return [KEY, location.pathname, document.documentElement.dataset.build, ...frame].join(" ");
}

export const savedSession = () => unlessRefused(() => sessionStorage.getItem(sessionKey())) ?? null;

export function wasReloaded() {
  const [arrival] = performance.getEntriesByType("navigation");
  return arrival instanceof PerformanceNavigationTiming && arrival.type === "reload";
}

/** A copy that outlived a crash would be older than the address, so none is kept while the page is in use. */
const forgetSession = () => unlessRefused(() => sessionStorage.removeItem(sessionKey()));

export function saveSessionOnExit(store: Store) {
  function save() {
    forgetSession();
    if (window !== top && layoutOf(store.state) === "figure") return;
    for (const steps of STEPS) {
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
