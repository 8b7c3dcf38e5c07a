// Undo and redo. A history is a list of whole states, so every kind of change is undone alike.

import type { Puzzle } from "./puzzle.ts";
import type { PuzzleState } from "./schema.ts";
import { changedFields, isUndoable, pickFields, withoutTransient } from "./schema.ts";
import type { Track } from "./track.ts";

/** In both lists, the step that is nearest to `now` comes last. */
export type History = { now: PuzzleState; past: PuzzleState[]; future: PuzzleState[] };

const STEPS_KEPT = 1000;
/** Each edit of a large board is a whole new text, so the steps are bounded by size too. */
const CHARACTERS_KEPT = 30_000_000;

export const newHistory = (now: PuzzleState): History => ({ now, past: [], future: [] });

/** The fields of the input and the work that differ between two states. */
const editedFields = (puzzle: Puzzle, from: PuzzleState, to: PuzzleState) =>
  changedFields(puzzle, from, to).filter(([, field]) => isUndoable(field));

export const isEdited = (puzzle: Puzzle, from: PuzzleState, to: PuzzleState) =>
  editedFields(puzzle, from, to).length > 0;

export const hasSameInput = (puzzle: Puzzle, from: PuzzleState, to: PuzzleState) =>
  editedFields(puzzle, from, to).every(([, { kind }]) => kind === "work");

/** Whether the input, the work or the position on the timeline differs. */
export const hasMoved = (puzzle: Puzzle, from: PuzzleState, to: PuzzleState) =>
  puzzle.timeline.track(from).position !== puzzle.timeline.track(to).position ||
  isEdited(puzzle, from, to);

/** Whether a history holds work of the user's. Moves that were undone count, since Redo brings them back. */
export const holdsWork = (puzzle: Puzzle, { now, future }: History) =>
  [now, ...future].some((state) => state.origin === "built" || puzzle.state.hasWork(state));

/** The latest steps that fit the bounds. The last one is kept whatever its size. */
function bounded(steps: PuzzleState[]) {
  const texts = new Set();
  let room = CHARACTERS_KEPT;
  const tooOld = steps.findLastIndex((step) => {
    for (const value of Object.values(step)) {
      if (typeof value !== "string" || texts.has(value)) continue;
      texts.add(value);
      room -= value.length;
    }
    return room < 0;
  });
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-STEPS_KEPT);
}

/** Goes on to `now`, as a step that can be undone. */
export const record = (history: History, now: PuzzleState): History => ({
  now,
  // A copy lets go of all that was memoized for the state, which is several times its size.
  past: bounded([...history.past, { ...history.now }]),
  future: [],
});

/**
 * The history after a link is opened. The moves of its game become steps to undo and redo, except
 * for the first `fixedSteps`. What the link replaces stays an undo away.
 */
export function linkedHistory(
  puzzle: Puzzle,
  now: PuzzleState,
  replaced?: History,
  fixedSteps = 0,
): History {
  // A link to the same work is no edit, so the steps and the typing stay.
  if (replaced && !isEdited(puzzle, replaced.now, now)) {
    const { pendingInputs, origin } = replaced.now;
    return { ...replaced, now: { ...now, pendingInputs, origin } };
  }
  const { earlier, later } = puzzle.state.historyFromLink(now);
  const states = (patches: object[]) => patches.map((patch) => ({ ...now, ...patch }));
  const past = replaced ? record(replaced, now).past : [];
  return {
    now,
    past: [...past, ...states(earlier.slice(fixedSteps))],
    future: states(later).reverse(),
  };
}

/**
 * The patches that lead to the stops before and after the present position, as far as undo reaches,
 * and always to both ends. `patchAt` gives an empty list for a position that is no step.
 */
export function stepsAround<Patch>(
  { stops, position, end }: Track,
  patchAt: (position: number) => Patch | [],
) {
  const here = stops.at(position);
  const first = Math.max(here - STEPS_KEPT / 4, 0);
  const last = Math.min(here + STEPS_KEPT / 4, stops.count);
  const near = Array.from({ length: last - first + 1 }, (_, index) =>
    stops.position(first + index),
  );
  const all = [...new Set([0, ...near, end])];
  return {
    earlier: all.filter((at) => at < position).flatMap(patchAt),
    later: all.filter((at) => at > position).flatMap(patchAt),
  };
}

/** Brings back `saved`. It takes the present settings, except those that belong to other work. */
function restored(puzzle: Puzzle, now: PuzzleState, saved: PuzzleState) {
  const edited = editedFields(puzzle, now, saved).map(([name]) => name);
  const settings = pickFields(
    puzzle,
    now,
    ({ kind, resetBy }) => kind === "setting" && !resetBy?.some((name) => edited.includes(name)),
  );
  return withoutTransient(puzzle, { ...saved, ...settings });
}

export function undone(puzzle: Puzzle, history: History): History {
  const { now, past, future } = history;
  const last = past.at(-1);
  if (!last) return history;
  return { now: restored(puzzle, now, last), past: past.slice(0, -1), future: [...future, now] };
}

export function redone(puzzle: Puzzle, history: History): History {
  const { now, past, future } = history;
  const next = future.at(-1);
  if (!next) return history;
  return { now: restored(puzzle, now, next), past: [...past, now], future: future.slice(0, -1) };
}
