// What a learner does in a lesson: answer, and move between scenes.

import type { Attempt } from "../../base/lessons/progress.ts";
import { attemptOf, replyTo, unpacked, withAttempt } from "../../base/lessons/progress.ts";
import type { PackedScene, Scene } from "../../base/lessons/scene.ts";
import { withoutTransient } from "../../base/schema.ts";
import { execute } from "../actions.ts";
import { discard } from "../inputs.ts";
import type { Action, State } from "../state.ts";
import { lessonOf, onStage, resetStage, withLessonText, withProgress } from "../state.ts";

export const ANSWER_INPUT = "lesson-answer";

export const attemptIn = (state: State, scene: Scene) =>
  attemptOf(scene, state.lessonProgress[state.route]);

export const withChange = (state: State, scene: Scene, change: Partial<Attempt>) =>
  withProgress(state, withAttempt(state.lessonProgress[state.route], scene, change));

export const showScene =
  (scene: Scene | PackedScene): Action =>
  (state) =>
    withChange(resetStage(state), unpacked(scene), {});

/**
 * Puts a lesson's text on stage, from its start. The user's own lesson stays as it is.
 * @param scene from 1
 */
export const openLesson =
  (text: string, scene = 1): Action =>
  (state) => {
    const next = withLessonText(
      { ...resetStage(state), navigationCount: state.navigationCount + 1 },
      text,
    );
    return withProgress(next, { text, scene: String(scene), attempts: {} });
  };

/** The lesson on stage, as new. */
export const restart: Action = (state) => {
  const fresh = { ...state.lessonProgress[state.route], scene: "", attempts: {} };
  return withProgress({ ...resetStage(state), navigationCount: state.navigationCount + 1 }, fresh);
};

/** The scene before or after the one on show. */
export function sceneBeside(state: State, direction: number) {
  const [scenes, { scene }] = [lessonOf(state)?.scenes ?? [], onStage(state)];
  return scene && scenes[scenes.findIndex(({ name }) => name === scene.name) + direction];
}

export const turnScene =
  (direction: number): Action =>
  (state) => {
    const next = sceneBeside(state, direction);
    return next ? showScene(next)(state) : state;
  };

/** Shows or hides the scene's answer. A remark of the stage's would stand in its way. */
export const reveal =
  (isRevealed: boolean): Action =>
  (state) => {
    const { scene, puzzle, history, now } = onStage(state);
    // A wrong answer must not stand above the tick of the right one.
    const change = {
      isRevealed,
      given: null,
      history: { ...history, now: withoutTransient(puzzle, now) },
    };
    return scene ? withChange({ ...state, playing: null }, scene, change) : state;
  };

export const answer =
  (given: string): Action =>
  (state) => {
    const { scene } = onStage(state);
    if (!scene) return state;
    const next = withChange(state, scene, { given, isRevealed: false });
    // A prediction that is not judged yet is put to the test, too.
    const isWrong = replyTo(scene, attemptIn(next, scene))?.isRight === false;
    return !isWrong && scene.demonstrate ? execute(scene.demonstrate)(next) : next;
  };

export const answerTyped: Action = (state) => {
  const text = onStage(state).now.pendingInputs[ANSWER_INPUT]?.text.trim();
  return text ? answer(text)(discard(ANSWER_INPUT)(state)) : state;
};
