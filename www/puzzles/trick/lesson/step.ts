// Makes a scene from the declaration of a step. A step's words are the keys under its name.

import type { Scene } from "../../../base/lessons/scene.ts";
import { opaqueScene } from "../../../base/lessons/scene.ts";
import type { Puzzle } from "../../../base/puzzle.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import type { Keys } from "../../../base/schema.ts";
import type { Frame } from "../../../base/view.ts";
import type { Key } from "../../../locales/words.ts";
import { formatMessage } from "../../../locales/words.ts";
import type { GridExtras, Spotlight } from "../../../wasm/invariant_lab.js";
import { locate, modelOf } from "../model.ts";
import { draw } from "../picture.ts";
import type { TrickState } from "../schema.ts";
import { seek } from "../track.ts";
import { drawWithOpening, film, opening } from "./film.ts";
import { HIDDEN, staged } from "./stage.ts";

/** A part of an argument. Its picture does not depend on where the pupil left the timeline. */
interface Part<S> {
  says: Key;
  /** The moment that it shows: the rounds that are over, and the moves made in the next. */
  at: [rounds: number, moves: number];
  /** How long it takes to play there, from the part before or from the step's initial position. */
  seconds?: number;
  light?: (state: S, fraction: number) => GridExtras;
}

/** The names that have a question among the words. */
type NameIn<K> = K extends `trick.${infer Name}.question` ? Name : never;
type Name = NameIn<Key>;

interface Step<S> extends Omit<Partial<Scene<S>>, "keys"> {
  name: Name;
  /** Keys that need the core are a function, because it is not yet loaded when a step is declared. */
  keys: Keys | (() => Keys);
  /** What its words may name. */
  values: (state: S) => Record<string, unknown>;
  /** What the picture adds until the argument begins. */
  extras?: (frame: Frame<S>) => GridExtras;
  /** The one right answer to what it asks. */
  truth?: (state: S) => string | number | undefined;
  /** The reply to any other answer. A prediction has none, since it is told what happened. */
  wrong?: (state: S, given: string) => Key;
  /** Replaces the pupil's own game during the argument. */
  example?: Partial<TrickState>;
  parts?: Part<S>[];
}

/** Little pictures would compete with the marks and arrows, so only a performance has them. */
const PLAIN: GridExtras = { icons: false };

export const lit = (spotlight: Spotlight): GridExtras => ({ spotlight });

/** The arrows that lead from each picture to the next. */
export const route = (...pictures: number[]) =>
  pictures.slice(1).map((to, index): [number, number] => [pictures[index] ?? to, to]);

/** The pictures that are from `least` to `most` moves away from the start. */
export const away = (state: TrickState, least: number, most = least) => [
  ...modelOf(state).picturesAway(state.start, least, most),
];

/** The pictures of the colour that the finger is on after that many moves. */
export const colourAfter = (state: TrickState, moves: number) => [
  ...modelOf(state).colourAfter(moves),
];

const keysOf = <S>({ keys }: Step<S>) => (keys instanceof Function ? keys() : keys);

/** During the argument, the picture and its description are those of the part, and the controls make room. */
function withArgument<S extends TrickState>(puzzle: Puzzle<S>, declared: Step<S>) {
  const { parts = [], example, extras } = declared;
  const { view, exports, timeline } = puzzle;

  function shown(state: S): S {
    const part = parts[state.part - 1];
    if (!part) return state;
    const game = { ...state, ...example, cursor: null };
    return { ...game, ...seek(game, locate(game, { round: part.at })) };
  }

  function paint(frame: Frame<S>, context?: CanvasRenderingContext2D) {
    const part = parts[frame.state.part - 1];
    if (!part) return draw(frame, context, { ...PLAIN, ...extras?.(frame) });
    const state = shown(frame.state);
    const fraction = frame.before?.part === state.part - 1 ? (frame.fraction ?? 1) : 1;
    const round = parts[state.part - 2]?.at ?? [Number(keysOf(declared).round ?? 0), 0];
    const played = film({ ...frame, state, fraction }, locate(state, { round }));
    return draw(played, context, { ...PLAIN, ...part.light?.(state, fraction) });
  }

  return extendPuzzle(puzzle, {
    timeline: {
      track: (state) =>
        state.part > 0 ? { ...timeline.track(state), hasTransport: false } : timeline.track(state),
    },
    view: {
      draw: (frame, context) => drawWithOpening(frame, context, (each) => paint(each, context)),
      sentence: (state) => view.sentence(shown(state)),
      description: (state) => view.description(shown(state)),
      components(state) {
        const views = view.components(state);
        return state.part > 0 ? { Zoom: views.Zoom } : views;
      },
    },
    exports: { printing: (state) => exports.printing(shown(state)) },
  });
}

export function step<S extends TrickState = TrickState>(declared: Step<S>): Scene {
  const { name, values, truth, wrong, parts, puzzle = staged as unknown as Puzzle<S> } = declared;
  const say = (key: Key) => (state: S) => formatMessage({ key, values: values(state) });
  // The recap asks nothing that could be failed.
  const help =
    name === "recap"
      ? undefined
      : { hint: say(`trick.${name}.hint`), answer: say(`trick.${name}.right`) };

  function check(state: S, given: string | null) {
    if (given === null || !help) return undefined;
    const isRight = given === String(truth?.(state));
    return {
      isRight,
      text: isRight || !wrong ? help.answer(state) : say(wrong(state, given))(state),
    };
  }

  return opaqueScene<S>({
    isFixed: true,
    locked: HIDDEN,
    title: () => formatMessage({ key: `trick.${name}.title` }),
    question: say(`trick.${name}.question`),
    ...help,
    check: truth && check,
    argument: parts?.map(({ says, seconds }) => ({ text: say(says), seconds })),
    opening,
    ...declared,
    get keys() {
      return keysOf(declared);
    },
    puzzle: withArgument(puzzle, declared),
  });
}
