// The step in which a single diagonal move breaks the trick.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import { step } from "../../step.ts";
import { modelOf, positionOf, possibleAt, snapshotAt, summaryOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { along, moment, withMarks } from "./pictures.ts";
import { caption, firstMoves, HIDDEN, staged } from "./stage.ts";

const movesOf = (state: TrickState) => summaryOf(state).rounds[0]?.moves ?? 0;

function reach(state: TrickState, moves: number = movesOf(state)) {
  const cheats = [...modelOf(state).cheats(moves)];
  const count = new Set([...possibleAt(state, moves), ...cheats]).size;
  return { moves, cheats, count, safe: snapshotAt(state, moves).remainingCount - count };
}

const keyText = (state: TrickState) => (positionOf(state) > 0 ? t("trick.cheat.key") : "");

export const cheat = step("trick.cheat", {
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
  locked: HIDDEN,
  values: (state: TrickState) => reach(state),
  picture: withMarks(() => ({ cheating: true })),
  truth: (state) => reach(state).safe,
  wrong: () => "trick.cheat.wrong",
  plays: movesOf,
  parts: [
    { says: "trick.cheat.keeps", picture: moment([0, 0], along(1, 5)) },
    { says: "trick.cheat.honest", seconds: 2.4, picture: moment([0, 3]) },
    {
      says: "trick.cheat.cheating",
      picture: moment([0, 3], () => ({ cheating: true, possible: false })),
    },
    { says: "trick.cheat.anywhere", picture: moment([0, 3], () => ({ cheating: true })) },
  ],
});
