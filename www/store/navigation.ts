// The actions that move between modes, roles and puzzles. None of them replaces the user's work.

import { isEdited } from "../base/history.ts";
import { LESSON_ROUTE } from "../base/lessons/text.ts";
import type { Fields, Keys, Mode } from "../base/schema.ts";
import { carriedInput, historyOf, switchActivity } from "../base/workspace.ts";
import { message } from "../locales/words.ts";
import { execute } from "./actions.ts";
import type { Action, State } from "./state.ts";
import { modeOf, navigated, ownPuzzle, tabOf, withProgress, withWorkspace } from "./state.ts";

/** Shows the user's own work on the open tab's puzzle, in the activity that `target` names. */
export const openActivity =
  (target: Keys): Action =>
  (state) => {
    const { puzzle, workspace: before } = ownPuzzle(state, target);
    const { workspace, offered } = switchActivity(puzzle, before, target);
    const next = withWorkspace({ ...navigated(state), route: tabOf(state) }, workspace);
    const offering = (patch: Fields, kept: "jumps" | "trick" | "test") => {
      const offer = { label: message(`kept.use-${kept}`), action: execute(() => ({ patch })) };
      return { ...next, notice: { lines: [message(`kept.${kept}`)], offer } };
    };
    if (offered) return offering(offered, puzzle.name);
    const [left, { now }] = [historyOf(before).now, historyOf(workspace)];
    const test = left.origin === "test" && now.mode !== "learn" && carriedInput(puzzle, left);
    return test && isEdited(puzzle, now, { ...now, ...test }) ? offering(test, "test") : next;
  };

/** If a written lesson is on stage, notes how it is being left, so that the way back returns to it. */
function leaveWrittenLesson(state: State, leftBy: "mode" | "tab"): State {
  const progress = state.route === LESSON_ROUTE && state.lessonProgress[LESSON_ROUTE];
  return progress ? withProgress(state, { ...progress, leftBy }) : state;
}

/** Returns to the written lesson, if it was left in this way and its scene is on this tab's puzzle. */
function returnToWrittenLesson(state: State, leftBy: "mode" | "tab", tab: string) {
  const progress = state.lessonProgress[LESSON_ROUTE];
  if (progress?.leftBy !== leftBy) return undefined;
  const next = { ...navigated(state), route: LESSON_ROUTE };
  return tabOf(next) === tab ? withProgress(next, { ...progress, leftBy: undefined }) : undefined;
}

export const switchMode =
  (mode: Mode): Action =>
  (state) => {
    if (mode === modeOf(state)) return state;
    const lesson = mode === "learn" && returnToWrittenLesson(state, "mode", tabOf(state));
    return lesson || openActivity({ mode })(leaveWrittenLesson(state, "mode"));
  };

/** A puzzle that is opened for the first time starts in the mode that the other is in. */
export const switchPuzzle =
  (route: string): Action =>
  (state) => {
    const puzzle = state.library[route]?.puzzle;
    if (!puzzle || route === tabOf(state)) return state;
    const lesson = returnToWrittenLesson(state, "tab", route);
    if (lesson) return lesson;
    const mode = modeOf(state);
    const keys: Keys = puzzle.modes.includes(mode) ? { mode } : {};
    const next = { ...navigated(leaveWrittenLesson(state, "tab")), route };
    return withWorkspace(next, ownPuzzle(next, keys).workspace);
  };
