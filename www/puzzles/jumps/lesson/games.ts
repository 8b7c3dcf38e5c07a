// These steps of the lesson are ordinary games.

import { formatInteger, joinSentences, t } from "../../../locales/words.ts";
import { claimImpossible, finish } from "../game.ts";
import { firstRuns, positionOf, proofOf, snapshotOf, summaryOf } from "../model.ts";
import { finalText } from "../printing.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { decimalText, weightTexts } from "../sentences.ts";
import { GAME, step, WEIGHTS } from "./step.ts";

function directionsMade(state: JumpsState) {
  const runs = (snapshotOf(state).step?.index ?? -1) + 1;
  return new Set(firstRuns(state, runs).map(({ jump }) => jump.direction));
}

export const twoJumps = step("moves", {
  puzzle: jumps,
  question: () => t("jumps.moves.question"),
  ...GAME,
  keys: { mode: "play", board: "0:1,1:1,3:3", hide: "crowding" },
  locked: [...WEIGHTS, "transport", "hint"],
  check(state) {
    const made = directionsMade(state);
    if (made.size === 0) return { text: t("play.start") };
    if (made.size === 2) return { isRight: true, text: t("jumps.moves.right") };
    return { text: t(made.has("left") ? "jumps.moves.now-right" : "jumps.moves.now-left") };
  },
  answer: () => t("jumps.moves.right"),
  onPaper: { answer: () => joinSentences(t("paper.two-jumps"), t("jumps.moves.right")) },
  demonstrate: () => ({ patch: { game: "R0,L0", move: 0, square: null }, playUntil: true }),
});

export const finalBoards = step("final", {
  puzzle: jumps,
  question: () => t("jumps.final.question"),
  ...GAME,
  keys: { mode: "play", board: "0:1,1:1,4:2" },
  locked: [...WEIGHTS, "transport"],
  check(state) {
    const { isFinal, hasNeighbours } = snapshotOf(state);
    if (isFinal) return { isRight: true, text: t("jumps.final.right") };
    if (positionOf(state) === 0) return undefined;
    return { text: t(hasNeighbours ? "jumps.final.neighbours" : "jumps.final.shared") };
  },
  answer: () => t("jumps.final.right"),
  onPaper: { answer: (state) => joinSentences(`${finalText(state)}.`, t("jumps.final.right")) },
  demonstrate: finish,
});

/** The learner tries for this many moves before being pointed to the weights. */
const MOVES_UNAIDED = 4;

function weightValues(state: JumpsState) {
  const { goalWeight } = summaryOf(state);
  return {
    board: weightTexts(snapshotOf(state).weight)[0],
    piece: goalWeight && decimalText(goalWeight),
    square: formatInteger(state.reach ?? 0),
  };
}

export const impossibleGoal = step("impossible", {
  puzzle: jumps,
  ...GAME,
  keys: { mode: "play", board: "0:6", reach: "4", show: "powers" },
  locked: ["transport", "hint", "crowding"],
  question: (state) =>
    t(proofOf(state) ? "jumps.impossible.moral" : "jumps.impossible.question", weightValues(state)),
  check(state) {
    if (proofOf(state))
      return { isRight: true, text: t("jumps.impossible.right", weightValues(state)) };
    if (positionOf(state) < MOVES_UNAIDED) return undefined;
    return { text: t("jumps.impossible.weigh", weightValues(state)) };
  },
  answer: (state) => t("jumps.impossible.right", weightValues(state)),
  onPaper: {
    answer: (state) =>
      joinSentences(t("jumps.impossible.right", weightValues(state)), t("jumps.impossible.moral")),
  },
  demonstrate: claimImpossible,
});
