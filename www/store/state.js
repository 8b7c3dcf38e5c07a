// The page's one state, and which part of it is on stage.

import { memoized } from "../base/core.js";
import { attemptOf, sceneOf, withAttempt } from "../base/lessons/run.js";
import { LESSON_PAGE } from "../base/lessons/text.js";
import { readLesson } from "../base/lessons/written.js";
import { readKeys } from "../base/schema.js";

/** @import { Mine } from "./lessons/mine.js" */
/** @import { Run } from "../base/lessons/run.js" */
/** @import { Lesson, Scene } from "../base/lessons/scene.js" */
/** @import { Message } from "../locales/words.js" */
/** @import { Theme } from "../wasm/invariant_lab.js" */
/** @import { History } from "../base/history.js" */
/** @import { Mode, Puzzle, Stage } from "../base/puzzle.js" */

/** @typedef {Record<string, { puzzle: Puzzle, lesson?: Lesson }>} Library by name; the first is the default */
/** @typedef {{ lang: string | null, theme: Theme | null, code: "cpp" | "python" | null, present: boolean, embed: boolean }} Looks */
/** @typedef {{ lines: Message[], isError?: boolean, offer?: { label: Message, action: Action } }} Notice */

/**
 * @typedef {object} State
 * @property {Library} library
 * @property {string} page what a link names after its `#`: a puzzle, or a written lesson
 * @property {Looks} looks
 * @property {Record<string, History>} puzzles those that have been opened, by name
 * @property {Record<string, Run>} runs the lessons that have been opened, by their page
 * @property {Mine} mine the lesson that the user is writing
 * @property {boolean} letterKeys whether the one-character shortcuts work
 * @property {{ until: number } | null} playing
 * @property {{ before: any, seconds: number, start: number } | null} motion the step that is animated last
 * @property {Notice | null} notice
 * @property {string | null} dialog
 * @property {number | null} progress of reading a file, from 0 to 1
 * @property {number} visits goes up when the browser's history should get a new entry
 * @property {{ width: number, height: number, pixel: number }} canvas in the paper's units
 * @property {{ lang: string, theme: Theme }} system
 */

/** @typedef {(state: State) => State} Action */

/** From this speed on, steps pass faster than anyone can follow. */
const RACING_SPEED = 30;

/** @param {Library} library */
export const firstPage = (library) => Object.keys(library)[0] ?? "";

/** @param {Library} library @returns {State} */
export const initialState = (library) => ({
  library,
  page: firstPage(library),
  looks: { lang: null, theme: null, code: null, present: false, embed: false },
  puzzles: {},
  runs: {},
  mine: { text: "", past: [], future: [], caret: 0 },
  letterKeys: true,
  playing: null,
  motion: null,
  notice: null,
  dialog: null,
  progress: null,
  visits: 0,
  canvas: { width: 1280, height: 420, pixel: 1 },
  system: { lang: "en", theme: "light" },
});

/** @param {Puzzle} puzzle @param {Record<string, string>} [keys] @returns {History} */
export const freshHistory = (puzzle, keys = {}) => ({
  now: readKeys(puzzle, keys),
  past: [],
  future: [],
});

/** The open tab. In a written lesson it follows the scene. @param {State} state @returns {string} */
export const tabOf = (state) =>
  state.page === LESSON_PAGE ? onStage(state).puzzle.name : state.page;

/** The puzzle whose tab is open, with the user's own work on it. @param {State} state */
export function ownPuzzle(state) {
  const tab = tabOf(state);
  const { puzzle, lesson } = /** @type {Library[string]} */ (state.library[tab]);
  return { puzzle, lesson, history: state.puzzles[tab] ?? freshHistory(puzzle) };
}

/** @param {State} state @returns {Mode} */
export const modeOf = (state) =>
  state.page === LESSON_PAGE ? "learn" : ownPuzzle(state).history.now.mode;

/** The lesson that is running, if any. @param {State} state @returns {Lesson | undefined} */
export function lessonOf(state) {
  if (state.page === LESSON_PAGE)
    return readLesson(state.library, state.runs[LESSON_PAGE]?.text ?? "");
  const { lesson, history } = ownPuzzle(state);
  return history.now.mode === "learn" ? lesson : undefined;
}

/**
 * The puzzle on stage with its history: the user's own, or that of a lesson's scene.
 * @type {(state: State) => { puzzle: Puzzle, history: History, now: any, scene?: Scene }}
 */
export const onStage = memoized((/** @type {State} */ state) => {
  const lesson = lessonOf(state);
  const scene = lesson && sceneOf(lesson, state.runs[state.page]);
  const { puzzle, history } = scene
    ? { puzzle: scene.puzzle, history: attemptOf(scene, state.runs[state.page]).history }
    : ownPuzzle(state);
  return { puzzle, history, now: history.now, scene };
});

/** @param {State} state @param {History} history of the puzzle on stage @returns {State} */
export function withHistory(state, history) {
  const { scene } = onStage(state);
  if (!scene) return withOwnHistory(state, history);
  return withRun(state, withAttempt(state.runs[state.page], scene, { history }));
}

/** @param {State} state @param {History} history @returns {State} */
export const withOwnHistory = (state, history) => ({
  ...state,
  puzzles: { ...state.puzzles, [state.page]: history },
});

/** @param {State} state @param {Run} run @returns {State} */
export const withRun = (state, run) => ({ ...state, runs: { ...state.runs, [state.page]: run } });

/** Turns to a written lesson, unless its text is refused. What was tried in the same text stays. @param {State} state @param {string} text */
export function withLessonText(state, text) {
  readLesson(state.library, text);
  const last = state.runs[LESSON_PAGE];
  const run = last?.text === text ? last : { text, scene: "1", attempts: {} };
  return withRun({ ...state, page: LESSON_PAGE }, run);
}

/** Stops the clock and clears what belonged to the last thing on stage. @param {State} state @returns {State} */
export const cleared = (state) => ({
  ...state,
  playing: null,
  motion: null,
  notice: null,
  dialog: null,
});

/** @param {State} state */
export const languageOf = ({ looks, system }) => looks.lang ?? system.lang;

/** A projector washes dark colours out, so Present is always light. @param {State} state */
export const themeOf = ({ looks, system }) =>
  looks.present ? "light" : (looks.theme ?? system.theme);

/** @param {State} state @returns {Stage} */
export const stageOf = (state) => ({
  paper: { ...state.canvas, theme: themeOf(state) },
  isPresenting: state.looks.present,
  isRacing: state.playing !== null && onStage(state).now.speed >= RACING_SPEED,
});

/** Whether the state changes with every frame, so that words and the address had better lag. @param {State} state */
export const isInFlux = (state) => state.playing !== null || onStage(state).now.grip !== null;
