// What a learner does in a lesson: answer, and move between scenes.

import type { Attempt } from "../../base/lessons/run.ts";
import { attemptOf, replyTo, unpacked, withAttempt } from "../../base/lessons/run.ts";
import type { PackedScene, Scene } from "../../base/lessons/scene.ts";
import { atRest } from "../../base/schema.ts";
import { run } from "../actions.ts";
import type { Action, State } from "../state.ts";
import { cleared, lessonOf, onStage, withLessonText, withRun } from "../state.ts";
import { discard } from "../typing.ts";

export const ANSWER_BOX = "lesson-answer";

export const attemptIn = (state: State, scene: Scene) => attemptOf(scene, state.runs[state.page]);

export const withChange = (state: State, scene: Scene, change: Partial<Attempt>) =>
  withRun(state, withAttempt(state.runs[state.page], scene, change));

export const showScene =
  (scene: Scene | PackedScene): Action =>
  (state) =>
    withChange(cleared(state), unpacked(scene), {});

/**
 * Puts a lesson's text on stage, from its start. The user's own lesson stays as it is.
 * @param scene from 1
 */
export const openLesson =
  (text: string, scene = 1): Action =>
  (state) => {
    const next = withLessonText({ ...cleared(state), visits: state.visits + 1 }, text);
    return withRun(next, { text, scene: String(scene), attempts: {} });
  };

/** The lesson on stage, as new. */
export const restart: Action = (state) => {
  const fresh = { ...state.runs[state.page], scene: "", attempts: {} };
  return withRun({ ...cleared(state), visits: state.visits + 1 }, fresh);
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
    const change = { isRevealed, given: null, history: { ...history, now: atRest(puzzle, now) } };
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
    return !isWrong && scene.demonstrate ? run(scene.demonstrate)(next) : next;
  };

export const answerTyped: Action = (state) => {
  const text = onStage(state).now.typed[ANSWER_BOX]?.text.trim();
  return text ? answer(text)(discard(ANSWER_BOX)(state)) : state;
};
