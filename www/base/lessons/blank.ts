// A scene with no picture, such as a slide, runs on a puzzle that has nothing to show or to step through.

import { memoized } from "../core.ts";
import type { Puzzle } from "../puzzle.ts";
import { definePuzzle } from "../puzzle.ts";
import type { PuzzleState } from "../schema.ts";
import { commonFields, modeField } from "../schema.ts";
import { trackOfMoves } from "../track.ts";

/** It takes a real puzzle's name, so that the header keeps that puzzle's tab open. */
export const blankPuzzle = memoized(({ name, modes }: Puzzle) =>
  definePuzzle<PuzzleState>({
    name,
    modes,
    shape: "wide",
    state: {
      schema: {
        mode: modeField(modes),
        drag: { kind: "transient", initial: null },
        ...commonFields<PuzzleState>([]),
      },
      validate: () => undefined,
    },
    timeline: { track: () => trackOfMoves(0, 0, 0), seek: () => ({}) },
    view: { draw: () => undefined, description: () => "" },
  }),
);
