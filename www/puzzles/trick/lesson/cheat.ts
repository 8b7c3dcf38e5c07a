// The step in which a single diagonal move breaks the trick.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import { openModel, positionOf, possibleAt, snapshotAt, summaryOf } from "../model.ts";
import { draw } from "../picture.ts";
import type { TrickState } from "../schema.ts";
import type { TrickScene } from "./stage.ts";
import { caption, firstMoves, HIDDEN, motion, quiz, staged } from "./stage.ts";

const movesOf = (state: TrickState) => summaryOf(state).rounds[0]?.moves ?? 0;

function reach(state: TrickState, moves: number = movesOf(state)) {
  const cheats = [...openModel(state).model.cheats(moves)];
  const count = new Set([...possibleAt(state, moves), ...cheats]).size;
  return { moves, cheats, count, safe: snapshotAt(state, moves).remainingCount - count };
}

const keyText = (state: TrickState) => (positionOf(state) > 0 ? t("trick.cheat.key") : "");

export const cheat: TrickScene = {
  name: "cheat",
  puzzle: extendPuzzle(firstMoves(movesOf), {
    view: {
      draw: (frame, context) => draw(frame, context, { cheating: true }),
      sentence: (state) => caption(keyText(state)),
      description(state) {
        const pictures = reach(state, positionOf(state)).cheats.join(", ");
        return joinSentences(
          staged.view.description(state),
          pictures && t("trick.cheat.list", { pictures }),
        );
      },
      components: () => ({}),
    },
    exports: { footnote: keyText },
  }),
  keys: { n: "3", strategy: "fewest", show: "chessboard" },
  isFixed: true,
  locked: HIDDEN,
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
