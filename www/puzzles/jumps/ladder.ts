// Connects Jumps to "Find my bug", which tests a user's program on a series of boards.

import type { Ladder } from "../../base/ladder.ts";
import { summaryOf, textOf } from "./model.ts";
import type { JumpsState } from "./schema.ts";

export const ladder: Ladder<JumpsState> = {
  puzzle: "jumps",
  output: ({ answer }) => answer,
  file: "SKO.IN",
  patch: (board) => ({ preset: "example", board, goal: null, reach: null, answer: null }),
  isOnStage: (state, board) => textOf(state, "board") === board,
  text: (state) => textOf(state, "input"),
  isAccepted: (state) => summaryOf(state).verdict?.kind === "accepted",
};
