// The way to the Rust core: its lists and limits, its number reader, and the models in its memory.

import type { Catalogue } from "../wasm/invariant_lab.js";
import { catalogue as readCatalogue, readNumber } from "../wasm/invariant_lab.js";
import { callCore } from "./errors.ts";

/** A frame needs two models at most. The others make an undo, or a lesson's check, instant. */
const MODELS_KEPT = 4;

let lists: Catalogue | undefined;

export function catalogue() {
  lists ??= readCatalogue();
  return lists;
}

/** The bindings copy a string a character at a time, so one that may be long crosses as bytes. */
export function bytesOf(text: string) {
  // `encode` takes three times as long in Chromium. Room that is not written to costs nothing.
  const room = new Uint8Array(3 * text.length);
  return room.subarray(0, new TextEncoder().encodeInto(text, room).written);
}

/** For a command that deals at random. The seed is drawn outside it, so that the command stays pure. */
export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** A whole number as a person types it. */
export const parseNumber = (text: string) => callCore(() => readNumber(text));

/**
 * Makes a function that opens a model with its summary, or finds it among the last few. This is the
 * one place that frees models, so no caller may keep one.
 * @param setupOf the part of a state that its model depends on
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
  /** The latest first. */
  let entries: { values: unknown[]; model: Model; summary: Summary }[] = [];
  /** A frame asks about one state dozens of times. */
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
    [latest, entries] = [state, [entry, ...entries.filter((kept) => kept !== entry)]];
    for (const { model } of entries.splice(MODELS_KEPT)) model.free();
    return entry;
  };
}

/** Computes once for each state, which never changes once it is made. */
export function memoized<S extends object, T>(compute: (state: S) => T): (state: S) => T {
  const results: WeakMap<S, T> = new WeakMap();
  return (state) => {
    if (!results.has(state)) results.set(state, compute(state));
    return results.get(state) as T;
  };
}
