// Keeps the address bar in step with the state, and opens what the user puts in it.

import { addressWith, storedNames, writeFragment } from "../base/fragment.ts";
import { isSame } from "../base/schema.ts";
import { message } from "../locales/words.ts";
import { notify } from "../store/actions.ts";
import { linkOf, openLink } from "../store/link.ts";
import type { State } from "../store/state.ts";
import { changesEveryFrame } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { fetchStored, storeTexts } from "./storage.ts";

/** Changing the address is slow, and browsers refuse a flood of changes, so past a burst they wait. */
const BURST = 4;
const BURST_MS = 2000;
const WAIT_MS = 400;
/** Each change costs a slow machine a frame or two, which shows while something moves. */
const FLUX_WAIT_MS = 3000;
/** Marks the entries that this page wrote. Going back to one keeps the language and the theme. */
const OWN_ENTRY = "invariant-lab";

export function syncAddress(store: Store) {
  let writtenAt: number[] = [];
  let timer: number | undefined;
  /** Counts the user's own navigations, during which the address is theirs. */
  let [navigation, arrival] = [0, 0];
  /** The link of the state as it was opened. The address stays as typed, even damaged, until that changes. */
  let opened = linkOf(store.state) as object | undefined;

  function cancel() {
    window.clearTimeout(timer);
    timer = undefined;
  }

  function write(state: State, method: "pushState" | "replaceState") {
    cancel();
    const link = linkOf(state);
    if (isSame(opened, link)) return;
    opened = undefined;
    const { fragment, stored } = writeFragment(link);
    const isNewText = storedNames(fragment).some((name) => !location.hash.includes(name));
    const failure = notify({ lines: [message("link.not-kept")], isError: true });
    storeTexts(stored).catch(() => isNewText && store.dispatchQuietly(failure));
    if (fragment === location.hash) return;
    writtenAt.push(performance.now());
    try {
      // The entry that is left may be a link that was opened, with looks that have since been changed.
      if (method === "pushState" && history.state !== OWN_ENTRY)
        history.replaceState(OWN_ENTRY, "");
      history[method](OWN_ENTRY, "", addressWith(fragment));
    } catch {
      // Some sandboxed frames have no history. The state does not depend on it.
    }
  }

  // After a reload, the tab's own storage may be ahead of the address.
  if (history.state === OWN_ENTRY) {
    opened = undefined;
    write(store.state, "replaceState");
  }

  store.subscribe((state, before) => {
    if (navigation !== arrival) return;
    if (state.navigationCount !== before.navigationCount) {
      if (timer !== undefined) write(before, "replaceState");
      return write(state, "pushState");
    }
    writtenAt = writtenAt.filter((time) => time > performance.now() - BURST_MS);
    if (writtenAt.length < BURST && !changesEveryFrame(state)) return write(state, "replaceState");
    if (changesEveryFrame(state) !== changesEveryFrame(before)) cancel();
    const wait = changesEveryFrame(state) ? FLUX_WAIT_MS : WAIT_MS;
    timer ??= window.setTimeout(() => write(store.state, "replaceState"), wait);
  });

  addEventListener("popstate", async () => {
    const [own, fragment, keepsDisplay] = [
      ++navigation,
      location.hash,
      history.state === OWN_ENTRY,
    ];
    cancel();
    const stored = await fetchStored(fragment);
    if (own !== navigation) return;
    try {
      store.dispatch(openLink(fragment, { stored, keepsDisplay }));
    } finally {
      arrival = own;
    }
    opened = keepsDisplay ? undefined : linkOf(store.state);
    write(store.state, "replaceState");
  });
}
