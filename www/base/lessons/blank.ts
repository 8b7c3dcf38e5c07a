// A scene with no picture, such as a slide, runs on a puzzle that has nothing to show or to step through.

import { memoized } from "../core.ts";
import type { Puzzle } from "../puzzle.ts";
import { definePuzzle } from "../puzzle.ts";
import type { PuzzleState } from "../schema.ts";
import { commonFields, modeField } from "../schema.ts";
import type { Stops, Track } from "../track.ts";

const NO_STOPS: Stops = { count: 0, position: () => 0, at: () => 0 };

const EMPTY_TRACK: Track = {
  position: 0,
  end: 0,
  stops: NO_STOPS,
  scrubber: NO_STOPS,
  counter: { unit: "move", value: 0, total: 0, position: () => 0 },
  seconds: () => 0,
  rest: 0,
  hasTransport: false,
};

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
    timeline: { track: () => EMPTY_TRACK, seek: () => ({}) },
    view: { draw: () => undefined, description: () => "" },
  }),
);
