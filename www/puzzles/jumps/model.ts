// Builds the Rust model for a state of Jumps, and reads facts from it.

import { bytesOf, memoized, modelCache } from "../../base/core.ts";
import { callCore } from "../../base/errors.ts";
import { gated } from "../../base/gate.ts";
import { isLocked, isVerdictHidden } from "../../base/switches.ts";
import type { JumpsSetup, JumpsSummary, JumpsText } from "../../wasm/invariant_lab.js";
import { JumpsModel } from "../../wasm/invariant_lab.js";
import type { JumpsState } from "./schema.ts";

function setupOf(state: JumpsState): JumpsSetup & { board: string | null } {
  const { mode, board, preset, goal, reach, strategy, game, answer, tool, target } = state;
  return {
    activity: mode === "learn" ? "check" : mode,
    board,
    preset,
    // Reserve the goal's row as soon as editing starts, or the strip would move when the first piece
    // is added.
    goal: goal ?? (target === "goal" && tool !== "jump" && reach === null ? "0:0" : undefined),
    reach: reach ?? undefined,
    strategy,
    game,
    // The core draws a judged answer beside the right one, so a hidden verdict is not even reached.
    answer: isVerdictHidden(state) ? undefined : (answer ?? undefined),
  };
}

const load: (state: JumpsState) => { model: JumpsModel; summary: JumpsSummary } = modelCache(
  setupOf,
  ({ board, ...setup }) => new JumpsModel(setup, board === null ? null : bytesOf(board)),
);

export const modelOf = (state: JumpsState) => load(state).model;

export const summaryOf = gated(
  (state: JumpsState) => load(state).summary,
  ["notes", "moves", "runs", "firstPhase", "strategy", "runLimit", "goal", "outputNotes"],
  { lengths: [], finalSquares: [], finalPieces: 0 },
);

/** Returns the number of moves that have been made on the board on screen. */
export function positionOf(state: JumpsState) {
  const { moves } = summaryOf(state);
  return Math.min(state.move ?? (state.mode === "play" ? moves : 0), moves);
}

const wholeSnapshotOf = memoized((state: JumpsState) =>
  modelOf(state).snapshot(positionOf(state), state.square),
);

export const snapshotOf = gated(
  wholeSnapshotOf,
  ["step", "ruleUse", "queue", "queued", "weight", "pieces", "allPieces", "count", "offers"],
  { isFinal: false, hasNeighbours: false, isWon: false, movesByPage: 0 },
);

/** The board on show, as a link writes it. It throws if no game can start from that board. */
export const boardOnShow = (state: JumpsState) =>
  callCore(() => modelOf(state).branch(positionOf(state)));

export const textOf = (state: JumpsState, which: JumpsText) => modelOf(state).text(which);

/** Returns the runs of the timeline from the first up to `count`. */
export const firstRuns = (state: JumpsState, count: number) =>
  Array.from({ length: count }, (_, index) => modelOf(state).step(index)?.run ?? []).flat();

export const hasGoal = (state: JumpsState) => summaryOf(state).goal !== "final";

/** Only a goal that can be reached has a route, so any sign of one would give a hidden verdict away. */
export const isGoalSecret = (state: JumpsState) => hasGoal(state) && !summaryOf(state).goalWeight;

/** Whether the player has called a goal impossible that is known to be possible. */
export function isClaimWrong(state: JumpsState) {
  const { goalWeight, impossible } = summaryOf(state);
  return state.claim && goalWeight !== undefined && !impossible;
}

/** Tells whether the timeline is a solution, for which the user may choose a strategy. */
export const isSolution = (state: JumpsState) => state.mode === "watch" && !hasGoal(state);

export const isEditing = ({ mode, tool }: JumpsState) => mode === "play" && tool !== "jump";

/** Tells whether the stage shows the user's answer above the right one. */
export function isCompared(state: JumpsState) {
  const { verdict, code } = summaryOf(state);
  return verdict !== undefined && code !== "unreadable";
}

/** Returns the proof that the goal is impossible, if there is one and it should be shown. */
export const proofOf = (state: JumpsState) =>
  state.mode === "watch" || (state.claim && !isEditing(state))
    ? summaryOf(state).impossible
    : undefined;

/** Whether the stage shows the finish in place of the last jump. A lesson's step has its own ending. */
export const isFinished = (state: JumpsState) =>
  state.mode !== "check" &&
  snapshotOf(state).isWon &&
  !isEditing(state) &&
  !isLocked(state, "score");

/** Whether the words and the picture follow the contest method's whole rule, and not only one jump. */
export const showsRule = (state: JumpsState) => !isLocked(state, "code");

export const isOver = (state: JumpsState) =>
  snapshotOf(state).isWon || proofOf(state) !== undefined;
