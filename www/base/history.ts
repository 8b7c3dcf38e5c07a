// Undo and redo, for every kind of play and editing.

import type { Puzzle } from "./puzzle.ts";
import type { Fields, PuzzleState } from "./schema.ts";
import {
  changedFields,
  fieldsOf,
  isUndoable,
  isUsedIn,
  update,
  withoutTransient,
} from "./schema.ts";
import type { Track } from "./track.ts";

/** The nearest steps come last. */
export type History = { now: PuzzleState; past: PuzzleState[]; future: PuzzleState[] };

const STEPS_KEPT = 1000;
/** Each edit of a large board is a whole new text, so the steps are bounded by size too. */
const CHARACTERS_KEPT = 30_000_000;

export const editedFields = (puzzle: Puzzle, from: PuzzleState, to: PuzzleState) =>
  changedFields(puzzle, from, to).filter(([, field]) => isUndoable(field));

/** Whether the work or the position on its timeline differs. */
export const hasMoved = (puzzle: Puzzle, from: PuzzleState, to: PuzzleState) =>
  puzzle.timeline.track(from).position !== puzzle.timeline.track(to).position ||
  editedFields(puzzle, from, to).length > 0;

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

export const record = (history: History, now: PuzzleState): History => ({
  now,
  // A copy lets go of all that was memoized for the state, which is several times its size.
  past: bounded([...history.past, { ...history.now }]),
  future: [],
});

/**
 * A linked state, with the moves of its game as steps to undo and redo.
 * @param replaced what was there, which stays an undo away
 * @param fixedSteps the first moves, which cannot be undone
 */
export function linkedHistory(
  puzzle: Puzzle,
  now: PuzzleState,
  replaced?: History,
  fixedSteps = 0,
): History {
  const { earlier, later } = puzzle.state.historyFromLink(now);
  const states = (patches: object[]) => patches.map((patch) => ({ ...now, ...patch }));
  const past = replaced ? record(replaced, now).past : [];
  return {
    now,
    past: [...past, ...states(earlier.slice(fixedSteps))],
    future: states(later).reverse(),
  };
}

/** The positions before and after the present one, as far as undo reaches. The ends are always among them. */
export function positionsAround({ stops, position, end }: Track) {
  const here = stops.at(position);
  const [first, last] = [
    Math.max(here - STEPS_KEPT / 4, 0),
    Math.min(here + STEPS_KEPT / 4, stops.count),
  ];
  const near = Array.from({ length: last - first + 1 }, (_, index) =>
    stops.position(first + index),
  );
  const all = [...new Set([0, ...near, end])];
  return { earlier: all.filter((at) => at < position), later: all.filter((at) => at > position) };
}

const valuesOf = (fields: [string, unknown][], state: Fields) =>
  Object.fromEntries(fields.map(([name]) => [name, state[name]]));

/** `saved`, with the settings of `now` that still apply to it. */
function restored(puzzle: Puzzle, now: PuzzleState, saved: PuzzleState) {
  const edited = editedFields(puzzle, now, saved).map(([name]) => name);
  const kept = fieldsOf(puzzle).filter(
    ([, { kind, resetBy }]) =>
      kind === "setting" && !resetBy?.some((name) => edited.includes(name)),
  );
  return withoutTransient(puzzle, {
    ...saved,
    ...valuesOf(kept, now),
  });
}

/** It stays in the present activity if the change shows there. */
export function undone(puzzle: Puzzle, history: History): History {
  const { now, past, future } = history;
  const last = past.at(-1);
  if (!last) return history;
  const saved = restored(puzzle, now, last);
  const shows = editedFields(puzzle, now, saved).some(([, field]) =>
    isUsedIn(field, puzzle.state.activity(now)),
  );
  // A lesson has a history of its own, from which there would be no redo.
  const stays = shows || saved.mode === "learn";
  const activity = fieldsOf(puzzle).filter(([, field]) => field.kind === "activity" && field.codec);
  const patch = stays ? valuesOf(activity, now) : {};
  return { now: update(puzzle, saved, patch), past: past.slice(0, -1), future: [...future, now] };
}

export function redone(puzzle: Puzzle, history: History): History {
  const { now, past, future } = history;
  const next = future.at(-1);
  if (!next) return history;
  return {
    now: restored(puzzle, now, next),
    past: [...past, now],
    future: future.slice(0, -1),
  };
}
