// Find my bug: a few inputs in turn. Each rung is an ordinary Check of an ordinary input.

import { message } from "../locales/words.ts";
import type { JumpsRung, Ladders, TrickRung } from "../wasm/invariant_lab.js";
import { ladders as readLadders } from "../wasm/invariant_lab.js";
import { choice } from "./codecs.ts";
import type { Command } from "./puzzle.ts";
import type { Field } from "./schema.ts";

export interface Ladder<S = any> {
  puzzle: "jumps" | "trick";
  /** The field of the state. */
  output: "answer" | "plan";
  /** The name to save an input under. */
  file: string;
  /** Puts a rung's input on stage, with no output yet. */
  patch: (input: string) => Partial<S>;
  isOnStage: (state: S, input: string) => boolean;
  /** The input on stage, as a program reads it. */
  text: (state: S) => string;
  isAccepted: (state: S) => boolean;
}

let lists: Ladders | undefined;

export function ladders() {
  lists ??= readLadders();
  return lists;
}

/** The rung reached, counted from 1; null while the ladder is closed. */
export const rungField = (puzzle: Ladder["puzzle"]): Field<number | null> => ({
  kind: "work",
  initial: null,
  codec: choice(() => ladders()[puzzle].map((_, index) => index + 1)),
  usedIn: ["check"],
});

const rungAt = ({ puzzle }: Ladder, rung: number) =>
  ladders()[puzzle][rung - 1] as [JumpsRung | TrickRung, string];

export const goToRung =
  (ladder: Ladder, rung: number): Command<any> =>
  (state) => {
    const [, input] = rungAt(ladder, rung);
    if (ladder.isOnStage(state, input)) return { patch: { rung } };
    const isOwnInput = !ladders()[ladder.puzzle].some(([, any]) => ladder.isOnStage(state, any));
    const isClimbing =
      state.rung !== null && ladder.isOnStage(state, rungAt(ladder, state.rung)[1]);
    const isOwnOutput = state[ladder.output] !== null && !isClimbing;
    return {
      patch: { ...ladder.patch(input), rung },
      losses: isOwnInput || isOwnOutput ? [message("ladder.loss")] : [],
    };
  };

/** It opens where it was closed. */
export const openLadder =
  (ladder: Ladder): Command<any> =>
  (state, stage) =>
    goToRung(ladder, state.lastRung)(state, stage);

export const closeLadder: Command<any> = ({ rung }) => ({ patch: { rung: null, lastRung: rung } });

/** How a user stands on the ladder. They are `away` while another input is on stage. */
export function progressOf(ladder: Ladder, state: { rung: number | null; draft: string | null }) {
  const { rung, draft } = state;
  if (rung === null) return undefined;
  const [[name, input], count] = [rungAt(ladder, rung), ladders()[ladder.puzzle].length];
  let standing: "away" | "trying" | "passed" | "done" = "trying";
  if (!ladder.isOnStage(state, input)) standing = "away";
  else if (draft === null && ladder.isAccepted(state)) standing = rung < count ? "passed" : "done";
  return { rung, count, name, standing };
}
