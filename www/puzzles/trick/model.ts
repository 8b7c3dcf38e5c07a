// Asks the Rust core about a state of the trick.

import { memoized, modelCache } from "../../base/core.ts";
import { gated } from "../../base/gate.ts";
import { isVerdictHidden } from "../../base/switches.ts";
import type { TrickSetup, TrickSummary } from "../../wasm/invariant_lab.js";
import { TrickModel } from "../../wasm/invariant_lab.js";
import type { TrickState } from "./schema.ts";

export const activityOf = ({ mode, role }: TrickState) => (mode === "play" ? role : mode);

function setupOf(state: TrickState): TrickSetup {
  const { n, holes, start, rules, strategy, end, fingers, seed, walk, game, k, plan } = state;
  const activity = activityOf(state);
  return {
    activity: activity === "learn" ? "room" : activity,
    n,
    holes: holes.join(),
    start,
    rules,
    fingers,
    seed,
    walk,
    game,
    pacing: state.isPacing,
    strategy: strategy ?? undefined,
    end: end ?? undefined,
    k: k ?? undefined,
    // The timeline of a judged plan stops at its fault, so a hidden verdict is not even reached.
    plan: isVerdictHidden(state) ? undefined : (plan ?? undefined),
  };
}

export const openModel: (state: TrickState) => { model: TrickModel; summary: TrickSummary } =
  modelCache(setupOf, (setup) => new TrickModel(setup));

export const modelOf = (state: TrickState) => openModel(state).model;

export const summaryOf = gated(
  (state: TrickState) => openModel(state).summary,
  [
    "size",
    "rows",
    "columns",
    "isContestGrid",
    "leastMoves",
    "mostMoves",
    "strategy",
    "rounds",
    "completed",
    "end",
    "lastTick",
    "stops",
    "nextMoves",
    "nextFault",
  ],
  { isAtFault: false, outputNotes: [], startsWithSize: false },
);

export const longerSide = (state: TrickState) =>
  Math.max(summaryOf(state).rows, summaryOf(state).columns);

/** The tick after so many rounds, and so many moves of the next. */
export const tickAt = (state: TrickState, rounds: number, moves = 0) =>
  modelOf(state).tick(rounds, moves);

/** A plan is watched from its start. A game or a verdict opens at its end. */
export const usualPosition = (state: TrickState) =>
  ["watch", "room"].includes(activityOf(state)) ? 0 : summaryOf(state).end;

/** The tick that is on show. A tick is one move or one removal. */
export const positionOf = memoized((state: TrickState) => {
  const { round, moves } = state;
  if (round === null && moves === null) return usualPosition(state);
  return Math.min(tickAt(state, round ?? 0, moves ?? 0), summaryOf(state).end);
});

export const momentAt = (state: TrickState, tick: number) => modelOf(state).moment(tick);

export const snapshotAt = gated(
  (state: TrickState, tick: number, picture?: number) => modelOf(state).snapshot(tick, picture),
  ["moment", "onLight", "possibleCount", "remainingCount", "finger", "choices", "picture"],
  {},
);

export const snapshotOf = memoized((state: TrickState) =>
  snapshotAt(state, positionOf(state), state.cursor?.picture),
);

/** Lists every picture that the finger can be on at a tick. */
export const possibleAt = (state: TrickState, tick: number) => [...modelOf(state).possible(tick)];

/** Lists every picture that is left at a tick. */
export const remainingAt = (state: TrickState, tick: number) => [...modelOf(state).remaining(tick)];

/** The picture that a right plan ends on. */
export const lastPicture = (state: TrickState) =>
  remainingAt(state, summaryOf(state).lastTick)[0] ?? state.start;

/** Whether the trick is known to have worked, with its last picture on show. */
export const isCaught = (state: TrickState) =>
  summaryOf(state).verdict !== undefined && snapshotOf(state).remainingCount === 1;

export const isAtEnd = (state: TrickState) => positionOf(state) === summaryOf(state).end;

export const pictureOf = (state: TrickState, picture: number) =>
  snapshotAt(state, positionOf(state), picture).picture;

export const planText = (state: TrickState) => modelOf(state).text();

/** Returns the round that a tick belongs to, counted from 1. The start is round 0. */
export const roundAt = (state: TrickState, tick: number) => modelOf(state).round(tick);

/** Whether so many moves keep the finger's colour, or change it. */
export const parityOf = (state: TrickState, moves: number) =>
  modelOf(state).keepsColour(moves) ? "even" : "odd";

/** Returns the walk that beats the plan. It is empty if no walk does. */
export function walkOf(state: TrickState) {
  const { verdict } = summaryOf(state);
  return verdict?.kind === "wrong" ? verdict.walk : [];
}

/** Whether a magician has a next round to choose. */
export const isOpenGame = (state: TrickState) =>
  activityOf(state) === "magician" && !openModel(state).summary.verdict;

/** Whether the stage shows the point at which a magician picks the next pictures. */
export const isChoosing = (state: TrickState) => isOpenGame(state) && isAtEnd(state);
