// A remote's two buttons. In a lesson they go through the question, the motion, the answer and the
// next scene, and back the same way. Elsewhere they step.

import { run } from "../app/actions.js";
import { play, seek, setSpeed, step, trackOf } from "../app/player.js";
import { speedFor } from "../app/schema.js";
import { onStage } from "../app/state.js";
import { attemptIn, turnScene, withChange } from "./actions.js";
import { openingOf, replyTo } from "./run.js";

/** @import { Action, State } from "../app/state.js" */
/** @import { Scene } from "./scene.js" */

/** A longer motion plays through on one press, in about `PLAY_SECONDS`. */
const MOST_PRESSES = 14;
const PLAY_SECONDS = 12;

/** Where the scene's motion begins and ends, and the steps between. @param {State} state @param {Scene} scene */
function motionOf(state, scene) {
  const { stops, end, position } = trackOf(state);
  const last = Math.min(scene.until?.(onStage(state).now) ?? end, end);
  const first = Math.min(scene.puzzle.track(openingOf(scene)).position, last);
  return { first, last, position, steps: stops.at(last) - stops.at(first) };
}

/** @param {State} state @param {Scene} scene */
function forward(state, scene) {
  if (state.playing) return seek(state.playing.until)(state);
  const { first, last, position, steps } = motionOf(state, scene);
  if (position < last) {
    if (steps <= MOST_PRESSES) return step(1)(state);
    const { speed } = onStage(state).now;
    return play(last)(setSpeed(speed === 1 ? speedFor(steps, PLAY_SECONDS) : speed)(state));
  }
  if (!scene.answer || replyTo(scene, attemptIn(state, scene))?.isRight) return turnScene(1)(state);
  const shown = first === last && scene.demonstrate ? run(scene.demonstrate)(state) : state;
  return withChange(shown, scene, { isRevealed: true });
}

/** @param {State} state @param {Scene} scene */
function back(state, scene) {
  if (attemptIn(state, scene).isRevealed) return withChange(state, scene, { isRevealed: false });
  const { first, position, steps } = motionOf(state, scene);
  if (position <= first) return turnScene(-1)(state);
  return (steps <= MOST_PRESSES ? step(-1) : seek(first))(state);
}

/** @param {number} direction @returns {Action} */
export const remote = (direction) => (state) => {
  const { scene } = onStage(state);
  if (!scene) return step(direction)(state);
  return (direction > 0 ? forward : back)(state, scene);
};
