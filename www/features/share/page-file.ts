// The page as one file, which carries the link that it opens on.

import { addressWith, writeFragment } from "../../base/fragment.ts";
import { carryStored } from "../../browser/storage.ts";
import { sharedLinkOf } from "../../store/link.ts";
import type { State } from "../../store/state.ts";
import { download } from "../../ui/output.ts";

const PAGE_FILE = "invariant-lab.html";

let source: HTMLElement;

const slotIn = (root: Element) => root.querySelector("#carried-link") as Element;

/** A page opened from a file cannot fetch itself, so this is called before anything is rendered. */
export function keepPageSource() {
  source = document.documentElement.cloneNode(true) as HTMLElement;
}

/** The link to start on: the one in the address, or else the one that this file carries. */
export function openingFragment() {
  const { fragment = "", stored = {} } = JSON.parse(slotIn(source).textContent || "{}");
  carryStored(stored);
  if (location.hash || !fragment) return location.hash;
  try {
    // So that Back returns to this moment.
    history.replaceState(null, "", addressWith(fragment));
  } catch {
    // Some sandboxed frames have no history.
  }
  return fragment;
}

/** Saves the page, set to open on what `state` has on stage. */
export function downloadPage(state: State) {
  const link = JSON.stringify(writeFragment(sharedLinkOf(state)));
  // A user's `</script>` would end the element.
  slotIn(source).textContent = link.replaceAll("<", "\\u003c");
  download(PAGE_FILE, new Blob(["<!doctype html>\n", source.outerHTML], { type: "text/html" }));
}
