// A mode's view of the state: typed reads that refuse a damaged link, and the two kinds of write.

import { t } from "../words.js";
import { DamagedLink } from "./fragment.js";

/** @typedef {Record<string, string | number | undefined>} Patch `undefined` removes a key. */

/**
 * @typedef {object} Keys
 * @property {(key: string) => string | undefined} get
 * @property {(patch: Patch) => void} save for what the show on stage reads as it goes
 * @property {(patch: Patch, history?: "push" | "replace") => Promise<void>} change builds a new show
 */

/** Leaves a default out of the link. @template T @param {T} value @param {T} usual */
export const unless = (value, usual) => (value === usual ? undefined : value);

/** The patch that removes these keys. @param {string[]} keys @returns {Patch} */
export const without = (keys) => Object.fromEntries(keys.map((key) => [key, undefined]));

/** @param {string} value */
export const excerpt = (value) => (value.length > 30 ? `${value.slice(0, 30)}…` : value);

export class Link {
  /** @param {Keys} keys */
  constructor({ get, save, change }) {
    this.get = get;
    this.save = save;
    this.change = change;
  }

  /**
   * @template {string} T
   * @param {string} key
   * @param {readonly T[]} options
   * @returns {T | undefined}
   */
  choice(key, options) {
    const value = this.get(key);
    const found = options.find((option) => option === value);
    if (value === undefined || found !== undefined) return found;
    const values = { found: excerpt(value), options: options.join(", ") };
    throw new DamagedLink(key, () => t("link.not-a-choice", values));
  }

  /** @param {string} key @param {number} [least] @param {number} [most] */
  integer(key, least = 0, most = Number.MAX_SAFE_INTEGER) {
    const value = this.get(key);
    if (value === undefined) return undefined;
    if (/^-?\d+$/.test(value) && +value >= least && +value <= most) return +value;
    const reason = most === Number.MAX_SAFE_INTEGER ? "link.not-whole" : "link.not-in-range";
    throw new DamagedLink(key, () => t(reason, { found: excerpt(value), least, most }));
  }

  /** Numbers with commas between them. @param {string} key @param {number} [count] */
  numbers(key, count) {
    const value = this.get(key);
    if (value === undefined) return undefined;
    const parts = value.split(",");
    const wellFormed = parts.every((part) => /^-?\d{1,16}(\.\d+)?$/.test(part));
    if (wellFormed && parts.length === (count ?? parts.length)) return parts.map(Number);
    throw new DamagedLink(key, () => t("link.cut"));
  }

  /** @param {string} name of a switch @param {boolean} [usually] */
  isOn(name, usually = false) {
    return this.#list("show").includes(name) || (usually && !this.#list("hide").includes(name));
  }

  /** @param {string} name of a switch @param {boolean} [usually] */
  toggle(name, usually = false) {
    const on = !this.isOn(name, usually);
    /** @param {string} key @param {boolean} listed */
    const list = (key, listed) =>
      [...this.#list(key).filter((other) => other !== name), ...(listed ? [name] : [])].join(",");
    this.save({
      show: list("show", on && !usually) || undefined,
      hide: list("hide", !on && usually) || undefined,
    });
  }

  /** @param {string} key */
  #list(key) {
    return (this.get(key) ?? "").split(",").filter(Boolean);
  }
}
