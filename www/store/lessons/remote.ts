// A presentation remote's two buttons. In a lesson they go through the question, the motion, the
// answer, the argument and the next scene, and back the same way. Outside a lesson they step.

import { record } from "../../base/history.ts";
import { initialStateOf, isSolved } from "../../base/lessons/progress.ts";
import type { Scene } from "../../base/lessons/scene.ts";
import type { PuzzleState } from "../../base/schema.ts";
import { speedFor } from "../../base/schema.ts";
import { play, seek, setSpeed, step, trackOf } from "../player.ts";
import type { Action, State } from "../state.ts";
import { onStage, resetStage } from "../state.ts";
import { attemptIn, demonstrate, goBack, goOn, reveal, withChange } from "./actions.ts";

/** A motion with more steps than this shows its `FIRST_STEPS` one by one, and plays the rest. */
const MOST_PRESSES = 14;
const FIRST_STEPS = 4;
/** The rest is played in about this many seconds. */
const PLAY_SECONDS = 12;

/**
 * The scene's motion goes step by step from `first` to `stepped`, and is played from there to `last`.
 * Where it ends can depend on the state, so that is asked of `from`.
 */
function motionOf(state: State, scene: Scene, from: PuzzleState) {
  const { stops, end, position } = trackOf(state);
  const initial = initialStateOf(scene);
  const last = Math.min(scene.until?.(from) ?? end, end);
  const first = Math.min(scene.puzzle.timeline.track(initial).position, last);
  const steps = stops.at(last) - stops.at(first);
  // A long scene that names a speed is meant to be played from its start.
  const ahead = () => (initial.speed === 1 ? stops.position(stops.at(first) + FIRST_STEPS) : first);
  return { first, stepped: steps > MOST_PRESSES ? ahead() : last, last, position, steps };
}

function forward(state: State, scene: Scene) {
  if (state.playing) return seek(state.playing.until)(state);
  const { speed, part } = onStage(state).now;
  if (part > 0) return goOn(state);
  const { first, stepped, last, position, steps } = motionOf(state, scene, onStage(state).now);
  if (position < stepped) return step(1)(state);
  if (position < last)
    return play(last)(setSpeed(speed === 1 ? speedFor(steps, PLAY_SECONDS) : speed)(state));
  const attempt = attemptIn(state, scene);
  if (!scene.answer || isSolved(scene, attempt)) return goOn(state);
  if (first < last || attempt.historyBeforeDemo) return reveal(true)(state);
  const shown = demonstrate(state);
  return shown.playing ? shown : reveal(true)(shown);
}

function back(state: State, scene: Scene) {
  if (onStage(state).now.part > 0) return goBack(state);
  const { isRevealed, historyBeforeDemo } = attemptIn(state, scene);
  const { first, stepped, position } = motionOf(state, scene, initialStateOf(scene));
  // A demonstration without motion appeared together with the answer, so they are taken back together.
  if (isRevealed && (position > first || !historyBeforeDemo)) return reveal(false)(state);
  if (historyBeforeDemo) {
    const before = { history: historyBeforeDemo, historyBeforeDemo: undefined, isRevealed: false };
    return withChange(resetStage(state), scene, before);
  }
  if (position > stepped || state.playing)
    return setSpeed(initialStateOf(scene).speed)(seek(Math.min(stepped, position))(state));
  return (position > first ? step(-1) : goBack)(state);
}

/**
 * A teacher may leave a scene's solution to play a game on its board. Then this gives the history
 * with the solution back on show.
 */
function backToSolution(state: State, scene: Scene) {
  const { history } = onStage(state);
  const initial = initialStateOf(scene);
  if (initial.mode !== "watch" || history.now.mode === "watch") return undefined;
  return record(history, history.past.findLast(({ mode }) => mode === "watch") ?? initial);
}

export const remote =
  (direction: number): Action =>
  (state) => {
    const { scene } = onStage(state);
    if (!scene) return step(direction)(state);
    const history = backToSolution(state, scene);
    if (history) return withChange(resetStage(state), scene, { history });
    return (direction > 0 ? forward : back)(state, scene);
  };
