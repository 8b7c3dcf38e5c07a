// What a pupil does in a lesson: answer, ask for help, follow an argument, and move between scenes.

import {
  argumentTexts,
  attemptOf,
  isSolved,
  replyTo,
  unpacked,
} from "../../base/lessons/progress.ts";
import type { PackedScene, Scene } from "../../base/lessons/scene.ts";
import { LESSON_ROUTE } from "../../base/lessons/text.ts";
import { withoutTransient } from "../../base/schema.ts";
import { LANGUAGES, message } from "../../locales/words.ts";
import { execute, setDisplay } from "../actions.ts";
import { discard } from "../inputs.ts";
import { pause, play, seek, skipToEnd, trackOf } from "../player.ts";
import type { Action, State } from "../state.ts";
import {
  lessonOf,
  navigated,
  onStage,
  resetStage,
  withChange,
  withLessonText,
  withProgress,
} from "../state.ts";

export const ANSWER_INPUT = "lesson-answer";

export const attemptIn = (state: State, scene: Scene) =>
  attemptOf(scene, state.lessonProgress[state.route]);

/** The right answer on show, if any, and then the parts of the argument so far. */
export function wordsSoFar(state: State) {
  const { scene, now } = onStage(state);
  if (!scene) return [];
  const reply = replyTo(scene, attemptIn(state, scene));
  const argued = argumentTexts(scene, now, now.part);
  return reply?.isRight ? [reply.text, ...argued] : argued;
}

/** Makes an action that needs a scene on stage, and does nothing without one. */
const inScene =
  (act: (state: State, scene: Scene) => State): Action =>
  (state) => {
    const { scene } = onStage(state);
    return scene ? act(state, scene) : state;
  };

export const showScene =
  (scene: Scene | PackedScene): Action =>
  (state) =>
    withChange(resetStage(state), unpacked(scene), {});

/** Puts a written lesson on stage with no progress. */
export const openLesson =
  (text: string): Action =>
  (state) =>
    withProgress(withLessonText(navigated(state), text), { text, scene: "1", attempts: {} });

/** Starts the lesson on stage again. The built-in lessons start together, for the next pupil at this computer. */
export const restart: Action = (state) => {
  const { [LESSON_ROUTE]: written, ...builtIn } = state.lessonProgress;
  if (state.route === LESSON_ROUTE) return openLesson(written?.text ?? "")(state);
  const action: Action = (latest) => ({
    ...navigated(latest),
    lessonProgress: { ...latest.lessonProgress, ...builtIn },
  });
  return {
    ...navigated(state),
    lessonProgress: written ? { [LESSON_ROUTE]: written } : {},
    notice: {
      lines: [message("lesson.forgotten")],
      offer: { label: message("play.undo"), action },
    },
  };
};

/** Sets the language. A plan for a class is a written lesson, so its text is swapped for the translation. */
export const chooseLanguage =
  (lang: string): Action =>
  (state) => {
    const next = setDisplay({ lang })(state);
    const progress = state.lessonProgress[LESSON_ROUTE];
    const key = Object.values(state.library)
      .map(({ puzzle }) => `teaching.${puzzle.name}` as const)
      .find((plan) => Object.values(LANGUAGES).some((words) => words[plan] === progress?.text));
    if (!progress || !key) return next;
    const translated = { ...progress, text: LANGUAGES[lang]?.[key] };
    return { ...next, lessonProgress: { ...next.lessonProgress, [LESSON_ROUTE]: translated } };
  };

/** The scene after the one on show or, if `direction` is −1, the one before it. */
export function sceneBeside(state: State, direction: number) {
  const scenes = lessonOf(state)?.scenes ?? [];
  const { scene } = onStage(state);
  return scene && scenes[scenes.findIndex(({ name }) => name === scene.name) + direction];
}

export const turnScene =
  (direction: number): Action =>
  (state) => {
    const next = sceneBeside(state, direction);
    return next ? showScene(next)(state) : state;
  };

export const showHint = inScene((state, scene) =>
  withChange(state, scene, { hint: scene.hint?.(onStage(state).now) }),
);

/** Shows or hides the words of the answer. It clears any feedback first, since that would cover them. */
export const reveal = (isRevealed: boolean) =>
  inScene((state, scene) => {
    const { history, now } = onStage(state);
    const cleared = { ...history, now: withoutTransient(scene.puzzle, now) };
    return withChange(pause(state), scene, { isRevealed, given: null, history: cleared });
  });

/** Runs the scene's demonstration, and remembers what the stage was like before it. */
export const demonstrate = inScene((state, scene) => {
  const { history, historyBeforeDemo = history } = attemptIn(state, scene);
  if (!scene.demonstrate) return state;
  const unlocked = withChange(state, scene, { isUnlocked: true });
  return withChange(execute(scene.demonstrate)(unlocked), scene, { historyBeforeDemo });
});

/** For a pupil who gives up: it shows the answer in words, with the stage as it is at the end. */
export const showAnswer: Action = (state) => reveal(true)(skipToEnd(demonstrate(state)));

export const answer = (given: string) =>
  inScene((state, scene) => {
    const next = withChange(state, scene, { given, isRevealed: false });
    const isWrong =
      !scene.isPrediction && replyTo(scene, attemptIn(next, scene))?.isRight === false;
    return !isWrong && scene.demonstrate ? execute(scene.demonstrate)(next) : next;
  });

export const answerTyped: Action = (state) => {
  const text = onStage(state).now.pendingInputs[ANSWER_INPUT]?.text.trim();
  return text ? answer(text)(discard(ANSWER_INPUT)(state)) : state;
};

/** Shows a part of the argument, or the answer again for part 0, and takes the picture to its moment. */
function showPart(state: State, scene: Scene, part: number) {
  const { history, now } = onStage(state);
  const turned = { ...history, now: { ...withoutTransient(scene.puzzle, now), part } };
  const positionAtAnswer =
    now.part === 0 ? trackOf(state).position : attemptIn(state, scene).positionAtAnswer;
  const next = withChange(pause(state), scene, { history: turned, positionAtAnswer });
  const until =
    scene.argument
      ?.slice(0, part)
      .findLast((each) => each.until)
      ?.until?.(turned.now) ??
    positionAtAnswer ??
    trackOf(next).position;
  const isAhead = part > now.part && until > trackOf(next).position;
  const moved = (isAhead ? play : seek)(until)(next);
  // Moving the picture hides an answer that was revealed, and the scene must not count as unsolved for that.
  const shown = isSolved(scene, attemptIn(moved, scene)) ? moved : reveal(true)(moved);
  const seconds = part > now.part && scene.argument?.[part - 1]?.seconds;
  return seconds ? { ...shown, motion: { before: now, seconds, start: 0 } } : shown;
}

/** Whether the scene is solved and its argument has a part still to come. */
export const hasNextPart = (state: State, scene: Scene) =>
  onStage(state).now.part < (scene.argument?.length ?? 0) &&
  isSolved(scene, attemptIn(state, scene));

/** Goes on to the next part of the argument, or else to the next scene. */
export const goOn = inScene((state, scene) => {
  if (!hasNextPart(state, scene)) return turnScene(1)(state);
  return showPart(skipToEnd(state), scene, onStage(state).now.part + 1);
});

/** Goes back to the last part of the argument, or else to the last scene. */
export const goBack = inScene((state, scene) => {
  const { part } = onStage(state).now;
  return part > 0 ? showPart(state, scene, part - 1) : turnScene(-1)(state);
});
