// What the core knows about a state of Jumps.

import { bytesOf, memoized, modelCache } from "../../base/core.ts";
import { callCore } from "../../base/errors.ts";
import type {
  JumpsChange,
  JumpsCommand,
  JumpsSetup,
  JumpsSummary,
  JumpsText,
} from "../../wasm/invariant_lab.js";
import { JumpsModel } from "../../wasm/invariant_lab.js";
import type { JumpsState } from "./schema.ts";

const setupOf = ({
  mode,
  board,
  preset,
  goal,
  reach,
  strategy,
  game,
  answer,
  tool,
  target,
}: JumpsState): JumpsSetup & { board: string | null } => ({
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

export const open: (state: JumpsState) => { model: JumpsModel; summary: JumpsSummary } = modelCache(
  setupOf,
  ({ board, ...setup }) => new JumpsModel(setup, board === null ? null : bytesOf(board)),
);

export const summaryOf = (state: JumpsState) => open(state).summary;

/** The moves made on the board in view. */
export function positionOf(state: JumpsState) {
  const { moves } = summaryOf(state);
  return Math.min(state.move ?? (state.mode === "play" ? moves : 0), moves);
}

export const snapshotOf = memoized((state: JumpsState) =>
  open(state).model.snapshot(positionOf(state), state.square),
);

export const apply = (state: JumpsState, command: JumpsCommand): JumpsChange =>
  callCore(() => open(state).model.apply(positionOf(state), command));

export const textOf = (state: JumpsState, which: JumpsText) => open(state).model.text(which);

export const hasGoal = (state: JumpsState) => summaryOf(state).goal !== "final";

export const isEditing = ({ mode, tool }: JumpsState) => mode === "play" && tool !== "jump";

/** Whether the stage shows an answer above the right one. */
export function isCompared(state: JumpsState) {
  const { verdict, code } = summaryOf(state);
  return verdict !== undefined && code !== "unreadable";
}

/** The proof that the goal is impossible, once it has been asked for. */
export const proofOf = (state: JumpsState) =>
  state.mode === "watch" || (state.claim && !isEditing(state))
    ? summaryOf(state).impossible
    : undefined;

export const isOver = (state: JumpsState) =>
  snapshotOf(state).isWon || proofOf(state) !== undefined;
