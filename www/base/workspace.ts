// A user's work on one puzzle. Each activity, which is a mode or a role within Play, has its own state
// and its own undo history, so nothing that is done in one can undo or wipe the work in another.

import type { History } from "./history.ts";
import { holdsWork, isEdited, linkedHistory, newHistory, record } from "./history.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Fields, PuzzleState } from "./schema.ts";
import {
  isUndoable,
  isUsedIn,
  ofKind,
  pickFields,
  readKeys,
  resetFields,
  update,
  withoutTransient,
} from "./schema.ts";

export interface Workspace {
  /** The activities that have been opened, by name. */
  histories: Record<string, History>;
  /** The activity on show. */
  activity: string;
  /**
   * The activity whose board or grid is carried to the next. It is the one on show, unless that has
   * a test input, or kept work on an older board and the user has done nothing there since.
   */
  inputFrom: string;
}

export const historyOf = ({ histories, activity }: Workspace) => histories[activity] as History;

/** Puts a history on show, as that of the activity that its state is in. */
export function withActivity(
  puzzle: Puzzle,
  workspace: Workspace | undefined,
  history: History,
): Workspace {
  const activity = puzzle.state.activity(history.now);
  return {
    histories: { ...workspace?.histories, [activity]: history },
    activity,
    inputFrom: activity,
  };
}

/** Replaces the history on show. An edit or an undo also makes its board the one to carry over. */
export function withShownHistory(
  puzzle: Puzzle,
  workspace: Workspace,
  history: History,
): Workspace {
  const next = withActivity(puzzle, workspace, history);
  return history.past === historyOf(workspace).past || history.now.origin === "test"
    ? { ...next, inputFrom: workspace.inputFrom }
    : next;
}

/** The board or grid, with all that belongs to it. */
export const carriedInput = (puzzle: Puzzle, state: PuzzleState) =>
  pickFields(puzzle, state, ({ kind, isCarried }) => kind === "input" && isCarried);

/**
 * The history of the activity that `target` names, such as `{ mode: "play" }`. An activity that is
 * opened for the first time starts with `input`.
 */
export function historyFor(
  puzzle: Puzzle,
  workspace: Workspace,
  target: Fields,
  input: Fields,
): History {
  const from = { ...historyOf(workspace).now, ...target };
  const history =
    workspace.histories[puzzle.state.activity(from)] ??
    newHistory({ ...readKeys(puzzle, {}), ...input });
  const carried = pickFields(
    puzzle,
    from,
    ({ kind, isCarried }) => kind === "activity" || (kind === "setting" && isCarried),
  );
  return { ...history, now: withoutTransient(puzzle, { ...history.now, ...carried }) };
}

/**
 * Switches to the activity that `target` names, and carries the board or grid over. If that would
 * replace work, the work stays and the new input is returned as `offered`.
 */
export function switchActivity(
  puzzle: Puzzle,
  workspace: Workspace,
  target: Fields,
): { workspace: Workspace; offered?: Fields } {
  const { inputFrom } = workspace;
  const source = historyOf({ ...workspace, activity: inputFrom });
  // The inputs of Find my bug stay in Check, so the board from before them is the one to carry.
  const own = [...source.past, source.now].findLast(({ origin }) => origin !== "test");
  const input = own ? carriedInput(puzzle, own) : {};
  const history = historyFor(puzzle, workspace, target, input);
  const unchanged = withActivity(puzzle, workspace, history);
  const now = update(puzzle, history.now, input);
  if (!isEdited(puzzle, history.now, now)) return { workspace: unchanged };
  if (holdsWork(puzzle, history)) return { workspace: { ...unchanged, inputFrom }, offered: input };
  return { workspace: withActivity(puzzle, workspace, record(history, now)) };
}

/** A state without the input and work of the other activities. */
function ownPart(puzzle: Puzzle, state: PuzzleState) {
  const activity = puzzle.state.activity(state);
  return resetFields(
    puzzle,
    state,
    (field) => isUndoable(field) && !field.isCarried && !isUsedIn(field, activity),
  );
}

/**
 * Opens a linked state in its activity. A link may hold work for other activities too, such as a game
 * beside `mode=watch`. Each of those gets its part.
 */
export function withLinked(
  puzzle: Puzzle,
  workspace: Workspace | undefined,
  linked: PuzzleState,
): Workspace {
  const open = (next: Workspace | undefined, now: PuzzleState) => {
    const replaced = next?.histories[puzzle.state.activity(now)];
    return withActivity(puzzle, next, linkedHistory(puzzle, now, replaced));
  };
  const own = ownPart(puzzle, linked);
  const unplaced = resetFields(puzzle, linked, ofKind("position"));
  const others = puzzle.state.activities.flatMap((target) => {
    const other = ownPart(puzzle, { ...unplaced, ...target });
    return isEdited(puzzle, other, ownPart(puzzle, { ...own, ...target })) ? [other] : [];
  });
  return open(others.reduce(open, workspace), own);
}
