// How typed values are spelled in a link.

import { excerpt, message } from "../locales/words.js";
import { Refusal } from "./refusal.js";

/**
 * @template T
 * @typedef {object} Codec
 * @property {(text: string) => T} read throws a `Refusal`
 * @property {(value: any) => string} write
 */

/** @type {Codec<string>} */
export const text = { read: (value) => value, write: (value) => value };

/**
 * @template {string | number} T
 * @param {readonly T[] | (() => readonly T[])} options a function, if the core lists them
 * @returns {Codec<T>}
 */
export function choice(options) {
  /** @param {string} value */
  function read(value) {
    const all = typeof options === "function" ? options() : options;
    const found = all.find((option) => String(option) === value);
    if (found !== undefined) return found;
    const values = { found: excerpt(value), options: all.join(", ") };
    throw new Refusal(message("link.not-a-choice", values));
  }
  return { read, write: String };
}

/** @type {Codec<boolean>} */
export const flag = {
  read: (value) => choice([0, 1]).read(value) === 1,
  write: (on) => (on ? "1" : "0"),
};

/** @param {number} [least] @param {number} [most] @returns {Codec<number>} */
export function integer(least = 0, most = Number.MAX_SAFE_INTEGER) {
  /** @param {string} value */
  function read(value) {
    if (/^-?\d+$/.test(value) && +value >= least && +value <= most) return +value + 0;
    const key = most === Number.MAX_SAFE_INTEGER ? "link.not-whole" : "link.not-in-range";
    throw new Refusal(message(key, { found: excerpt(value), least, most }));
  }
  return { read, write: String };
}

/** Numbers with commas between them. @param {number} [count] @returns {Codec<number[]>} */
export function numbers(count) {
  /** @param {string} value */
  function read(value) {
    const parts = value.split(",");
    const isWellFormed = parts.every((part) => /^-?\d{1,16}(\.\d+)?$/.test(part));
    // A smaller fraction would be written back with an exponent.
    const rounded = (/** @type {string} */ part) => +Number(part).toFixed(6) + 0;
    if (isWellFormed && parts.length === (count ?? parts.length)) return parts.map(rounded);
    throw new Refusal(message("link.cut"));
  }
  return { read, write: (list) => list.join(",") };
}

/** Numbers of things that count from 1. Any other number names nothing, and is left out. @type {Codec<number[]>} */
export const ordinals = {
  ...numbers(),
  read: (value) =>
    numbers()
      .read(value)
      .filter((number) => number > 0 && number === (number | 0)),
};

/** @type {Codec<string[]>} */
export const names = {
  read: (value) => value.split(",").filter(Boolean),
  write: (list) => list.join(","),
};
