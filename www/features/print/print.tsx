// Printing, by a button or by the browser's own command.

import { render } from "preact";
import { message } from "../../locales/words.ts";
import { notify } from "../../store/actions.ts";
import type { Store } from "../../store/store.ts";
import { AppContext, PaperContext } from "../../ui/context.ts";
import { palette } from "../../wasm/invariant_lab.js";
import { SheetView } from "./SheetView.tsx";
import type { Sheet } from "./sheet.ts";
import { sheetOf } from "./sheet.ts";

/** What the puzzle's views hold that is of use only on a screen. */
const SCREEN_ONLY = "button, input, select, fieldset, .field, .unseen, .screen-only";
/** A browser that prints at all has started by then. */
const START_MS = 1500;

let wanted: Sheet["kind"] = "handout";

/** A copy of the views that reacts to nothing, and shares no id with the page. */
function paperOf(store: Store) {
  const [{ state }, live] = [store, document.createElement("div")];
  render(
    <AppContext.Provider
      value={{ state: { ...state, display: { ...state.display, theme: "light" } }, store }}
    >
      <PaperContext.Provider value={true}>
        <SheetView sheet={sheetOf(state, wanted)} />
      </PaperContext.Provider>
    </AppContext.Provider>,
    live,
  );
  const paper = live.cloneNode(true) as HTMLElement;
  render(null, live);
  for (const control of paper.querySelectorAll(SCREEN_ONLY)) control.remove();
  for (const element of paper.querySelectorAll("[id]")) element.removeAttribute("id");
  for (const [name, colour] of palette("light")) paper.style.setProperty(name, colour);
  return Object.assign(paper, { id: "paper" });
}

const removePaper = () => document.getElementById("paper")?.remove();

export function listenToPrinting(store: Store) {
  addEventListener("beforeprint", () => {
    removePaper();
    document.body.append(paperOf(store));
  });
  // Phones lay the paper out after `afterprint`, so it stays until the page is next used.
  function forget() {
    wanted = "handout";
    removePaper();
  }
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, forget, true);
}

/** A sandboxed frame ignores `print()` without a word, so this says it. */
export function printSheet(store: Store, kind: Sheet["kind"]) {
  const blocked = notify({ lines: [message("print.blocked")], isError: true });
  const timer = setTimeout(() => store.dispatchQuietly(blocked), START_MS);
  addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  wanted = kind;
  print();
}
