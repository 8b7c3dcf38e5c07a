// Gives components the state, and the functions that change it.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command } from "../base/command.ts";
import type { PuzzleState } from "../base/schema.ts";
import { execute } from "../store/actions.ts";
import type { State } from "../store/state.ts";
import type { Store } from "../store/store.ts";

export const AppContext = createContext({} as { state: State; store: Store });

/** Whether the views are being rendered for printing. */
export const PaperContext = createContext(false);

/** `dispatch` takes an action on the whole state. `send` takes a command for the puzzle on stage. */
export function useApp() {
  const { state, store } = useContext(AppContext);
  const send = <S extends PuzzleState = PuzzleState>(command: Command<S>) =>
    store.dispatch(execute(command));
  return { app: state, store, dispatch: store.dispatch, send };
}
