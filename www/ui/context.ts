// Gives components the state, and the store that changes it.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command } from "../base/command.ts";
import type { PuzzleState } from "../base/schema.ts";
import { execute } from "../store/actions.ts";
import type { State } from "../store/state.ts";
import { onStage } from "../store/state.ts";
import type { Store } from "../store/store.ts";

export const StateContext = createContext({} as State);
export const StoreContext = createContext({} as Store);

/** Whether the views are being rendered for printing. */
export const PaperContext = createContext(false);

/** `dispatch` takes an action on the whole state. `send` takes a command for the puzzle on stage. */
export function useStore() {
  const store = useContext(StoreContext);
  const send = <S extends PuzzleState = PuzzleState>(command: Command<S>) =>
    store.dispatch(execute(command));
  return { store, dispatch: store.dispatch, send };
}

/** Adds the state and what is on stage, so a component that uses this is rendered again at every change. */
export function useApp() {
  const app = useContext(StateContext);
  return { app, ...onStage(app), ...useStore() };
}
