// The one player. Its position changes at once and the animation follows, so no step is ever dropped.

/** @import { Motion } from "../wasm/invariant_lab.js" */

/**
 * The places on a timeline at which a step ends.
 * @typedef {object} Stops
 * @property {() => number} count the number of steps from start to end
 * @property {(stop: number) => number} position
 * @property {(position: number) => number} at the last stop at or before a position
 */

/**
 * @typedef {object} Track
 * @property {Stops} stops
 * @property {Stops} scrubber
 * @property {(stop: number) => string} colour of the scrubber's step that ends at a stop
 * @property {(from: number, to: number) => number} seconds that a step takes at speed 1
 * @property {(position: number) => number} [rest] the seconds that playing waits after a step
 * @property {Counter} counter
 */

/**
 * @typedef {object} Counter
 * @property {"move" | "round"} unit
 * @property {() => number} total
 * @property {boolean} [isSecret] whether the total would answer a lesson's question
 * @property {(position: number) => number} value
 * @property {(value: number) => number} position
 */

/** A step shorter than this would be a flicker, so it is not animated. */
const SHORTEST_ANIMATION = 0.07;
const USUAL_REST = 0.3;
const RACING_SPEED = 30;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} position @returns {Motion} */
export const atRest = (position) => ({ from: position, to: position, fraction: 0 });

/** Stops at every position. @param {() => number} count @returns {Stops} */
export const everyPosition = (count) => ({
  count,
  position: (stop) => stop,
  at: (position) => position,
});

export class Player {
  position = 0;
  playing = false;
  speed = 1;
  /** @type {Track | undefined} */
  track;
  /** @type {{ origin: number, elapsed: number, duration: number } | undefined} */
  #flight;
  /** The seconds until playing takes its next step; below zero, the time that it owes. */
  #wait = 0;
  #until = Number.POSITIVE_INFINITY;
  #onChange;

  /** @param {(moved: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Track | undefined} track @param {number} position */
  load(track, position) {
    this.track = track;
    this.position = position;
    this.playing = false;
    this.#flight = undefined;
  }

  get end() {
    return this.track?.stops.position(this.track.stops.count()) ?? 0;
  }

  /** The position whose step the picture shows: the later end of one in motion. */
  get told() {
    return Math.max(this.position, this.#flight?.origin ?? 0);
  }

  /** Whether steps pass faster than anyone can read. */
  get racing() {
    return this.playing && this.speed >= RACING_SPEED;
  }

  get moving() {
    return this.playing || this.#flight !== undefined;
  }

  /** @returns {Motion} */
  get motion() {
    const { position } = this;
    if (!this.#flight) return atRest(position);
    const { origin, elapsed, duration } = this.#flight;
    const done = elapsed / duration;
    return origin < position
      ? { from: origin, to: position, fraction: done }
      : { from: position, to: origin, fraction: 1 - done };
  }

  /** @param {number} position */
  seek(position) {
    this.playing = false;
    this.#go(position, false);
  }

  /** Animates the way to a position that is at most a step off. @param {number} position */
  glide(position) {
    this.playing = false;
    this.#go(position, true);
  }

  /** @param {number} direction 1 or −1 */
  step(direction) {
    this.glide(this.#after(direction));
  }

  /** Plays on, after the step in motion. @param {number} [until] */
  play(until = Number.POSITIVE_INFINITY) {
    this.#until = until;
    this.playing = this.position < Math.min(until, this.end);
    this.#wait = this.#flight ? this.#flight.duration - this.#flight.elapsed : 0;
    this.#onChange(false);
  }

  pause() {
    this.playing = false;
    this.#onChange(false);
  }

  toggle() {
    if (this.playing) return this.pause();
    if (this.position === this.end) this.seek(0);
    this.play();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#wait *= this.speed / speed;
    this.speed = speed;
  }

  /** Runs the clock. @param {number} seconds */
  advance(seconds) {
    if (this.#flight) {
      this.#flight.elapsed += seconds;
      if (this.#flight.elapsed >= this.#flight.duration) {
        this.#flight = undefined;
        if (!this.playing) this.#onChange(false);
      }
    }
    if (!this.playing || !this.track) return;
    this.#wait -= seconds;
    if (this.#wait > 0) return;
    const next = this.#after(1);
    const rest = this.track.rest?.(next) ?? USUAL_REST;
    const period = (this.track.seconds(this.position, next) + rest) / this.speed;
    const steps = 1 + Math.floor(-this.#wait / period);
    const target = Math.min(this.#after(steps), this.#until);
    this.#wait += steps * period;
    this.playing = target < Math.min(this.#until, this.end);
    this.#go(target, steps === 1);
  }

  /** The position some stops away. @param {number} steps */
  #after(steps) {
    if (!this.track) return 0;
    const { stops } = this.track;
    const here = stops.at(this.position);
    const isBetween = stops.position(here) < this.position;
    const stop = here + steps + (isBetween && steps < 0 ? 1 : 0);
    return stops.position(Math.min(Math.max(stop, 0), stops.count()));
  }

  /** @param {number} target @param {boolean} animated */
  #go(target, animated) {
    const origin = this.position;
    if (target !== origin || !animated) {
      const seconds = this.track?.seconds(Math.min(origin, target), Math.max(origin, target)) ?? 0;
      // A step by hand is worth seeing, whatever the speed of play.
      const duration = seconds / (this.playing ? this.speed : Math.min(this.speed, 2));
      const flies = animated && duration >= SHORTEST_ANIMATION && !reducedMotion.matches;
      this.#flight = flies ? { origin, elapsed: 0, duration } : undefined;
    }
    this.position = target;
    this.#onChange(true);
  }
}
