// The learner looks for what no move changes, and the lesson names it.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { t } from "../../../locales/words.ts";
import { pictureOf, snapshotOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import type { TrickScene } from "./stage.ts";
import { caption, HIDDEN, quiz, staged } from "./stage.ts";

function sumOf(state: TrickState) {
  const { finger = state.start, moment } = snapshotOf(state);
  const { row = 0, column = 0 } = pictureOf(state, finger) ?? {};
  return t("trick.parity.terms", { row, column, ...moment, sum: row + column + moment.total });
}

export const parity: TrickScene = {
  name: "parity",
  puzzle: extendPuzzle(staged, {
    state: {
      // The step comes with a walk for a presenter's remote to step through, so a link must keep
      // it. The learner did not make that walk, so Redo does not offer it.
      trim: () => ({}),
      historyFromLink: (state) => ({ ...staged.state.historyFromLink(state), later: [] }),
    },
    view: {
      sentence: (state) => (state.reply ? staged.view.sentence(state) : caption(sumOf(state))),
    },
  }),
  keys: { mode: "play", n: "4", walk: "RDL", round: "0", show: "chessboard" },
  isFixed: true,
  locked: [...HIDDEN, "new", "transport"],
  title: () => t("trick.parity.title"),
  question: () => t("trick.parity.question"),
  onPaper: { question: () => t("trick.parity.on-paper") },
  asks: () => (["colour", "sum", "even"] as const).map((it) => [it, t(`trick.parity.is-${it}`)]),
  ...quiz(
    () => "even",
    () => t("trick.parity.right"),
    (state, given) =>
      t(given === "sum" ? "trick.parity.not-sum" : "trick.parity.not-colour", {
        sum: sumOf(state),
      }),
  ),
};
