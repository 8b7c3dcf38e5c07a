// The page's one state, and which part of it is on stage.

import type { Stage } from "../base/command.ts";
import { memoized } from "../base/core.ts";
import type { History } from "../base/history.ts";
import type { LessonProgress } from "../base/lessons/progress.ts";
import { attemptOf, sceneOf, withAttempt } from "../base/lessons/progress.ts";
import type { Lesson, Scene } from "../base/lessons/scene.ts";
import { LESSON_ROUTE } from "../base/lessons/text.ts";
import { readLesson } from "../base/lessons/written.ts";
import type { Library } from "../base/library.ts";
import type { Puzzle } from "../base/puzzle.ts";
import type { Mode, PuzzleState } from "../base/schema.ts";
import { readKeys } from "../base/schema.ts";
import type { Message } from "../locales/words.ts";
import type { Theme } from "../wasm/invariant_lab.js";
import type { LessonDraft } from "./lessons/draft.ts";

export type DisplaySettings = {
  lang: string | null;
  theme: Theme | null;
  code: "cpp" | "python" | null;
  present: boolean;
  embed: boolean;
};
export type Notice = {
  lines: Message[];
  isError?: boolean;
  offer?: { label: Message; action: Action };
};

export interface State {
  library: Library;
  /** What a link names after its `#`: a puzzle, or a written lesson. */
  route: string;
  display: DisplaySettings;
  /** Those that have been opened, by name. */
  puzzles: Record<string, History>;
  /** The lessons that have been opened, by their page. */
  lessonProgress: Record<string, LessonProgress>;
  /** The lesson that the user is writing. */
  lessonDraft: LessonDraft;
  /** Whether the one-character shortcuts work. */
  hasLetterShortcuts: boolean;
  playing: { until: number } | null;
  /** The step that is animated last. */
  motion: { before: PuzzleState; seconds: number; start: number } | null;
  notice: Notice | null;
  dialog: string | null;
  /** Of reading a file, from 0 to 1. */
  fileProgress: number | null;
  /** Goes up when the browser's history should get a new entry. */
  navigationCount: number;
  /** In the paper's units. */
  canvas: { width: number; height: number; pixel: number };
  system: { lang: string; theme: Theme };
}

export type Action = (state: State) => State;

/** From this speed on, steps pass faster than anyone can follow. */
const RACING_SPEED = 30;

export const defaultRoute = (library: Library) => Object.keys(library)[0] ?? "";

export const initialState = (library: Library): State => ({
  library,
  route: defaultRoute(library),
  display: { lang: null, theme: null, code: null, present: false, embed: false },
  puzzles: {},
  lessonProgress: {},
  lessonDraft: { text: "", past: [], future: [], caret: 0 },
  hasLetterShortcuts: true,
  playing: null,
  motion: null,
  notice: null,
  dialog: null,
  fileProgress: null,
  navigationCount: 0,
  canvas: { width: 1280, height: 420, pixel: 1 },
  system: { lang: "en", theme: "light" },
});

export const freshHistory = (puzzle: Puzzle, keys: Record<string, string> = {}): History => ({
  now: readKeys(puzzle, keys),
  past: [],
  future: [],
});

/** The open tab. In a written lesson it follows the scene. */
export const tabOf = (state: State): string =>
  state.route === LESSON_ROUTE ? onStage(state).puzzle.name : state.route;

/** The puzzle whose tab is open, with the user's own work on it. */
export function ownPuzzle(state: State) {
  const tab = tabOf(state);
  const { puzzle, lesson } = state.library[tab] as Library[string];
  return { puzzle, lesson, history: state.puzzles[tab] ?? freshHistory(puzzle) };
}

export const modeOf = (state: State): Mode =>
  state.route === LESSON_ROUTE ? "learn" : ownPuzzle(state).history.now.mode;

/** The lesson that is running, if any. */
export function lessonOf(state: State): Lesson | undefined {
  if (state.route === LESSON_ROUTE)
    return readLesson(state.library, state.lessonProgress[LESSON_ROUTE]?.text ?? "");
  const { lesson, history } = ownPuzzle(state);
  return history.now.mode === "learn" ? lesson : undefined;
}

/** The puzzle on stage with its history: the user's own, or that of a lesson's scene. */
export const onStage: (state: State) => {
  puzzle: Puzzle;
  history: History;
  now: PuzzleState;
  scene?: Scene;
} = memoized((state: State) => {
  const lesson = lessonOf(state);
  const scene = lesson && sceneOf(lesson, state.lessonProgress[state.route]);
  const { puzzle, history } = scene
    ? { puzzle: scene.puzzle, history: attemptOf(scene, state.lessonProgress[state.route]).history }
    : ownPuzzle(state);
  return { puzzle, history, now: history.now, scene };
});

/** @param history of the puzzle on stage */
export function withHistory(state: State, history: History): State {
  const { scene } = onStage(state);
  if (!scene) return withOwnHistory(state, history);
  return withProgress(state, withAttempt(state.lessonProgress[state.route], scene, { history }));
}

export const withOwnHistory = (state: State, history: History): State => ({
  ...state,
  puzzles: { ...state.puzzles, [state.route]: history },
});

export const withProgress = (state: State, progress: LessonProgress): State => ({
  ...state,
  lessonProgress: { ...state.lessonProgress, [state.route]: progress },
});

/** Turns to a written lesson, unless its text is refused. What was tried in the same text stays. */
export function withLessonText(state: State, text: string) {
  readLesson(state.library, text);
  const last = state.lessonProgress[LESSON_ROUTE];
  const progress = last?.text === text ? last : { text, scene: "1", attempts: {} };
  return withProgress({ ...state, route: LESSON_ROUTE }, progress);
}

/** Stops the clock and clears what belonged to the last thing on stage. */
export const resetStage = (state: State): State => ({
  ...state,
  playing: null,
  motion: null,
  notice: null,
  dialog: null,
});

export const languageOf = ({ display, system }: State) => display.lang ?? system.lang;

/** A projector washes dark colours out, so Present is always light. */
export const themeOf = ({ display, system }: State) =>
  display.present ? "light" : (display.theme ?? system.theme);

export const stageOf = (state: State): Stage => ({
  surface: { ...state.canvas, theme: themeOf(state) },
  isPresenting: state.display.present,
  isFastForwarding: state.playing !== null && onStage(state).now.speed >= RACING_SPEED,
});

/** Whether the state changes with every frame, so that words and the address had better lag. */
export const changesEveryFrame = (state: State) =>
  state.playing !== null || onStage(state).now.drag !== null;
