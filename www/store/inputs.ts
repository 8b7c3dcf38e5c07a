// What is typed is state too. It counts at the next action, with or without Enter.

import type { InputBinding } from "../base/command.ts";
import { asUserError } from "../base/errors.ts";
import type { Puzzle } from "../base/puzzle.ts";
import type { PendingInput, PuzzleState } from "../base/schema.ts";
import { execute, notify } from "./actions.ts";
import { goToBinding, pause } from "./player.ts";
import type { Action, State } from "./state.ts";
import { onStage, withHistory } from "./state.ts";

const bindingOf = (puzzle: Puzzle, id: string): InputBinding<PuzzleState> | undefined =>
  id === "go-to" ? goToBinding(puzzle) : puzzle.input.bindings[id];

const typingOf = (state: State): [string, PendingInput][] =>
  Object.entries(onStage(state).now.pendingInputs);

/** @param typing none clears it */
function withTyping(state: State, id: string, typing?: PendingInput) {
  const { history, now } = onStage(state);
  const { [id]: _, ...others } = now.pendingInputs;
  const pendingInputs = typing ? { ...others, [id]: typing } : others;
  return withHistory(state, { ...history, now: { ...now, pendingInputs } });
}

export const typeText =
  (id: string, text: string): Action =>
  (state) => {
    const { puzzle, now } = onStage(state);
    return withTyping(pause(state), id, {
      text,
      baseValue: bindingOf(puzzle, id)?.value(now) ?? null,
    });
  };

export const discard =
  (id: string): Action =>
  (state) =>
    withTyping(state, id);

/** Puts a field's text in force. One that is refused stays, with the reason. */
export const commit =
  (id: string): Action =>
  (state) => {
    const { puzzle, now } = onStage(state);
    const [box, typing] = [bindingOf(puzzle, id), now.pendingInputs[id]];
    if (!box || !typing) return state;
    try {
      return execute(box.commit(typing.text))(withTyping(state, id));
    } catch (error) {
      return withTyping(state, id, { ...typing, error: asUserError(error).reason });
    }
  };

export const commitPendingInputs: Action = (state) => {
  const { puzzle } = onStage(state);
  const pending = typingOf(state).filter(
    ([id, { error }]) => !error && !bindingOf(puzzle, id)?.needsSubmit,
  );
  return pending.reduce((next, [id]) => commit(id)(next), state);
};

/** A box has gone from the page. If its text was refused, the reason must not go with it. */
export const closeInput =
  (id: string): Action =>
  (state) => {
    const error = onStage(state).now.pendingInputs[id]?.error;
    return error ? notify({ lines: [error], isError: true })(withTyping(state, id)) : state;
  };

/** Drops what was typed over a value that has since changed. */
export const dropStaleInputs: Action = (state) => {
  const { puzzle, now } = onStage(state);
  const stale = typingOf(state).filter(([id, { baseValue: over }]) => {
    const box = bindingOf(puzzle, id);
    return box && (box.value(now) ?? null) !== over;
  });
  return stale.reduce((next, [id]) => withTyping(next, id), state);
};
