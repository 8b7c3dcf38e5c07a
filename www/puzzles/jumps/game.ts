// These commands make up Play mode: jumps, hints, finishing a game and dealing a new one.

import type { Command } from "../../base/command.ts";
import { callCore } from "../../base/errors.ts";
import { switched } from "../../base/switches.ts";
import { formatInteger, message } from "../../locales/words.ts";
import type { GoalKind, Jump, Level } from "../../wasm/invariant_lab.js";
import { dealExercise } from "../../wasm/invariant_lab.js";
import {
  boardOnShow,
  hasGoal,
  isEditing,
  isOver,
  modelOf,
  positionOf,
  snapshotOf,
  summaryOf,
} from "./model.ts";
import type { JumpsState } from "./schema.ts";
import { ownBoard } from "./schema.ts";
import { jumpText, refusalReply } from "./sentences.ts";

export type JumpsCommand = Command<JumpsState>;

export const refusalOf = (state: JumpsState, jump: Jump) =>
  modelOf(state).refusal(positionOf(state), jump);

export const makeJump =
  (jump: Jump, animate: true | number = true): JumpsCommand =>
  (state) => {
    const refusal = refusalOf(state, jump);
    if (refusal) return { patch: { reply: refusalReply(jump, refusal) } };
    const patch = {
      game: callCore(() => modelOf(state).jump(positionOf(state), jump)),
      move: null,
    };
    const keepsSquare = state.square !== null && !snapshotOf({ ...state, ...patch }).isWon;
    return {
      patch: { ...patch, square: keepsSquare ? state.square : null, reply: null, preview: null },
      animate,
    };
  };

export const select =
  (square: number | null): JumpsCommand =>
  (state) => {
    if (square === null || isEditing(state)) return { patch: { square } };
    const { count } = snapshotOf({ ...state, square });
    const lead = message("play.square", { square: formatInteger(square) });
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

/** Starts a game from the board that is on screen, and then sends `next`. */
export const branch =
  (next?: JumpsCommand): JumpsCommand =>
  (state) => {
    const board = positionOf(state) > 0 && ownBoard(boardOnShow(state));
    // This runs in Play. Another board has ended the game there already, but the same board has not.
    const replaceGame: JumpsCommand = ({ game, hints, gameNumber }) => ({
      patch: {
        game: "",
        claim: false,
        move: null,
        square: null,
        tool: "jump",
        camera: state.camera,
        gameNumber: gameNumber + Number(game !== "" || hints > 0),
      },
      losses: game === "" ? [] : [message("loss.replaced", { mode: message("mode.play") })],
      followUp: next,
    });
    return { patch: { mode: "play", ...board }, followUp: replaceGame };
  };

export const finish: JumpsCommand = (state) => {
  if (isOver(state) || isEditing(state)) return {};
  if (summaryOf(state).impossible)
    return { patch: { claim: true, hints: state.hints + 1, square: null } };
  const made = positionOf(state);
  const game = callCore(() => modelOf(state).finish(made));
  const helped = Math.max(state.helped, snapshotOf({ ...state, game, move: null }).movesByPage);
  return { patch: { game, move: made, helped, square: null }, playUntil: true };
};

/**
 * The player says that the goal is impossible. If so the page shows the proof, and if not it plays
 * a route to the goal.
 */
export const claimImpossible: JumpsCommand = (state, stage) => {
  if (isOver(state)) return {};
  const answer = summaryOf(state).impossible ? {} : finish(state, stage);
  return { ...answer, patch: { ...answer.patch, claim: true, square: null } };
};

/** Asks the player to compare the weights, or names the heavier if they look the same. */
function weightHint(state: JumpsState) {
  const difference = summaryOf(state).hiddenDifference;
  if (difference?.kind !== "different-weight")
    return message(state.reach === null ? "play.hint-weights" : "play.hint-square");
  const goal = state.reach === null ? "play.the-goal" : "play.the-flag";
  return message("play.hint-alike", {
    heavier: message(difference.heavier === "start" ? "play.the-board" : goal),
    square: formatInteger(difference.square),
  });
}

/** With a goal, the first hint is to compare the weights. Later hints give a jump or the proof. */
export const hint: JumpsCommand = (state, stage) => {
  if (isOver(state) || isEditing(state)) return {};
  const lead = message("play.hint-lead");
  if (hasGoal(state) && state.hints === 0) {
    const reply = { lead, text: weightHint(state) };
    return { patch: { ...switched(state, "invariant", true), hints: 1, reply } };
  }
  const { hint: jump, hintSquare } = snapshotOf(state);
  if (!jump) return finish(state, stage);
  const text = message(state.reach === null ? "play.hint" : "play.hint-reach", {
    jump: jumpText(jump),
  });
  const reply = { lead, text, tone: jump.direction };
  // A reload brings the reply back from JSON, without its undefined members, so it is compared as JSON.
  const isSameHint = JSON.stringify(reply) === JSON.stringify(state.reply);
  return {
    patch: {
      hints: state.hints + Number(!isSameHint),
      square: hintSquare,
      preview: jump,
      reply,
      follow: true,
    },
  };
};

/** The moves that the page made go with the old game. The hints still help in the new one. */
export const startOver: JumpsCommand = ({ gameNumber, hints }) => ({
  patch: { game: "", claim: false, move: null, square: null, gameNumber: gameNumber + 1, hints },
});

export const deal =
  (level: Level, kind: GoalKind, seed: number): JumpsCommand =>
  () => {
    const { board, goal = null, reach = null } = dealExercise(level, kind, seed);
    return { patch: { ...ownBoard(board), goal, reach, game: "" } };
  };
