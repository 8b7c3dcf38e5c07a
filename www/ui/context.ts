// How a component reads the state and changes it.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command } from "../base/command.ts";
import type { Common } from "../base/schema.ts";
import { run } from "../store/actions.ts";
import type { State } from "../store/state.ts";
import type { Store } from "../store/store.ts";

export const PageContext = createContext({} as { state: State; store: Store });

/** Whether the views are being rendered for printing. */
export const PaperContext = createContext(false);

export function usePage() {
  const { state, store } = useContext(PageContext);
  const send = <S extends Common = Common>(command: Command<S>) => store.dispatch(run(command));
  return { page: state, store, dispatch: store.dispatch, send };
}
