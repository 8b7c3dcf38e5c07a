// Stepping and playing. The position changes at once and the picture follows, so no step is dropped.

import { typedNumber } from "../base/core.js";
import { Refusal } from "../base/refusal.js";
import { SPEEDS, speedFor } from "../base/schema.js";
import { isHidden } from "../base/switches.js";
import { message } from "../locales/words.js";
import { run } from "./actions.js";
import { onStage } from "./state.js";

/** @import { Box, Common, Outcome, Puzzle, Track } from "../base/puzzle.js" */
/** @import { Action, State } from "./state.js" */

/** The fastest speed on offer plays any timeline in about this many seconds. */
const QUICKEST_PLAY = 20;

/** @param {State} state */
export function trackOf(state) {
  const { puzzle, now } = onStage(state);
  return puzzle.track(now);
}

/** The position some stops away. @param {Track} track @param {number} steps */
export function positionAfter({ stops, position }, steps) {
  const here = stops.at(position);
  const isBetween = stops.position(here) < position;
  const stop = here + steps + Number(isBetween && steps < 0);
  return stops.position(Math.min(Math.max(stop, 0), stops.count));
}

/**
 * @param {(track: Track) => number} target
 * @param {Outcome<unknown>} [manner]
 * @param {boolean} [isPlayback]
 * @returns {Action}
 */
const go = (target, manner, isPlayback) => (state) => {
  const { puzzle, now } = onStage(state);
  const patch = puzzle.seek(now, target(puzzle.track(now)));
  return run(() => ({ ...manner, patch }), isPlayback)({ ...state, playing: null });
};

/** @param {number} position */
export const seek = (position) => go(({ end }) => Math.min(position, end));

/** @param {number} direction 1 or −1 */
export const step = (direction) => go((track) => positionAfter(track, direction), { glides: true });

/** @param {number} [until] @returns {Action} */
export const play = (until) => run(() => ({ plays: until ?? true }));

/** @type {Action} */
export const pause = (state) => (state.playing ? { ...state, playing: null } : state);

/** @type {Action} */
export function togglePlay(state) {
  if (state.playing) return pause(state);
  const { position, end } = trackOf(state);
  return play()(position === end ? seek(0)(state) : state);
}

/** The clock's action. @param {number} steps @returns {Action} */
export const advance = (steps) => (state) => {
  if (!state.playing) return state;
  const { until } = state.playing;
  const target = (/** @type {Track} */ track) => Math.min(positionAfter(track, steps), until);
  return go(target, { glides: steps === 1, plays: until }, true)(state);
};

/** @param {State} state */
export function speedsOf(state) {
  const needed = speedFor(trackOf(state).stops.count, QUICKEST_PLAY);
  return SPEEDS.filter((speed) => speed <= Math.max(10, needed, onStage(state).now.speed));
}

/** @param {number} speed */
export const setSpeed = (speed) => run(() => ({ patch: { speed } }));

/** @param {number} direction @returns {Action} */
export const shiftSpeed = (direction) => (state) => {
  const [speeds, { speed }] = [speedsOf(state), onStage(state).now];
  return setSpeed(speeds[speeds.indexOf(speed) + direction] ?? speed)(state);
};

/** The transport's box for a move or a round. @param {Puzzle} puzzle @returns {Box<Common>} */
export const goToBox = (puzzle) => ({
  value: (state) => puzzle.track(state).position,
  commit: (text) => (state) => {
    if (text.trim() === "") return {};
    const [value, { unit, total, position }] = [typedNumber(text), puzzle.track(state).counter];
    if (value >= 0 && value <= total) return { patch: puzzle.seek(state, position(value)) };
    const key = isHidden(state, "total")
      ? "player.no-such"
      : /** @type {const} */ (`player.no-${unit}`);
    throw new Refusal(message(key, { value, total }));
  },
});
