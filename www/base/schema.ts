// A puzzle declares each field of its state once, in a schema. Its defaults, its link keys, its undo
// steps and what resets what all follow from that.

import { dequal } from "dequal/lite";
import type { Message, PlainKey } from "../locales/words.ts";
import { message } from "../locales/words.ts";
import type { Codec } from "./codecs.ts";
import { choice, names } from "./codecs.ts";
import { asUserError, UserError } from "./errors.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Feature } from "./switches.ts";

export type Mode = "learn" | "watch" | "play" | "check";

export const CODE_TABS = ["method", "cpp", "python"] as const;
export type CodeTab = (typeof CODE_TABS)[number];

/** The fields that every puzzle's state has. The page itself reads no others. */
export type PuzzleState = {
  mode: Mode;
  /** The switches that the user has turned on or off, against their defaults. */
  switchedOn: string[];
  switchedOff: string[];
  /** The switches and controls that the lesson's scene withholds. */
  lockedByLesson: Feature[];
  /** The part of the scene's argument that is on show, from 1. It is 0 before the argument. */
  part: number;
  /** The tab of the Method panel, in a scene that chooses one. Otherwise the page's setting applies. */
  codeTab: CodeTab | null;
  /** Whether the board or grid was built by hand in this activity, or is an input of Find my bug. */
  origin: "built" | "test" | null;
  speed: number;
  /** Uncommitted input, by the id of its element. */
  pendingInputs: Record<string, PendingInput>;

  /** What the pointer is dragging. Each puzzle gives it a type of its own. */
  drag: object | null;
};

/** Uncommitted input. It is dropped if the value that it was typed over changes. */
export type PendingInput = { text: string; baseValue: unknown; error?: Message };

/**
 * How a field behaves under undo and in the browser's history.
 * - `activity`: the mode or, in the trick's Play, the role. Each activity has its own undo history.
 * - `input`: what is to be solved. A change can be undone, and adds to the browser's history.
 * - `work`: what the user makes of the input. A change can be undone.
 * - `position`: where the user is. A change is no undo step, but an undo restores it.
 * - `setting`: a choice that undo leaves alone.
 * - `transient`: feedback or a gesture in progress, which an undo or a change of mode clears.
 */
export type Kind = "activity" | "input" | "work" | "position" | "setting" | "transient";

/** One field of the state `S`, with values of the type `T`. */
export interface Field<S = PuzzleState, T = unknown> {
  kind: Kind;
  /** The default. A function may read the fields that stand above this one. */
  initial: T | ((state: S) => T);
  /** How a link writes it. codecs.ts has the usual ones. Without one, links leave the field out. */
  codec?: Codec<NonNullable<T>>;
  /** Its key in a link, if that is not its name. */
  key?: string;
  /** Whether it is carried over at a change of mode. Otherwise each mode has a value of its own. */
  isCarried?: boolean;
  /** The modes that show it or, where Play has roles, the roles. The default is all of them. */
  usedIn?: string[];
  /** Whether other fields make it irrelevant even in those modes. Then a shared link leaves it out. */
  isIdle?: (state: S) => boolean;
  /** A change to one of these fields resets this one. They must stand above it. */
  resetBy?: readonly (keyof S)[];
  /** What to tell the user when such a reset takes their work. A function gets the fields that changed. */
  loss?: PlainKey | ((changed: string[]) => PlainKey);
}

export type Schema<S> = { [Name in keyof S]: Field<S, S[Name]> };
/** A state, or part of one, as code that goes by the schema sees it. */
export type Fields = Record<string, unknown>;
/** The keys of a link, with their decoded values. */
export type Keys = Record<string, string>;

const POWERS = Array.from({ length: 11 }, (_, index) => 10 ** (index + 5));
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, ...POWERS];

/** The slowest speed from 1 up that plays so many steps in about so many seconds. */
export const speedFor = (steps: number, seconds: number) =>
  SPEEDS.find((speed) => speed >= Math.max(steps / seconds, 1)) ?? Math.max(...SPEEDS);

/** A schema's first field. */
export const modeField = <S>(modes: Mode[]): Field<S, Mode> => ({
  kind: "activity",
  initial: "watch",
  codec: choice(modes),
});

/**
 * A schema's last fields. `inputs` names the fields whose change makes a new timeline.
 */
export const commonFields = <S>(
  inputs: readonly (keyof S)[],
): { [Name in Exclude<keyof PuzzleState, "mode" | "drag">]: Field<S, PuzzleState[Name]> } => ({
  switchedOn: { kind: "setting", key: "show", isCarried: true, initial: [], codec: names },
  switchedOff: { kind: "setting", key: "hide", isCarried: true, initial: [], codec: names },
  speed: { kind: "position", initial: 1, codec: choice(SPEEDS), resetBy: inputs },
  origin: { kind: "setting", initial: null },
  pendingInputs: { kind: "setting", initial: {} },
  lockedByLesson: { kind: "setting", initial: [] },
  part: { kind: "setting", initial: 0 },
  codeTab: { kind: "setting", initial: null },
});

export const fieldsOf = <S>(puzzle: Puzzle<S>) =>
  Object.entries(puzzle.state.schema) as [string, Field<Fields>][];

/** The field that a link key stands for, if any. */
export const fieldForKey = <S>(puzzle: Puzzle<S>, key: string) =>
  fieldsOf(puzzle).find(([name, field]) => (field.key ?? name) === key)?.[1];

const initialOf = ({ initial }: Field<Fields>, state: Fields) =>
  typeof initial === "function" ? initial(state) : initial;

export function ofKind(...kinds: Kind[]): FieldTest {
  return ({ kind }) => kinds.includes(kind);
}

export const isUndoable = ofKind("input", "work");

export const isUsedIn = (field: Field<Fields> | undefined, activity: string) =>
  field?.usedIn?.includes(activity) ?? true;

/** Whether a link key makes any difference to what a state shows. */
export function isShown<S extends PuzzleState>(puzzle: Puzzle<S>, state: S, key: string) {
  const field = fieldForKey(puzzle, key);
  return isUsedIn(field, puzzle.state.activity(state)) && !field?.isIdle?.(state);
}

export const changedFields = (puzzle: Puzzle, from: Fields, to: Fields) =>
  fieldsOf(puzzle).filter(([name]) => !dequal(from[name], to[name]));

type FieldTest = (field: Field<Fields>) => boolean | undefined;

/** The part of a state whose fields pass `test`. */
export function pickFields(puzzle: Puzzle, state: Fields, test: FieldTest): Fields {
  const picked = fieldsOf(puzzle).filter(([, field]) => test(field));
  return Object.fromEntries(picked.map(([name]) => [name, state[name]]));
}

/** Puts the fields that pass `test` back to their defaults. */
export function resetFields(puzzle: Puzzle, state: PuzzleState, test: FieldTest): PuzzleState {
  const picked = fieldsOf(puzzle).filter(([, field]) => test(field));
  const defaults = picked.map(([name, field]) => [name, initialOf(field, state)]);
  return { ...state, ...Object.fromEntries(defaults) };
}

export const withoutTransient = (puzzle: Puzzle, state: PuzzleState) =>
  resetFields(puzzle, state, ofKind("transient"));

/** Applies a patch, and resets the fields that it puts out of date, unless it sets those too. */
export function update(puzzle: Puzzle, state: PuzzleState, patch: Fields): PuzzleState {
  const next: Fields = { ...state, ...patch };
  const changed: string[] = [];
  // A field stands below those that reset it, so one pass is enough.
  for (const [name, field] of fieldsOf(puzzle)) {
    const isOutdated = !(name in patch) && field.resetBy?.some((cause) => changed.includes(cause));
    if (isOutdated) next[name] = initialOf(field, next);
    if (dequal((state as Fields)[name], next[name])) continue;
    changed.push(name);
    // Reading the value back throws if it is out of range, so no state can write an unreadable link.
    if (!dequal(next[name], initialOf(field, next)))
      field.codec?.read(field.codec.write(next[name] ?? ""));
  }
  return next as PuzzleState;
}

/** The link keys of a state, without the defaults. */
export function writeKeys<S>(puzzle: Puzzle<S>, state: Fields): Keys {
  const written = fieldsOf(puzzle).flatMap(([name, field]) => {
    const isUsual = dequal(state[name], initialOf(field, state));
    return field.codec && !isUsual
      ? [[field.key ?? name, field.codec.write(state[name] ?? "")]]
      : [];
  });
  return Object.fromEntries(written);
}

/**
 * The state that a link's keys describe. A bad value is refused, unless the activity does not show
 * its key. Then only that key is dropped.
 */
export function readKeys<S extends PuzzleState>(puzzle: Puzzle<S>, keys: Keys): S {
  const state: Fields = {};
  let key = "";
  try {
    for (const [name, field] of fieldsOf(puzzle)) {
      key = field.key ?? name;
      const value = keys[key];
      state[name] = initialOf(field, state);
      if (value !== undefined && field.codec) state[name] = field.codec.read(value);
    }
    puzzle.state.validate(state as S);
    return state as S;
  } catch (error) {
    const { reason, key: named = key } = asUserError(error);
    const { [named]: damaged, ...rest } = keys;
    if (isShown(puzzle, state as S, named) || damaged === undefined)
      throw new UserError(reason, named);
    return readKeys(puzzle, rest);
  }
}

/** The messages about work that an update has reset as a side effect of `patch`. */
export function lossesOf(puzzle: Puzzle, from: Fields, to: Fields, patch: Fields) {
  const changed = changedFields(puzzle, from, to);
  const names = changed.map(([name]) => name);
  const keys = changed.flatMap(([name, { loss }]) =>
    name in patch || !loss ? [] : [loss instanceof Function ? loss(names) : loss],
  );
  return [...new Set(keys)].map((key) => message(key));
}
