// A pupil's progress through a lesson: the scene on show, and their attempt at each scene.

import { formatMessage } from "../../locales/words.ts";
import { memoized, parseNumber } from "../core.ts";
import { asUserError } from "../errors.ts";
import type { History } from "../history.ts";
import { hasMoved, isEdited, newHistory } from "../history.ts";
import { plainText } from "../phrases.ts";
import type { PuzzleState } from "../schema.ts";
import { readKeys } from "../schema.ts";
import { isVerdictHidden } from "../switches.ts";
import type { Lesson, PackedScene, Reply, Scene } from "./scene.ts";

export interface Attempt {
  history: History;
  /** The answer that was typed or chosen. */
  given: string | null;
  isRevealed: boolean;
  /** Whether the features that wait for the answer are in use. They outlast its words, until it is hidden again. */
  isUnlocked?: boolean;
  /** The hint that was asked for. It is shown for as long as it is still the scene's hint. */
  hint?: string;
  /** The position on the timeline at which the argument began, so that going back can return to it. */
  positionAtAnswer?: number;
  /** The history before the answer was demonstrated, so that going back can restore it. */
  historyBeforeDemo?: History;
}

export interface LessonProgress {
  /** The name of the scene on show. */
  scene: string;
  attempts: Record<string, Attempt>;
  /** The scenes whose end the pupil has ever reached. They stay here if they are tried again. */
  done?: string[];
  /** The text of a written lesson. */
  text?: string;
  /** How a written lesson was left, so that the same way back returns to it. */
  leftBy?: "mode" | "tab";
}

export const unpacked = (scene: Scene | PackedScene) =>
  "unpack" in scene ? scene.unpack() : scene;

/** The scene of that name, or else the first. */
export const sceneNamed = ({ scenes }: Lesson, wanted?: string) =>
  unpacked((scenes.find(({ name }) => name === wanted) ?? scenes[0]) as Scene);

export const initialStateOf = memoized(
  (scene: Scene): PuzzleState => ({
    ...readKeys(scene.puzzle, scene.keys),
    codeTab: scene.codeTab ?? null,
    lockedByLesson: [...(scene.locked ?? []), ...(scene.lockedUntilSolved ?? [])],
  }),
);

export const attemptOf = (scene: Scene, progress: LessonProgress | undefined): Attempt =>
  progress?.attempts[scene.name] ?? {
    history: newHistory(initialStateOf(scene)),
    given: null,
    isRevealed: false,
  };

/** The scene's feedback on an attempt. */
export function replyTo(scene: Scene, { history, given, isRevealed }: Attempt): Reply | undefined {
  if (scene.linkError) return { text: formatMessage(scene.linkError), isRight: false };
  if (isRevealed && scene.answer) return { text: scene.answer(history.now), isRight: true };
  if (scene.asks === undefined || given === null) return scene.check?.(history.now, null);
  if (scene.asks !== "number") {
    const isOffered = scene.asks().some(([value]) => value === given);
    return scene.check?.(history.now, isOffered ? given : null);
  }
  try {
    return scene.check?.(history.now, String(parseNumber(given)));
  } catch (error) {
    return { text: formatMessage(asUserError(error).reason), isRight: false };
  }
}

/** The words of the argument's first `count` parts, or of all, without their colours. */
export const argumentTexts = ({ argument = [] }: Scene, state: PuzzleState, count?: number) =>
  argument.slice(0, count).map(({ text }, index) => plainText(text({ ...state, part: index + 1 })));

/** Whether the question is settled, so that the pupil can go on to the argument or the next scene. */
export function isSolved(scene: Scene, attempt: Attempt) {
  if (attempt.history.now.part > 0 || !(scene.check || scene.answer)) return true;
  const isRight = replyTo(scene, attempt)?.isRight;
  return isRight === true || (scene.isPrediction === true && isRight === false);
}

/**
 * Changes the attempt at a scene and puts that scene on show. It also works out again whether the
 * answer is shown, whether the scene is done, and which features are locked.
 */
export function withAttempt(
  progress: LessonProgress | undefined,
  scene: Scene,
  change: Partial<Attempt>,
): LessonProgress {
  const last = attemptOf(scene, progress);
  const { history = last.history } = change;
  const before = last.history.now;
  // An answer or an argument is about the state that it was shown for, so new work by the pupil ends it.
  const isInArgument = before.part > 0 && history.now.part === before.part;
  const part = isInArgument && isEdited(scene.puzzle, before, history.now) ? 0 : history.now.part;
  const isRevealed = last.isRevealed && (part > 0 || !hasMoved(scene.puzzle, before, history.now));
  const now = { ...history.now, part };
  const changed = { ...last, isRevealed, ...change, history: { ...history, now } };

  const solved = isSolved(scene, changed);
  const done = new Set(progress?.done);
  if (solved && part === (scene.argument?.length ?? 0)) done.add(scene.name);
  // What a revealed answer has unlocked stays so while the teacher steps through it, until it is hidden.
  const isUnlocked =
    solved || (changed.isUnlocked && !scene.check && change.isRevealed === undefined);
  const lockedByLesson = isUnlocked ? (scene.locked ?? []) : initialStateOf(scene).lockedByLesson;
  const locked = { ...now, lockedByLesson };
  const earlier = isVerdictHidden(locked) && scene.puzzle.state.beforeVerdict(locked);
  const attempt = {
    ...changed,
    isUnlocked,
    history: { ...history, now: { ...locked, ...earlier } },
    ...(earlier && { historyBeforeDemo: undefined }),
  };
  return {
    ...progress,
    scene: scene.name,
    done: [...done],
    attempts: { ...progress?.attempts, [scene.name]: attempt },
  };
}
