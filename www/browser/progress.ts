// Shows a progress bar during long work. It lies outside the app, since a link opens before that does.

import { slices } from "../base/slices.ts";
import { t } from "../locales/words.ts";
import type { Action } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { reduce } from "../store/store.ts";

/** This leaves the browser time for a frame between slices. A hidden tab would never get one. */
const PAUSE_MS = 20;

export function showProgress(isBusy: boolean) {
  const bar = document.getElementById("work") as HTMLElement;
  bar.hidden = !isBusy;
  bar.ariaLabel = t("work.label");
}

/** Dispatches an action that may open a very long text. It is dropped if it stops being wanted. */
export async function dispatchInSlices(
  store: Pick<Store, "state" | "dispatch">,
  action: Action,
  isWanted = () => true,
) {
  const rehearse = () => reduce(store.state, action);
  try {
    for (const _ of slices(rehearse, () => store.dispatch(action))) {
      showProgress(true);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (!isWanted()) return;
    }
  } finally {
    showProgress(false);
  }
}
