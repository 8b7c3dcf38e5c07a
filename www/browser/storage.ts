// Keeps texts that are too long for a link in IndexedDB, each under a name made from its content.
//
// Any address may have been bookmarked, so nothing is ever deleted. To save space, an edited text
// is stored as its difference from the previous version, so a key press costs only a few bytes.

import { sharedEnds } from "../base/difference.ts";
import type { Stored } from "../base/fragment.ts";
import { storedNames } from "../base/fragment.ts";

/**
 * Stands for the text named `base`, with `middle` replacing everything between its first `head` and
 * last `tail` characters.
 */
type Edit = { base: string; head: number; middle: string; tail: number };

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

/** The texts that were last stored or fetched. The next edit is stored against one of them. */
let recent: Stored = {};

export function setEmbeddedTexts(stored: Stored) {
  embedded = stored;
}

/** Describes the text as an edit of a recent text, if the two are mostly the same. */
function asEdit(text: string): Edit | undefined {
  for (const [base, earlier] of Object.entries(recent)) {
    const { head, tail } = sharedEnds(earlier, text);
    const middle = text.slice(head, text.length - tail);
    if (middle.length < text.length / 2) return { base, head, middle, tail };
  }
  return undefined;
}

async function storeText(name: string, text: string) {
  const edit = asEdit(text);
  try {
    // An edit must not replace a record, or after an undo two records would be based on each other.
    await transact("readwrite", (values) =>
      edit ? values.add(edit, name) : values.put(text, name),
    );
  } catch (error) {
    if (error instanceof DOMException && error.name === "ConstraintError") return;
    recent = {};
    throw error;
  }
}

/** Stores the texts that a link names. It fails if the browser refuses any. */
export function storeTexts(stored: Stored) {
  const unsaved = Object.entries(stored).filter(([name]) => !Object.hasOwn(recent, name));
  const saving = unsaved.map(([name, text]) => storeText(name, text));
  if (unsaved.length > 0) recent = stored;
  return Promise.all(saving);
}

async function fetchText(name: string): Promise<string | undefined> {
  const record: string | Edit | undefined = await transact("readonly", (values) =>
    values.get(name),
  ).catch(() => undefined);
  if (typeof record !== "object") return record;
  const base = await fetchText(record.base);
  return base && base.slice(0, record.head) + record.middle + base.slice(base.length - record.tail);
}

/** Fetches the texts that the fragments name. Those that this browser lacks are left out. */
export async function fetchStored(...fragments: string[]) {
  const fetched: Stored = {};
  for (const name of new Set(fragments.flatMap(storedNames))) {
    const text = Object.hasOwn(embedded, name) ? undefined : await fetchText(name);
    if (text !== undefined) fetched[name] = text;
  }
  if (Object.keys(fetched).length > 0) recent = fetched;
  return { ...embedded, ...fetched };
}
