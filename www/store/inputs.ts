// What is being typed is part of the state. It is committed at the next action, with or without Enter.

import { dequal } from "dequal/lite";
import type { InputBinding } from "../base/command.ts";
import { asUserError } from "../base/errors.ts";
import type { Puzzle } from "../base/puzzle.ts";
import type { PendingInput, PuzzleState } from "../base/schema.ts";
import { withoutTransient } from "../base/schema.ts";
import { execute, notifyError } from "./actions.ts";
import { goToBinding, pause } from "./player.ts";
import type { Action, State } from "./state.ts";
import { onStage, withHistory } from "./state.ts";

const bindingOf = (puzzle: Puzzle, id: string): InputBinding<PuzzleState> | undefined =>
  id === "go-to" ? goToBinding(puzzle) : puzzle.input.bindings[id];

const pendingInputsOf = (state: State) => Object.entries(onStage(state).now.pendingInputs);

/** Sets what is pending in one input or, without `pending`, clears it. */
function withPending(state: State, id: string, pending?: PendingInput) {
  const { history, now } = onStage(state);
  const { [id]: _, ...others } = now.pendingInputs;
  const pendingInputs = pending ? { ...others, [id]: pending } : others;
  return withHistory(state, { ...history, now: { ...now, pendingInputs } });
}

export const typeText =
  (id: string, text: string): Action =>
  (state) => {
    const { puzzle, history, now } = onStage(state);
    const baseValue = bindingOf(puzzle, id)?.value(now) ?? null;
    // Feedback may be about the text that is now being corrected.
    const cleared = withHistory(pause(state), { ...history, now: withoutTransient(puzzle, now) });
    return withPending(cleared, id, { text, baseValue });
  };

export const discard =
  (id: string): Action =>
  (state) =>
    withPending(state, id);

/** Applies an input's text to the state. A text that is refused stays in the input, with the reason. */
export const commit =
  (id: string): Action =>
  (state) => {
    const { puzzle, now } = onStage(state);
    const binding = bindingOf(puzzle, id);
    const pending = now.pendingInputs[id];
    if (!binding || !pending) return state;
    try {
      return execute(binding.commit(pending.text))(withPending(state, id));
    } catch (error) {
      return withPending(state, id, { ...pending, error: asUserError(error).reason });
    }
  };

export const commitPendingInputs: Action = (state) => {
  const { puzzle } = onStage(state);
  const ready = pendingInputsOf(state).filter(
    ([id, { error }]) => !error && !bindingOf(puzzle, id)?.needsSubmit,
  );
  return ready.reduce((next, [id]) => commit(id)(next), state);
};

/** Called when an input leaves the page. If its text was refused, the reason becomes a notice. */
export const closeInput =
  (id: string): Action =>
  (state) => {
    const error = onStage(state).now.pendingInputs[id]?.error;
    return error ? notifyError(error)(withPending(state, id)) : state;
  };

/**
 * Drops what was typed over a value that has since changed. A refused number is judged again, because
 * a change elsewhere, such as other rules, may have made it valid.
 */
export const refreshPendingInputs: Action = (state) =>
  pendingInputsOf(state).reduce((next, [id, pending]) => {
    const { puzzle, now } = onStage(next);
    const binding = bindingOf(puzzle, id);
    if (!binding) return next;
    if ((binding.value(now) ?? null) !== pending.baseValue) return withPending(next, id);
    if (!pending.error || binding.needsSubmit) return next;
    const error = onStage(commit(id)(next)).now.pendingInputs[id]?.error;
    return dequal(error, pending.error) ? next : withPending(next, id, { ...pending, error });
  }, state);
