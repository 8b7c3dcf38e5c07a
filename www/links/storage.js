// The browser's own storage, for values too long for a link.

import { encodedSlices } from "../shell/work.js";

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
      opening.result.close();
    };
  });
}

/** A name made from the text, so that opening one file twice stores it once. @param {string} text */
async function nameOf(text) {
  // Pages served over plain HTTP have no crypto.subtle.
  if (!crypto.subtle) return crypto.getRandomValues(new Uint32Array(3)).join("-");
  const digests = [];
  for (const bytes of encodedSlices(text))
    digests.push(await crypto.subtle.digest("SHA-256", bytes));
  const digest = await crypto.subtle.digest("SHA-256", await new Blob(digests).arrayBuffer());
  return new Uint32Array(digest, 0, 3).join("-");
}

/** @param {string} text @param {string} [slot] a name to overwrite */
export async function store(text, slot) {
  const name = slot ?? (await nameOf(text));
  await transact("readwrite", (values) => values.put(text, name));
  return name;
}

/** @param {string} name @returns {Promise<string | undefined>} */
export const fetchStored = (name) => transact("readonly", (values) => values.get(name));
