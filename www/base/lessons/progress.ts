// A lesson as it is being run: the scene on show, and what has been tried in each scene.

import { formatMessage } from "../../locales/words.ts";
import { choice, integer } from "../codecs.ts";
import { memoized, parseNumber } from "../core.ts";
import { asUserError, UserError } from "../errors.ts";
import type { History } from "../history.ts";
import { hasMoved, isEdited, linkedHistory } from "../history.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Keys, PuzzleState } from "../schema.ts";
import { fieldsOf, readKeys, writeKeys } from "../schema.ts";
import type { Lesson, PackedScene, Reply, Scene } from "./scene.ts";

export interface Attempt {
  history: History;
  given: string | null;
  isRevealed: boolean;
  /** As it was before a remote showed the way. */
  historyBeforeDemo?: History;
}

export interface LessonProgress {
  scene: string;
  attempts: Record<string, Attempt>;
  /** Of a written lesson. */
  text?: string;
  /** How a written lesson was left, so that the way back returns to it. */
  leftBy?: "mode" | "tab";
}

/** What a learner does has keys of its own, so a lesson disturbs no board, plan or game. */
const TRIED = "try-";
export const PROGRESS_KEYS = /^(step$|try-)/;

export const unpacked = (scene: Scene | PackedScene) =>
  "unpack" in scene ? scene.unpack() : scene;

/** The scene of that name, or else the first. */
const sceneNamed = ({ scenes }: Lesson, wanted?: string) =>
  unpacked((scenes.find(({ name }) => name === wanted) ?? scenes[0]) as Scene);

export const sceneOf = (lesson: Lesson, progress: LessonProgress | undefined) =>
  sceneNamed(lesson, progress?.scene);

/** The state that a scene starts from. */
export const initialStateOf = memoized(
  (scene: Scene): PuzzleState => ({
    ...readKeys(scene.puzzle, scene.keys),
    lockedByLesson: [...(scene.locked ?? []), ...(scene.lockedUntilSolved ?? [])],
  }),
);

export const attemptOf = (scene: Scene, progress: LessonProgress | undefined): Attempt =>
  progress?.attempts[scene.name] ?? {
    history: { now: initialStateOf(scene), past: [], future: [] },
    given: null,
    isRevealed: false,
  };

/** What the scene says to an attempt. */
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

export function withAttempt(
  progress: LessonProgress | undefined,
  scene: Scene,
  change: Partial<Attempt>,
): LessonProgress {
  const last = attemptOf(scene, progress);
  // An answer would stand in the way of what the stage has to say about a later move.
  const isRevealed =
    last.isRevealed &&
    !hasMoved(scene.puzzle, last.history.now, (change.history ?? last.history).now);
  let attempt = { ...last, isRevealed, ...change };
  if (scene.lockedUntilSolved) {
    const { history } = attempt;
    const lockedByLesson = replyTo(scene, attempt)?.isRight
      ? (scene.locked ?? [])
      : initialStateOf(scene).lockedByLesson;
    attempt = { ...attempt, history: { ...history, now: { ...history.now, lockedByLesson } } };
  }
  return {
    ...progress,
    scene: scene.name,
    attempts: { ...progress?.attempts, [scene.name]: attempt },
  };
}

/** `writeKeys` for the address bar, or `shownKeys` for a link to share. */
export type KeyWriter = (puzzle: Puzzle, state: PuzzleState) => Keys;

/** How a state differs from the scene's opening. */
export function writeTried(scene: Scene, state: PuzzleState, write: KeyWriter): Keys {
  // The link is read over all of the scene's keys. A game that is still the scene's own stays whole.
  const isWorked = isEdited(scene.puzzle, initialStateOf(scene), state);
  const opening = writeKeys(scene.puzzle, initialStateOf(scene));
  const now = (isWorked ? write : writeKeys)(scene.puzzle, state);
  // An empty value stands for the puzzle's own default.
  const tried = Object.keys({ ...opening, ...now })
    .filter((key) => opening[key] !== now[key])
    .map((key) => [TRIED + key, now[key] ?? ""]);
  return Object.fromEntries(tried);
}

/** The link keys of a run: the scene, and how its state differs from its opening. */
export function writeProgress(
  lesson: Lesson,
  progress: LessonProgress | undefined,
  write: KeyWriter,
): Keys {
  const scene = sceneOf(lesson, progress);
  const { history, given } = attemptOf(scene, progress);
  return {
    ...(progress?.text !== undefined && { text: progress.text }),
    ...(scene.name !== lesson.scenes[0]?.name && { [lesson.key]: scene.name }),
    ...writeTried(scene, history.now, write),
    ...(given !== null && { [`${TRIED}answer`]: given }),
  };
}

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

/**
 * The run that a link's keys describe.
 * @param run what was tried before
 */
export function readProgress(lesson: Lesson, keys: Keys, progress: LessonProgress | undefined) {
  const scene = linkedScene(lesson, keys[lesson.key]);
  const { puzzle } = scene;
  const linked = readKeys(puzzle, triedKeys(scene, keys));
  const now = {
    ...linked,
    ...puzzle.state.normalizeLink(linked).patch,
    lockedByLesson: initialStateOf(scene).lockedByLesson,
  };
  const last = progress?.attempts[scene.name]?.history;

  // Undo stops at a fixed scene's opening, which may be in the middle of a game.
  const fixedSteps = scene.isFixed
    ? puzzle.state.historyFromLink(initialStateOf(scene)).earlier.length
    : 0;
  const history = linkedHistory(puzzle, now, last, fixedSteps);
  const given = (scene.asks && keys[`${TRIED}answer`]) || null;
  return withAttempt(progress, scene, {
    history,
    given,
    isRevealed: false,
    historyBeforeDemo: undefined,
  });
}
