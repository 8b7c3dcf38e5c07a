// The steps of the lesson share these helpers.

import type { Scene } from "../../../base/lessons/scene.ts";
import { opaqueScene } from "../../../base/lessons/scene.ts";
import { definePuzzle } from "../../../base/puzzle.ts";
import type { Feature } from "../../../base/switches.ts";
import type { Key } from "../../../locales/words.ts";
import { formatInteger, t } from "../../../locales/words.ts";
import type { Trade } from "../../../wasm/invariant_lab.js";
import type { JumpsCommand } from "../game.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";

/** A step's name is the middle of the key of its title, as in "jumps.golden.title". */
type NameIn<K> = K extends `jumps.${infer Name}.title` ? Name : never;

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

/** These switches would show the weights before the pupil has found them. */
export const WEIGHTS: Feature[] = ["powers", "bars"];

/** For a step with nothing to play before its answer, so that a presenter's remote goes straight there. */
export const NO_PLAYBACK = { until: () => 0 };

/** Makes a scene whose board and mode are fixed, and which hides the panels and the score. */
export const step = <S extends JumpsState = JumpsState>(
  name: NameIn<Key>,
  scene: Pick<Scene<S>, "puzzle" | "keys" | "locked" | "question"> & Partial<Scene<S>>,
) =>
  opaqueScene<S>({
    name,
    isFixed: true,
    title: () => t(`jumps.${name}.title`),
    ...scene,
    locked: [...DISTRACTIONS, ...(scene.locked ?? [])],
  });

/** Replaces the pupil's game with these jumps, and plays them from the start. */
export const playRoute =
  (game: string): JumpsCommand =>
  () => ({ patch: { game, move: 0, square: null, claim: false }, playUntil: true });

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

/** The printing of a picture that has two strips. */
export const printTwoRows = (state: JumpsState) => ({
  ...jumps.exports.printing(state),
  height: 260,
  givens: "",
});
