// A message over the stage, for what concerns no one field.

import { t } from "../words.js";
import { iconButton } from "./controls.js";
import { byId, h } from "./dom.js";
import { keepingFocus } from "./focus.js";

/** @param {string[]} lines none clears it @param {"note" | "error"} [kind] */
export function notify(lines, kind = "note") {
  const text = h(
    "div",
    {},
    lines.map((line) => h("p", {}, line)),
  );
  const close = iconButton("close", t("dialog.close"), () => notify([]), { id: "close-notice" });
  byId("notice").className = kind;
  keepingFocus(() => byId("notice").replaceChildren(...(lines.length > 0 ? [text, close] : [])));
}
