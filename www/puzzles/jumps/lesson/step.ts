// What the steps of the lesson share.

import type { Scene } from "../../../base/lessons/scene.ts";
import { definePuzzle } from "../../../base/puzzle.ts";
import type { Feature } from "../../../base/switches.ts";
import { formatInteger, t } from "../../../locales/words.ts";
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

const DISTRACTIONS: Feature[] = [
  "invariant",
  "steps",
  "code",
  "new",
  "score",
  "remaining",
  "branch",
  "zoom",
];

/** The switches that would show the weights before the learner has found them. */
export const WEIGHTS: Feature[] = ["powers", "bars"];

/** Games have Undo in place of a transport, and a remote shows their motion with the answer. */
export const GAME = { until: () => 0 };

export const step = <S extends JumpsState = JumpsState>(
  name: Name,
  scene: Pick<Scene<S>, "puzzle" | "keys" | "locked" | "question"> & Partial<Scene<S>>,
): Scene<S> => ({
  name,
  isFixed: true,
  title: () => t(`jumps.${name}.title`),
  ...scene,
  locked: [...DISTRACTIONS, ...(scene.locked ?? [])],
});

/** Squares or weights in a row. */
export const listed = (numbers: number[]) => numbers.map(formatInteger).join(", ");

const { draw, updateCamera, description } = jumps.view;

/** Jumps as a picture alone. It takes no input, and has no sentence, controls or panels. */
export const still = definePuzzle({
  ...jumps,
  input: {},
  view: { draw, updateCamera, description },
});

export const twoRowsOnPaper = (state: JumpsState) => ({
  ...jumps.exports.printing(state),
  height: 260,
  givens: "",
});
