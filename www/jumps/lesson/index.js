// The lesson on Jumps.

import { t } from "../../locales/words.js";
import { finish } from "../game.js";
import { positionOf, snapshotOf } from "../model.js";
import { jumps } from "../puzzle.js";

/** @import { Lesson, Scene } from "../../lessons/scene.js" */
/** @import { JumpsState } from "../schema.js" */

/** @type {Scene<JumpsState>} */
const finalBoards = {
  name: "final",
  puzzle: jumps,
  keys: { mode: "play", board: "0:1,1:1,4:2" },
  isFixed: true,
  hidden: ["invariant", "steps", "code", "new", "score"],
  title: () => t("jumps.2.title"),
  question: () => t("jumps.2.text"),
  check(state) {
    if (snapshotOf(state).isWon) return { isRight: true, text: t("jumps.2.right") };
    return positionOf(state) > 0 ? { text: t("jumps.2.not-yet") } : undefined;
  },
  answer: () => t("jumps.2.right"),
  demonstrate: finish,
};

/** @type {Lesson} */
export const lesson = { key: "step", scenes: [finalBoards] };
