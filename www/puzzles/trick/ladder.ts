// Tells Find my bug how to put one of its sizes on the stage, and how to read the verdict.

import type { Ladder } from "../../base/ladder.ts";
import { summaryOf } from "./model.ts";
import { contestGrid } from "./program.ts";
import type { TrickState } from "./schema.ts";

export const ladder: Ladder<TrickState> = {
  puzzle: "trick",
  output: ({ plan }) => plan,
  file: "input.txt",
  patch: (size) => ({ ...contestGrid(size), plan: null }),
  isOnStage: (state, size) => state.n === size && summaryOf(state).isContestGrid,
  text: ({ n }) => `${n}\n`,
  isAccepted: (state) => summaryOf(state).verdict?.kind === "accepted",
};
