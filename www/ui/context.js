// How a component reads the state and changes it.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { run } from "../store/actions.js";

/** @import { Command } from "../base/puzzle.js" */
/** @import { State } from "../store/state.js" */
/** @import { Store } from "../store/store.js" */

export const PageContext = createContext(/** @type {{ state: State, store: Store }} */ ({}));

/** Whether the views are being rendered for printing. */
export const PaperContext = createContext(false);

export function usePage() {
  const { state, store } = useContext(PageContext);
  const send = (/** @type {Command<any>} */ command) => store.dispatch(run(command));
  return { page: state, store, dispatch: store.dispatch, send };
}
