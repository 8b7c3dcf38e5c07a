// Stepping and playing. The position changes at once and the picture follows, so no step is dropped.

import type { CommandResult, InputBinding } from "../base/command.ts";
import { parseNumber } from "../base/core.ts";
import { UserError } from "../base/errors.ts";
import type { Puzzle } from "../base/puzzle.ts";
import type { PuzzleState } from "../base/schema.ts";
import { SPEEDS, speedFor } from "../base/schema.ts";
import { isLocked } from "../base/switches.ts";
import type { Track } from "../base/track.ts";
import { message } from "../locales/words.ts";
import { execute } from "./actions.ts";
import type { Action, State } from "./state.ts";
import { layoutOf, modeOf, onStage } from "./state.ts";

/** The fastest speed on offer plays any timeline in about this many seconds. */
const QUICKEST_PLAY = 20;
const REPLAY_SPEED = 0.25;

export function trackOf(state: State) {
  const { puzzle, now } = onStage(state);
  return puzzle.timeline.track(now);
}

/** The position that is `steps` stops ahead or, if that is negative, behind. */
export function positionAfter({ stops, position }: Track, steps: number) {
  const here = stops.at(position);
  const isBetween = stops.position(here) < position;
  const stop = here + steps + Number(isBetween && steps < 0);
  return stops.position(Math.min(Math.max(stop, 0), stops.count));
}

const moveTo =
  (
    target: (track: Track) => number,
    options?: CommandResult<unknown>,
    isPlayback?: boolean,
  ): Action =>
  (state) => {
    const { puzzle, now } = onStage(state);
    const patch = puzzle.timeline.seek(now, target(puzzle.timeline.track(now)));
    return execute(() => ({ ...options, patch }), isPlayback)({ ...state, playing: null });
  };

export const seek = (position: number) => moveTo(({ end }) => Math.min(position, end));

/** Takes one animated step. `direction` is 1 or −1. */
export const step = (direction: number) =>
  moveTo((track) => positionAfter(track, direction), { animate: true });

/** Shows the step that led to this picture once more, slowly. The position and a revealed answer stay. */
export const replaySlowly: Action = (state) => {
  const { puzzle, now } = onStage(state);
  const track = trackOf(state);
  if (track.position === 0) return state;
  const from = positionAfter(track, -1);
  const before = { ...now, ...puzzle.timeline.seek(now, from) };
  const seconds = track.seconds(from, track.position) / REPLAY_SPEED;
  return { ...state, playing: null, motion: { before, seconds, start: 0, isReplay: true } };
};

export const play = (until?: number): Action => execute(() => ({ playUntil: until ?? true }));

export const pause: Action = (state) => (state.playing ? { ...state, playing: null } : state);

/** Goes at once to where playback would stop. */
export const skipToEnd: Action = (state) =>
  state.playing ? seek(state.playing.until)(state) : state;

export const togglePlay: Action = (state) => {
  if (state.playing) return pause(state);
  const { position, end } = trackOf(state);
  return play()(position === end ? seek(0)(state) : state);
};

/** Whether playback starts over at the end. Only a figure or Watch does, as a game waits for a player. */
export const isLooping = (state: State) =>
  state.display.loop && (layoutOf(state) === "figure" || modeOf(state) === "watch");

/** Moves playback on. The clock asks for several steps at once at high speeds. */
export const advance =
  (steps: number): Action =>
  (state) => {
    if (!state.playing) return state;
    const { until } = state.playing;
    const target = (track: Track) => Math.min(positionAfter(track, steps), until);
    return moveTo(target, { animate: steps === 1, playUntil: until }, true)(state);
  };

/** The speeds to offer. The very high ones appear only for a timeline that needs them. */
export function speedsOf(state: State) {
  const needed = speedFor(trackOf(state).stops.count, QUICKEST_PLAY);
  return SPEEDS.filter((speed) => speed <= Math.max(10, needed, onStage(state).now.speed));
}

export const setSpeed = (speed: number) => execute(() => ({ patch: { speed } }));

export const shiftSpeed =
  (direction: number): Action =>
  (state) => {
    const speeds = speedsOf(state);
    const { speed } = onStage(state).now;
    return setSpeed(speeds[speeds.indexOf(speed) + direction] ?? speed)(state);
  };

/** The input in which the user types a move or a round to go to. */
export const goToBinding = (puzzle: Puzzle): InputBinding<PuzzleState> => ({
  value: (state) => puzzle.timeline.track(state).position,
  commit: (text) => (state) => {
    if (text.trim() === "") return {};
    const value = parseNumber(text);
    const { unit, total, position } = puzzle.timeline.track(state).counter;
    if (value >= 0 && value <= total)
      return { patch: puzzle.timeline.seek(state, position(value)) };
    const key = isLocked(state, "total") ? "player.no-such" : (`player.no-${unit}` as const);
    throw new UserError(message(key, { value, total }));
  },
});
