// Access to the Rust core: its lists and limits, its number parser, and a cache of its models.

import { catalogue as readCatalogue, readNumber } from "../wasm/invariant_lab.js";
import { callCore } from "./errors.ts";

/** A frame needs two models at most. The others make an undo, or a lesson's check, instant. */
const MODELS_KEPT = 4;

/** Puts a computation off until its result is first needed, and then keeps that. */
export function lazy<T>(compute: () => T) {
  let result: T | undefined;
  return () => (result ??= compute());
}

export const catalogue = lazy(readCatalogue);

/** wasm-bindgen copies a string one character at a time, so a long text is passed as bytes instead. */
export function bytesOf(text: string) {
  // `encode` takes three times as long in Chromium. Room that is not written to costs nothing.
  const room = new Uint8Array(3 * text.length);
  return room.subarray(0, new TextEncoder().encodeInto(text, room).written);
}

/** A command must be pure, so one that needs chance is given a seed from here. */
export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** Reads a whole number in any form that a person may type, such as "10 000" or "1e4". */
export const parseNumber = (text: string) => callCore(() => readNumber(text));

/**
 * A model is the core's solved form of a state. This makes a function that returns a state's model and
 * summary, and caches the last few by `setupOf`, the part of the state that a model depends on.
 * It frees the models that drop out of the cache, so no caller may keep one.
 */
export function modelCache<
  S extends object,
  Setup extends object,
  Summary,
  Model extends { summary(): Summary; free(): void },
>(
  setupOf: (state: S) => Setup,
  open: (setup: Setup) => Model,
): (state: S) => { model: Model; summary: Summary } {
  /** The most recently used entry comes first. */
  let entries: { values: unknown[]; model: Model; summary: Summary }[] = [];
  /** One frame asks about the same state dozens of times, so that case skips the search. */
  let latest: S | undefined;
  return (state) => {
    if (state === latest && entries[0]) return entries[0];
    const setup = setupOf(state);
    const values = Object.values(setup);
    let entry = entries.find((kept) => kept.values.every((value, at) => value === values[at]));
    if (!entry) {
      const model = callCore(() => open(setup));
      entry = { values, model, summary: model.summary() };
    }
    latest = state;
    entries = [entry, ...entries.filter((kept) => kept !== entry)];
    for (const { model } of entries.splice(MODELS_KEPT)) model.free();
    return entry;
  };
}

/** Caches a function by the identity of its argument. That is safe because states are never mutated. */
export function memoized<S extends object, T>(compute: (state: S) => T): (state: S) => T {
  const results: WeakMap<S, T> = new WeakMap();
  return (state) => {
    if (!results.has(state)) results.set(state, compute(state));
    return results.get(state) as T;
  };
}
