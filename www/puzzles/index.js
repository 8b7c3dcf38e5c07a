// The puzzles, in the order of their tabs, each with its lesson. The first is the default.

import { lesson as jumpsLesson } from "./jumps/lesson/index.js";
import { jumps } from "./jumps/puzzle.js";
import { lesson as trickLesson } from "./trick/lesson/index.js";
import { trick } from "./trick/puzzle.js";

/** @type {import("../store/state.js").Library} */
export const PUZZLES = {
  jumps: { puzzle: jumps, lesson: jumpsLesson },
  trick: { puzzle: trick, lesson: trickLesson },
};
