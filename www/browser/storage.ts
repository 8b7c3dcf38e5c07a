// Keeps texts that are too long for a link in IndexedDB, each under a name made from its content.
// Any address may have been bookmarked, so nothing is ever deleted.

import { asUserError, UserError } from "../base/errors.ts";
import type { Fetched, Stored } from "../base/fragment.ts";
import { storedNames } from "../base/fragment.ts";
import { message } from "../locales/words.ts";

/**
 * A record is a whole text, or a difference that an earlier release wrote: the text named `base`, with
 * `middle` in place of all but its first `head` and last `tail` characters.
 */
type Difference = { base: string; head: number; middle: string; tail: number };

function transact<T>(
  mode: IDBTransactionMode,
  makeRequest: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("invariant-lab", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("values");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("values", mode);
      const request = makeRequest(transaction.objectStore("values"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      // An automatic commit would wait for this page, which the user may be leaving.
      transaction.commit();
      opening.result.close();
    };
  });
}

/** The texts that are embedded in a downloaded page. They need no storage. */
let embedded: Stored = {};

export function setEmbeddedTexts(stored: Stored) {
  embedded = stored;
}

export const storeText = (name: string, text: string) =>
  transact("readwrite", (values) => values.put(text, name));

/** `later` names the differences that led here. A chain of them may have a gap, or go round in a circle. */
async function fetchText(name: string, later = new Set<string>()): Promise<string> {
  const record: string | Difference | undefined = await transact("readonly", (values) =>
    values.get(name),
  ).catch((cause) => {
    throw new UserError(message("link.storage-failed", { cause: String(cause) }));
  });
  if (typeof record === "string") return record;
  if (!record || later.has(name))
    throw new UserError(message(later.size > 0 ? "link.partly-stored" : "link.not-stored"));
  const base = await fetchText(record.base, later.add(name));
  return base.slice(0, record.head) + record.middle + base.slice(base.length - record.tail);
}

/** Fetches the texts that a fragment names. */
export async function fetchStored(fragment: string) {
  const fetched: Fetched = { ...embedded };
  for (const name of storedNames(fragment))
    fetched[name] ??= await fetchText(name).catch(asUserError);
  return fetched;
}
