// A puzzle's state follows from its schema: the defaults, the link keys, and what resets what.

import { message } from "../locales/words.js";
import { choice, names } from "./codecs.js";
import { asRefusal, Refusal } from "./refusal.js";

/** @import { Codec } from "./codecs.js" */
/** @import { Common, Mode, Puzzle } from "./puzzle.js" */
/** @import { Key } from "../locales/words.js" */

/**
 * - `input`: what is to be solved. A change can be undone, and adds to the browser's history.
 * - `work`: what a user makes of it. A change can be undone.
 * - `activity`: the mode, a role within it, and the places of the others.
 * - `place`: where the user is. Each activity keeps its own.
 * - `setting`: a choice that an undo leaves alone.
 * - `passing`: a remark or a gesture, which is neither restored nor stored.
 * @typedef {"input" | "work" | "activity" | "place" | "setting" | "passing"} Kind
 */

/**
 * @template T
 * @typedef {object} Field
 * @property {Kind} kind
 * @property {T | ((state: any) => T)} initial a function may read the fields above it
 * @property {Codec<T>} [codec] without one, the field is no part of a link
 * @property {string[]} [usedIn] the activities that show it, if not all
 * @property {(state: any) => boolean} [isIdle] whether the fields above leave it unused even there
 * @property {string[]} [resetBy] the fields whose change makes it meaningless
 * @property {Key} [loss] what to tell a user when that happens
 */

/** @template S @typedef {{ [Name in keyof S]: Field<S[Name]> }} Schema */
/** @typedef {Record<string, any>} Fields */
/** @typedef {Record<string, string>} Keys the keys of a link, with their decoded texts */

const POWERS = Array.from({ length: 11 }, (_, index) => 10 ** (index + 5));
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, ...POWERS];

/** The slowest speed from 1 up that plays so many steps in about so many seconds. @param {number} steps @param {number} seconds */
export const speedFor = (steps, seconds) =>
  SPEEDS.find((speed) => speed >= Math.max(steps / seconds, 1)) ?? Math.max(...SPEEDS);

/** A schema's first field. @param {Mode[]} modes @returns {Field<Mode>} */
export const modeField = (modes) => ({ kind: "activity", initial: "watch", codec: choice(modes) });

/**
 * A schema's last fields.
 * @param {string[]} inputs the fields that make another timeline
 * @returns {Schema<Omit<Common, "mode">>}
 */
export const commonFields = (inputs) => ({
  show: { kind: "setting", initial: [], codec: names },
  hide: { kind: "setting", initial: [], codec: names },
  speed: { kind: "place", initial: 1, codec: choice(SPEEDS), resetBy: inputs },
  typed: { kind: "setting", initial: {} },
  hidden: { kind: "setting", initial: [] },
  elsewhere: { kind: "activity", initial: {} },
  grip: { kind: "passing", initial: null },
});

/** @param {Puzzle} puzzle @returns {[string, Field<unknown>][]} */
export const fieldsOf = (puzzle) => Object.entries(puzzle.schema);

/** Whether two plain values are equal, all the way down. @param {any} first @param {any} second @returns {boolean} */
export function isSame(first, second) {
  if (first === second) return true;
  if (!(first instanceof Object && second instanceof Object)) return false;
  const names = Object.keys(first);
  return (
    names.length === Object.keys(second).length &&
    names.every((name) => isSame(first[name], second[name]))
  );
}

/** @param {Field<unknown>} field @param {Fields} state */
const initialOf = ({ initial }, state) =>
  typeof initial === "function" ? initial(state) : initial;

/** @param {Field<unknown>} field */
export const isUndoable = ({ kind }) => kind === "input" || kind === "work";

/** @param {Field<unknown> | undefined} field @param {string} activity */
export const isUsedIn = (field, activity) => field?.usedIn?.includes(activity) ?? true;

/** @param {Puzzle} puzzle @param {Fields} state @param {string} name */
export function isShown(puzzle, state, name) {
  const field = puzzle.schema[name];
  return isUsedIn(field, puzzle.activity(state)) && !field?.isIdle?.(state);
}

/** @param {Puzzle} puzzle @param {Fields} from @param {Fields} to */
export const changedFields = (puzzle, from, to) =>
  fieldsOf(puzzle).filter(([name]) => !isSame(from[name], to[name]));

/**
 * The state with `patch` applied, and with what that outdates reset.
 * @template {Common} S
 * @param {Puzzle} puzzle
 * @param {S} state
 * @param {Partial<S>} patch
 * @returns {S}
 */
export function update(puzzle, state, patch) {
  const from = enter(puzzle, state, puzzle.activity({ ...state, ...patch }));
  /** @type {Fields} */
  const next = { ...from, ...patch };
  /** @type {string[]} */
  const changed = [];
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
  return /** @type {S} */ (next);
}

/** The places of the activities that do not show `field`. @param {Fields} places @param {Field<unknown>} field */
const without = (places, field) =>
  Object.fromEntries(Object.entries(places).filter(([activity]) => !isUsedIn(field, activity)));

/**
 * Puts the places of the present activity by, and takes up those of `activity`.
 * @param {Puzzle} puzzle
 * @param {Fields} state
 * @param {string} activity
 * @returns {Fields}
 */
function enter(puzzle, state, activity) {
  const left = puzzle.activity(state);
  if (activity === left) return state;
  const next = { ...state };
  /** @type {Fields} */
  const places = {};
  for (const [name, field] of fieldsOf(puzzle)) {
    if (field.kind === "place") places[name] = state[name];
    if (field.kind === "place" || field.kind === "passing") next[name] = initialOf(field, state);
  }
  const { [activity]: own, ...others } = state.elsewhere;
  return { ...next, ...own, elsewhere: { ...others, [left]: places } };
}

/** The state without what is only passing. @template {Fields} S @param {Puzzle} puzzle @param {S} state @returns {S} */
export function atRest(puzzle, state) {
  const passing = fieldsOf(puzzle).filter(([, { kind }]) => kind === "passing");
  return {
    ...state,
    ...Object.fromEntries(passing.map(([name, field]) => [name, initialOf(field, state)])),
  };
}

/**
 * The link keys of a state, without the defaults.
 * @param {Puzzle} puzzle
 * @param {Fields} state
 * @returns {Keys}
 */
export function writeKeys(puzzle, state) {
  const written = fieldsOf(puzzle).flatMap(([name, field]) => {
    const isUsual = isSame(state[name], initialOf(field, state));
    return field.codec && !isUsual ? [[name, field.codec.write(state[name])]] : [];
  });
  return Object.fromEntries(written);
}

/**
 * The state that a link's keys describe. Damage to a key that the activity does not show costs only
 * that key; any other is refused.
 * @param {Puzzle} puzzle
 * @param {Keys} keys
 * @returns {any}
 */
export function readKeys(puzzle, keys) {
  /** @type {Fields} */
  const state = {};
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

/** What to tell a user whose work `patch` has reset. @param {Puzzle} puzzle @param {Fields} from @param {Fields} to @param {Fields} patch */
export function lossesOf(puzzle, from, to, patch) {
  const lost = changedFields(puzzle, from, to).filter(([name]) => !(name in patch));
  return [...new Set(lost.map(([, { loss }]) => loss))].flatMap((key) =>
    key ? [message(key)] : [],
  );
}
