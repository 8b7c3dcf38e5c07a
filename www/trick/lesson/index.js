// The lesson on the grid trick.

import { t } from "../../locales/words.js";
import { snapshotAt } from "../model.js";
import { trick } from "../puzzle.js";

/** @import { Lesson, Scene } from "../../lessons/scene.js" */
/** @import { TrickState } from "../schema.js" */

/** @type {Scene<TrickState>} */
const colours = {
  name: "colours",
  puzzle: trick,
  keys: { n: "4", show: "chessboard", by: "move" },
  isFixed: true,
  hidden: ["invariant", "steps", "code", "result", "end", "inspector", "total"],
  title: () => t("trick.2.title"),
  question: () => t("trick.2.text"),
  asks: () => [
    ["light", t("trick.choice-light")],
    ["dark", t("trick.choice-dark")],
    ["either", t("trick.choice-either")],
  ],
  check(state, given) {
    const isRight = given === (snapshotAt(state, 3).onLight ? "light" : "dark");
    return given === null
      ? undefined
      : { isRight, text: t(isRight ? "trick.2.right" : "trick.2.wrong") };
  },
  answer: () => t("trick.2.right"),
  until: () => 3,
  demonstrate: () => ({ plays: 3 }),
};

/** @type {Lesson} */
export const lesson = { key: "step", scenes: [colours] };
