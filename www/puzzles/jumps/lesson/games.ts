// These steps of the lesson are ordinary games.

import { joinSentences, t } from "../../../locales/words.ts";
import { step } from "../../step.ts";
import { claimImpossible, finish } from "../game.ts";
import { firstRuns, positionOf, proofOf, snapshotOf } from "../model.ts";
import { finalText } from "../printing.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { figure, outweighed, row, withDecimals } from "./figures.ts";
import { PANELS, PANELS_AND_WEIGHTS, playRoute } from "./stage.ts";

function directionsMade(state: JumpsState) {
  const runs = (snapshotOf(state).step?.index ?? -1) + 1;
  return new Set(firstRuns(state, runs).map(({ jump }) => jump.direction));
}

export const twoJumps = step("jumps.moves", {
  puzzle: jumps,
  keys: { mode: "play", board: "0:1,1:1,3:3", hide: "crowding" },
  locked: [...PANELS_AND_WEIGHTS, "transport", "hint"],
  check(state) {
    const made = directionsMade(state);
    if (made.size === 0) return { text: t("play.start") };
    if (made.size === 2) return { isRight: true, text: t("jumps.moves.right") };
    return { text: t(made.has("left") ? "jumps.moves.now-right" : "jumps.moves.now-left") };
  },
  onPaper: { answer: () => joinSentences(t("paper.two-jumps"), t("jumps.moves.right")) },
  demonstrate: playRoute("R0,L0"),
});

export const finalBoards = step("jumps.final", {
  puzzle: jumps,
  keys: { mode: "play", board: "0:1,1:1,4:2" },
  locked: [...PANELS_AND_WEIGHTS, "transport", "hint"],
  check(state) {
    const { isFinal, hasNeighbours } = snapshotOf(state);
    if (isFinal) return { isRight: true, text: t("jumps.final.right") };
    if (positionOf(state) === 0) return undefined;
    return { text: t(hasNeighbours ? "jumps.final.neighbours" : "jumps.final.shared") };
  },
  onPaper: { answer: (state) => joinSentences(`${finalText(state)}.`, t("jumps.final.right")) },
  demonstrate: finish,
});

/** The pupil tries for this many moves before being pointed to the weights. */
const MOVES_UNAIDED = 4;

const SIX = [0, 0, 0, 0, 0, 0];

export const impossibleGoal = step("jumps.impossible", {
  puzzle: jumps,
  keys: { mode: "play", board: "0:6", reach: "4", show: "powers" },
  locked: [...PANELS, "transport", "hint", "crowding", "legend"],
  // The usual proof compares final boards, which the pupil has not yet learned to do.
  picture: withDecimals(),
  check(state) {
    if (proofOf(state)) return { isRight: true, text: t("jumps.impossible.right") };
    return positionOf(state) < MOVES_UNAIDED ? undefined : { text: t("jumps.impossible.weigh") };
  },
  demonstrate: claimImpossible,
  parts: [
    {
      says: "jumps.impossible.1",
      picture: figure(() => ({ squares: [-1, 5], rows: [row("", { orange: SIX, missing: [4] })] })),
    },
    {
      says: "jumps.impossible.2",
      picture: figure(() => ({ squares: [-1, 5], rows: [row("", { faded: SIX, blue: [4] })] })),
    },
    { says: "jumps.impossible.3", picture: figure(() => outweighed(SIX, 4)) },
    { says: "jumps.impossible.4", picture: figure(() => outweighed(SIX, 4)) },
  ],
});
