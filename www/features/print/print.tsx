// Prints a sheet, whether a button or the browser's own command asks for it.

import { render } from "preact";
import { message } from "../../locales/words.ts";
import { notifyError, setDisplay } from "../../store/actions.ts";
import type { Store } from "../../store/store.ts";
import { PaperContext, StateContext, StoreContext } from "../../ui/context.ts";
import { palette } from "../../wasm/invariant_lab.js";
import { SheetView } from "./SheetView.tsx";
import type { Sheet } from "./sheet.ts";
import { sheetOf } from "./sheet.ts";

/** These parts of a puzzle's views are of no use on paper. */
const SCREEN_ONLY = "button, input, select, fieldset, .field, .unseen, .screen-only";
/** A browser that can print has started to do so within this time. */
const PRINT_TIMEOUT_MS = 1500;

/** The sheet that a button has asked for. */
let requestedKind: Sheet["kind"] | undefined;

/** Renders the sheet as static elements that share no id with the page. */
function renderPaper(store: Store) {
  const { state } = store;
  const container = document.createElement("div");
  render(
    <StoreContext value={store}>
      <StateContext value={setDisplay({ theme: "light" })(state)}>
        <PaperContext value={true}>
          <SheetView sheet={sheetOf(state, requestedKind ?? "handout")} />
        </PaperContext>
      </StateContext>
    </StoreContext>,
    container,
  );
  const paper = container.cloneNode(true) as HTMLElement;
  render(null, container);
  for (const control of paper.querySelectorAll(SCREEN_ONLY)) control.remove();
  for (const element of paper.querySelectorAll("[id]")) element.removeAttribute("id");
  for (const [name, colour] of palette("light")) paper.style.setProperty(name, colour);
  return Object.assign(paper, { id: "paper" });
}

const removePaper = () => document.getElementById("paper")?.remove();

export function listenToPrinting(store: Store) {
  addEventListener("beforeprint", () => {
    removePaper();
    // When the page around a frame is printed, the frame stays as it is.
    if (requestedKind || window === top) document.body.append(renderPaper(store));
  });
  // Phones lay out the printout after `afterprint`, so it is kept until the next click or key.
  function reset() {
    requestedKind = undefined;
    removePaper();
  }
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, reset, true);
}

/** Opens the print dialog, and reports it if a sandboxed frame silently ignores `print()`. */
export function printSheet(store: Store, kind: Sheet["kind"]) {
  const blocked = notifyError(message("print.blocked"));
  const timer = setTimeout(() => store.dispatchQuietly(blocked), PRINT_TIMEOUT_MS);
  addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  requestedKind = kind;
  print();
}
