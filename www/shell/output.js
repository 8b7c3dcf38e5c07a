// Handing text and files to the reader.

import { t } from "../words.js";
import { button } from "./controls.js";
import { byId, h } from "./dom.js";

const CONFIRMATION_MS = 1800;

/** @param {string} name @param {Blob | string} content */
export function download(name, content) {
  // A type would make some browsers add an extension to SKO.OUT.
  const blob =
    content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 30_000);
}

/** @param {string} text @returns {Promise<boolean>} whether the browser allowed it */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A classroom's plain HTTP server, or a frame, has only the old way.
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}

/** @param {string} id @param {string} label @param {() => string} text */
export function copyButton(id, label, text) {
  const element = button(id, label, async () => {
    const outcome = t((await copy(text())) ? "copy.done" : "copy.refused");
    element.textContent = outcome;
    byId("announcer").textContent = outcome;
    setTimeout(() => element.replaceChildren(label), CONFIRMATION_MS);
  });
  return element;
}
