// A presentation remote's two buttons. In a lesson they go through the question, the motion, the
// answer, the argument and the next scene, and back the same way. Outside a lesson they step,
// but an embedded page plays a long motion as a lesson does, so that the slides can go on.

import { record } from "../../base/history.ts";
import { initialStateOf, isSolved } from "../../base/lessons/progress.ts";
import type { Scene } from "../../base/lessons/scene.ts";
import type { PuzzleState } from "../../base/schema.ts";
import { speedFor } from "../../base/schema.ts";
import { play, seek, setSpeed, skipToEnd, step, trackOf } from "../player.ts";
import type { Action, State } from "../state.ts";
import { onStage, resetStage, withChange } from "../state.ts";
import { attemptIn, demonstrate, goBack, goOn, reveal } from "./actions.ts";

/** A motion with more steps than this shows its `FIRST_STEPS` one by one, and plays the rest. */
const MOST_PRESSES = 14;
const FIRST_STEPS = 4;
/** The rest is played in about this many seconds. */
const PLAY_SECONDS = 12;

/** A motion goes step by step from `first` to `stepped`, and is played from there to `last`. */
function motionOf(state: State, start: number, until: number, speed: number) {
  const { stops, end, position } = trackOf(state);
  const last = Math.min(until, end);
  const first = Math.min(start, last);
  const steps = stops.at(last) - stops.at(first);
  // A long motion that names a speed is meant to be played from its start.
  const ahead = () => (speed === 1 ? stops.position(stops.at(first) + FIRST_STEPS) : first);
  return { first, stepped: steps > MOST_PRESSES ? ahead() : last, last, position, steps, speed };
}

type Motion = ReturnType<typeof motionOf>;

/** Where a scene's motion ends can depend on the state, so that is asked of `from`. */
function sceneMotion(state: State, scene: Scene, from: PuzzleState) {
  const initial = initialStateOf(scene);
  const { position } = scene.puzzle.timeline.track(initial);
  return motionOf(state, position, scene.until?.(from) ?? trackOf(state).end, initial.speed);
}

/** The next press within a motion, or undefined at its end. */
function stepOn(state: State, { stepped, last, position, steps }: Motion) {
  if (state.playing) return skipToEnd(state);
  if (position < stepped) return step(1)(state);
  if (position >= last) return undefined;
  const { speed } = onStage(state).now;
  return play(last)(setSpeed(speed === 1 ? speedFor(steps, PLAY_SECONDS) : speed)(state));
}

function stepBack(state: State, { first, stepped, position, speed }: Motion) {
  if (position > stepped || state.playing)
    return setSpeed(speed)(seek(Math.min(stepped, position))(state));
  return position > first ? step(-1)(state) : undefined;
}

function forward(state: State, scene: Scene) {
  const { now } = onStage(state);
  if (now.part > 0 && !state.playing) return goOn(state);
  const motion = sceneMotion(state, scene, now);
  const moved = stepOn(state, motion);
  if (moved) return moved;
  const attempt = attemptIn(state, scene);
  if (!scene.answer || isSolved(scene, attempt)) return goOn(state);
  if (motion.first < motion.last || attempt.historyBeforeDemo) return reveal(true)(state);
  const shown = demonstrate(state);
  return shown.playing ? shown : reveal(true)(shown);
}

function back(state: State, scene: Scene) {
  if (onStage(state).now.part > 0) return goBack(state);
  const { isRevealed, historyBeforeDemo } = attemptIn(state, scene);
  const motion = sceneMotion(state, scene, initialStateOf(scene));
  // A demonstration without motion appeared together with the answer, so they are taken back together.
  if (isRevealed && (motion.position > motion.first || !historyBeforeDemo))
    return reveal(false)(state);
  if (historyBeforeDemo) {
    const before = { history: historyBeforeDemo, historyBeforeDemo: undefined, isRevealed: false };
    return withChange(resetStage(state), scene, before);
  }
  return stepBack(state, motion) ?? goBack(state);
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
    const { scene, now } = onStage(state);
    if (!scene && !state.display.embed) return step(direction)(state);
    if (!scene) {
      const motion = motionOf(state, 0, trackOf(state).end, now.speed);
      return (direction > 0 ? stepOn : stepBack)(state, motion) ?? state;
    }
    const history = backToSolution(state, scene);
    if (history) return withChange(resetStage(state), scene, { history });
    return (direction > 0 ? forward : back)(state, scene);
  };
