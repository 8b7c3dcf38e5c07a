// The sizes of Find my bug.

import { summaryOf } from "./model.js";
import { contestGrid, isContestGrid } from "./program.js";

/** @import { Ladder } from "../../base/ladder.js" */
/** @import { TrickState } from "./schema.js" */

/** @type {Ladder<TrickState>} */
export const ladder = {
  puzzle: "trick",
  output: "plan",
  file: "input.txt",
  patch: (size) => ({ ...contestGrid(size), plan: null }),
  isOnStage: (state, size) => state.n === size && isContestGrid(state),
  text: ({ n }) => `${n}\n`,
  isAccepted: (state) => summaryOf(state).verdict?.kind === "accepted",
};
