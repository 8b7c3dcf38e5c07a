// What the core knows about a state of the trick.

import { memoized, modelCache } from "../../base/core.js";
import { TrickModel } from "../../wasm/invariant_lab.js";

/** @import { ListedRound, TrickCommand, TrickPlace, TrickSetup, TrickSummary } from "../../wasm/invariant_lab.js" */
/** @import { TrickState } from "./schema.js" */

/** @param {TrickState} state */
export const activityOf = ({ mode, role }) => (mode === "play" ? role : mode);

/** @param {TrickState} state @returns {TrickSetup} */
function setupOf(state) {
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

/** @type {(state: TrickState) => { model: TrickModel, summary: TrickSummary }} */
export const open = modelCache(setupOf, (setup) => new TrickModel(setup));

/** @param {TrickState} state */
export const summaryOf = (state) => open(state).summary;

/** @param {TrickState} state @param {TrickPlace} place */
export const locate = (state, place) => open(state).model.locate(place);

/** A plan is watched from its start. A game or a verdict opens at its end. @param {TrickState} state */
export const usualPosition = (state) =>
  ["watch", "room"].includes(activityOf(state)) ? 0 : summaryOf(state).end;

/** The tick on show. */
export const positionOf = memoized((/** @type {TrickState} */ state) => {
  const { round, moves } = state;
  if (round === null && moves === null) return usualPosition(state);
  return Math.min(locate(state, { round: [round ?? 0, moves ?? 0] }), summaryOf(state).end);
});

/** @param {TrickState} state @param {number} tick */
export const momentAt = (state, tick) => open(state).model.moment(tick);

/** @param {TrickState} state @param {number} tick @param {number} [picture] */
export const snapshotAt = (state, tick, picture) => open(state).model.snapshot(tick, picture);

export const snapshotOf = memoized((/** @type {TrickState} */ state) =>
  snapshotAt(state, positionOf(state), state.cursor?.picture),
);

/** @param {TrickState} state @param {number} picture */
export const pictureOf = (state, picture) => snapshotAt(state, positionOf(state), picture).picture;

/** @param {TrickState} state @param {TrickCommand} command */
export const apply = (state, command) => open(state).model.apply(positionOf(state), command);

/** @param {TrickState} state */
export const planText = (state) => open(state).model.text();

/** @param {TrickState} state */
export const listedRounds = (state) => open(state).model.rounds();

/** Rounds as the value of `game` or `plan`. @param {ListedRound[]} rounds */
export const linesOf = (rounds) => rounds.map(({ line }) => line).join("\n");

/** The round that a tick belongs to, counted from 1; 0 at the start. @param {TrickState} state @param {number} tick */
export function roundAt(state, tick) {
  const { rounds } = summaryOf(state);
  return tick === 0 ? 0 : rounds.findIndex(({ end }) => end >= tick) + 1 || rounds.length;
}

/** The walk that beats the plan, if one does. @param {TrickState} state */
export function walkOf(state) {
  const { verdict } = summaryOf(state);
  return verdict?.kind === "wrong" ? verdict.walk : [];
}

/** Whether a magician has a next round to choose. @param {TrickState} state */
export const isOpenGame = (state) => activityOf(state) === "magician" && !summaryOf(state).verdict;
