// The one writer. Actions apply in order, at once, to the latest state.

import { asUserError } from "../base/errors.ts";
import { commitPendingInputs, dropStaleInputs } from "./inputs.ts";
import type { Action, State } from "./state.ts";
import { onStage, stageOf, withHistory } from "./state.ts";

/** Brings the view and the fields in line with the rest. */
const settle: Action = (state) => {
  const { puzzle, history, now } = onStage(state);
  const aimed = puzzle.view.updateCamera(now, stageOf(state));
  return dropStaleInputs(
    aimed ? withHistory(state, { ...history, now: { ...now, ...aimed } }) : state,
  );
};

/** The state after an action, or the same state with the reason why not. */
export function reduce(state: State, action: Action) {
  try {
    return settle(action(state));
  } catch (error) {
    return { ...state, notice: { lines: [asUserError(error).reason], isError: true } };
  }
}

export class Store {
  state: State;
  #listeners: ((state: State, before: State) => void)[] = [];

  constructor(state: State) {
    this.state = state;
  }

  /** Something that a user does. Whatever they have typed counts first. */
  dispatch = (action: Action) => {
    this.#set(reduce(reduce(this.state, commitPendingInputs), action));
  };

  /** Something that leaves typing open: a keystroke in a field, a hover, a resize, the clock. */
  dispatchQuietly = (action: Action) => {
    this.#set(reduce(this.state, action));
  };

  subscribe(listener: (state: State, before: State) => void) {
    this.#listeners.push(listener);
  }

  #set(state: State) {
    const before = this.state;
    this.state = state;
    if (state !== before) for (const listener of this.#listeners) listener(state, before);
  }
}
