// The timeline as the player steps through it: move by move, or run by run.

import { memoized } from "../../base/core.js";
import { open, positionOf, summaryOf } from "./model.js";

/** @import { Stops, Track } from "../../base/puzzle.js" */
/** @import { JumpsState } from "./schema.js" */

/** A longer timeline goes by run unless the user says otherwise, and always on the scrubber. */
const MOST_SINGLE_MOVES = 150;
const JUMP_SECONDS = 0.85;

/** @param {JumpsState} state */
export const usualStep = (state) => (summaryOf(state).moves > MOST_SINGLE_MOVES ? "run" : "move");

/** @param {JumpsState} state */
export const stepSize = (state) => state.by ?? usualStep(state);

/** @param {JumpsState} state @param {number} position @returns {Partial<JumpsState>} */
export function seek(state, position) {
  const usual = state.mode === "play" ? summaryOf(state).moves : 0;
  return { move: position === usual ? null : position, ...(position > 0 && { tool: "jump" }) };
}

/** @type {(state: JumpsState) => Track} */
export const track = memoized((/** @type {JumpsState} */ state) => {
  const [{ moves: end, runs: count }, position] = [summaryOf(state), positionOf(state)];
  /** @type {Stops} */
  const moves = { count: end, position: (stop) => stop, at: (move) => move };
  /** @type {Stops} */
  const runs = {
    count,
    position: (run) => open(state).model.step(run)?.start ?? end,
    at: (move) => open(state).model.locate(move),
  };
  const stops = stepSize(state) === "run" ? runs : moves;
  return {
    position,
    end,
    stops,
    scrubber: usualStep(state) === "run" ? runs : stops,
    counter: { unit: "move", value: position, total: end, position: moves.position },
    seconds: () => JUMP_SECONDS,
    rest: 0.3,
    // A game has Undo and Redo, and needs a transport only while it is being replayed.
    isOffered: state.mode === "play" ? position < end && state.tool === "jump" : end > 0,
  };
});
