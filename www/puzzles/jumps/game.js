// Play: the player's jumps, hints, and what the page does when asked.

import { switched } from "../../base/switches.js";
import { message, signed } from "../../locales/words.js";
import { apply, hasGoal, isEditing, isOver, positionOf, snapshotOf, summaryOf } from "./model.js";
import { jumpText, refusalReply } from "./sentences.js";

/** @import { Command } from "../../base/puzzle.js" */
/** @import { GoalKind, Jump, Level } from "../../wasm/invariant_lab.js" */
/** @import { JumpsState } from "./schema.js" */

/** @typedef {Command<JumpsState>} JumpsCommand */

/** The square of the piece that leads a jump. @param {Jump} jump */
const leaderOf = ({ direction, square }) => (direction === "left" ? square + 2 : square);

/** @param {JumpsState} state @param {Jump} jump */
export const refusalOf = (state, jump) =>
  snapshotOf({ ...state, square: leaderOf(jump) }).offers.find(
    (offer) => offer.jump.direction === jump.direction && offer.jump.square === jump.square,
  )?.refusal;

/** @param {Jump} jump @param {true | number} [glides] @returns {JumpsCommand} */
export const makeJump =
  (jump, glides = true) =>
  (state) => {
    const refusal = refusalOf(state, jump);
    if (refusal) return { patch: { reply: refusalReply(jump, refusal) } };
    const patch = { game: apply(state, { jump }).game, move: null };
    const keepsSquare =
      state.square !== null && !snapshotOf({ ...state, ...patch, game: patch.game ?? "" }).isWon;
    return {
      patch: { ...patch, square: keepsSquare ? state.square : null, reply: null, preview: null },
      glides,
    };
  };

/** @param {number | null} square @returns {JumpsCommand} */
export const select = (square) => (state) => {
  if (square === null || isEditing(state)) return { patch: { square } };
  const { count } = snapshotOf({ ...state, square });
  const lead = message("play.square", { square: signed(square) });
  return {
    patch: {
      square,
      reply: {
        lead,
        text: message(count > 0 ? "play.square-holds" : "play.square-empty", { count }),
      },
    },
  };
};

/** Carries on from the board on show, as a game. @param {JumpsCommand} [next] @returns {JumpsCommand} */
export const branch = (next) => (state) => {
  const board = positionOf(state) > 0 && {
    preset: /** @type {const} */ ("example"),
    board: apply(state, "branch").board,
  };
  const patch = {
    mode: /** @type {const} */ ("play"),
    ...board,
    game: "",
    move: null,
    camera: state.camera,
  };
  return { patch, next };
};

/** @type {JumpsCommand} */
export function finish(state) {
  if (isOver(state) || isEditing(state)) return {};
  if (summaryOf(state).impossible)
    return { patch: { claim: true, hints: state.hints + 1, square: null } };
  const [made, { game = "" }] = [positionOf(state), apply(state, "finish")];
  const helped = Math.max(state.helped, snapshotOf({ ...state, game, move: null }).movesByPage);
  return { patch: { game, move: made, helped, square: null }, plays: true };
}

/** A wrong claim is answered with a route, and a right one with the proof. @type {JumpsCommand} */
export function claimImpossible(state, stage) {
  if (isOver(state)) return {};
  const answer = summaryOf(state).impossible ? {} : finish(state, stage);
  return { ...answer, patch: { ...answer.patch, claim: true, square: null } };
}

/** The player compares the weights, unless they differ by too little to see. @param {JumpsState} state */
function weightHint(state) {
  const difference = summaryOf(state).hiddenDifference;
  if (difference?.kind !== "different-weight")
    return message(state.reach === null ? "play.hint-weights" : "play.hint-square");
  const goal = state.reach === null ? "play.the-goal" : "play.the-flag";
  return message("play.hint-alike", {
    heavier: message(difference.heavier === "start" ? "play.the-board" : goal),
    square: signed(difference.square),
  });
}

/** With a goal, the first hint is to compare the weights. Later ones give a jump, or the proof. @type {JumpsCommand} */
export function hint(state, stage) {
  if (isOver(state) || isEditing(state)) return {};
  const lead = message("play.hint-lead");
  if (hasGoal(state) && state.hints === 0) {
    const reply = { lead, text: weightHint(state) };
    return { patch: { ...switched(state, "invariant", true), hints: 1, reply } };
  }
  const jump = snapshotOf(state).hint;
  if (!jump) return finish(state, stage);
  const text = message(state.reach === null ? "play.hint" : "play.hint-reach", {
    jump: jumpText(jump),
  });
  const reply = { lead, text, tone: jump.direction };
  const isRepeat = JSON.stringify(reply) === JSON.stringify(state.reply);
  return {
    patch: {
      hints: state.hints + Number(!isRepeat),
      square: leaderOf(jump),
      preview: jump,
      reply,
      follow: true,
    },
  };
}

/** @type {JumpsCommand} */
export const startOver = () => ({ patch: { game: "", claim: false, move: null, square: null } });

/** @param {Level} level @param {GoalKind} kind @param {number} seed @returns {JumpsCommand} */
export const deal = (level, kind, seed) => (state) => {
  const { board, goal = null, reach = null } = apply(state, { deal: [level, kind, seed] });
  return { patch: { preset: "example", board, goal, reach, game: "" } };
};
