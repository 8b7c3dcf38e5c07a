// A remote's two buttons. In a lesson they go through the question, the motion, the answer and the
// next scene, and back the same way. Elsewhere they step.

import { record } from "../../base/history.ts";
import { initialStateOf, replyTo } from "../../base/lessons/progress.ts";
import type { Scene } from "../../base/lessons/scene.ts";
import { speedFor } from "../../base/schema.ts";
import { execute } from "../actions.ts";
import { play, seek, setSpeed, step, trackOf } from "../player.ts";
import type { Action, State } from "../state.ts";
import { onStage, resetStage } from "../state.ts";
import { attemptIn, reveal, turnScene, withChange } from "./actions.ts";

/** A longer motion shows its `FIRST_STEPS` one by one, and plays the rest in about `PLAY_SECONDS`. */
const MOST_PRESSES = 14;
const FIRST_STEPS = 4;
const PLAY_SECONDS = 12;

/** Where the scene's motion begins, where it stops going step by step, and where it ends. */
function motionOf(state: State, scene: Scene) {
  const [{ stops, end, position }, opening] = [trackOf(state), initialStateOf(scene)];
  const last = Math.min(scene.until?.(onStage(state).now) ?? end, end);
  const first = Math.min(scene.puzzle.timeline.track(opening).position, last);
  const steps = stops.at(last) - stops.at(first);
  // A long scene that names a speed is meant to be played from its start.
  const ahead = () => (opening.speed === 1 ? stops.position(stops.at(first) + FIRST_STEPS) : first);
  return { first, stepped: steps > MOST_PRESSES ? ahead() : last, last, position, steps };
}

function forward(state: State, scene: Scene) {
  if (state.playing) return seek(state.playing.until)(state);
  const { first, stepped, last, position, steps } = motionOf(state, scene);
  if (position < stepped) return step(1)(state);
  if (position < last) {
    const { speed } = onStage(state).now;
    return play(last)(setSpeed(speed === 1 ? speedFor(steps, PLAY_SECONDS) : speed)(state));
  }
  const attempt = attemptIn(state, scene);
  if (!scene.answer || replyTo(scene, attempt)?.isRight) return turnScene(1)(state);
  if (first < last || !scene.demonstrate || attempt.historyBeforeDemo) return reveal(true)(state);
  const shown = withChange(execute(scene.demonstrate)(state), scene, {
    historyBeforeDemo: attempt.history,
  });
  return shown.playing ? shown : reveal(true)(shown);
}

function back(state: State, scene: Scene) {
  const { isRevealed, historyBeforeDemo } = attemptIn(state, scene);
  const { first, stepped, position } = motionOf(state, scene);
  // A demonstration without motion came with the answer, so it goes with it.
  if (isRevealed && (position > first || !historyBeforeDemo)) return reveal(false)(state);
  if (historyBeforeDemo) {
    const before = { history: historyBeforeDemo, historyBeforeDemo: undefined, isRevealed: false };
    return withChange(resetStage(state), scene, before);
  }
  if (position > stepped || state.playing)
    return setSpeed(initialStateOf(scene).speed)(seek(Math.min(stepped, position))(state));
  return (position > first ? step(-1) : turnScene(-1))(state);
}

/** If a solution was left to play with its board: the solution, where it was left. */
function leftSolution(state: State, scene: Scene) {
  const [{ history }, opening] = [onStage(state), initialStateOf(scene)];
  if (opening.mode !== "watch" || history.now.mode === "watch") return undefined;
  return record(history, history.past.findLast(({ mode }) => mode === "watch") ?? opening);
}

export const remote =
  (direction: number): Action =>
  (state) => {
    const { scene } = onStage(state);
    if (!scene) return step(direction)(state);
    const history = leftSolution(state, scene);
    if (history) return withChange(resetStage(state), scene, { history });
    return (direction > 0 ? forward : back)(state, scene);
  };
