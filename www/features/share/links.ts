// Builds the link and the embedding snippet for the Share dialog.

import { addressWith, writeFragment } from "../../base/fragment.ts";
import { setDisplay } from "../../store/actions.ts";
import { sharedLinkOf } from "../../store/link.ts";
import type { State } from "../../store/state.ts";

/** Returns undefined if the state holds a text that is too long for a link. */
function fragmentOf(state: State) {
  const { fragment, stored } = writeFragment(sharedLinkOf(state));
  return Object.keys(stored).length === 0 ? fragment : undefined;
}

function iframeOf(source: string) {
  const quoted = source.replaceAll("&", "&amp;").replaceAll('"', "%22");
  return `<iframe src="${quoted}" width="960" height="600" style="border:0;max-width:100%" title="Invariant Lab" allow="fullscreen"></iframe>`;
}

/**
 * A local path would mean nothing to anyone else. So if the page was opened from a file, the link
 * is only the `#` part, and the snippet uses only the file's name. A link that would be too long is
 * left out.
 */
export function linksOf(
  state: State,
  pageAddress: string,
): { link?: string; snippet?: string; file?: string; isServed: boolean } {
  const { protocol, pathname } = new URL(pageAddress);
  const isServed = protocol.startsWith("http");
  const page = addressWith("", pageAddress);
  const file = protocol === "file:" ? pathname.split("/").at(-1) : undefined;
  const source = isServed ? page : file && `./${file}`;
  const fragment = fragmentOf(state);
  const embedded = fragmentOf(setDisplay({ embed: true, present: false })(state));
  return {
    link: fragment && (isServed ? page : "") + fragment,
    snippet: source && embedded && iframeOf(source + embedded),
    // `decodeURIComponent` would throw on a percent sign that starts no escape.
    file: file?.replace(
      /(%[\da-f]{2})+/gi,
      (bytes) => new URLSearchParams(`=${bytes}`).get("") ?? "",
    ),
    isServed,
  };
}
