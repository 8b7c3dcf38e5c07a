// The store holds the state. It applies each action at once, and then tells its listeners.

import { asUserError } from "../base/errors.ts";
import { hasMoved } from "../base/history.ts";
import { initialStateOf } from "../base/lessons/progress.ts";
import { notifyError } from "./actions.ts";
import { commitPendingInputs, refreshPendingInputs } from "./inputs.ts";
import type { Action, State } from "./state.ts";
import { onStage, stageOf, withHistory } from "./state.ts";

/** Runs after every action. It moves the camera and drops input that has gone out of date. */
const afterAction: Action = (state) => {
  const { puzzle, history, now } = onStage(state);
  const camera = puzzle.view.updateCamera(now, stageOf(state));
  return refreshPendingInputs(
    camera ? withHistory(state, { ...history, now: { ...now, ...camera } }) : state,
  );
};

/** Starts the opening of a scene that has just come on stage, unless the pupil has got further in it. */
function withOpening(state: State, before: State): State {
  const { scene, now } = onStage(state);
  const last = onStage(before);
  if (!scene || (scene.name === last.scene?.name && state.route === before.route)) return state;
  if (now.part > 0 || hasMoved(scene.puzzle, initialStateOf(scene), now)) return state;
  const opening = scene.puzzle.view.opening?.(now, last.scene && last.now);
  return opening ? { ...state, motion: { ...opening, start: 0 } } : state;
}

/** Applies an action. If that throws a `UserError`, the state only gains a notice with the reason. */
export function reduce(state: State, action: Action) {
  try {
    return afterAction(withOpening(action(state), state));
  } catch (error) {
    return notifyError(asUserError(error).reason)(state);
  }
}

export class Store {
  state: State;
  #listeners: ((state: State, before: State) => void)[] = [];

  constructor(state: State) {
    this.state = state;
  }

  /** For a user's action. Whatever they have typed is committed first, with or without Enter. */
  dispatch = (action: Action) => {
    this.#set(reduce(reduce(this.state, commitPendingInputs), action));
  };

  /** For a change that must not commit what is being typed: a keystroke, a hover, a resize or a tick. */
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
