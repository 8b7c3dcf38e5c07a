// The actions that change the puzzle on stage, and those that move between puzzles and modes.

import type { Command } from "../base/command.ts";
import type { History } from "../base/history.ts";
import { editedFields, hasMoved, record, redone, undone } from "../base/history.ts";
import { LESSON_ROUTE } from "../base/lessons/text.ts";
import type { Puzzle } from "../base/puzzle.ts";
import type { Mode, PuzzleState } from "../base/schema.ts";
import { lossesOf, update } from "../base/schema.ts";
import { message } from "../locales/words.ts";
import type { Action, DisplaySettings, Notice, State } from "./state.ts";
import {
  freshHistory,
  modeOf,
  onStage,
  ownPuzzle,
  resetStage,
  stageOf,
  tabOf,
  withHistory,
  withOwnHistory,
  withProgress,
} from "./state.ts";

/** A step by hand is worth seeing, whatever the speed of play. */
const FASTEST_BY_HAND = 2;

function motionOf(
  puzzle: Puzzle,
  before: PuzzleState,
  now: PuzzleState,
  speed: number,
  start = 0,
): State["motion"] {
  const [from, to] = [before, now].map((state) => puzzle.timeline.track(state).position);
  if (from === undefined || to === undefined || from === to) return null;
  const { seconds } = puzzle.timeline.track(to > from ? now : before);
  return { before, seconds: seconds(Math.min(from, to), Math.max(from, to)) / speed, start };
}

/**
 * Runs a command of the puzzle on stage. Every change to a puzzle's state goes through here.
 * @param isPlayback whether the clock runs it, rather than a user
 */
export const execute =
  <S extends PuzzleState = PuzzleState>(command: Command<S>, isPlayback = false): Action =>
  (state) => {
    const { puzzle, history, now: before, scene } = onStage(state);
    // A puzzle's commands are only sent while that puzzle is on stage.
    const outcome = command(before as S, stageOf(state));
    const { patch = {}, animate, playUntil, merge, notes = [], dialog = state.dialog } = outcome;
    if (Object.keys(outcome).length === 0) return state;

    const now = update(puzzle, before, patch);
    const { position, end } = puzzle.timeline.track(now);
    const edited = editedFields(puzzle, before, now);
    const isNewInput = edited.some(([, { kind }]) => kind === "input") || now.mode !== before.mode;
    if (isNewInput && scene?.isFixed) return state;
    const isStep = edited.length > 0 && merge !== "stroke";
    const next = withHistory(state, isStep ? record(history, now) : { ...history, now });

    const stopsPlay =
      hasMoved(puzzle, before, now) || puzzle.state.activity(now) !== puzzle.state.activity(before);
    const speed = isPlayback ? now.speed : Math.min(now.speed, FASTEST_BY_HAND);
    const until = playUntil === true ? end : playUntil;
    const losses = [...(outcome.losses ?? []), ...lossesOf(puzzle, before, now, patch)];
    const lines = [...notes, ...losses];
    const offer = losses.length > 0 ? { label: message("play.undo"), action: undo } : undefined;
    const lastNotice = edited.length > 0 && !merge ? null : state.notice;
    const after = {
      ...next,
      ...(stopsPlay && { playing: null, motion: null }),
      ...(animate && {
        motion: motionOf(puzzle, before, now, speed, animate === true ? 0 : animate),
      }),
      ...(until !== undefined && { playing: position < until ? { until } : null }),
      notice: lines.length > 0 ? { lines, offer } : lastNotice,
      dialog,
      navigationCount: state.navigationCount + Number(isNewInput && !merge),
    };
    return outcome.followUp ? execute(outcome.followUp)(after) : after;
  };

const inHistory =
  (travel: (puzzle: Puzzle, history: History) => History): Action =>
  (state) => {
    const { puzzle, history, now: before } = onStage(state);
    const next = travel(puzzle, history);
    if (next === history) return state;
    const isOneStep =
      Math.abs(
        puzzle.timeline.track(next.now).position - puzzle.timeline.track(before).position,
      ) === 1 &&
      puzzle.state.activity(next.now) === puzzle.state.activity(before) &&
      editedFields(puzzle, before, next.now).every(([, { kind }]) => kind === "work");
    const motion = isOneStep ? motionOf(puzzle, before, next.now, FASTEST_BY_HAND) : null;
    return { ...withHistory(resetStage(state), next), motion };
  };

export const undo = inHistory(undone);
export const redo = inHistory(redone);

/** The user's own work on the open tab's puzzle, in a mode. */
export const openOwn =
  (mode: Mode): Action =>
  (state) => {
    const [route, { puzzle }] = [tabOf(state), ownPuzzle(state)];
    const history = state.puzzles[route] ?? freshHistory(puzzle, { mode });
    const now = update(puzzle, history.now, { mode });
    const next = { ...resetStage(state), route, navigationCount: state.navigationCount + 1 };
    return withOwnHistory(next, { ...history, now });
  };

/** Leaves the written lesson, if it is on stage, so that the same way back returns to it. */
function leaving(state: State, leftBy: "mode" | "tab"): State {
  const written = state.route === LESSON_ROUTE && state.lessonProgress[LESSON_ROUTE];
  return written ? withProgress(state, { ...written, leftBy }) : state;
}

/** The written lesson again, if it was left in this way and is on this tab's puzzle. */
function returning(state: State, leftBy: "mode" | "tab", tab: string) {
  const written = state.lessonProgress[LESSON_ROUTE];
  if (written?.leftBy !== leftBy) return undefined;
  const next = {
    ...resetStage(state),
    route: LESSON_ROUTE,
    navigationCount: state.navigationCount + 1,
  };
  return tabOf(next) === tab ? withProgress(next, { ...written, leftBy: undefined }) : undefined;
}

export const switchMode =
  (mode: Mode): Action =>
  (state) => {
    if (mode === modeOf(state)) return state;
    const lesson = mode === "learn" && returning(state, "mode", tabOf(state));
    return lesson || openOwn(mode)(leaving(state, "mode"));
  };

/** A puzzle opens first in the mode that the other is in. */
export const switchPuzzle =
  (route: string): Action =>
  (state) => {
    const puzzle = state.library[route]?.puzzle;
    if (!puzzle || route === tabOf(state)) return state;
    const lesson = returning(state, "tab", route);
    if (lesson) return lesson;
    const mode = modeOf(state);
    const history =
      state.puzzles[route] ?? freshHistory(puzzle, puzzle.modes.includes(mode) ? { mode } : {});
    return withOwnHistory(
      { ...resetStage(leaving(state, "tab")), route, navigationCount: state.navigationCount + 1 },
      history,
    );
  };

export const setDisplay =
  (display: Partial<DisplaySettings>): Action =>
  (state) => ({ ...state, display: { ...state.display, ...display } });

export const notify =
  (notice: Notice | null): Action =>
  (state) => ({ ...state, notice });

export const openDialog =
  (dialog: string | null): Action =>
  (state) => ({ ...state, dialog, playing: null });
