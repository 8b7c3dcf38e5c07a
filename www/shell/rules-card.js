// A puzzle's rules, limits, sample and source.

import { t } from "../words.js";
import { h } from "./dom.js";

/** @param {"jumps" | "trick"} name @param {[title: string, text: string][]} sample */
export function rulesCard(name, sample) {
  const files = sample.map(([title, text]) => h("div", {}, h("h3", {}, title), h("pre", {}, text)));
  return [
    t(`${name}.rules`)
      .split("\n")
      .map((paragraph) => h("p", {}, paragraph)),
    h("h3", {}, t("rules.limits")),
    h("p", {}, t(`${name}.limits`)),
    h("div", { class: "sample" }, files),
    h("p", { class: "hint" }, t(`${name}.source`)),
  ];
}
