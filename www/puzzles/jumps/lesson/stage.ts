// Jumps as the lesson stages it, and the helpers that its steps share.

import { definePuzzle, extendPuzzle } from "../../../base/puzzle.ts";
import type { Feature } from "../../../base/switches.ts";
import { formatInteger } from "../../../locales/words.ts";
import type { Trade } from "../../../wasm/invariant_lab.js";
import { jumps } from "../puzzle.ts";

/** Every step hides the panels and the score. */
export const PANELS: Feature[] = [
  "invariant",
  "steps",
  "code",
  "new",
  "score",
  "remaining",
  "branch",
  "zoom",
];

/** Most also hide the switches that would show the weights before the pupil has found them. */
export const PANELS_AND_WEIGHTS: Feature[] = [...PANELS, "powers", "bars"];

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

/** This version has no controls or panels, but keeps the sentence and the input. */
export const withoutControls = extendPuzzle(jumps, { view: { components: () => ({}) } });

/** This version is printed with room for two strips. */
export const twoRows = extendPuzzle(pictureOnly, {
  exports: { printing: (state) => ({ ...jumps.exports.printing(state), height: 260, givens: "" }) },
});
