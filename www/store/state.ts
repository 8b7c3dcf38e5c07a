// The page's one state, and the selectors that read it. The stage is the canvas with its words and
// controls, and `onStage` tells what it shows.

import type { Stage } from "../base/command.ts";
import { memoized } from "../base/core.ts";
import type { History } from "../base/history.ts";
import type { Attempt, LessonProgress } from "../base/lessons/progress.ts";
import { attemptOf, sceneNamed, withAttempt } from "../base/lessons/progress.ts";
import type { Lesson, Scene } from "../base/lessons/scene.ts";
import { LESSON_ROUTE } from "../base/lessons/text.ts";
import { readLesson } from "../base/lessons/written.ts";
import type { Library, Puzzle } from "../base/puzzle.ts";
import type { CodeTab, Keys, Mode, PuzzleState } from "../base/schema.ts";
import { readKeys } from "../base/schema.ts";
import type { Workspace } from "../base/workspace.ts";
import { historyOf, withLinked, withShownHistory } from "../base/workspace.ts";
import type { Message } from "../locales/words.ts";
import type { Theme } from "../wasm/invariant_lab.js";
import type { LessonDraft } from "./lessons/draft.ts";

/** How the page is shown. Each is a link key, and null follows the system or the default. */
export type DisplaySettings = {
  lang: string | null;
  theme: Theme | null;
  code: CodeTab | null;
  present: boolean;
  embed: 0 | 1 | "figure";
  loop: boolean;
};

/** A message that floats over the page, with at most one button. */
export type Notice = {
  lines: Message[];
  isError?: boolean;
  offer?: { label: Message; action: Action };
};

export interface State {
  library: Library;
  /** What a link names after its `#`: a puzzle, or "lesson" for a written lesson. */
  route: string;
  display: DisplaySettings;
  /** The user's own work on each puzzle that has been opened, by the puzzle's name. */
  workspaces: Record<string, Workspace>;
  /** What has been done in each lesson that has been opened, by its route. */
  lessonProgress: Record<string, LessonProgress>;
  /** The lesson that the user is writing. */
  lessonDraft: LessonDraft;
  /** Whether the one-character shortcuts work. */
  hasLetterShortcuts: boolean;
  /** While playback runs, the position at which it will stop. */
  playing: { until: number } | null;
  /** The latest animated step. It leads from `before` to the present, and begins at the fraction `start`. */
  motion: { before: PuzzleState; seconds: number; start: number; isReplay?: boolean } | null;
  notice: Notice | null;
  /** The name of the open dialog. */
  dialog: string | null;
  /** Goes up when the browser's history should get a new entry. */
  navigationCount: number;
  /** The size of the canvas, and of one of its pixels, in the units of the drawing. */
  canvas: { width: number; height: number; pixel: number };
  /** The browser's own preferences. */
  system: { lang: string; theme: Theme };
}

export type Action = (state: State) => State;

/** From this speed on, steps pass faster than anyone can follow. */
const FAST_FORWARD_SPEED = 30;

export const defaultRoute = (library: Library) => Object.keys(library)[0] ?? "";

export const initialState = (library: Library): State => ({
  library,
  route: defaultRoute(library),
  display: { lang: null, theme: null, code: null, present: false, embed: 0, loop: false },
  workspaces: {},
  lessonProgress: {},
  lessonDraft: { text: "", past: [], future: [] },
  hasLetterShortcuts: true,
  playing: null,
  motion: null,
  notice: null,
  dialog: null,
  navigationCount: 0,
  canvas: { width: 1280, height: 420, pixel: 1 },
  system: { lang: "en", theme: "light" },
});

/** The name of the puzzle whose tab is open. In a written lesson it follows the scene. */
export const tabOf = (state: State): string =>
  state.route === LESSON_ROUTE ? onStage(state).puzzle.name : state.route;

/**
 * The puzzle whose tab is open, with the user's own work on it, even while a lesson is on stage. If it
 * has not been opened yet, it starts from `keys`.
 */
export function ownPuzzle(state: State, keys: Keys = {}) {
  const tab = tabOf(state);
  const { puzzle, lesson } = state.library[tab] as Library[string];
  const workspace = state.workspaces[tab] ?? withLinked(puzzle, undefined, readKeys(puzzle, keys));
  return { puzzle, lesson, workspace, history: historyOf(workspace) };
}

export const modeOf = (state: State): Mode =>
  state.route === LESSON_ROUTE ? "learn" : ownPuzzle(state).history.now.mode;

/** The lesson that is on stage, if any. */
export function lessonOf(state: State): Lesson | undefined {
  if (state.route === LESSON_ROUTE)
    return readLesson(state.library, state.lessonProgress[LESSON_ROUTE]?.text ?? "");
  const { lesson, history } = ownPuzzle(state);
  return history.now.mode === "learn" ? lesson : undefined;
}

interface OnStage {
  puzzle: Puzzle;
  history: History;
  now: PuzzleState;
  scene?: Scene;
}

/** What the user sees and acts on: their own work in the present mode, or a lesson's scene. */
export const onStage = memoized((state: State): OnStage => {
  const lesson = lessonOf(state);
  if (!lesson) {
    const { puzzle, history } = ownPuzzle(state);
    return { puzzle, history, now: history.now };
  }
  const progress = state.lessonProgress[state.route];
  const scene = sceneNamed(lesson, progress?.scene);
  const { history } = attemptOf(scene, progress);
  return { puzzle: scene.puzzle, history, now: history.now, scene };
});

/** Replaces the history of what is on stage. */
export function withHistory(state: State, history: History): State {
  const { puzzle, scene } = onStage(state);
  if (scene) return withChange(state, scene, { history });
  return withWorkspace(state, withShownHistory(puzzle, ownPuzzle(state).workspace, history));
}

export const withWorkspace = (state: State, workspace: Workspace): State => ({
  ...state,
  workspaces: { ...state.workspaces, [state.route]: workspace },
});

export const withProgress = (state: State, progress: LessonProgress): State => ({
  ...state,
  lessonProgress: { ...state.lessonProgress, [state.route]: progress },
});

/** Changes the attempt at a scene of the lesson on stage, and shows that scene. */
export const withChange = (state: State, scene: Scene, change: Partial<Attempt>) =>
  withProgress(state, withAttempt(state.lessonProgress[state.route], scene, change));

/** Puts a written lesson on stage, or throws if its text is refused. The same text keeps its progress. */
export function withLessonText(state: State, text: string) {
  readLesson(state.library, text);
  const last = state.lessonProgress[LESSON_ROUTE];
  const progress = last?.text === text ? last : { text, scene: "1", attempts: {} };
  return withProgress({ ...state, route: LESSON_ROUTE }, progress);
}

/** Stops playback, and closes the notice and the dialog, before something else comes on stage. */
export const resetStage = (state: State): State => ({
  ...state,
  playing: null,
  motion: null,
  notice: null,
  dialog: null,
});

/** Like `resetStage`, for a change that gets a new entry in the browser's history. */
export const navigated = (state: State): State => ({
  ...resetStage(state),
  navigationCount: state.navigationCount + 1,
});

/** The tab of the Method panel for a state that is on stage or on paper. */
export const codeTabOf = ({ display }: State, { codeTab }: PuzzleState) =>
  codeTab ?? display.code ?? "cpp";

export const languageOf = ({ display, system }: State) => display.lang ?? system.lang;

/** A projector washes dark colours out, so Present is always light. */
export const themeOf = ({ display, system }: State) =>
  display.present ? "light" : (display.theme ?? system.theme);

export function layoutOf({ display: { present, embed } }: State) {
  if (present) return "present";
  return ({ 0: "full", 1: "embed", figure: "figure" } as const)[embed];
}

export const stageOf = (state: State): Stage => ({
  surface: { ...state.canvas, theme: themeOf(state) },
  isFastForwarding: state.playing !== null && onStage(state).now.speed >= FAST_FORWARD_SPEED,
});

/** During playback or a drag, the words and the address are updated less often than the picture. */
export const changesEveryFrame = (state: State) =>
  state.playing !== null || onStage(state).now.drag !== null;
