// The page's state as a link's fragment, and back. docs/links.md gives the format.

import { readErrorText } from "../reading-words.js";
import { checkLength } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { pack, unpack } from "./deflate.js";
import { fetchStored, store } from "./storage.js";

/** @typedef {{ puzzle: string, keys: Record<string, string> }} State */

const LONGEST_PLAIN_VALUE = 400;
export const LONGEST_LINK = 100_000;
/** Packing more than this takes long, and seldom makes it fit. */
const LONGEST_WORTH_PACKING = 1_500_000;
const PACKED = "~1";
const STORED = "~s";

/** A link that cannot be opened. Its cause is worded late, once the link's language is known. */
export class DamagedLink extends Error {
  /** @param {string} key @param {() => string} reason */
  constructor(key, reason) {
    super(key);
    this.key = key;
    this.reason = reason;
  }
}

/** The last long value of each key, which stepping would otherwise pack again and again. */
/** @type {Map<string, { value: string, written: string }>} */
const lastWritten = new Map();

/** @param {string} value */
function plain(value) {
  return value.replace(/[^\w\-.:,]/gu, (character) => {
    if (character === " ") return "+";
    if (character === "\n") return "/";
    const bytes = Array.from(new TextEncoder().encode(character));
    return bytes.map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join("");
  });
}

/** A draft changes with every key, so it overwrites the last. @param {string} key @param {string} value */
const stored = async (key, value) =>
  STORED + (await store(value, key === "draft" ? key : undefined));

/** @param {string} key @param {string} value */
async function writeValue(key, value) {
  // A leading tilde, even escaped, marks an encoding.
  const short =
    value.length <= LONGEST_PLAIN_VALUE && !value.startsWith("~") ? plain(value) : undefined;
  if (short !== undefined && short.length <= LONGEST_PLAIN_VALUE) return short;
  const last = lastWritten.get(key);
  if (last?.value === value) return last.written;
  const packed = value.length <= LONGEST_WORTH_PACKING && PACKED + (await pack(value));
  const written = packed && packed.length <= LONGEST_LINK ? packed : await stored(key, value);
  lastWritten.set(key, { value, written });
  return written;
}

/** @param {State} state */
export async function writeFragment({ puzzle, keys }) {
  const entries = Object.entries(keys).sort(([a], [b]) => +(b === "mode") - +(a === "mode"));
  let room = LONGEST_LINK;
  const pairs = [];
  for (const [key, value] of entries) {
    let written = await writeValue(key, value);
    if (written.length > Math.max(room, LONGEST_PLAIN_VALUE)) {
      written = await stored(key, value);
      lastWritten.set(key, { value, written });
    }
    room -= key.length + written.length + 2;
    pairs.push(`${key}=${written}`);
  }
  return `#${puzzle}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
}

/** The keys whose values only this browser holds. @param {string} fragment */
export function storedKeys(fragment) {
  return Array.from(fragment.matchAll(/[?&]([\w-]+)=~s/g), (match) => match[1] ?? "");
}

/** @param {string} key @param {string} written */
async function readValue(key, written) {
  // Some mail programs escape the tilde.
  const [, mark, rest = ""] = written.match(/^(?:~|%7E)(.?)(.*)$/is) ?? [];
  if (`~${mark}` === STORED) {
    const value = await fetchStored(rest).catch(() => undefined);
    if (value === undefined) throw new DamagedLink(key, () => t("link.not-stored"));
    lastWritten.set(key, { value, written });
    return value;
  }
  if (mark !== undefined && `~${mark}` !== PACKED)
    throw new DamagedLink(key, () => t("link.newer"));
  try {
    if (mark !== undefined) return await unpack(rest, checkLength);
    return decodeURIComponent(written.replaceAll("+", " ").replaceAll("/", "\n"));
  } catch (error) {
    throw new DamagedLink(key, () =>
      error instanceof Error ? t("link.cut") : readErrorText(error),
    );
  }
}

/**
 * Reads the keys that `isKnown`. A value that cannot be read is left out, and reported.
 * @param {string} fragment
 * @param {(key: string) => boolean} isKnown
 * @returns {Promise<{ state: State, damage?: DamagedLink }>}
 */
export async function readFragment(fragment, isKnown) {
  const [, puzzle = "", query = ""] = fragment.match(/^#?([^?]*)\??(.*)$/s) ?? [];
  const pairs = query.split("&").map((pair) => pair.split(/=(.*)/s));
  /** @type {Record<string, string>} */
  const keys = {};
  /** @type {DamagedLink | undefined} */
  let damage;
  for (const [key = "", written = ""] of pairs) {
    if (!isKnown(key) || (damage && written.length > LONGEST_PLAIN_VALUE)) continue;
    try {
      if (key in keys) throw new DamagedLink(key, () => t("link.repeated"));
      keys[key] = await readValue(key, written);
    } catch (error) {
      if (!(error instanceof DamagedLink)) throw error;
      damage ??= error;
    }
  }
  return { state: { puzzle: puzzle || "jumps", keys }, damage };
}

/** The fragment in a pasted link, or in an `<iframe>` snippet. @param {string} text */
export function fragmentIn(text) {
  if (text.length > 20 * LONGEST_LINK) return undefined;
  const found = text.trim().match(/^(?:<iframe src=")?\S*?(#(?:jumps|trick)(?:\?[^\s"]*)?)(?:"|$)/);
  return found?.[1]?.replaceAll("&amp;", "&");
}
