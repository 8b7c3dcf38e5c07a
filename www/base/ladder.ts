// Find my bug gives a student's program a few inputs in turn, from easy to hard. The list is called
// the ladder and each input a rung, as in the link key `rung`. Each rung is an ordinary Check.

import { message } from "../locales/words.ts";
import type { JumpsRung, TrickRung } from "../wasm/invariant_lab.js";
import { ladders as readLadders } from "../wasm/invariant_lab.js";
import { choice, text } from "./codecs.ts";
import type { Command } from "./command.ts";
import { lazy } from "./core.ts";
import type { Field, PuzzleState } from "./schema.ts";

/** The fields that Check mode adds to a puzzle's state. */
export type CheckState = PuzzleState & {
  /** The output that is being typed, or null if it is the one that was judged. */
  draft: string | null;
  /** Which input of the ladder the user has reached, from 1. It is null while the ladder is closed. */
  rung: number | null;
  /** Where the ladder was closed. */
  lastRung: number;
};

export interface Ladder<S> {
  puzzle: "jumps" | "trick";
  /** The output that was judged, if any. */
  output: (state: S) => string | null;
  /** The name to save an input under. */
  file: string;
  /** Puts a rung's input on stage, with no output yet. */
  patch: (input: string) => Partial<S>;
  isOnStage: (state: S, input: string) => boolean;
  /** The input on stage, as a program reads it. */
  text: (state: S) => string;
  isAccepted: (state: S) => boolean;
}

export const ladders = lazy(readLadders);

/** The schema of the fields that Check mode adds. */
export const checkFields = <S extends CheckState>(
  puzzle: "jumps" | "trick",
): { [Name in Exclude<keyof CheckState, keyof PuzzleState>]: Field<S, CheckState[Name]> } => ({
  draft: { kind: "work", initial: null, codec: text, usedIn: ["check"] },
  rung: {
    kind: "work",
    initial: null,
    codec: choice(() => ladders()[puzzle].map((_, index) => index + 1)),
    usedIn: ["check"],
  },
  lastRung: { kind: "setting", initial: 1 },
});

/** The schema of `origin`, for a puzzle whose board or grid is made of the fields `input`. */
export const originField = <S extends CheckState>(
  input: readonly (keyof S)[],
): Field<S, PuzzleState["origin"]> => ({
  kind: "setting",
  initial: ({ rung }) => (rung === null ? null : "test"),
  resetBy: input,
});

const rungAt = <S>({ puzzle }: Ladder<S>, rung: number) =>
  ladders()[puzzle][rung - 1] as [JumpsRung | TrickRung, string];

export const goToRung =
  <S extends CheckState>(ladder: Ladder<S>, rung: number): Command<S> =>
  (state) => {
    const [, input] = rungAt(ladder, rung);
    if (ladder.isOnStage(state, input)) return { patch: { rung } as Partial<S> };
    const isClimbing =
      state.rung !== null && ladder.isOnStage(state, rungAt(ladder, state.rung)[1]);
    const hasOutput = (state.draft ?? ladder.output(state)) !== null;
    const isLoss = !isClimbing && (hasOutput || state.origin === "built");
    return {
      patch: { ...ladder.patch(input), rung, draft: null },
      losses: isLoss ? [message("ladder.loss")] : [],
    };
  };

/** Opens the ladder at the rung where it was closed. */
export const openLadder =
  <S extends CheckState>(ladder: Ladder<S>): Command<S> =>
  (state, stage) =>
    goToRung(ladder, state.lastRung)(state, stage);

export const closeLadder: Command<CheckState> = ({ rung, lastRung }) => ({
  patch: { rung: null, lastRung: rung ?? lastRung },
});

/** Where the user is on the ladder. They are "away" while some other input is on stage. */
export function progressOf<S extends CheckState>(ladder: Ladder<S>, state: S) {
  const { rung, draft } = state;
  if (rung === null) return undefined;
  const [name, input] = rungAt(ladder, rung);
  const count = ladders()[ladder.puzzle].length;
  let standing: "away" | "trying" | "passed" | "done" = "trying";
  if (!ladder.isOnStage(state, input)) standing = "away";
  else if (draft === null && ladder.isAccepted(state)) standing = rung < count ? "passed" : "done";
  return { rung, count, name, standing };
}

/** Whether Check holds work: a text, or an open ladder. */
export const isChecking = <S extends CheckState>(ladder: Ladder<S>, state: S) =>
  (state.draft ?? state.rung ?? ladder.output(state)) !== null;
