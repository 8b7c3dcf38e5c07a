// The puzzles, in the order of their tabs, each with its lesson. The first is the default.

import { lesson as jumpsLesson } from "./jumps/lesson/index.ts";
import { jumps } from "./jumps/puzzle.ts";
import { lesson as trickLesson } from "./trick/lesson/index.ts";
import { trick } from "./trick/puzzle.ts";

export const PUZZLES: import("../store/state.ts").Library = {
  jumps: { puzzle: jumps, lesson: jumpsLesson },
  trick: { puzzle: trick, lesson: trickLesson },
};
