// Parts that the side column's cards share.

import { prose, t } from "../words.js";
import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";

/** @import { Link } from "../links/link.js" */
/** @import { Child } from "./dom.js" */
/** @import { Gestures, Sentence } from "./show.js" */

export const ZOOM_STEP = 1.6;

/** @param {string} title @param {Child} [aside] */
export const cardHead = (title, aside) =>
  h("div", { class: "card-head" }, h("h2", {}, title), aside);

/**
 * The head of a card that keeps a secret until it is asked.
 * @param {Link} link
 * @param {"invariant" | "steps" | "result"} name
 * @param {string} title
 */
export function secretHead(link, name, title) {
  const isOn = link.isOn(name);
  const label = t(`${isOn ? "hide" : "show"}.${name}`);
  const attributes = { class: "quiet", "aria-expanded": String(isOn) };
  return cardHead(
    title,
    button(`reveal-${name}`, label, () => link.toggle(name), attributes),
  );
}

/** @param {Sentence} sentence */
export function sentenceParts({ lead, text, tone, how }) {
  return [h("strong", { class: tone }, lead), t("language.space"), prose(text, how)];
}

/** @param {Sentence} sentence */
export const sentenceText = ({ lead, text, how }) => prose(lead, text, how);

/** A verdict or a reply, marked by a sign as well as by colour. @param {boolean} good @param {string} text */
export function judgement(good, text) {
  const sign = h("span", { "aria-hidden": "true" }, good ? "✓ " : "✗ ");
  return h("p", { class: `judgement ${good ? "good" : "bad"}` }, sign, text);
}

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {Gestures} gestures @param {() => void} showWhole @param {Child} [extra] */
export function zoomButtons({ zoom }, showWhole, extra) {
  return h(
    "div",
    { class: "zoom" },
    extra,
    iconButton("out", t("view.out"), () => zoom?.(1 / ZOOM_STEP)),
    iconButton("in", t("view.in"), () => zoom?.(ZOOM_STEP)),
    iconButton("whole", t("view.whole"), showWhole),
  );
}
