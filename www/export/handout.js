// What printing gives: the rules, this moment's picture, and whatever has been revealed.

import { byId, h, patch } from "../shell/dom.js";
import { atRest } from "../shell/player.js";
import { t } from "../words.js";
import { captionOf, svgElementOf } from "./picture.js";

/** @import { App } from "../app.js" */

/** A card's words, without its controls. @param {string} id */
function printedCard(id) {
  const card = /** @type {HTMLElement} */ (byId(id).cloneNode(true));
  for (const choice of card.querySelectorAll(".choices button")) {
    choice.replaceWith(h("p", {}, `☐ ${choice.textContent}`));
  }
  for (const control of card.querySelectorAll("button, form, nav, label, input, .field, .hint"))
    control.remove();
  for (const element of card.querySelectorAll("[id]")) element.removeAttribute("id");
  return card.querySelector("p, ol") && h("section", {}, [...card.childNodes]);
}

/** @param {App} app */
function handout({ show, player, stage, puzzle }) {
  if (!show) return [];
  const { position } = player;
  const paper = { ...stage.paper, theme: /** @type {const} */ ("light") };
  const motion = atRest(position);
  const steps = show.printedSteps?.() ?? [];
  return [
    h("h1", {}, t(`${puzzle.name}.name`)),
    h("section", { class: "rules" }, puzzle.rules()),
    h(
      "figure",
      {},
      svgElementOf({ show, paper, motion, caption: "" }),
      h("figcaption", {}, captionOf(show, position)),
    ),
    h("div", { class: "columns" }, ["task", "invariant", "result"].map(printedCard)),
    steps.length > 0 &&
      h(
        "section",
        {},
        h("h2", {}, t("steps.label")),
        h(
          "ul",
          { class: "printed-steps" },
          steps.map((step) => h("li", {}, step)),
        ),
      ),
  ];
}

/** @param {App} app */
export function listenToPrinting(app) {
  addEventListener("beforeprint", () => patch(byId("handout"), handout(app)));
  addEventListener("afterprint", () => patch(byId("handout"), []));
}
