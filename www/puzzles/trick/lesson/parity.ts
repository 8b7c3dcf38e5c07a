// The pupil looks for what no move changes, and the lesson names it.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import type { Spotlight } from "../../../wasm/invariant_lab.js";
import { modelOf, pictureOf, remainingAt, snapshotOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { caption, HIDDEN, staged } from "./stage.ts";
import { colourAfter, lit, route, step } from "./step.ts";

const WALK = "RDL";

function sumOf(state: TrickState) {
  const { finger = state.start, moment } = snapshotOf(state);
  const { row = 0, column = 0 } = pictureOf(state, finger) ?? {};
  const sum = modelOf(state).paritySum(finger, moment.total);
  return t("trick.parity.terms", { row, column, ...moment, sum });
}

/** Puts row + column on every picture, in place of its number. */
function withSums(state: TrickState, spotlight: Spotlight) {
  const model = modelOf(state);
  const tags = remainingAt(state, 0).map((at): [number, string] => [
    at,
    `${model.paritySum(at, 0)}`,
  ]);
  return { ...lit({ ...spotlight, tags }), numbers: false, choices: [] };
}

export const parity = step({
  name: "parity",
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
  values: (state) => ({ terms: sumOf(state) }),
  onPaper: { question: () => t("trick.parity.on-paper") },
  asks: () => (["colour", "sum", "even"] as const).map((it) => [it, t(`trick.parity.is-${it}`)]),
  truth: () => "even",
  wrong: (_, given) => (given === "sum" ? "trick.parity.not-sum" : "trick.parity.not-colour"),
  example: { walk: WALK },
  parts: [
    { says: "trick.parity.start", at: [0, 0], light: (state) => withSums(state, { blue: [1] }) },
    {
      says: "trick.parity.onward",
      at: [0, 2],
      seconds: 1.6,
      light: (state) => withSums(state, { arrows: route(1, 2, 6) }),
    },
    {
      says: "trick.parity.back",
      at: [0, 3],
      seconds: 0.8,
      light: (state) => withSums(state, { arrows: route(6, 5) }),
    },
    { says: "trick.parity.named", at: [0, 3], light: (state) => withSums(state, { blue: [5] }) },
    {
      says: "trick.parity.use",
      at: [0, 3],
      light: (state) => withSums(state, { blue: colourAfter(state, 0) }),
    },
  ],
});
