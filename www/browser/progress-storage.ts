// Keeps the place and the finished steps of each built-in lesson in localStorage, so that they outlast
// the browser. The work within a step stays in the link.

import type { LessonProgress } from "../base/lessons/progress.ts";
import type { Action, State } from "../store/state.ts";
import { lessonOf } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { unlessRefused } from "./refusal.ts";

const KEY = "invariant-lab-progress";
const VERSION = 1;

type Places = Record<string, Pick<LessonProgress, "scene" | "done"> | undefined>;

function pack({ library, lessonProgress }: State) {
  const places = Object.keys(library).flatMap((route) => {
    const { scene, done = [] } = lessonProgress[route] ?? {};
    return scene || done.length > 0 ? [[route, { scene, done }]] : [];
  });
  return JSON.stringify({ version: VERSION, lessons: Object.fromEntries(places) });
}

/** Damaged data counts as no progress. A later release's format gives undefined, and is left alone. */
function unpack(packed: string | null): Places | undefined {
  try {
    const { version, lessons } = JSON.parse(packed ?? "");
    return version > VERSION ? undefined : { ...lessons };
  } catch {
    return {};
  }
}

/** Takes over the stored progress. The lesson on stage stays where it is, since a link may have named it. */
const withPlaces =
  (places: Places): Action =>
  (state) => {
    const lessonProgress = { ...state.lessonProgress };
    for (const route of Object.keys(state.library)) {
      const { scene = "", done } = places[route] ?? {};
      const own = lessonProgress[route] ?? { scene: "", attempts: {} };
      const isOnStage = route === state.route && lessonOf(state);
      lessonProgress[route] = {
        ...own,
        scene: isOnStage ? own.scene : scene,
        done: Array.isArray(done) ? done : [],
      };
    }
    return { ...state, lessonProgress };
  };

/**
 * Loads the progress and saves each change. Returns a function that loads what another tab has stored.
 * @param storage Throws if the browser forbids storage. Progress then lasts as long as the tab.
 */
export function connectProgress(store: Store, storage: () => Pick<Storage, "getItem" | "setItem">) {
  /** The progress as it was last loaded or saved. */
  let synced = pack({ ...store.state, lessonProgress: {} });

  function withStorage(use: (places: Places) => void) {
    unlessRefused(() => {
      const places = unpack(storage().getItem(KEY));
      if (places) use(places);
    });
  }

  function save() {
    const packed = pack(store.state);
    if (packed === synced) return;
    synced = packed;
    withStorage(() => storage().setItem(KEY, packed));
  }

  withStorage((places) => store.dispatchQuietly(withPlaces(places)));
  store.subscribe((state, before) => state.lessonProgress !== before.lessonProgress && save());
  save();
  return () =>
    withStorage((places) => {
      // Saving this tab's place in reply would make two tabs answer each other for ever.
      synced = pack(withPlaces(places)(store.state));
      store.dispatchQuietly(withPlaces(places));
    });
}

export function syncProgress(store: Store) {
  // A lesson in someone else's page is not the pupil's course.
  if (window !== top) return;
  const load = connectProgress(store, () => localStorage);
  addEventListener("storage", ({ key }) => key === KEY && load());
  addEventListener("pageshow", ({ persisted }) => persisted && load());
}
