// Printing, by a button or by the browser's own command.

import { render } from "preact";
import { message, t } from "../../locales/words.js";
import { notify } from "../../store/actions.js";
import { lessonOf } from "../../store/state.js";
import { Button } from "../../ui/Button.jsx";
import { PageContext, PaperContext, usePage } from "../../ui/context.js";
import { palette } from "../../wasm/invariant_lab.js";
import { ShareRow } from "./ShareRow.jsx";
import { SheetView } from "./SheetView.jsx";
import { sheetOf } from "./sheet.js";

/** @import { Store } from "../../store/store.js" */
/** @import { Sheet } from "./sheet.js" */

/** What the puzzle's views hold that is of use only on a screen. */
const SCREEN_ONLY = "button, input, select, fieldset, .field, .unseen, .screen-only";
/** A browser that prints at all has started by then. */
const START_MS = 1500;

/** @type {Sheet["kind"]} */
let wanted = "handout";

/** A copy of the views that reacts to nothing, and shares no id with the page. @param {Store} store */
function paperOf(store) {
  const [{ state }, live] = [store, document.createElement("div")];
  render(
    <PageContext.Provider
      value={{ state: { ...state, looks: { ...state.looks, theme: "light" } }, store }}
    >
      <PaperContext.Provider value={true}>
        <SheetView sheet={sheetOf(state, wanted)} />
      </PaperContext.Provider>
    </PageContext.Provider>,
    live,
  );
  const paper = /** @type {HTMLElement} */ (live.cloneNode(true));
  render(null, live);
  for (const control of paper.querySelectorAll(SCREEN_ONLY)) control.remove();
  for (const element of paper.querySelectorAll("[id]")) element.removeAttribute("id");
  for (const [name, colour] of palette("light")) paper.style.setProperty(name, colour);
  return Object.assign(paper, { id: "paper" });
}

const removePaper = () => document.getElementById("paper")?.remove();

/** @param {Store} store */
export function listenToPrinting(store) {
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

/** A sandboxed frame ignores `print()` without a word, so this says it. @param {Store} store @param {Sheet["kind"]} kind */
export function printSheet(store, kind) {
  const blocked = notify({ lines: [message("print.blocked")], isError: true });
  const timer = setTimeout(() => store.dispatchQuietly(blocked), START_MS);
  addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  wanted = kind;
  print();
}

/** The Share dialog's line. */
export function PrintRow() {
  const { page, store } = usePage();
  return (
    <ShareRow label={t("print.label")} hint={t("print.hint")}>
      <Button id="print" once onPress={() => printSheet(store, "handout")}>
        {t("print.moment")}
      </Button>
      {lessonOf(page) && (
        <Button id="print-lesson" once onPress={() => printSheet(store, "worksheet")}>
          {t("print.lesson")}
        </Button>
      )}
    </ShareRow>
  );
}
