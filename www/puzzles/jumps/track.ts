// Describes the timeline for playback, which steps by single moves or by runs of one jump.

import { memoized } from "../../base/core.ts";
import type { Stops, Track } from "../../base/track.ts";
import { trackOfMoves } from "../../base/track.ts";
import { isGoalSecret, modelOf, positionOf, summaryOf } from "./model.ts";
import type { JumpsState } from "./schema.ts";

/** A longer timeline steps by runs by default, and its scrubber always does. */
const MOST_SINGLE_MOVES = 150;
const JUMP_SECONDS = 0.85;

const defaultStepSize = (state: JumpsState) =>
  summaryOf(state).moves > MOST_SINGLE_MOVES ? "run" : "move";

export const stepSize = (state: JumpsState) => state.by ?? defaultStepSize(state);

export const setStepSize = (by: "move" | "run") => (state: JumpsState) => ({
  patch: { by: by === defaultStepSize(state) ? null : by },
});

export function seek(state: JumpsState, position: number): Partial<JumpsState> {
  const usual = state.mode === "play" ? summaryOf(state).moves : 0;
  return { move: position === usual ? null : position, ...(position > 0 && { tool: "jump" }) };
}

export const track: (state: JumpsState) => Track = memoized((state: JumpsState) => {
  const { moves: end, runs: count } = summaryOf(state);
  const position = positionOf(state);
  const byMoves = trackOfMoves(position, end, JUMP_SECONDS);
  const runs: Stops = {
    count,
    position: (run) => modelOf(state).step(run)?.start ?? end,
    at: (move) => modelOf(state).locate(move),
  };
  const stops = stepSize(state) === "run" ? runs : byMoves.stops;
  return {
    ...byMoves,
    stops,
    scrubber: defaultStepSize(state) === "run" ? runs : stops,
    // A game has Undo and Redo, so it needs playback buttons only while it is being replayed.
    hasTransport:
      state.mode === "play"
        ? position < end && state.tool === "jump"
        : end > 0 && !isGoalSecret(state),
  };
});
