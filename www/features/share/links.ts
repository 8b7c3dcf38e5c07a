// The link and the snippet that Share hands out.

import { addressWith, writeFragment } from "../../base/fragment.ts";
import { setDisplay } from "../../store/actions.ts";
import { sharedLinkOf } from "../../store/link.ts";
import type { State } from "../../store/state.ts";

function fragmentOf(state: State) {
  const { fragment, stored } = writeFragment(sharedLinkOf(state));
  return Object.keys(stored).length === 0 ? fragment : undefined;
}

function frameOf(source: string) {
  const quoted = source.replaceAll("&", "&amp;").replaceAll('"', "%22");
  return `<iframe src="${quoted}" width="960" height="600" style="border:0;max-width:100%" title="Invariant Lab" allow="fullscreen"></iframe>`;
}

/**
 * A path on this computer would mean nothing to anyone else. So from a file the link is only its `#`
 * part, and the snippet gives only the name of the `file` that is open.
 * @param address of the page
 * @returns no link if it would be too long
 */
export function linksOf(
  state: State,
  address: string,
): { link?: string; snippet?: string; file?: string; isServed: boolean } {
  const { protocol, pathname } = new URL(address);
  const [isServed, page] = [protocol.startsWith("http"), addressWith("", address)];
  const file = protocol === "file:" ? pathname.split("/").at(-1) : undefined;
  const source = isServed ? page : file && `./${file}`;
  const fragment = fragmentOf(state);
  const embedded = fragmentOf(setDisplay({ embed: true, present: false })(state));
  return {
    link: fragment && (isServed ? page : "") + fragment,
    snippet: source && embedded && frameOf(source + embedded),
    // A name can hold a percent sign that starts no escape.
    file: file?.replace(
      /(%[\da-f]{2})+/gi,
      (bytes) => new URLSearchParams(`=${bytes}`).get("") ?? "",
    ),
    isServed,
  };
}
