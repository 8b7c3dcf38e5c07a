// Saves the state in the tab's sessionStorage, so that a reload keeps what the address does not hold:
// the other modes and puzzle, the undo steps, and what is half typed.

import type { Stored } from "../base/fragment.ts";
import { readFragment, writeFragment } from "../base/fragment.ts";
import type { History } from "../base/history.ts";
import type { PuzzleState } from "../base/schema.ts";
import type { Workspace } from "../base/workspace.ts";
import { openLink } from "../store/link.ts";
import type { Action, State } from "../store/state.ts";
import { onStage, withHistory } from "../store/state.ts";
import type { Store } from "../store/store.ts";

const KEY = "invariant-lab-tab";
/** Browsers allow about five million characters. A longer text than this is saved as a link to it. */
const LONGEST_TEXT = 1_000_000;
/** The undo steps repeat their texts, so any text longer than this is saved once, in a table. */
const LONGEST_INLINE = 100;
const REFERENCE = "\0text";
/** Stands for a long text that the browser no longer has. */
const LOST = Symbol("lost");

interface Session {
  /** The address at the time of saving, which may lag behind the state. */
  fragment: string;
  texts: (string | { link: string })[];
  /** The state as JSON, which refers to the texts by their index. */
  saved: string;
}

/** Maps the values of a record, and drops those that become undefined. */
const filterMap = <T>(
  record: Record<string, T>,
  map: (value: T) => T | undefined,
): Record<string, T> =>
  Object.fromEntries(
    Object.entries(record)
      .map(([name, value]) => [name, map(value)])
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

/** `steps` limits the undo steps that are saved for each mode. */
export function packSession(state: State, fragment: string, steps = Number.POSITIVE_INFINITY) {
  const { route, display, hasLetterShortcuts, workspaces, lessonProgress } = state;
  const texts = new Map<string, number>();
  const kept = { route, display, hasLetterShortcuts, workspaces, lessonProgress };
  const saved = JSON.stringify(kept, (name, value) => {
    if (name === "past" || name === "future") return value.slice(-steps);
    if (typeof value !== "string" || value.length <= LONGEST_INLINE) return value;
    if (!texts.has(value)) texts.set(value, texts.size);
    return { [REFERENCE]: texts.get(value) };
  });
  return JSON.stringify({ fragment, texts: [...texts.keys()].map(packText), saved });
}

/** The links to a session's long texts, which must be fetched before it is resumed. */
export function linksIn(packed: string | null) {
  const texts: Session["texts"] = packed ? JSON.parse(packed).texts : [];
  return texts.flatMap((text) => (typeof text === "string" ? [] : [text.link]));
}

const isWhole = (value: unknown): boolean =>
  value instanceof Object ? Object.values(value).every(isWhole) : value !== LOST;

/** A lost text costs only the smallest part that holds it: an input's typing, an undo step or a mode. */
function salvageHistory({ now, past, future }: History) {
  const withoutLostInputs = (step: PuzzleState) => ({
    ...step,
    pendingInputs: filterMap(step.pendingInputs, (input) => (isWhole(input) ? input : undefined)),
  });
  const history = {
    now: withoutLostInputs(now),
    past: past.map(withoutLostInputs).filter(isWhole),
    future: future.map(withoutLostInputs).filter(isWhole),
  };
  return isWhole(history.now) ? history : undefined;
}

function salvageWorkspace(workspace: Workspace) {
  const histories = filterMap(workspace.histories, salvageHistory);
  if (histories[workspace.activity] && histories[workspace.inputFrom])
    return { ...workspace, histories };
  const [activity] = Object.keys(histories);
  return activity ? { histories, activity, inputFrom: activity } : undefined;
}

/**
 * Restores a saved session. If the address has changed since, the user has opened another link, and it
 * is opened on top. A reload is the exception, since it keeps the address that it began with even if
 * the page has written a newer one.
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
      workspaces: filterMap(saved.workspaces, salvageWorkspace),
      lessonProgress: filterMap(saved.lessonProgress, (progress) =>
        isWhole(progress) ? progress : undefined,
      ),
    };
    const { route } = saved;
    const isStageLost =
      saved.workspaces[route]?.activity !== resumed.workspaces[route]?.activity ||
      !isWhole(saved.lessonProgress[route]);
    if ((session.fragment !== fragment && !isReload) || isStageLost) {
      const display = { ...saved.display, present: false, embed: 0, loop: false } as const;
      return openLink(fragment, { stored })({ ...resumed, display });
    }
    const { history, now } = onStage(resumed);
    return withHistory(resumed, { ...history, now: { ...now, drag: null } });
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
