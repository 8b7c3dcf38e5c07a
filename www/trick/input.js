// N and the rules, from the link and in the toolbar.

import { DamagedLink } from "../links/fragment.js";
import { unless } from "../links/link.js";
import { readErrorText } from "../reading-words.js";
import { numberBox, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { checkSize } from "../wasm/invariant_lab.js";
import { t } from "../words.js";

/** @import { Link, Patch } from "../links/link.js" */
/** @import { Rules } from "../wasm/invariant_lab.js" */

/** @type {Rules[]} */
const RULES = ["sgu", "neerc"];

/** The place in a plan, which another plan does not share. @type {Patch} */
export const FROM_THE_START = { round: undefined, moves: undefined };
/** @type {Patch} */
const NEW_GAME = {
  ...FROM_THE_START,
  game: undefined,
  walk: undefined,
  picked: undefined,
  k: undefined,
};

/** All that belongs to one N. @type {Patch} */
export const NEW_GRID = { ...NEW_GAME, end: undefined, view: undefined };

/** @param {Link} link @param {number} usualSize */
export function gridInput(link, usualSize) {
  const size = link.integer("n") ?? usualSize;
  const rules = link.choice("rules", RULES) ?? "sgu";
  try {
    checkSize(size);
  } catch (error) {
    throw new DamagedLink("n", () => readErrorText(error));
  }

  /** @param {number} n */
  function resize(n) {
    try {
      checkSize(n);
    } catch (error) {
      return readErrorText(error);
    }
    if (n !== size) link.change({ ...NEW_GRID, n });
  }

  const names = RULES.map((name) => /** @type {[Rules, string]} */ ([name, t(`limits.${name}`)]));
  const controls = () => [
    h("span", { class: "size" }, "N =", numberBox("size", t("trick.size"), size, resize)),
    select("rules", t("limits.label"), names, rules, (name) =>
      link.change({ ...NEW_GAME, rules: unless(name, "sgu") }),
    ),
  ];
  return { size, rules, resize, controls };
}
