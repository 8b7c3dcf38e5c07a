// The one writer. Actions apply in order, at once, to the latest state.

import { asRefusal } from "../base/refusal.js";
import { onStage, stageOf, withHistory } from "./state.js";
import { commitTyping, dropStaleTyping } from "./typing.js";

/** @import { Action, State } from "./state.js" */

/** Brings the view and the fields in line with the rest. @type {Action} */
function settle(state) {
  const { puzzle, history, now } = onStage(state);
  const aimed = puzzle.aim?.(now, stageOf(state));
  return dropStaleTyping(
    aimed ? withHistory(state, { ...history, now: { ...now, ...aimed } }) : state,
  );
}

/** The state after an action, or the same state with the reason why not. @param {State} state @param {Action} action */
export function reduce(state, action) {
  try {
    return settle(action(state));
  } catch (error) {
    return { ...state, notice: { lines: [asRefusal(error).reason], isError: true } };
  }
}

export class Store {
  /** @type {((state: State, before: State) => void)[]} */
  #listeners = [];

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** Something that a user does. Whatever they have typed counts first. @param {Action} action */
  dispatch = (action) => {
    this.#set(reduce(reduce(this.state, commitTyping), action));
  };

  /** Something that leaves typing open: a keystroke in a field, a hover, a resize, the clock. @param {Action} action */
  dispatchQuietly = (action) => {
    this.#set(reduce(this.state, action));
  };

  /** @param {(state: State, before: State) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /** @param {State} state */
  #set(state) {
    const before = this.state;
    this.state = state;
    if (state !== before) for (const listener of this.#listeners) listener(state, before);
  }
}
