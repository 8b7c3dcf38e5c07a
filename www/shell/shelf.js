// Owns the objects in wasm memory, which the garbage collector frees too late.

/** @typedef {{ key: unknown[], value: unknown }} Item */

/** Keeps what one show is built from for the next, and frees what that one does not use. */
export class Shelf {
  /** @type {Item[]} */
  #items = [];
  /** @type {Set<Item>} */
  #wanted = new Set();

  /**
   * The value kept under `key`, or else a new one.
   * @template T
   * @param {unknown[]} key
   * @param {() => T | Promise<T>} make
   * @returns {Promise<T>}
   */
  async get(key, make) {
    const item = this.#find(key) ?? this.#add(key, await make());
    this.#wanted.add(item);
    return /** @type {T} */ (item.value);
  }

  /** Takes a value that the next show is likely to ask for. @param {unknown[]} key @param {unknown} value */
  offer(key, value) {
    if (this.#find(key)) free(value);
    else this.#add(key, value);
  }

  /** Frees all that was not asked for since the last sweep. */
  sweep() {
    for (const item of this.#items) if (!this.#wanted.has(item)) free(item.value);
    this.#items = [...this.#wanted];
    this.#wanted.clear();
  }

  /** @param {unknown[]} key */
  #find(key) {
    return this.#items.find((item) => key.every((part, index) => part === item.key[index]));
  }

  /** @param {unknown[]} key @param {unknown} value */
  #add(key, value) {
    const item = { key, value };
    this.#items.push(item);
    return item;
  }
}

/** @param {unknown} value */
function free(value) {
  if (value instanceof Object && "free" in value && value.free instanceof Function) value.free();
}

/**
 * Uses a wasm object once.
 * @template {{ free(): void }} T
 * @template R
 * @param {T} object
 * @param {(object: T) => R} use
 */
export function once(object, use) {
  try {
    return use(object);
  } finally {
    object.free();
  }
}
