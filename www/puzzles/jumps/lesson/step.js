// What the steps of the lesson share.

import { signed, t } from "../../../locales/words.js";
import { jumps } from "../puzzle.js";

/** @import { Puzzle } from "../../../base/puzzle.js" */
/** @import { Scene } from "../../../base/lessons/scene.js" */
/** @import { JumpsState } from "../schema.js" */

/** @typedef {"moves" | "final" | "routes" | "weights" | "golden" | "lighter" | "unique" | "ending" | "impossible" | "fibonacci" | "towers" | "shortest"} Name */

const DISTRACTIONS = ["invariant", "steps", "code", "new", "score", "remaining", "branch", "zoom"];

/** The switches that would show the weights before the learner has found them. */
export const WEIGHTS = ["powers", "bars"];

/** Games have Undo in place of a transport, and a remote shows their motion with the answer. */
export const GAME = { until: () => 0 };

/**
 * @template {JumpsState} [S=JumpsState]
 * @param {Name} name
 * @param {Pick<Scene<S>, "keys" | "hidden"> & Partial<Scene<S>>} scene
 * @returns {Scene<S>}
 */
export const step = (name, scene) => ({
  name,
  puzzle: /** @type {Puzzle} */ (jumps),
  isFixed: true,
  title: () => t(`jumps.${name}.title`),
  question: () => t(`jumps.${name}.question`),
  ...scene,
  hidden: [...DISTRACTIONS, ...(scene.hidden ?? [])],
});

/** Squares or weights in a row. @param {number[]} numbers */
export const listed = (numbers) => numbers.map(signed).join(", ");

/** Jumps with a picture that stays where it is, and nothing round it. @type {Puzzle} */
export const still = {
  ...jumps,
  keys: () => ({}),
  gestures: () => ({}),
  views: () => ({}),
  sentence: () => ({ lead: "", text: "", kind: "prompt" }),
};

/** @type {Puzzle["printing"]} */
export const twoRowsOnPaper = (state) => ({ ...jumps.printing(state), height: 260, givens: "" });
