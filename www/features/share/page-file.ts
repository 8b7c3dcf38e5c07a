// Saves the page as one file, with an embedded link that it opens on.

import { addressWith, writeFragment } from "../../base/fragment.ts";
import { unlessRefused } from "../../browser/refusal.ts";
import { setEmbeddedTexts } from "../../browser/storage.ts";
import { sharedLinkOf } from "../../store/link.ts";
import type { State } from "../../store/state.ts";
import { download } from "../../ui/output.ts";

/** A local file cannot fetch itself, so the page is copied as the script loads, before any rendering. */
const source = document.documentElement.cloneNode(true) as HTMLElement;

const linkElement = () => source.querySelector("#carried-link") as Element;

/** Returns the link in the address or, if there is none, the link that is embedded in this file. */
export function openingFragment() {
  const { fragment = "", stored = {} } = JSON.parse(linkElement().textContent || "{}");
  setEmbeddedTexts(stored);
  if (location.hash || !fragment) return location.hash;
  // With the link in the address, Back can return to it.
  unlessRefused(() => history.replaceState(null, "", addressWith(fragment)));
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
