// The pupil looks for what no move changes, and the lesson names it.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import type { GridExtras } from "../../../wasm/invariant_lab.js";
import { step } from "../../step.ts";
import { modelOf, pictureOf, snapshotOf, summaryOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { along, colourAfter, lit, moment, tagEach } from "./pictures.ts";
import { caption, HIDDEN, staged } from "./stage.ts";

const WALK = "RDL";

function sumOf(state: TrickState) {
  const { finger = state.start, moment: made } = snapshotOf(state);
  const { row = 0, column = 0 } = pictureOf(state, finger) ?? {};
  const sum = modelOf(state).paritySum(finger, made.total);
  return t("trick.parity.terms", { row, column, ...made, sum });
}

/** A moment of the step's own walk, with every picture tagged with its row + column. */
function onTheWalk(moves: number, marks: (state: TrickState) => GridExtras) {
  function withSums(state: TrickState) {
    const tags = tagEach(state, (picture) => modelOf(state).paritySum(picture, 0));
    return { ...lit({ ...marks(state).spotlight, tags }), choices: [] };
  }
  return moment([0, moves], withSums, { walk: WALK });
}

export const parity = step("trick.parity", {
  puzzle: extendPuzzle(staged, {
    state: {
      // The step comes with a walk for a presenter's remote to step through, so a link must keep
      // it. The pupil did not make that walk, so Redo does not offer it.
      trim: () => ({}),
      historyFromLink: (state) => ({ ...staged.state.historyFromLink(state), later: [] }),
    },
    view: {
      sentence(state) {
        if (state.reply) return staged.view.sentence(state);
        const hasRemoved = snapshotOf(state).moment.rounds > 0;
        return caption(joinSentences(hasRemoved && t("trick.parity.removed"), sumOf(state)));
      },
    },
  }),
  keys: { mode: "play", n: "4", walk: WALK, round: "0", show: "chessboard" },
  locked: [...HIDDEN, "new", "transport"],
  values: (state: TrickState) => ({ terms: sumOf(state) }),
  asks: () => (["colour", "sum", "even"] as const).map((it) => [it, t(`trick.parity.is-${it}`)]),
  truth: () => "even",
  until: (state) => summaryOf(state).end,
  wrong: (_, given) => (given === "sum" ? "trick.parity.not-sum" : "trick.parity.not-colour"),
  parts: [
    { says: "trick.parity.start", picture: onTheWalk(0, () => lit({ blue: [1] })) },
    { says: "trick.parity.onward", seconds: 1.6, picture: onTheWalk(2, along(1, 2, 6)) },
    { says: "trick.parity.back", seconds: 0.8, picture: onTheWalk(3, along(6, 5)) },
    { says: "trick.parity.named", picture: onTheWalk(3, () => lit({ blue: [5] })) },
    { says: "trick.parity.use", picture: onTheWalk(3, colourAfter(0)) },
  ],
});
