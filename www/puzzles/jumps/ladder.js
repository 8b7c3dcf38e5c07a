// The boards of Find my bug.

import { summaryOf, textOf } from "./model.js";

/** @import { Ladder } from "../../base/ladder.js" */
/** @import { JumpsState } from "./schema.js" */

/** @type {Ladder<JumpsState>} */
export const ladder = {
  puzzle: "jumps",
  output: "answer",
  file: "SKO.IN",
  patch: (board) => ({ preset: "example", board, answer: null }),
  isOnStage: (state, board) => textOf(state, "board") === board,
  text: (state) => textOf(state, "input"),
  isAccepted: (state) => summaryOf(state).verdict?.kind === "accepted",
};
