// Animations that span several steps of the timeline, and leave the pupil's own position alone.

import type { PuzzleState } from "../../../base/schema.ts";
import { readKeys } from "../../../base/schema.ts";
import type { Frame } from "../../../base/view.ts";
import { longerSide, positionOf } from "../model.ts";
import { draw, extrasOf } from "../picture.ts";
import { trick } from "../puzzle.ts";
import type { TrickState } from "../schema.ts";
import { seek, track } from "../track.ts";

const RESIZE_SECONDS = 1.5;
const SECONDS_PER_STOP = 2;
const LONGEST_REPLAY_SECONDS = 4;

/** The `before` of an opening. It holds the side of the grid that the last step showed. */
type Opening = TrickState & { lastSide?: number };

/** Plays from the tick `from` to the state's own position, and returns the step that the frame is in. */
export function film<S extends TrickState>(frame: Frame<S>, from: number): Frame<S> {
  const { state, fraction = 1 } = frame;
  const { stops, position } = track(state);
  if (from >= position || fraction >= 1) return { ...frame, before: undefined };
  const first = stops.at(from);
  const count = stops.at(position - 1) + 1 - first;
  const passed = Math.floor(fraction * count);
  const stateAt = (stop: number) => ({
    ...state,
    ...seek(state, Math.min(Math.max(stops.position(first + stop), from), position)),
  });
  return {
    ...frame,
    before: stateAt(passed),
    state: stateAt(passed + 1),
    fraction: fraction * count - passed,
    seconds: frame.seconds && frame.seconds / count,
  };
}

/**
 * An opening first takes the last step's grid to this one's size, and then replays what has
 * happened on it.
 */
function timesOf(state: TrickState, lastSide: number) {
  const { stops, position } = track(state);
  const resizing = lastSide === longerSide(state) ? 0 : RESIZE_SECONDS;
  const replaying = Math.min(stops.at(position) * SECONDS_PER_STOP, LONGEST_REPLAY_SECONDS);
  return { resizing, replaying, seconds: resizing + replaying };
}

export function opening<S extends TrickState>(state: S, previous?: PuzzleState) {
  const lastSide =
    previous && "n" in previous ? longerSide(previous as TrickState) : longerSide(state);
  const { seconds } = timesOf(state, lastSide);
  return seconds > 0 ? { before: { ...state, lastSide }, seconds } : undefined;
}

/** Draws any frame of a step. Those that replay rounds, or belong to no opening, go to `paint`. */
export function drawWithOpening<S extends TrickState>(
  frame: Frame<S>,
  context: CanvasRenderingContext2D | undefined,
  paint: (frame: Frame<S>) => string | undefined,
) {
  const { state, surface, fraction = 1 } = frame;
  const lastSide = (frame.before as Opening | undefined)?.lastSide;
  if (lastSide === undefined) return paint(frame);
  const { resizing, replaying, seconds } = timesOf(state, lastSide);
  const elapsed = fraction * seconds;
  if (elapsed >= resizing) {
    const replayed = positionOf(state) > 0 ? (elapsed - resizing) / replaying : 1;
    return paint(film({ ...frame, fraction: replayed, seconds: replaying }, 0));
  }
  // The side changes by a steady factor, which the eye sees as a steady zoom.
  const side = lastSide * (longerSide(state) / lastSide) ** (elapsed / resizing);
  const larger = readKeys(trick, { n: String(Math.max(lastSide, longerSide(state))) });
  const { chessboard } = extrasOf(state);
  const extras = { chessboard, numbers: false, icons: false, possible: false, spotlight: { side } };
  return draw({ state: larger, surface }, context, extras);
}
