// Makes a scene from the declaration of a step, for both lessons. A step's title, question, hint and
// answer are the words under its name, and each part of its argument has its words and its picture.

import type { Scene, Part as ScenePart } from "../base/lessons/scene.ts";
import type { Puzzle } from "../base/puzzle.ts";
import { extendPuzzle } from "../base/puzzle.ts";
import type { Keys, PuzzleState } from "../base/schema.ts";
import { readKeys } from "../base/schema.ts";
import type { View } from "../base/view.ts";
import type { Key, KeyFor } from "../locales/words.ts";
import { formatMessage, hasWords } from "../locales/words.ts";

/** What the stage shows in place of the puzzle's usual picture. */
export interface Picture<S> {
  /** Changes the state that is drawn, described and printed. The pupil's own work stays as it is. */
  shows?: (state: S) => Partial<S>;
  draw?: Puzzle<S>["view"]["draw"];
  description?: (state: S) => string;
}

interface Part<S, K> extends Omit<ScenePart<S>, "text"> {
  says: K | ((state: S) => K);
  picture?: Picture<S>;
  Controls?: View<S>;
  /** A panel beside the picture. */
  Task?: View<S>;
}

/** `V` holds the values that the step's words may name, so a misspelt one does not compile. */
interface Step<S, V> extends Omit<Partial<Scene<NoInfer<S>>>, "keys" | "puzzle"> {
  puzzle: Puzzle<S>;
  /** Keys that need the core are a function, because it is not yet loaded when a step is declared. */
  keys: Keys | (() => Keys);
  values?: (state: NoInfer<S>) => V;
  /** The picture until the argument begins. */
  picture?: Picture<NoInfer<S>>;
  /** The one right answer: a number, unless `asks` offers choices. Any other step has a `check`. */
  truth?: (state: NoInfer<S>) => string | number | undefined;
  /** The reply to any other answer. A prediction has none, since it is told what happened. */
  wrong?: (state: NoInfer<S>, given: string) => KeyFor<NoInfer<V> & { given: number }>;
  /** The position that the right answer plays on to, and that a presenter's remote steps to. */
  plays?: (state: NoInfer<S>) => number;
  parts?: Part<NoInfer<S>, KeyFor<NoInfer<V>>>[];
}

type IdIn<K> = K extends `${infer Id extends `${"jumps" | "trick"}.${string}`}.title` ? Id : never;
/** A puzzle and a step's name, such as "jumps.golden". */
type Id = IdIn<Key>;
type WordsOf<I extends Id> = Extract<
  `${I}.${"question" | "hint" | "right" | "on-paper" | "paper-answer"}`,
  Key
>;

/** Shows the picture of the part on stage. During the argument, the puzzle's controls make room. */
function withPictures<S extends PuzzleState, V>(declared: Step<S, V>, keys: () => Keys) {
  const { puzzle, picture, parts = [] } = declared;
  const { input, view, exports, timeline } = puzzle;
  const pictureOf = ({ part }: S) => (part > 0 ? parts[part - 1]?.picture : picture);
  const shown = (state: S): S => ({ ...state, ...pictureOf(state)?.shows?.(state) });
  const usesTimeline = parts.some(({ until }) => until);
  return extendPuzzle(puzzle, {
    timeline: {
      track: (state) => ({
        ...timeline.track(state),
        ...(state.part > 0 && !usesTimeline && { hasTransport: false }),
      }),
    },
    input: { gestures: (state) => (state.part > 0 ? {} : input.gestures(state)) },
    view: {
      draw({ state, before, ...rest }, context) {
        // An argument starts from the step's own picture, wherever the pupil left the timeline.
        const from = before?.part === 0 && state.part > 0 ? readKeys(puzzle, keys()) : before;
        const frame = { ...rest, state: shown(state), before: from && shown(from) };
        return (pictureOf(state)?.draw ?? view.draw)(frame, context);
      },
      sentence: (state) => view.sentence(shown(state)),
      description: (state) => (pictureOf(state)?.description ?? view.description)(shown(state)),
      components(state) {
        const { Controls, Task } = parts[state.part - 1] ?? {};
        return state.part > 0 ? { Controls, Task } : view.components(state);
      },
    },
    exports: { printing: (state) => exports.printing(shown(state)) },
  });
}

export function step<I extends Id, S extends PuzzleState, V extends object = object>(
  name: I,
  declared: Step<S, V> & NoInfer<WordsOf<I> extends KeyFor<V> ? unknown : "values are missing">,
): Scene {
  const id: Id = name;
  const { values, plays, truth, wrong, parts, onPaper, ...rest }: Step<S, V> = declared;
  const keys = () => (typeof rest.keys === "function" ? rest.keys() : rest.keys);
  const say = (key: Key, state: S, more?: object) =>
    formatMessage({ key, values: { ...values?.(state), ...more } });
  const words = (key: `${Id}.${string}`) =>
    hasWords(key) ? (state: S) => say(key, state) : undefined;
  const answer = words(`${id}.right` as const);

  function check(state: S, given: string | null) {
    if (given === null) return undefined;
    const isRight = given === String(truth?.(state));
    const objection =
      !isRight && wrong && say(wrong(state, given), state, { given: Number(given) });
    return { isRight, text: objection || (answer?.(state) ?? "") };
  }

  const spoken = ({ says, ...part }: Part<S, Key>): ScenePart<S> => ({
    ...part,
    text: (state) => say(typeof says === "function" ? says(state) : says, state),
  });

  const scene: Scene<S> = {
    name: id.slice(id.indexOf(".") + 1),
    isFixed: true,
    title: () => formatMessage({ key: `${id}.title` as const }),
    question: words(`${id}.question` as const) ?? (() => ""),
    hint: words(`${id}.hint` as const),
    answer,
    asks: truth && "number",
    check: truth && check,
    argument: parts?.map(spoken),
    // Without a transport there is nothing to play, so a presenter's remote goes straight to the answer.
    until: plays ?? (rest.locked?.includes("transport") ? () => 0 : undefined),
    demonstrate: plays && ((state) => ({ playUntil: plays(state) })),
    onPaper: {
      question: words(`${id}.on-paper` as const),
      answer: words(`${id}.paper-answer` as const),
      ...onPaper,
    },
    ...rest,
    get keys() {
      return keys();
    },
    puzzle: withPictures(declared, keys),
  };
  // The lesson runner hands a scene only the states that were made from its own puzzle.
  return scene as unknown as Scene;
}
