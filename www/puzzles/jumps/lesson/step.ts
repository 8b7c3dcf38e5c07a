// The steps of the lesson share these helpers.

import type { Scene } from "../../../base/lessons/scene.ts";
import { definePuzzle } from "../../../base/puzzle.ts";
import type { Feature } from "../../../base/switches.ts";
import { formatInteger, t } from "../../../locales/words.ts";
import type { Trade } from "../../../wasm/invariant_lab.js";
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
  | "recap"
  | "impossible"
  | "fibonacci"
  | "split"
  | "towers"
  | "sweep"
  | "shortest"
  | "carry"
  | "spread";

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

/** These switches would show the weights before the learner has found them. */
export const WEIGHTS: Feature[] = ["powers", "bars"];

/** A game has no moves to play before its answer, so a presenter's remote goes straight to that. */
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

/** Joins squares or weights with commas. */
export const formatList = (numbers: number[]) => numbers.map(formatInteger).join(", ");

/** Writes what a move takes and gives, as in `0, 0 → −2, 1`. */
export const tradeText = ({ takes, gives }: Trade) =>
  `${formatList(takes)} → ${formatList(gives)}`.replaceAll(" ", "\u00a0");

const { draw, updateCamera, description } = jumps.view;

/** This version of Jumps only draws. It takes no input and has no sentence, controls or panels. */
export const pictureOnly = definePuzzle({
  ...jumps,
  input: {},
  view: { draw, updateCamera, description },
});

export const printTwoRows = (state: JumpsState) => ({
  ...jumps.exports.printing(state),
  height: 260,
  givens: "",
});
