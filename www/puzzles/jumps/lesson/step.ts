// What the steps of the lesson share.

import type { Scene } from "../../../base/lessons/scene.ts";
import type { Puzzle } from "../../../base/puzzle.ts";
import { signed, t } from "../../../locales/words.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";

export type Name =
  | "moves"
  | "final"
  | "routes"
  | "weights"
  | "golden"
  | "lighter"
  | "unique"
  | "ending"
  | "impossible"
  | "fibonacci"
  | "towers"
  | "shortest";

const DISTRACTIONS = ["invariant", "steps", "code", "new", "score", "remaining", "branch", "zoom"];

/** The switches that would show the weights before the learner has found them. */
export const WEIGHTS = ["powers", "bars"];

/** Games have Undo in place of a transport, and a remote shows their motion with the answer. */
export const GAME = { until: () => 0 };

export const step = <S extends JumpsState = JumpsState>(
  name: Name,
  scene: Pick<Scene<S>, "keys" | "hidden"> & Partial<Scene<S>>,
): Scene<S> => ({
  name,
  puzzle: jumps as Puzzle,
  isFixed: true,
  title: () => t(`jumps.${name}.title`),
  question: () => t(`jumps.${name}.question`),
  ...scene,
  hidden: [...DISTRACTIONS, ...(scene.hidden ?? [])],
});

/** Squares or weights in a row. */
export const listed = (numbers: number[]) => numbers.map(signed).join(", ");

/** Jumps with a picture that stays where it is, and nothing round it. */
export const still: Puzzle = {
  ...jumps,
  keys: () => ({}),
  gestures: () => ({}),
  views: () => ({}),
  sentence: () => ({ lead: "", text: "", kind: "prompt" }),
};

export const twoRowsOnPaper: Puzzle["printing"] = (state) => ({
  ...jumps.printing(state),
  height: 260,
  givens: "",
});
