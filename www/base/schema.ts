// A puzzle's state follows from its schema: the defaults, the link keys, and what resets what.

import type { Key } from "../locales/words.ts";
import { message } from "../locales/words.ts";
import type { Codec } from "./codecs.ts";
import { choice, names } from "./codecs.ts";
import type { Common, Mode, Puzzle } from "./puzzle.ts";
import { asRefusal, Refusal } from "./refusal.ts";

/**
 * - `input`: what is to be solved. A change can be undone, and adds to the browser's history.
 * - `work`: what a user makes of it. A change can be undone.
 * - `activity`: the mode, a role within it, and the places of the others.
 * - `place`: where the user is. Each activity keeps its own.
 * - `setting`: a choice that an undo leaves alone.
 * - `passing`: a remark or a gesture, which is neither restored nor stored.
 */
export type Kind = "input" | "work" | "activity" | "place" | "setting" | "passing";

export interface Field<T> {
  kind: Kind;
  /** A function may read the fields above it. */
  initial: T | ((state: any) => T);
  /** Without one, the field is no part of a link. */
  codec?: Codec<T>;
  /** The activities that show it, if not all. */
  usedIn?: string[];
  /** Whether the fields above leave it unused even there. */
  isIdle?: (state: any) => boolean;
  /** The fields whose change makes it meaningless. */
  resetBy?: string[];
  /** What to tell a user when that happens. */
  loss?: Key;
}

export type Schema<S> = { [Name in keyof S]: Field<S[Name]> };
export type Fields = Record<string, any>;
/** The keys of a link, with their decoded texts. */
export type Keys = Record<string, string>;

const POWERS = Array.from({ length: 11 }, (_, index) => 10 ** (index + 5));
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, ...POWERS];

/** The slowest speed from 1 up that plays so many steps in about so many seconds. */
export const speedFor = (steps: number, seconds: number) =>
  SPEEDS.find((speed) => speed >= Math.max(steps / seconds, 1)) ?? Math.max(...SPEEDS);

/** A schema's first field. */
export const modeField = (modes: Mode[]): Field<Mode> => ({
  kind: "activity",
  initial: "watch",
  codec: choice(modes),
});

/**
 * A schema's last fields.
 * @param inputs the fields that make another timeline
 */
export const commonFields = (inputs: string[]): Schema<Omit<Common, "mode">> => ({
  show: { kind: "setting", initial: [], codec: names },
  hide: { kind: "setting", initial: [], codec: names },
  speed: { kind: "place", initial: 1, codec: choice(SPEEDS), resetBy: inputs },
  typed: { kind: "setting", initial: {} },
  hidden: { kind: "setting", initial: [] },
  elsewhere: { kind: "activity", initial: {} },
  grip: { kind: "passing", initial: null },
});

export const fieldsOf = (puzzle: Puzzle): [string, Field<unknown>][] =>
  Object.entries(puzzle.schema);

/** Whether two plain values are equal, all the way down. */
export function isSame(first: any, second: any): boolean {
  if (first === second) return true;
  if (!(first instanceof Object && second instanceof Object)) return false;
  const names = Object.keys(first);
  return (
    names.length === Object.keys(second).length &&
    names.every((name) => isSame(first[name], second[name]))
  );
}

const initialOf = ({ initial }: Field<unknown>, state: Fields) =>
  typeof initial === "function" ? initial(state) : initial;

export const isUndoable = ({ kind }: Field<unknown>) => kind === "input" || kind === "work";

export const isUsedIn = (field: Field<unknown> | undefined, activity: string) =>
  field?.usedIn?.includes(activity) ?? true;

export function isShown(puzzle: Puzzle, state: Fields, name: string) {
  const field = puzzle.schema[name];
  return isUsedIn(field, puzzle.activity(state)) && !field?.isIdle?.(state);
}

export const changedFields = (puzzle: Puzzle, from: Fields, to: Fields) =>
  fieldsOf(puzzle).filter(([name]) => !isSame(from[name], to[name]));

/** The state with `patch` applied, and with what that outdates reset. */
export function update<S extends Common>(puzzle: Puzzle, state: S, patch: Partial<S>): S {
  const from = enter(puzzle, state, puzzle.activity({ ...state, ...patch }));
  const next: Fields = { ...from, ...patch };
  const changed: string[] = [];
  // A field stands below those that reset it, so one pass is enough.
  for (const [name, field] of fieldsOf(puzzle)) {
    const isOutdated = !(name in patch) && field.resetBy?.some((cause) => changed.includes(cause));
    if (isOutdated) next[name] = initialOf(field, next);
    if (isSame(from[name], next[name])) continue;
    changed.push(name);
    // This is why no state writes a link that cannot be read.
    if (!isSame(next[name], initialOf(field, next)))
      field.codec?.read(field.codec.write(next[name]));
    if (field.kind === "input") next.elsewhere = without(next.elsewhere, field);
  }
  return next as S;
}

/** The places of the activities that do not show `field`. */
const without = (places: Fields, field: Field<unknown>) =>
  Object.fromEntries(Object.entries(places).filter(([activity]) => !isUsedIn(field, activity)));

/** Puts the places of the present activity by, and takes up those of `activity`. */
function enter(puzzle: Puzzle, state: Fields, activity: string): Fields {
  const left = puzzle.activity(state);
  if (activity === left) return state;
  const next = { ...state };
  const places: Fields = {};
  for (const [name, field] of fieldsOf(puzzle)) {
    if (field.kind === "place") places[name] = state[name];
    if (field.kind === "place" || field.kind === "passing") next[name] = initialOf(field, state);
  }
  const { [activity]: own, ...others } = state.elsewhere;
  return { ...next, ...own, elsewhere: { ...others, [left]: places } };
}

/** The state without what is only passing. */
export function atRest<S extends Fields>(puzzle: Puzzle, state: S): S {
  const passing = fieldsOf(puzzle).filter(([, { kind }]) => kind === "passing");
  return {
    ...state,
    ...Object.fromEntries(passing.map(([name, field]) => [name, initialOf(field, state)])),
  };
}

/** The link keys of a state, without the defaults. */
export function writeKeys(puzzle: Puzzle, state: Fields): Keys {
  const written = fieldsOf(puzzle).flatMap(([name, field]) => {
    const isUsual = isSame(state[name], initialOf(field, state));
    return field.codec && !isUsual ? [[name, field.codec.write(state[name])]] : [];
  });
  return Object.fromEntries(written);
}

/**
 * The state that a link's keys describe. Damage to a key that the activity does not show costs only
 * that key; any other is refused.
 */
export function readKeys(puzzle: Puzzle, keys: Keys): any {
  const state: Fields = {};
  let key = "";
  try {
    for (const [name, field] of fieldsOf(puzzle)) {
      key = name;
      const value = keys[name];
      state[name] = initialOf(field, state);
      if (value !== undefined && field.codec) state[name] = field.codec.read(value);
    }
    puzzle.open(state);
    return state;
  } catch (error) {
    const { reason, key: named = key } = asRefusal(error);
    const { [named]: damaged, ...rest } = keys;
    if (isShown(puzzle, state, named) || damaged === undefined) throw new Refusal(reason, named);
    return readKeys(puzzle, rest);
  }
}

/** What to tell a user whose work `patch` has reset. */
export function lossesOf(puzzle: Puzzle, from: Fields, to: Fields, patch: Fields) {
  const lost = changedFields(puzzle, from, to).filter(([name]) => !(name in patch));
  return [...new Set(lost.map(([, { loss }]) => loss))].flatMap((key) =>
    key ? [message(key)] : [],
  );
}
