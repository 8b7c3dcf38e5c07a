// Builds the link and the embedding snippet for the Share dialog.

import { addressWith, writeFragment } from "../../base/fragment.ts";
import { isOn } from "../../base/switches.ts";
import { sharedLinkOf } from "../../store/link.ts";
import type { State } from "../../store/state.ts";
import { onStage } from "../../store/state.ts";

/** Returns undefined if the state holds a text that is too long for a link. */
function fragmentOf(state: State) {
  const { fragment, stored } = writeFragment(sharedLinkOf(state));
  return Object.keys(stored).length === 0 ? fragment : undefined;
}

/** A size that fits what is embedded. A map needs room under its strip. */
export function frameSize(state: State) {
  const { puzzle, now } = onStage(state);
  if (state.display.embed !== "figure") return { width: 960, height: 600 };
  if (puzzle.shape === "square") return { width: 400, height: 440 };
  return { width: 640, height: isOn(now, "map") ? 560 : 320 };
}

function iframeOf(source: string, { width, height }: ReturnType<typeof frameSize>) {
  const quoted = source.replaceAll("&", "&amp;").replaceAll('"', "%22");
  return `<iframe src="${quoted}" width="${width}" height="${height}" style="border:0;max-width:100%" title="Invariant Lab" allow="fullscreen"></iframe>`;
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
  return {
    link: fragment && (isServed ? page : "") + fragment,
    snippet: source && fragment && iframeOf(source + fragment, frameSize(state)),
    // `decodeURIComponent` would throw on a percent sign that starts no escape.
    file: file?.replace(
      /(%[\da-f]{2})+/gi,
      (bytes) => new URLSearchParams(`=${bytes}`).get("") ?? "",
    ),
    isServed,
  };
}
