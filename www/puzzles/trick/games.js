// Play: the spectator's finger, and the magician's rounds.

import { typedNumber } from "../../base/core.js";
import { Refusal } from "../../base/refusal.js";
import { message } from "../../locales/words.js";
import {
  apply,
  isOpenGame,
  linesOf,
  listedRounds,
  locate,
  snapshotAt,
  snapshotOf,
  summaryOf,
} from "./model.js";
import { viewed } from "./picture.js";
import { faultMessage } from "./sentences.js";
import { seek } from "./track.js";

/** @import { Box, Command, Outcome, Stage } from "../../base/puzzle.js" */
/** @import { TrickState } from "./schema.js" */

/** @typedef {Command<TrickState>} TrickCommand */

/** Shows the moves just made, and then the removal if they end the round. @param {TrickState} state @param {Stage} stage @param {string} walk @returns {Outcome<TrickState>} */
function walked(state, { paper }, walk) {
  const next = { ...state, walk };
  const { end } = summaryOf(next);
  const { moment, finger = state.start } = snapshotAt(next, end);
  const position = seek(next, moment.moves === 0 ? end - 1 : end);
  return {
    patch: { walk, ...position, ...viewed(state, paper, { show: finger }) },
    glides: true,
    plays: true,
  };
}

/** @param {number | undefined} to nothing is off the grid @returns {TrickCommand} */
export const moveFinger = (to) => (state, stage) => {
  const { walk = "", refusal } =
    to === undefined ? { refusal: /** @type {const} */ ("off-grid") } : apply(state, { move: to });
  if (!refusal) return walked(state, stage, walk);
  const text = message(`refusal.${refusal}`, { picture: String(to) });
  return { patch: { reply: { lead: message("finger.refused"), text } } };
};

/** @param {number} seed @returns {TrickCommand} */
export const wander = (seed) => (state, stage) =>
  snapshotOf(state).choices.length === 0
    ? {}
    : walked(state, stage, apply(state, { wander: seed }).walk ?? "");

/** @type {TrickCommand} */
export const startOver = (state) => ({
  patch: {
    ...(state.role === "magician" ? { game: "", k: null, picked: [] } : { walk: "" }),
    round: null,
    moves: null,
  },
});

/** Those of `pictures` that a magician can pick, rising. @param {TrickState} state @param {number[]} pictures */
export function pickable(state, pictures) {
  const whole = [...new Set(pictures)]
    .filter(Number.isInteger)
    .sort((first, second) => first - second);
  return apply(state, { sift: whole }).picked ?? [];
}

/** The patch that picks pictures, or drops them. @param {TrickState} state @param {number[]} pictures @param {boolean} on */
export const picking = (state, pictures, on) => ({
  picked: on
    ? pickable(state, [...state.picked, ...pictures])
    : state.picked.filter((picture) => !pictures.includes(picture)),
  round: null,
  moves: null,
});

/** @param {number} picture @returns {TrickCommand} */
export const togglePick = (picture) => (state) =>
  isOpenGame(state) ? { patch: picking(state, [picture], !state.picked.includes(picture)) } : {};

/** @type {Box<TrickState>} */
export const movesBox = {
  value: (state) =>
    isOpenGame(state) ? `${summaryOf(state).completed} ${summaryOf(state).nextMoves}` : null,
  commit: (text) => (state) => {
    const k = typedNumber(text);
    const fault = summaryOf({ ...state, k }).nextFault;
    if (fault) throw new Refusal(faultMessage(fault));
    return k === summaryOf(state).nextMoves ? {} : { patch: { k } };
  },
};

/** Plays a round. A safe one shows its removal, and one that fails shows the finger's moves too. @type {TrickCommand} */
export function removePicked(state) {
  if (!isOpenGame(state)) return {};
  const { nextFault, completed } = summaryOf(state);
  const obstacle =
    state.typed.k?.error ??
    (nextFault && faultMessage(nextFault)) ??
    (state.picked.length === 0 && message("magician.pick-first"));
  if (obstacle) return { patch: { reply: { lead: message("magician.not-yet"), text: obstacle } } };
  const next = { ...state, game: apply(state, { remove: state.picked }).game ?? "", k: null };
  const { isAtFault, end } = summaryOf(next);
  const from = isAtFault ? locate(next, { round: [completed, 0] }) : end - 1;
  return { patch: { game: next.game, k: null, picked: [], ...seek(next, from) }, plays: true };
}

/** A linked plan as steps to undo: each round, ready to be changed. @param {TrickState} state @returns {Partial<TrickState>[]} */
export function roundsToUndo(state) {
  const played = listedRounds(state).slice(0, summaryOf(state).rounds.length);
  const place = { round: null, moves: null };
  const rounds = played.map(({ moves: k, pictures }, index) => {
    const before = { ...state, game: linesOf(played.slice(0, index)), k: null };
    // Only the round at fault can have a K or a picture that cannot be chosen.
    const isSound = index < summaryOf(state).completed;
    const isAllowed = isSound || !summaryOf({ ...before, k }).nextFault;
    return {
      game: before.game,
      k: isAllowed ? k : null,
      picked: isSound ? pictures : pickable(before, pictures),
      ...place,
    };
  });
  return state.picked.length > 0 ? [...rounds, { picked: [] }] : rounds;
}
