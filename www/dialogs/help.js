// The list of keys, and a puzzle's rules.

import { checkbox } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { shortcuts } from "../shell/keys.js";
import { t } from "../words.js";
import { openDialog } from "./dialog.js";

/** @import { App } from "../app.js" */
/** @import { Puzzle } from "../shell/show.js" */
/** @import { Key } from "../words.js" */

/** @type {Record<"any" | "jumps" | "trick", [keys: string, action: Key][]>} */
const KEYS = {
  any: [
    ["Space", "keys.play"],
    ["← →", "keys.step"],
    ["PageUp PageDown", "keys.remote"],
    ["Home End", "keys.ends"],
    ["− +", "keys.speed"],
    ["I S R", "keys.reveal"],
    ["Z X 0", "keys.zoom"],
    ["P", "keys.present"],
    ["?", "keys.help"],
  ],
  jumps: [
    ["Shift+← Shift+→", "keys.pan"],
    ["F", "keys.follow"],
    ["← →", "keys.square"],
    ["1 2 3", "keys.jump"],
    ["↑ ↓", "keys.edit"],
    ["H", "keys.hint"],
    ["Ctrl+Z Ctrl+Y", "keys.undo"],
  ],
  trick: [
    ["Shift+←↑→↓", "keys.inspect"],
    ["Enter", "keys.end"],
    ["← ↑ → ↓", "keys.finger"],
    ["W", "keys.wander"],
    ["Space", "keys.pick"],
    ["Enter", "keys.remove"],
    ["Ctrl+Z Ctrl+Y", "keys.undo"],
  ],
};

/** @param {string} title @param {[string, Key][]} keys */
function keyList(title, keys) {
  const rows = keys.map(([names, action]) => [
    h(
      "dt",
      {},
      names.split(" ").map((name) => h("kbd", {}, name)),
    ),
    h("dd", {}, t(action)),
  ]);
  return h("section", {}, h("h3", {}, title), h("dl", { class: "keys" }, rows));
}

/** @param {App} app */
export function openHelp({ puzzle }) {
  const toggleLetters = () => {
    shortcuts.letters = !shortcuts.letters;
  };
  openDialog("wide", t("header.help"), [
    h("p", {}, t("help.modes")),
    h(
      "div",
      { class: "columns" },
      keyList(t("help.keys"), KEYS.any),
      keyList(t(`${puzzle.name}.name`), KEYS[puzzle.name]),
    ),
    h("p", { class: "hint" }, t("help.input")),
    checkbox("letter-keys", t("help.letters"), shortcuts.letters, toggleLetters),
  ]);
}

/** @param {Puzzle} puzzle */
export function openRules(puzzle) {
  openDialog("rules", t("rules.title", { name: t(`${puzzle.name}.name`) }), puzzle.rules());
}
