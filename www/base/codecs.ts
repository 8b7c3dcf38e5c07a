// Codecs turn the values of the state into the text of a link, and back.

import { excerpt, message } from "../locales/words.ts";
import { UserError } from "./errors.ts";

export interface Codec<T> {
  /** Throws a `UserError` if the text is no valid value. */
  read: (text: string) => T;
  write(value: T): string;
}

export const text: Codec<string> = { read: (value) => value, write: (value) => value };

/** One of a few options. Pass a function if the core lists them, since the core starts later. */
export function choice<T extends string | number>(
  options: readonly T[] | (() => readonly T[]),
): Codec<T> {
  function read(value: string) {
    const all = typeof options === "function" ? options() : options;
    const found = all.find((option) => String(option) === value);
    if (found !== undefined) return found;
    const values = { found: excerpt(value), options: all.join(", ") };
    throw new UserError(message("link.not-a-choice", values));
  }
  return { read, write: String };
}

export const flag: Codec<boolean> = {
  read: (value) => choice([0, 1]).read(value) === 1,
  write: (on) => (on ? "1" : "0"),
};

export function integer(least = 0, most: number = Number.MAX_SAFE_INTEGER): Codec<number> {
  function read(value: string) {
    if (/^-?\d+$/.test(value) && +value >= least && +value <= most) return +value + 0;
    const key = most === Number.MAX_SAFE_INTEGER ? "link.not-whole" : "link.not-in-range";
    throw new UserError(message(key, { found: excerpt(value), least, most }));
  }
  return { read, write: String };
}

/** Numbers with commas between them. */
export function numbers(count?: number): Codec<number[]> {
  function read(value: string) {
    const parts = value.split(",");
    const isWellFormed = parts.every((part) => /^-?\d{1,16}(\.\d+)?$/.test(part));
    // A smaller fraction would be written back with an exponent.
    const rounded = (part: string) => +Number(part).toFixed(6) + 0;
    if (isWellFormed && parts.length === (count ?? parts.length)) return parts.map(rounded);
    throw new UserError(message("link.cut"));
  }
  return { read, write: (list) => list.join(",") };
}

/** A list of whole numbers from 1, such as pictures. Any other number is left out. */
export const ordinals: Codec<number[]> = {
  ...numbers(),
  read: (value) =>
    numbers()
      .read(value)
      .filter((number) => number > 0 && number === (number | 0)),
};

export const names: Codec<string[]> = {
  read: (value) => value.split(",").filter(Boolean),
  write: (list) => list.join(","),
};
