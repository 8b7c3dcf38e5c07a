// What a learner does in a lesson: answer, and move between scenes.

import { attemptOf, replyTo, unpacked, withAttempt } from "../../base/lessons/run.js";
import { atRest } from "../../base/schema.js";
import { run } from "../actions.js";
import { cleared, lessonOf, onStage, withLessonText, withRun } from "../state.js";
import { discard } from "../typing.js";

/** @import { Action, State } from "../state.js" */
/** @import { Attempt } from "../../base/lessons/run.js" */
/** @import { PackedScene, Scene } from "../../base/lessons/scene.js" */

export const ANSWER_BOX = "lesson-answer";

/** @param {State} state @param {Scene} scene */
export const attemptIn = (state, scene) => attemptOf(scene, state.runs[state.page]);

/** @param {State} state @param {Scene} scene @param {Partial<Attempt>} change */
export const withChange = (state, scene, change) =>
  withRun(state, withAttempt(state.runs[state.page], scene, change));

/** @param {Scene | PackedScene} scene @returns {Action} */
export const showScene = (scene) => (state) => withChange(cleared(state), unpacked(scene), {});

/** Puts a lesson's text on stage, from its start. The user's own lesson stays as it is. @param {string} text @param {number} [scene] from 1 @returns {Action} */
export const openLesson =
  (text, scene = 1) =>
  (state) => {
    const next = withLessonText({ ...cleared(state), visits: state.visits + 1 }, text);
    return withRun(next, { text, scene: String(scene), attempts: {} });
  };

/** The lesson on stage, as new. @type {Action} */
export function restart(state) {
  const fresh = { ...state.runs[state.page], scene: "", attempts: {} };
  return withRun({ ...cleared(state), visits: state.visits + 1 }, fresh);
}

/** The scene before or after the one on show. @param {State} state @param {number} direction */
export function sceneBeside(state, direction) {
  const [scenes, { scene }] = [lessonOf(state)?.scenes ?? [], onStage(state)];
  return scene && scenes[scenes.findIndex(({ name }) => name === scene.name) + direction];
}

/** @param {number} direction @returns {Action} */
export const turnScene = (direction) => (state) => {
  const next = sceneBeside(state, direction);
  return next ? showScene(next)(state) : state;
};

/** Shows or hides the scene's answer. A remark of the stage's would stand in its way. @param {boolean} isRevealed @returns {Action} */
export const reveal = (isRevealed) => (state) => {
  const { scene, puzzle, history, now } = onStage(state);
  // A wrong answer must not stand above the tick of the right one.
  const change = { isRevealed, given: null, history: { ...history, now: atRest(puzzle, now) } };
  return scene ? withChange({ ...state, playing: null }, scene, change) : state;
};

/** @param {string} given @returns {Action} */
export const answer = (given) => (state) => {
  const { scene } = onStage(state);
  if (!scene) return state;
  const next = withChange(state, scene, { given, isRevealed: false });
  // A prediction that is not judged yet is put to the test, too.
  const isWrong = replyTo(scene, attemptIn(next, scene))?.isRight === false;
  return !isWrong && scene.demonstrate ? run(scene.demonstrate)(next) : next;
};

/** @type {Action} */
export function answerTyped(state) {
  const text = onStage(state).now.typed[ANSWER_BOX]?.text.trim();
  return text ? answer(text)(discard(ANSWER_BOX)(state)) : state;
}
