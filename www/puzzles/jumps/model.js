// What the core knows about a state of Jumps.

import { bytesOf, memoized, modelCache } from "../../base/core.js";
import { askCore } from "../../base/refusal.js";
import { JumpsModel } from "../../wasm/invariant_lab.js";

/** @import { JumpsChange, JumpsCommand, JumpsSetup, JumpsSummary, JumpsText } from "../../wasm/invariant_lab.js" */
/** @import { JumpsState } from "./schema.js" */

/** @param {JumpsState} state @returns {JumpsSetup & { board: string | null }} */
const setupOf = ({ mode, board, preset, goal, reach, strategy, game, answer, tool, target }) => ({
  activity: mode === "learn" ? "check" : mode,
  board,
  preset,
  // A goal that is about to be made has its row already, or the strip would move at the first piece.
  goal: goal ?? (target === "goal" && tool !== "jump" && reach === null ? "0:0" : undefined),
  reach: reach ?? undefined,
  strategy,
  game,
  answer: answer ?? undefined,
});

/** @type {(state: JumpsState) => { model: JumpsModel, summary: JumpsSummary }} */
export const open = modelCache(
  setupOf,
  ({ board, ...setup }) => new JumpsModel(setup, board === null ? null : bytesOf(board)),
);

/** @param {JumpsState} state */
export const summaryOf = (state) => open(state).summary;

/** The moves made on the board in view. @param {JumpsState} state */
export function positionOf(state) {
  const { moves } = summaryOf(state);
  return Math.min(state.move ?? (state.mode === "play" ? moves : 0), moves);
}

export const snapshotOf = memoized((/** @type {JumpsState} */ state) =>
  open(state).model.snapshot(positionOf(state), state.square),
);

/** @param {JumpsState} state @param {JumpsCommand} command @returns {JumpsChange} */
export const apply = (state, command) =>
  askCore(() => open(state).model.apply(positionOf(state), command));

/** @param {JumpsState} state @param {JumpsText} which */
export const textOf = (state, which) => open(state).model.text(which);

/** @param {JumpsState} state */
export const hasGoal = (state) => summaryOf(state).goal !== "final";

/** @param {JumpsState} state */
export const isEditing = ({ mode, tool }) => mode === "play" && tool !== "jump";

/** Whether the stage shows an answer above the right one. @param {JumpsState} state */
export function isCompared(state) {
  const { verdict, code } = summaryOf(state);
  return verdict !== undefined && code !== "unreadable";
}

/** The proof that the goal is impossible, once it has been asked for. @param {JumpsState} state */
export const proofOf = (state) =>
  state.mode === "watch" || (state.claim && !isEditing(state))
    ? summaryOf(state).impossible
    : undefined;

/** @param {JumpsState} state */
export const isOver = (state) => snapshotOf(state).isWon || proofOf(state) !== undefined;
