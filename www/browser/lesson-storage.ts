// Keeps "my lesson" in the browser's storage, which all of the page's tabs share.

import { message } from "../locales/words.ts";
import type { LessonDraft } from "../store/lessons/draft.ts";
import { UNDO_OFFER, withLessonDraft } from "../store/lessons/draft.ts";
import type { Action } from "../store/state.ts";
import type { Store } from "../store/store.ts";

const KEY = "invariant-lab-lesson";
const VERSION = 1;
/** The steps to undo are stored too, up to about this many characters, and the nearest in any case. */
const ROOM_FOR_STEPS = 200_000;

function pack({ text, past }: LessonDraft) {
  let room = ROOM_FOR_STEPS;
  const farthest = past.findLastIndex(({ length }) => {
    room -= length;
    return room < 0;
  });
  return JSON.stringify({ version: VERSION, text, past: past.slice(Math.max(farthest, 0)) });
}

/** Nothing for a later release's format. What is garbled comes back as text, to be rescued. */
function unpack(packed: string) {
  try {
    const { version, text, past } = JSON.parse(packed);
    if (version > VERSION) return undefined;
    if ([text, ...past].every((part) => typeof part === "string")) return { text, past: [...past] };
  } catch {
    // It is garbled.
  }
  return { text: packed, past: [] };
}

/** Both tabs changed the lesson. This one's text stands, and the other is an undo away. */
const reconcile =
  (other: string): Action =>
  (state) => ({
    ...withLessonDraft(state, {
      past: [...state.lessonDraft.past, other],
      future: [],
      stroke: undefined,
    }),
    notice: { lines: [message("mine.other-tab")], offer: UNDO_OFFER },
  });

/**
 * @param storage throws where the browser forbids it
 * @returns takes up what another tab has stored
 */
export function connectStorage(
  store: Store,
  storage: () => Pick<Storage, "getItem" | "setItem">,
): () => void {
  /** What this tab last read or wrote. */
  let known: string | null = null;
  /** The text that needs no saving, or that is being saved. */
  let settled = store.state.lessonDraft.text;

  /** What is stored, if this tab has not seen it. */
  function news() {
    const packed = storage().getItem(KEY);
    if (packed === null || packed === known) return undefined;
    const stored = unpack(packed);
    if (!stored) throw new Error("A later release's lesson must not be overwritten.");
    known = packed;
    return stored;
  }

  function save() {
    settled = store.state.lessonDraft.text;
    let isUnsaved = false;
    try {
      const other = news()?.text;
      if (other && other !== settled) store.dispatchQuietly(reconcile(other));
      const packed = pack(store.state.lessonDraft);
      storage().setItem(KEY, packed);
      known = packed;
    } catch {
      isUnsaved = settled.trim() !== "";
    }
    if (isUnsaved !== Boolean(store.state.lessonDraft.isUnsaved))
      store.dispatchQuietly((state) => withLessonDraft(state, { isUnsaved }));
    // The editor has a lasting warning of its own.
    if (isUnsaved && !store.state.dialog) store.dispatchQuietly(warn);
  }

  function load() {
    if (store.state.lessonDraft.isUnsaved) return save();
    let stored: ReturnType<typeof news>;
    try {
      stored = news();
    } catch {
      // The first save will say so.
    }
    if (!stored) return;
    settled = stored.text;
    const change = { ...stored, future: [], stroke: undefined };
    store.dispatchQuietly((state) => withLessonDraft(state, change));
  }

  store.subscribe(() => store.state.lessonDraft.text !== settled && save());
  load();
  return load;
}

const warn: Action = (state) => {
  const lines = [...(state.notice?.lines ?? []), message("mine.unsaved")];
  return { ...state, notice: { ...state.notice, lines, isError: true } };
};

export function syncLessonDraft(store: Store) {
  const load = connectStorage(store, () => localStorage);
  addEventListener("storage", ({ key }) => key === KEY && load());
  // A page that comes back from the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && load());
  addEventListener("beforeunload", (event) => {
    if (store.state.lessonDraft.isUnsaved) event.preventDefault();
  });
}
