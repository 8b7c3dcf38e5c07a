// The page as one file, which carries the link that it opens on.

import { addressWith, writeFragment } from "../../base/fragment.js";
import { carryStored } from "../../browser/storage.js";
import { sharedLinkOf } from "../../store/link.js";
import { download } from "../../ui/output.js";

/** @import { State } from "../../store/state.js" */

const PAGE_FILE = "invariant-lab.html";

/** @type {HTMLElement} */
let source;

/** @param {Element} root */
const slotIn = (root) => /** @type {Element} */ (root.querySelector("#carried-link"));

/** A page opened from a file cannot fetch itself, so this is called before anything is rendered. */
export function keepPageSource() {
  source = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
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

/** Saves the page, set to open on what `state` has on stage. @param {State} state */
export function downloadPage(state) {
  const link = JSON.stringify(writeFragment(sharedLinkOf(state)));
  // A user's `</script>` would end the element.
  slotIn(source).textContent = link.replaceAll("<", "\\u003c");
  download(PAGE_FILE, new Blob(["<!doctype html>\n", source.outerHTML], { type: "text/html" }));
}
