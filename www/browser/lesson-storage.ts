// Keeps the lesson draft in localStorage, which all of the page's tabs share.

import { message } from "../locales/words.ts";
import type { LessonDraft } from "../store/lessons/draft.ts";
import { UNDO_OFFER, withLessonDraft } from "../store/lessons/draft.ts";
import type { Action } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { unlessRefused } from "./refusal.ts";

const KEY = "invariant-lab-lesson";
const VERSION = 1;
/** Undo steps are stored up to about this many characters. The latest one is always stored. */
const MAX_UNDO_CHARACTERS = 200_000;

function pack({ text, past }: LessonDraft) {
  let room = MAX_UNDO_CHARACTERS;
  const oldest = past.findLastIndex(({ length }) => {
    room -= length;
    return room < 0;
  });
  return JSON.stringify({ version: VERSION, text, past: past.slice(Math.max(oldest, 0)) });
}

/**
 * Returns undefined for a later release's format. Damaged data is returned as the lesson's text, so
 * that the user can rescue it.
 */
function unpack(packed: string) {
  try {
    const { version, text, past } = JSON.parse(packed);
    if (version > VERSION) return undefined;
    if ([text, ...past].every((part) => typeof part === "string")) return { text, past: [...past] };
  } catch {
    // The data is damaged, and is returned as it is below.
  }
  return { text: packed, past: [] };
}

/** Resolves a conflict between two tabs. This tab's text wins, and Undo brings back the other's. */
const resolveConflict =
  (other: string): Action =>
  (state) => ({
    ...withLessonDraft(state, {
      past: [...state.lessonDraft.past, other],
      future: [],
      typing: undefined,
    }),
    notice: { lines: [message("mine.other-tab")], offer: UNDO_OFFER },
  });

/**
 * Loads the draft and saves each change. Returns a function that loads what another tab has stored.
 * @param storage Throws if the browser forbids storage.
 */
export function connectStorage(
  store: Store,
  storage: () => Pick<Storage, "getItem" | "setItem">,
): () => void {
  /** The stored value that this tab last read or wrote. */
  let lastPacked: string | null = null;
  /** The text that was last loaded or passed to `save`. Any other text needs saving. */
  let syncedText = store.state.lessonDraft.text;

  /** Returns the stored draft if it has changed since this tab last read or wrote it. */
  function readIfChanged() {
    const packed = storage().getItem(KEY);
    if (packed === null || packed === lastPacked) return undefined;
    const stored = unpack(packed);
    if (!stored) throw new Error("A later release's lesson must not be overwritten.");
    lastPacked = packed;
    return stored;
  }

  function save() {
    syncedText = store.state.lessonDraft.text;
    let isUnsaved = false;
    try {
      const other = readIfChanged()?.text;
      if (other && other !== syncedText) store.dispatchQuietly(resolveConflict(other));
      const packed = pack(store.state.lessonDraft);
      storage().setItem(KEY, packed);
      lastPacked = packed;
    } catch {
      isUnsaved = syncedText.trim() !== "";
    }
    if (isUnsaved !== Boolean(store.state.lessonDraft.isUnsaved))
      store.dispatchQuietly((state) => withLessonDraft(state, { isUnsaved }));
    // The editor shows its own warning.
    if (isUnsaved && !store.state.dialog) store.dispatchQuietly(warnUnsaved);
  }

  function load() {
    if (store.state.lessonDraft.isUnsaved) return save();
    // If this fails, the first save will fail too, and will warn the user.
    const stored = unlessRefused(readIfChanged);
    if (!stored) return;
    syncedText = stored.text;
    const change = { ...stored, future: [], typing: undefined };
    store.dispatchQuietly((state) => withLessonDraft(state, change));
  }

  store.subscribe(() => store.state.lessonDraft.text !== syncedText && save());
  load();
  return load;
}

const warnUnsaved: Action = (state) => {
  const lines = [...(state.notice?.lines ?? []), message("mine.unsaved")];
  return { ...state, notice: { ...state.notice, lines, isError: true } };
};

export function syncLessonDraft(store: Store) {
  const load = connectStorage(store, () => localStorage);
  addEventListener("storage", ({ key }) => key === KEY && load());
  // A page that is restored from the back-forward cache has missed the storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && load());
  addEventListener("beforeunload", (event) => {
    if (store.state.lessonDraft.isUnsaved) event.preventDefault();
  });
}
