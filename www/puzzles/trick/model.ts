// What the core knows about a state of the trick.

import { memoized, modelCache } from "../../base/core.ts";
import type {
  ListedRound,
  TrickCommand,
  TrickPlace,
  TrickSetup,
  TrickSummary,
} from "../../wasm/invariant_lab.js";
import { TrickModel } from "../../wasm/invariant_lab.js";
import type { TrickState } from "./schema.ts";

export const activityOf = ({ mode, role }: TrickState) => (mode === "play" ? role : mode);

function setupOf(state: TrickState): TrickSetup {
  const { n, holes, start, rules, strategy, end, fingers, seed, walk, game, k, plan } = state;
  const activity = activityOf(state);
  return {
    activity: activity === "learn" ? "room" : activity,
    ...{ n, holes: holes.join(), start, rules, fingers, seed, walk, game },
    pacing: state.isPacing,
    strategy: strategy ?? undefined,
    end: end ?? undefined,
    k: k ?? undefined,
    plan: plan ?? undefined,
  };
}

export const open: (state: TrickState) => { model: TrickModel; summary: TrickSummary } = modelCache(
  setupOf,
  (setup) => new TrickModel(setup),
);

export const summaryOf = (state: TrickState) => open(state).summary;

export const locate = (state: TrickState, place: TrickPlace) => open(state).model.locate(place);

/** A plan is watched from its start. A game or a verdict opens at its end. */
export const usualPosition = (state: TrickState) =>
  ["watch", "room"].includes(activityOf(state)) ? 0 : summaryOf(state).end;

/** The tick on show. */
export const positionOf = memoized((state: TrickState) => {
  const { round, moves } = state;
  if (round === null && moves === null) return usualPosition(state);
  return Math.min(locate(state, { round: [round ?? 0, moves ?? 0] }), summaryOf(state).end);
});

export const momentAt = (state: TrickState, tick: number) => open(state).model.moment(tick);

export const snapshotAt = (state: TrickState, tick: number, picture?: number) =>
  open(state).model.snapshot(tick, picture);

export const snapshotOf = memoized((state: TrickState) =>
  snapshotAt(state, positionOf(state), state.cursor?.picture),
);

export const pictureOf = (state: TrickState, picture: number) =>
  snapshotAt(state, positionOf(state), picture).picture;

export const apply = (state: TrickState, command: TrickCommand) =>
  open(state).model.apply(positionOf(state), command);

export const planText = (state: TrickState) => open(state).model.text();

export const listedRounds = (state: TrickState) => open(state).model.rounds();

/** Rounds as the value of `game` or `plan`. */
export const linesOf = (rounds: ListedRound[]) => rounds.map(({ line }) => line).join("\n");

/** The round that a tick belongs to, counted from 1; 0 at the start. */
export function roundAt(state: TrickState, tick: number) {
  const { rounds } = summaryOf(state);
  return tick === 0 ? 0 : rounds.findIndex(({ end }) => end >= tick) + 1 || rounds.length;
}

/** The walk that beats the plan, if one does. */
export function walkOf(state: TrickState) {
  const { verdict } = summaryOf(state);
  return verdict?.kind === "wrong" ? verdict.walk : [];
}

/** Whether a magician has a next round to choose. */
export const isOpenGame = (state: TrickState) =>
  activityOf(state) === "magician" && !summaryOf(state).verdict;
