// The step in which a single diagonal move breaks the trick.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import { modelOf, positionOf, possibleAt, snapshotAt, summaryOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { caption, firstMoves, motion, staged } from "./stage.ts";
import { lit, route, step } from "./step.ts";

const movesOf = (state: TrickState) => summaryOf(state).rounds[0]?.moves ?? 0;

function reach(state: TrickState, moves: number = movesOf(state)) {
  const cheats = [...modelOf(state).cheats(moves)];
  const count = new Set([...possibleAt(state, moves), ...cheats]).size;
  return { moves, cheats, count, safe: snapshotAt(state, moves).remainingCount - count };
}

const keyText = (state: TrickState) => (positionOf(state) > 0 ? t("trick.cheat.key") : "");

export const cheat = step({
  name: "cheat",
  puzzle: extendPuzzle(firstMoves(movesOf), {
    view: {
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
  values: (state) => reach(state),
  extras: () => ({ cheating: true }),
  asks: "number",
  truth: (state) => reach(state).safe,
  wrong: () => "trick.cheat.wrong",
  ...motion(movesOf),
  parts: [
    { says: "trick.cheat.keeps", at: [0, 0], light: () => lit({ arrows: route(1, 5) }) },
    { says: "trick.cheat.honest", at: [0, 3], seconds: 2.4 },
    {
      says: "trick.cheat.cheating",
      at: [0, 3],
      light: () => ({ cheating: true, possible: false }),
    },
    { says: "trick.cheat.anywhere", at: [0, 3], light: () => ({ cheating: true }) },
  ],
});
