// The actions that change the puzzle on stage, and those that move between puzzles and modes.

import { editedFields, hasMoved, record, redone, undone } from "../base/history.js";
import { LESSON_PAGE } from "../base/lessons/text.js";
import { lossesOf, update } from "../base/schema.js";
import { message } from "../locales/words.js";
import {
  cleared,
  freshHistory,
  modeOf,
  onStage,
  ownPuzzle,
  stageOf,
  tabOf,
  withHistory,
  withOwnHistory,
  withRun,
} from "./state.js";

/** @import { History } from "../base/history.js" */
/** @import { Command, Mode, Puzzle } from "../base/puzzle.js" */
/** @import { Action, Looks, Notice, State } from "./state.js" */

/** A step by hand is worth seeing, whatever the speed of play. */
const FASTEST_BY_HAND = 2;

/** @param {Puzzle} puzzle @param {any} before @param {any} now @param {number} speed @param {number} [start] @returns {State["motion"]} */
function motionOf(puzzle, before, now, speed, start = 0) {
  const [from, to] = [before, now].map((state) => puzzle.track(state).position);
  if (from === undefined || to === undefined || from === to) return null;
  const { seconds } = puzzle.track(to > from ? now : before);
  return { before, seconds: seconds(Math.min(from, to), Math.max(from, to)) / speed, start };
}

/**
 * Runs a command of the puzzle on stage. Every change to a puzzle's state goes through here.
 * @param {Command<any>} command
 * @param {boolean} [isPlayback] whether the clock runs it, rather than a user
 * @returns {Action}
 */
export const run =
  (command, isPlayback = false) =>
  (state) => {
    const { puzzle, history, now: before, scene } = onStage(state);
    const outcome = command(before, stageOf(state));
    const { patch = {}, glides, plays, joins, notes = [], dialog = state.dialog } = outcome;
    if (Object.keys(outcome).length === 0) return state;

    const now = update(puzzle, before, patch);
    const { position, end } = puzzle.track(now);
    const edited = editedFields(puzzle, before, now);
    const isNewInput = edited.some(([, { kind }]) => kind === "input") || now.mode !== before.mode;
    if (isNewInput && scene?.isFixed) return state;
    const isStep = edited.length > 0 && joins !== "stroke";
    const next = withHistory(state, isStep ? record(history, now) : { ...history, now });

    const stopsPlay =
      hasMoved(puzzle, before, now) || puzzle.activity(now) !== puzzle.activity(before);
    const speed = isPlayback ? now.speed : Math.min(now.speed, FASTEST_BY_HAND);
    const until = plays === true ? end : plays;
    const losses = [...(outcome.losses ?? []), ...lossesOf(puzzle, before, now, patch)];
    const lines = [...notes, ...losses];
    const offer = losses.length > 0 ? { label: message("play.undo"), action: undo } : undefined;
    const lastNotice = edited.length > 0 && !joins ? null : state.notice;
    const after = {
      ...next,
      ...(stopsPlay && { playing: null, motion: null }),
      ...(glides && { motion: motionOf(puzzle, before, now, speed, glides === true ? 0 : glides) }),
      ...(until !== undefined && { playing: position < until ? { until } : null }),
      notice: lines.length > 0 ? { lines, offer } : lastNotice,
      dialog,
      visits: state.visits + Number(isNewInput && !joins),
    };
    return outcome.next ? run(outcome.next)(after) : after;
  };

/** @param {(puzzle: Puzzle, history: History) => History} travel @returns {Action} */
const inHistory = (travel) => (state) => {
  const { puzzle, history, now: before } = onStage(state);
  const next = travel(puzzle, history);
  if (next === history) return state;
  const isOneStep =
    Math.abs(puzzle.track(next.now).position - puzzle.track(before).position) === 1 &&
    puzzle.activity(next.now) === puzzle.activity(before) &&
    editedFields(puzzle, before, next.now).every(([, { kind }]) => kind === "work");
  const motion = isOneStep ? motionOf(puzzle, before, next.now, FASTEST_BY_HAND) : null;
  return { ...withHistory(cleared(state), next), motion };
};

export const undo = inHistory(undone);
export const redo = inHistory(redone);

/** The user's own work on the open tab's puzzle, in a mode. @param {Mode} mode @returns {Action} */
export const openOwn = (mode) => (state) => {
  const [page, { puzzle }] = [tabOf(state), ownPuzzle(state)];
  const history = state.puzzles[page] ?? freshHistory(puzzle, { mode });
  const now = update(puzzle, history.now, { mode });
  const next = { ...cleared(state), page, visits: state.visits + 1 };
  return withOwnHistory(next, { ...history, now });
};

/** Leaves the written lesson, if it is on stage, so that the same way back returns to it. @param {State} state @param {"mode" | "tab"} leftBy @returns {State} */
function leaving(state, leftBy) {
  const written = state.page === LESSON_PAGE && state.runs[LESSON_PAGE];
  return written ? withRun(state, { ...written, leftBy }) : state;
}

/** The written lesson again, if it was left in this way and is on this tab's puzzle. @param {State} state @param {"mode" | "tab"} leftBy @param {string} tab */
function returning(state, leftBy, tab) {
  const written = state.runs[LESSON_PAGE];
  if (written?.leftBy !== leftBy) return undefined;
  const next = { ...cleared(state), page: LESSON_PAGE, visits: state.visits + 1 };
  return tabOf(next) === tab ? withRun(next, { ...written, leftBy: undefined }) : undefined;
}

/** @param {Mode} mode @returns {Action} */
export const switchMode = (mode) => (state) => {
  if (mode === modeOf(state)) return state;
  const lesson = mode === "learn" && returning(state, "mode", tabOf(state));
  return lesson || openOwn(mode)(leaving(state, "mode"));
};

/** A puzzle opens first in the mode that the other is in. @param {string} page @returns {Action} */
export const switchPuzzle = (page) => (state) => {
  const puzzle = state.library[page]?.puzzle;
  if (!puzzle || page === tabOf(state)) return state;
  const lesson = returning(state, "tab", page);
  if (lesson) return lesson;
  const mode = modeOf(state);
  const history =
    state.puzzles[page] ?? freshHistory(puzzle, puzzle.modes.includes(mode) ? { mode } : {});
  return withOwnHistory(
    { ...cleared(leaving(state, "tab")), page, visits: state.visits + 1 },
    history,
  );
};

/** @param {Partial<Looks>} looks @returns {Action} */
export const setLooks = (looks) => (state) => ({ ...state, looks: { ...state.looks, ...looks } });

/** @param {Notice | null} notice @returns {Action} */
export const notify = (notice) => (state) => ({ ...state, notice });

/** @param {string | null} dialog @returns {Action} */
export const openDialog = (dialog) => (state) => ({ ...state, dialog, playing: null });
