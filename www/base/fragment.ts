// Reads and writes the part of a link after its `#`: a route and its keys. docs/links.md gives the format.

import { message } from "../locales/words.ts";
import { decodeValue, encodeValue, nameOfText } from "../wasm/invariant_lab.js";
import { bytesOf, catalogue } from "./core.ts";
import { asUserError, callCore, UserError } from "./errors.ts";
import type { Keys } from "./schema.ts";

export type Link = { route: string; keys: Keys };
/** Texts too long for a link, by their names in storage. */
export type Stored = Record<string, string>;
/** The same as they come back from storage, where each may have failed. */
export type Fetched = Record<string, string | UserError>;

const STORED = "~s";
/** Chats cut punctuation off the end of a link. No release reads this key. */
const GUARD = "&v=1";

/** Remembers how each key was last encoded, so that a long board is not compressed again at every step. */
const cache: Map<string, { value: string; written?: string; name?: string }> = new Map();

function encoded(key: string, value: string) {
  const last = cache.get(key);
  const entry = last?.value === value ? last : { value, written: encodeValue(bytesOf(value)) };
  cache.set(key, entry);
  return entry;
}

/** Returns the fragment, and the texts that are too long for it and must be stored under a name. */
export function writeFragment({ route, keys }: Link): { fragment: string; stored: Stored } {
  const stored: Stored = {};
  // The short values go in first, so that only a long one is ever left out.
  const entries = Object.entries(keys).map(([key, value]) => ({ key, entry: encoded(key, value) }));
  const length = ({ key, entry }: (typeof entries)[number]) =>
    key.length + 2 + (entry.written?.length ?? Number.MAX_SAFE_INTEGER);
  let room = catalogue().longestLink - route.length - GUARD.length - 1;
  const written = new Map();
  for (const pair of entries.toSorted((first, second) => length(first) - length(second))) {
    const { key, entry } = pair;
    room -= length(pair);
    if (room < 0) {
      entry.name ??= nameOfText(bytesOf(entry.value));
      stored[entry.name] = entry.value;
    }
    written.set(key, room < 0 ? STORED + entry.name : entry.written);
  }
  const query = entries.map(({ key }) => `${key}=${written.get(key)}`).join("&");
  const guard = /[^a-z\d]$/i.test(query) ? GUARD : "";
  return { fragment: `#${route}${query && "?"}${query}${guard}`, stored };
}

/** A fragment that opens in any browser, or undefined if a text is too long for that. */
export function wholeFragment(link: Link) {
  const { fragment, stored } = writeFragment(link);
  return Object.keys(stored).length === 0 ? fragment : undefined;
}

/** Replaces the fragment of an address. */
export const addressWith = (fragment: string, address: string = location.href) =>
  address.replace(/#.*/s, "") + fragment;

/** Cuts a fragment into its route and its pairs. It restores a tilde that a mail program escaped. */
function split(fragment: string) {
  const [, route = "", query = ""] = fragment.match(/^#?([^?]*)\??(.*)$/s) ?? [];
  const pairs = query.split("&").map((pair) => {
    const [key = "", written = ""] = pair.split(/=(.*)/s);
    return { key, written: written.replace(/^%7E/i, "~") };
  });
  return { route, pairs };
}

/** The names of the texts that must be fetched from storage before a fragment is read. */
export const storedNames = (fragment: string) =>
  split(fragment).pairs.flatMap(({ written }) =>
    written.startsWith(STORED) ? [written.slice(STORED.length)] : [],
  );

function readValue(written: string, stored: Fetched) {
  if (!written.startsWith(STORED)) return callCore(() => decodeValue(written));
  const name = written.slice(STORED.length);
  if (!Object.hasOwn(stored, name)) throw new UserError(message("link.not-stored"));
  if (stored[name] instanceof UserError) throw stored[name];
  return String(stored[name]);
}

/** Decodes the keys that `isKnown`. One that cannot be decoded is left out, and the first is reported. */
export function readFragment(
  fragment: string,
  isKnown: (key: string) => boolean,
  stored: Fetched = {},
): Link & { linkError?: UserError } {
  const { route, pairs } = split(fragment);
  const keys: Keys = {};
  let linkError: UserError | undefined;
  for (const { key, written } of pairs) {
    // After an error only the display settings are used, and those are never compressed.
    if (!isKnown(key) || (linkError && written.startsWith("~"))) continue;
    try {
      if (key in keys) throw new UserError(message("link.repeated"));
      keys[key] = readValue(written, stored);
    } catch (error) {
      linkError ??= new UserError(asUserError(error).reason, key);
    }
  }
  return { route, keys, linkError };
}

/**
 * Finds the fragment in a text that is only a link. The link may be bare, in backticks, brackets or
 * quotes, or in an `<iframe>` snippet.
 */
export function fragmentIn(text: string, routes: string[]) {
  if (text.length > 20 * catalogue().longestLink) return undefined;
  const link = `(#(?:${routes.join("|")})(?:\\?[^\\s"\`<>)]*)?)`;
  const found = text.trim().match(new RegExp(`^(?:<iframe src=")?[^\\s#]*${link}(?:["\`>)]|$)`));
  return found?.[1]?.replaceAll("&amp;", "&");
}
