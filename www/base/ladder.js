// Find my bug: a few inputs in turn. Each rung is an ordinary Check of an ordinary input.

import { message } from "../locales/words.js";
import { ladders as readLadders } from "../wasm/invariant_lab.js";
import { choice } from "./codecs.js";

/** @import { JumpsRung, Ladders, TrickRung } from "../wasm/invariant_lab.js" */
/** @import { Command } from "./puzzle.js" */
/** @import { Field } from "./schema.js" */

/**
 * @template [S=any]
 * @typedef {object} Ladder
 * @property {"jumps" | "trick"} puzzle
 * @property {"answer" | "plan"} output the field of the state
 * @property {string} file the name to save an input under
 * @property {(input: string) => Partial<S>} patch puts a rung's input on stage, with no output yet
 * @property {(state: S, input: string) => boolean} isOnStage
 * @property {(state: S) => string} text the input on stage, as a program reads it
 * @property {(state: S) => boolean} isAccepted
 */

/** @type {Ladders | undefined} */
let lists;

export function ladders() {
  lists ??= readLadders();
  return lists;
}

/** The rung reached, counted from 1; null while the ladder is closed. @param {Ladder["puzzle"]} puzzle @returns {Field<number | null>} */
export const rungField = (puzzle) => ({
  kind: "work",
  initial: null,
  codec: choice(() => ladders()[puzzle].map((_, index) => index + 1)),
  usedIn: ["check"],
});

/** @param {Ladder} ladder @param {number} rung */
const rungAt = ({ puzzle }, rung) =>
  /** @type {[JumpsRung | TrickRung, string]} */ (ladders()[puzzle][rung - 1]);

/** @param {Ladder} ladder @param {number} rung @returns {Command<any>} */
export const goToRung = (ladder, rung) => (state) => {
  const [, input] = rungAt(ladder, rung);
  if (ladder.isOnStage(state, input)) return { patch: { rung } };
  const isOwnInput = !ladders()[ladder.puzzle].some(([, any]) => ladder.isOnStage(state, any));
  const isClimbing = state.rung !== null && ladder.isOnStage(state, rungAt(ladder, state.rung)[1]);
  const isOwnOutput = state[ladder.output] !== null && !isClimbing;
  return {
    patch: { ...ladder.patch(input), rung },
    losses: isOwnInput || isOwnOutput ? [message("ladder.loss")] : [],
  };
};

/** It opens where it was closed. @param {Ladder} ladder @returns {Command<any>} */
export const openLadder = (ladder) => (state, stage) =>
  goToRung(ladder, state.lastRung)(state, stage);

/** @type {Command<any>} */
export const closeLadder = ({ rung }) => ({ patch: { rung: null, lastRung: rung } });

/**
 * How a user stands on the ladder. They are `away` while another input is on stage.
 * @param {Ladder} ladder
 * @param {{ rung: number | null, draft: string | null }} state
 */
export function progressOf(ladder, state) {
  const { rung, draft } = state;
  if (rung === null) return undefined;
  const [[name, input], count] = [rungAt(ladder, rung), ladders()[ladder.puzzle].length];
  /** @type {"away" | "trying" | "passed" | "done"} */
  let standing = "trying";
  if (!ladder.isOnStage(state, input)) standing = "away";
  else if (draft === null && ladder.isAccepted(state)) standing = rung < count ? "passed" : "done";
  return { rung, count, name, standing };
}
