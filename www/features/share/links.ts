// Builds the link and the embedding snippet for the Share dialog.

import { addressWith, wholeFragment } from "../../base/fragment.ts";
import { isOn } from "../../base/switches.ts";
import { sharedLinkOf } from "../../store/link.ts";
import type { State } from "../../store/state.ts";
import { lessonOf, onStage } from "../../store/state.ts";

/** A size that fits what is embedded. A map needs room under its strip. */
export function frameSize(state: State) {
  const { puzzle, now } = onStage(state);
  if (state.display.embed !== "figure") return { width: 960, height: 600 };
  if (puzzle.shape === "square") return { width: 400, height: 440 };
  return { width: 640, height: isOn(now, "map") ? 560 : 320 };
}

/**
 * A page that is opened from a file has no address that anyone else could use, so its link is only the
 * `#` part. A link that would be too long is left out.
 */
export function linksOf(state: State, pageAddress: string) {
  const isServed = pageAddress.startsWith("http");
  const fragment = wholeFragment(sharedLinkOf(state));
  return { link: fragment && (isServed ? addressWith(fragment, pageAddress) : fragment), isServed };
}

/** Names a file after what it shows, as in `trick-n-4-round-2-figure.html`. */
function fileNameOf(state: State) {
  const { route, keys } = sharedLinkOf(state);
  const { embed, loop, text: _, ...shown } = keys;
  const words = [route, lessonOf(state)?.title, ...Object.entries(shown).flat()].join(" ");
  const name = words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .match(/^.{0,60}[^-]/u)?.[0];
  return `${name}${embed === "figure" ? "-figure" : ""}${loop ? "-loop" : ""}.html`;
}

/**
 * The `<iframe>` for a state. Without a served link it names a `file` that opens on that state by itself,
 * since tools that bundle a document drop the `#` part. `data-external` keeps pandoc off a served link.
 */
export function snippetOf(state: State, pageAddress: string) {
  const { link, isServed } = linksOf(state, pageAddress);
  const file = isServed && link ? undefined : fileNameOf(state);
  const quoted = link?.replaceAll("&", "&amp;").replaceAll('"', "%22");
  const source = file ? `src="${file}"` : `src="${quoted}" data-external="1"`;
  const { width, height } = frameSize(state);
  const snippet = `<iframe ${source} width="${width}" height="${height}" style="border:0;max-width:100%" title="Invariant Lab" allow="fullscreen"></iframe>`;
  return { snippet, file };
}
