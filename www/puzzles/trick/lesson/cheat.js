// One diagonal move, and the trick dies.

import { prose, t } from "../../../locales/words.js";
import { open, positionOf, snapshotAt, summaryOf } from "../model.js";
import { draw } from "../picture.js";
import { caption, firstMoves, HIDDEN, motion, quiz, staged } from "./stage.js";

/** @import { TrickState } from "../schema.js" */

/** @param {TrickState} state */
const movesOf = (state) => summaryOf(state).rounds[0]?.moves ?? 0;

/** @param {TrickState} state @param {number} moves */
function reach(state, moves = movesOf(state)) {
  const { possible, remaining } = snapshotAt(state, moves);
  const cheats = [...open(state).model.cheats(moves)];
  const count = new Set([...possible.first, ...cheats]).size;
  return { moves, cheats, count, safe: remaining.count - count };
}

/** @param {TrickState} state */
const keyText = (state) => (positionOf(state) > 0 ? t("trick.cheat.key") : "");

/** @type {import("./stage.js").TrickScene} */
export const cheat = {
  name: "cheat",
  puzzle: {
    ...staged,
    ...firstMoves(movesOf),
    draw: (frame, context) => draw(frame, context, { cheating: true }),
    sentence: (state) => caption(keyText(state)),
    description(state) {
      const pictures = reach(state, positionOf(state)).cheats.join(", ");
      return prose(staged.description(state), pictures && t("trick.cheat.list", { pictures }));
    },
    footnote: keyText,
    views: () => ({}),
  },
  keys: { n: "3", strategy: "fewest", show: "chessboard" },
  isFixed: true,
  hidden: HIDDEN,
  title: () => t("trick.cheat.title"),
  question: (state) => t("trick.cheat.question", reach(state)),
  asks: "number",
  ...quiz(
    (state) => reach(state).safe,
    (state) => t("trick.cheat.right", reach(state)),
    (state) => t("trick.cheat.wrong", reach(state)),
  ),
  ...motion(movesOf),
};
