// Lists the puzzles and their lessons in the order of their tabs. The first is the default.

import type { Library } from "../base/puzzle.ts";
import { opaquePuzzle } from "../base/puzzle.ts";
import { lesson as jumpsLesson } from "./jumps/lesson/index.ts";
import { jumps } from "./jumps/puzzle.ts";
import { lesson as trickLesson } from "./trick/lesson/index.ts";
import { trick } from "./trick/puzzle.ts";

export const PUZZLES: Library = {
  jumps: { puzzle: opaquePuzzle(jumps), lesson: jumpsLesson },
  trick: { puzzle: opaquePuzzle(trick), lesson: trickLesson },
};
