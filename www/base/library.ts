// The puzzles that the page offers.

import type { Lesson } from "./lessons/scene.ts";
import type { Puzzle } from "./puzzle.ts";

/** Each puzzle with its lesson, by name. The first is the default. */
export type Library = Record<string, { puzzle: Puzzle; lesson?: Lesson }>;
