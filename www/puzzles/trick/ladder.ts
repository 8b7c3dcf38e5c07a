// The sizes of Find my bug.

import type { Ladder } from "../../base/ladder.ts";
import { summaryOf } from "./model.ts";
import { contestGrid, isContestGrid } from "./program.ts";
import type { TrickState } from "./schema.ts";

export const ladder: Ladder<TrickState> = {
  puzzle: "trick",
  output: ({ plan }) => plan,
  file: "input.txt",
  patch: (size) => ({ ...contestGrid(size), plan: null }),
  isOnStage: (state, size) => state.n === size && isContestGrid(state),
  text: ({ n }) => `${n}\n`,
  isAccepted: (state) => summaryOf(state).verdict?.kind === "accepted",
};
