// The tab's own storage holds what a link does not, so that a reload loses nothing.

import type { Stored } from "../base/fragment.ts";
import { readFragment, writeFragment } from "../base/fragment.ts";
import type { History } from "../base/history.ts";
import type { PuzzleState } from "../base/schema.ts";
import { withoutTransient } from "../base/schema.ts";
import { openLink } from "../store/link.ts";
import type { Action, State } from "../store/state.ts";
import { onStage, withHistory } from "../store/state.ts";
import type { Store } from "../store/store.ts";

const KEY = "invariant-lab-tab";
/** Browsers allow about five million characters. A longer text is saved as a link to it. */
const LONGEST_TEXT = 1_000_000;
/** The steps to undo repeat their long texts, so those are stored once. */
const LONGEST_INLINE = 100;
const REFERENCE = "\0text";
/** Stands for a long text that the browser no longer has. */
const LOST = Symbol("lost");

export interface Session {
  /** The address that it was saved under. */
  fragment: string;
  texts: (string | { link: string })[];
  /** The state as JSON, which refers to the texts by their index. */
  saved: string;
}

const keeping = <T>(record: Record<string, T>, keep: (value: T) => T | undefined) =>
  Object.fromEntries(
    Object.entries(record)
      .map(([name, value]) => [name, keep(value)])
      .filter(([, value]) => value),
  );

const packText = (text: string) =>
  text.length > LONGEST_TEXT
    ? { link: writeFragment({ route: "", keys: { text } }).fragment }
    : text;

const unpackText = (packed: Session["texts"][number], stored?: Stored) =>
  typeof packed === "string"
    ? packed
    : (readFragment(packed.link, () => true, stored).keys.text ?? LOST);

/**
 * @param fragment the address, which may lag behind
 * @param steps to keep for undo
 */
export function packSession(
  state: State,
  fragment: string,
  steps: number = Number.POSITIVE_INFINITY,
) {
  const puzzles = keeping(state.puzzles, ({ now, past, future }) => ({
    now,
    past: past.slice(-steps),
    future: future.slice(-steps),
  }));
  const { route, display, hasLetterShortcuts, lessonProgress } = state;
  const texts: Map<string, number> = new Map();
  const saved = JSON.stringify(
    { route, display, hasLetterShortcuts, puzzles, lessonProgress },
    (_, value) => {
      if (typeof value !== "string" || value.length <= LONGEST_INLINE) return value;
      if (!texts.has(value)) texts.set(value, texts.size);
      return { [REFERENCE]: texts.get(value) };
    },
  );
  return JSON.stringify({ fragment, texts: [...texts.keys()].map(packText), saved });
}

/** The links to a session's long texts, which must be fetched before it is resumed. */
export function linksIn(packed: string | null) {
  const texts: Session["texts"] = packed ? JSON.parse(packed).texts : [];
  return texts.flatMap((text) => (typeof text === "string" ? [] : [text.link]));
}

const isWhole = (value: unknown): boolean =>
  value instanceof Object ? Object.values(value).every(isWhole) : value !== LOST;

/** A lost text costs only the smallest part that holds it: a field's typing, or a step. */
function salvaged({ now, past, future }: History) {
  const withoutLostTyping = (step: PuzzleState) => ({
    ...step,
    pendingInputs: keeping(step.pendingInputs, (typing) => (isWhole(typing) ? typing : undefined)),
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
 */
export const resume =
  (packed: string | null, fragment: string, stored?: Stored, isReload?: boolean): Action =>
  (state) => {
    if (!packed) return openLink(fragment, { stored })(state);
    const session: Session = JSON.parse(packed);
    const texts = session.texts.map((text) => unpackText(text, stored));
    const saved: State = JSON.parse(session.saved, (_, value) =>
      value instanceof Object && REFERENCE in value ? texts[value[REFERENCE]] : value,
    );
    const resumed = {
      ...state,
      ...saved,
      puzzles: keeping(saved.puzzles, salvaged),
      lessonProgress: keeping(saved.lessonProgress, (progress) =>
        isWhole(progress) ? progress : undefined,
      ),
    };
    const { route } = saved;
    const isStageLost =
      (saved.puzzles[route] && !resumed.puzzles[route]) ||
      (saved.lessonProgress[route] && !resumed.lessonProgress[route]);
    if ((session.fragment !== fragment && !isReload) || isStageLost) {
      const display = { ...saved.display, present: false, embed: false };
      return openLink(fragment, { stored })({ ...resumed, display });
    }
    const { puzzle, history, now } = onStage(resumed);
    return withHistory(resumed, { ...history, now: withoutTransient(puzzle, now) });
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

export function saveSessionOnExit(store: Store) {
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
