// Keeps the address bar in step with the state, and opens what the user puts in it.

import { dequal } from "dequal/lite";
import type { Link } from "../base/fragment.ts";
import { addressWith, writeFragment } from "../base/fragment.ts";
import { message } from "../locales/words.ts";
import { notifyError } from "../store/actions.ts";
import { linkOf, openLink } from "../store/link.ts";
import type { State } from "../store/state.ts";
import { changesEveryFrame, onStage } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { isTextField } from "./keys.ts";
import { unlessRefused } from "./refusal.ts";
import { fetchStored, storeText } from "./storage.ts";

/** Browsers refuse a flood of address changes. After `BURST` of them in `BURST_MS`, the next one waits. */
const BURST = 4;
const BURST_MS = 2000;
const WAIT_MS = 400;
/** A change costs a slow machine a frame or two, so it waits longer while something moves. */
const MOVING_WAIT_MS = 3000;
/** Marks the history entries that this page wrote, to tell Back and Forward from a new link. */
const OWN_ENTRY = "invariant-lab";

export function syncAddress(store: Store) {
  let writtenAt: number[] = [];
  let timer: number | undefined;
  // These differ while a navigation waits for stored texts. The address must be left alone until then.
  let navigationsStarted = 0;
  let navigationsFinished = 0;
  /** The address stays as it was typed, even if it is damaged, until the state's link differs from this. */
  let opened: Link | undefined = linkOf(store.state);
  /** The field that has been typed in since it got the focus. */
  let typedIn: HTMLElement | undefined;
  let wasEditing = false;

  function isBeingEdited(state: State) {
    const { puzzle, now } = onStage(state);
    return typedIn?.isConnected || puzzle.state.closeEditor(now) !== undefined;
  }

  function cancel() {
    window.clearTimeout(timer);
    timer = undefined;
  }

  function write(state: State, method: "pushState" | "replaceState") {
    cancel();
    // A frame shares its history with the page around it. Its address stays, and names its session.
    if (window !== top) return;
    const link = linkOf(state);
    if (dequal(opened, link)) return;
    opened = undefined;
    const { fragment, stored } = writeFragment(link);
    // Each version of a long text is stored whole and for ever, so the address waits until an edit is done.
    // Then even an unchanged text is stored, in case the site's data has been cleared.
    const isEditing = method === "replaceState" && isBeingEdited(state);
    const isEditDone = wasEditing && !isEditing;
    wasEditing = isEditing;
    const unsaved = Object.entries(stored).filter(
      ([name]) => isEditDone || !location.hash.includes(name),
    );
    if (isEditing && unsaved.length > 0) return;
    for (const [name, text] of unsaved)
      storeText(name, text).catch(() =>
        store.dispatchQuietly(notifyError(message("link.not-kept"))),
      );
    if (fragment === location.hash) return;
    writtenAt.push(performance.now());
    // A sandboxed page may have no history. The state does not depend on it.
    unlessRefused(() => {
      // The entry that is being left may be an opened link. Coming back to it is a revisit too.
      if (method === "pushState" && history.state !== OWN_ENTRY)
        history.replaceState(OWN_ENTRY, "");
      history[method](OWN_ENTRY, "", addressWith(fragment));
    });
  }

  // After a reload, the saved session may be ahead of the address.
  if (history.state === OWN_ENTRY) {
    opened = undefined;
    write(store.state, "replaceState");
  }

  store.subscribe((state, before) => {
    if (navigationsStarted !== navigationsFinished) return;
    if (state.navigationCount !== before.navigationCount) {
      if (timer !== undefined) write(before, "replaceState");
      return write(state, "pushState");
    }
    writtenAt = writtenAt.filter((time) => time > performance.now() - BURST_MS);
    if (writtenAt.length < BURST && !changesEveryFrame(state)) return write(state, "replaceState");
    if (changesEveryFrame(state) !== changesEveryFrame(before)) cancel();
    const wait = changesEveryFrame(state) ? MOVING_WAIT_MS : WAIT_MS;
    timer ??= window.setTimeout(() => write(store.state, "replaceState"), wait);
  });

  addEventListener(
    "input",
    ({ target }) => {
      if (isTextField(target)) typedIn = target as HTMLElement;
    },
    { capture: true },
  );
  addEventListener("focusout", () => {
    if (!typedIn) return;
    typedIn = undefined;
    write(store.state, "replaceState");
  });

  addEventListener("popstate", async () => {
    const navigation = ++navigationsStarted;
    const fragment = location.hash;
    const isRevisit = history.state === OWN_ENTRY;
    cancel();
    const stored = await fetchStored(fragment);
    if (navigation !== navigationsStarted) return;
    try {
      store.dispatch(openLink(fragment, { stored, isRevisit }));
    } finally {
      navigationsFinished = navigation;
    }
    opened = isRevisit ? undefined : linkOf(store.state);
    write(store.state, "replaceState");
  });
}
