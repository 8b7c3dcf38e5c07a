// The one modal dialog.

import { iconButton } from "../shell/controls.js";
import { byId, h } from "../shell/dom.js";
import { t } from "../words.js";

/** @import { Child } from "../shell/dom.js" */

const dialog = () => /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @type {(() => void) | undefined} */
let onClosing;

/** Runs the dialog's own clean-up at once; its `close` event would come a task later. */
export function closeDialog() {
  const cleanUp = onClosing;
  onClosing = undefined;
  cleanUp?.();
  dialog().close();
}

/** @param {string} name its class @param {string} title @param {Child} content @param {() => void} [onClose] */
export function openDialog(name, title, content, onClose) {
  const element = dialog();
  const head = h(
    "div",
    { class: "dialog-head" },
    h("h2", { id: "dialog-title" }, title),
    iconButton("close", t("dialog.close"), closeDialog),
  );
  element.className = name;
  element.replaceChildren(h("div", { class: "dialog-body" }, head, content));
  onClosing = onClose;
  element.onclose = () => {
    if (element.open) return;
    closeDialog();
    element.replaceChildren();
  };
  // The body fills the dialog, so a press on the dialog itself is on its backdrop.
  element.onpointerdown = (event) => event.target === element && closeDialog();
  if (!element.open) element.showModal();
}
