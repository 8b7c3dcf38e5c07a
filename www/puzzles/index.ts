// Lists the puzzles and their lessons in the order of their tabs. The first is the default.

import type { Library, Puzzle } from "../base/puzzle.ts";
import { lesson as jumpsLesson } from "./jumps/lesson/index.ts";
import { jumps } from "./jumps/puzzle.ts";
import { lesson as trickLesson } from "./trick/lesson/index.ts";
import { trick } from "./trick/puzzle.ts";

// The casts are safe because the page hands a puzzle only the states that were made from its schema.
export const PUZZLES: Library = {
  jumps: { puzzle: jumps as unknown as Puzzle, lesson: jumpsLesson },
  trick: { puzzle: trick as unknown as Puzzle, lesson: trickLesson },
};
