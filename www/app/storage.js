// The browser's own storage, for values too long for a link.

import { storedNames } from "./fragment.js";

/** @import { Stored } from "./fragment.js" */

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
function transact(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("invariant-lab", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("values");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("values", mode);
      const request = ask(transaction.objectStore("values"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      // Otherwise it waits for this page, which the user may be leaving.
      transaction.commit();
      opening.result.close();
    };
  });
}

/** The texts that came in the page's own file, which need no storage. @type {Map<string, string>} */
let carried = new Map();

/** @param {Stored} stored */
export function carryStored(stored) {
  carried = new Map(Object.entries(stored));
}

/** @param {string} name @param {string} text */
export const storeText = (name, text) => transact("readwrite", (values) => values.put(text, name));

/** The texts that a fragment names, as far as this browser has them. @param {string} fragment */
export async function fetchStored(fragment) {
  /** @type {Stored} */
  const stored = {};
  for (const name of storedNames(fragment)) {
    const text =
      carried.get(name) ??
      (await transact("readonly", (values) => values.get(name)).catch(() => undefined));
    if (typeof text === "string") stored[name] = text;
  }
  return stored;
}
