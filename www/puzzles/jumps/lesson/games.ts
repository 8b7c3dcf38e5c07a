// These steps of the lesson are ordinary games.

import { stepOf } from "../../../base/motion.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import { claimImpossible, finish } from "../game.ts";
import { firstRuns, modelOf, positionOf, proofOf, snapshotOf } from "../model.ts";
import { coreFrame } from "../picture.ts";
import { finalText } from "../printing.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { figureOf, parts, withFigures } from "./argument.ts";
import { NO_PLAYBACK, playRoute, step, WEIGHTS } from "./step.ts";

function directionsMade(state: JumpsState) {
  const runs = (snapshotOf(state).step?.index ?? -1) + 1;
  return new Set(firstRuns(state, runs).map(({ jump }) => jump.direction));
}

export const twoJumps = step("moves", {
  puzzle: jumps,
  question: () => t("jumps.moves.question"),
  ...NO_PLAYBACK,
  keys: { mode: "play", board: "0:1,1:1,3:3", hide: "crowding" },
  locked: [...WEIGHTS, "transport", "hint"],
  check(state) {
    const made = directionsMade(state);
    if (made.size === 0) return { text: t("play.start") };
    if (made.size === 2) return { isRight: true, text: t("jumps.moves.right") };
    return { text: t(made.has("left") ? "jumps.moves.now-right" : "jumps.moves.now-left") };
  },
  hint: () => t("jumps.moves.hint"),
  answer: () => t("jumps.moves.right"),
  onPaper: { answer: () => joinSentences(t("paper.two-jumps"), t("jumps.moves.right")) },
  demonstrate: playRoute("R0,L0"),
});

export const finalBoards = step("final", {
  puzzle: jumps,
  question: () => t("jumps.final.question"),
  ...NO_PLAYBACK,
  keys: { mode: "play", board: "0:1,1:1,4:2" },
  locked: [...WEIGHTS, "transport", "hint"],
  check(state) {
    const { isFinal, hasNeighbours } = snapshotOf(state);
    if (isFinal) return { isRight: true, text: t("jumps.final.right") };
    if (positionOf(state) === 0) return undefined;
    return { text: t(hasNeighbours ? "jumps.final.neighbours" : "jumps.final.shared") };
  },
  hint: () => t("jumps.final.hint"),
  answer: () => t("jumps.final.right"),
  onPaper: { answer: (state) => joinSentences(`${finalText(state)}.`, t("jumps.final.right")) },
  demonstrate: finish,
});

/** The pupil tries for this many moves before being pointed to the weights. */
const MOVES_UNAIDED = 4;

/** The usual proof compares final boards, which the pupil has not yet learned to do. */
const withDecimals = extendPuzzle(jumps, {
  view: {
    draw(frame, context) {
      const core = coreFrame(frame);
      return modelOf(stepOf(frame, positionOf).later).drawDecimals(core, context);
    },
  },
});

export const impossibleGoal = step("impossible", {
  puzzle: withFigures(withDecimals, figureOf("impossible")),
  ...NO_PLAYBACK,
  keys: { mode: "play", board: "0:6", reach: "4", show: "powers" },
  locked: ["transport", "hint", "crowding", "legend"],
  question: () => t("jumps.impossible.question"),
  check(state) {
    if (proofOf(state)) return { isRight: true, text: t("jumps.impossible.right") };
    return positionOf(state) < MOVES_UNAIDED ? undefined : { text: t("jumps.impossible.weigh") };
  },
  onPaper: { question: () => t("jumps.impossible.on-paper") },
  hint: () => t("jumps.impossible.hint"),
  answer: () => t("jumps.impossible.right"),
  argument: parts(
    "jumps.impossible.1",
    "jumps.impossible.2",
    "jumps.impossible.3",
    "jumps.impossible.4",
  ),
  demonstrate: claimImpossible,
});
