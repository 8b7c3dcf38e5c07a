// A puzzle's timeline as the player sees it: a row of numbered positions, from 0 to `end`.

import type { Theme } from "../wasm/invariant_lab.js";

export interface Track {
  position: number;
  end: number;
  /** Where the step buttons stop. */
  stops: Stops;
  /** Where the scrubber stops. A long timeline needs fewer of these. */
  scrubber: Stops;
  /** The position as the user counts it, as in "round 2 of 7". */
  counter: {
    unit: "move" | "round";
    value: number;
    total: number;
    position: (value: number) => number;
  };
  /** How long the step between two positions takes at speed 1. */
  seconds: (from: number, to: number) => number;
  /** How many seconds playback rests after each step. */
  rest: number;
  /** The time between the frames of a GIF, if the picture needs fewer than usual. */
  frameMs?: number;
  /** Extra seconds to rest at this position, as when a class must move its fingers. */
  thinking?: number;
  /** Colours for equal parts of the scrubber. */
  bands?: (theme: Theme) => string[];
  /** Whether the playback controls are shown. */
  hasTransport: boolean;
}

/** The positions at which a step ends, numbered from 0 to `count`. */
export interface Stops {
  count: number;
  position: (stop: number) => number;
  /** The last stop at or before a position. */
  at: (position: number) => number;
}

/** A stop at each position from 0 to `end`. */
export const everyPosition = (end: number): Stops => ({
  count: end,
  position: (stop) => stop,
  at: (position) => position,
});

/** The plainest track. Each step is one move that takes `seconds`, and there are no controls. */
export function trackOfMoves(position: number, end: number, seconds: number): Track {
  const stops = everyPosition(end);
  return {
    position,
    end,
    stops,
    scrubber: stops,
    counter: { unit: "move", value: position, total: end, position: stops.position },
    seconds: () => seconds,
    rest: 0.3,
    hasTransport: false,
  };
}
