// Writes the progress in a lesson as link keys, and reads it back. A link holds only the scene on show.

import { choice, integer } from "../codecs.ts";
import { asUserError, UserError } from "../errors.ts";
import { isEdited, linkedHistory } from "../history.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Keys, PuzzleState } from "../schema.ts";
import { fieldsOf, readKeys, writeKeys } from "../schema.ts";
import type { LessonProgress } from "./progress.ts";
import { attemptOf, initialStateOf, sceneNamed, withAttempt } from "./progress.ts";
import type { Lesson, Scene } from "./scene.ts";

/** A pupil's work has keys with this prefix, so that it cannot be taken for their own board or game. */
const TRIED = "try-";
export const PROGRESS_KEYS = /^(step$|try-)/;

/** `writeKeys` for the address bar, or `shownKeys` for a link to share. */
export type KeyWriter = (puzzle: Puzzle, state: PuzzleState) => Keys;

/** The `try-` keys that say how a state differs from the scene's initial one. */
export function writeTried(scene: Scene, state: PuzzleState, write: KeyWriter): Keys {
  // A scene may bring a game for the remote to step through. Until that is changed, none of it is trimmed.
  const isWorked = isEdited(scene.puzzle, initialStateOf(scene), state);
  const opening = writeKeys(scene.puzzle, initialStateOf(scene));
  const now = (isWorked ? write : writeKeys)(scene.puzzle, state);
  // An empty value stands for the puzzle's own default.
  const tried = Object.keys({ ...opening, ...now })
    .filter((key) => opening[key] !== now[key])
    .map((key) => [TRIED + key, now[key] ?? ""]);
  return Object.fromEntries(tried);
}

/** An answer that a teacher has hidden is hidden in every link. */
const hasTeachersAnswer = ({ line, answer, step }: Scene) =>
  line !== undefined && answer !== step?.answer;

/** The link keys for the scene on show and the attempt at it. */
export function writeProgress(
  lesson: Lesson,
  progress: LessonProgress | undefined,
  write: KeyWriter,
): Keys {
  const scene = sceneNamed(lesson, progress?.scene);
  const { given, isRevealed, historyBeforeDemo, history: shown } = attemptOf(scene, progress);
  const isShared = isRevealed && !hasTeachersAnswer(scene);
  // If the link hides the answer, it also leaves out how the answer solved an included step.
  const history = (scene.step && isRevealed && !isShared && historyBeforeDemo) || shown;
  return {
    ...(progress?.text !== undefined && { text: progress.text }),
    ...(scene.name !== lesson.scenes[0]?.name && { [lesson.key]: scene.name }),
    ...writeTried(scene, history.now, write),
    ...(history.now.part > 0 && { [`${TRIED}part`]: String(history.now.part) }),
    ...(isShared && { [`${TRIED}revealed`]: "1" }),
    ...(given !== null && { [`${TRIED}answer`]: given }),
  };
}

/** The scene that a link names, by its name or its number. */
export function linkedScene(lesson: Lesson, value: string | undefined) {
  const { scenes, key, numbered = [] } = lesson;
  if (value === undefined) return sceneNamed(lesson);
  try {
    if (lesson.title !== undefined)
      return sceneNamed(lesson, String(integer(1, scenes.length).read(value)));
    const byNumber = /^\d+$/.test(value) ? numbered[+value - 1] : undefined;
    const name = choice(scenes.map((scene) => scene.name)).read(byNumber ?? value);
    return sceneNamed(lesson, name);
  } catch (error) {
    throw new UserError(asUserError(error).reason, key);
  }
}

/** A scene's keys, with what a link says was tried in it. */
export function triedKeys(scene: Scene, keys: Keys) {
  const merged: Keys = { ...scene.keys, ...(keys.speed && { speed: keys.speed }) };
  for (const [name, { kind, key = name }] of fieldsOf(scene.puzzle)) {
    const value = keys[TRIED + key];
    if (value === undefined || (scene.isFixed && (kind === "input" || kind === "activity")))
      continue;
    if (value === "") delete merged[key];
    else merged[key] = value;
  }
  return merged;
}

/** Adds the scene and the attempt that a link's keys describe to the progress so far. */
export function readProgress(lesson: Lesson, keys: Keys, progress: LessonProgress | undefined) {
  const scene = linkedScene(lesson, keys[lesson.key]);
  const { puzzle } = scene;
  const linked = readKeys(puzzle, triedKeys(scene, keys));
  const now = {
    ...linked,
    ...puzzle.state.normalizeLink(linked).patch,
    codeTab: scene.codeTab ?? null,
    part: Math.min(
      Math.max(Math.trunc(Number(keys[`${TRIED}part`])) || 0, 0),
      scene.argument?.length ?? 0,
    ),
  };
  const last = progress?.attempts[scene.name]?.history;

  // Undo stops at a fixed scene's initial state, which may be in the middle of a game.
  const fixedSteps = scene.isFixed
    ? puzzle.state.historyFromLink(initialStateOf(scene)).earlier.length
    : 0;
  const history = linkedHistory(puzzle, now, last, fixedSteps);
  const given = (scene.asks && keys[`${TRIED}answer`]) || null;
  return withAttempt(progress, scene, {
    history,
    given,
    isRevealed: keys[`${TRIED}revealed`] === "1" && !hasTeachersAnswer(scene),
    historyBeforeDemo: undefined,
  });
}
