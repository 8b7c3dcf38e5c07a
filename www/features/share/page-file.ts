// Saves the page as one file, with an embedded link that it opens on.

import { addressWith, writeFragment } from "../../base/fragment.ts";
import { setEmbeddedTexts } from "../../browser/storage.ts";
import { sharedLinkOf } from "../../store/link.ts";
import type { State } from "../../store/state.ts";
import { download } from "../../ui/output.ts";

let source: HTMLElement;

const linkElement = () => source.querySelector("#carried-link") as Element;

/**
 * Call this before rendering. It keeps a copy of the page, since a local file cannot fetch itself.
 */
export function keepPageSource() {
  source = document.documentElement.cloneNode(true) as HTMLElement;
}

/** Returns the link in the address or, if there is none, the link that is embedded in this file. */
export function openingFragment() {
  const { fragment = "", stored = {} } = JSON.parse(linkElement().textContent || "{}");
  setEmbeddedTexts(stored);
  if (location.hash || !fragment) return location.hash;
  try {
    // With the link in the address, Back can return to it.
    history.replaceState(null, "", addressWith(fragment));
  } catch {
    // Some sandboxed frames have no history.
  }
  return fragment;
}

/** The HTML of a copy of the page that opens on what is on stage now. */
export function pageWith(state: State) {
  const link = JSON.stringify(writeFragment(sharedLinkOf(state)));
  // A user's `</script>` would end the element.
  linkElement().textContent = link.replaceAll("<", "\\u003c");
  return `<!doctype html>\n${source.outerHTML}`;
}

export const downloadPage = (state: State, name = "invariant-lab.html") =>
  download(name, new Blob([pageWith(state)], { type: "text/html" }));
