// These steps of the lesson are ordinary games.

import { joinSentences, t } from "../../../locales/words.ts";
import { step } from "../../step.ts";
import type { JumpsCommand } from "../game.ts";
import { claimImpossible, finish } from "../game.ts";
import { firstRuns, positionOf, proofOf, snapshotOf, summaryOf } from "../model.ts";
import { finalText, routeText } from "../printing.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { afterMove, figure, gameAfter, outweighed, row, withDecimals } from "./figures.ts";
import { PANELS, PANELS_AND_WEIGHTS } from "./stage.ts";

/** Replaces the pupil's game with these jumps, and plays them from the start. */
const playRoute =
  (game: string): JumpsCommand =>
  () => ({ patch: { game, move: 0, square: null, claim: false }, playUntil: true });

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

/** The jumps that split the pair on 0, and then those that take the three off 5. */
const SHORT_CUTS = "L-2,R-1,L3,R4,R5";

/** The pupil builds the method's two short cuts out of single jumps. */
export const split = step("jumps.split", {
  puzzle: jumps,
  keys: { mode: "play", board: "0:2,5:3", goal: "-2:1,1:1,3:1,7:1" },
  locked: [...PANELS_AND_WEIGHTS, "transport", "hint", "proof"],
  check(state) {
    const made = positionOf(state);
    const { isWon, remaining: left = 0 } = snapshotOf(state);
    if (isWon) return { isRight: true, text: t("jumps.split.right") };
    if (made === 0) return { text: t("play.start") };
    const isCloser = left < (snapshotOf({ ...state, move: made - 1 }).remaining ?? 0);
    return { text: t(isCloser ? "jumps.split.closer" : "jumps.split.detour", { left }) };
  },
  demonstrate: playRoute(SHORT_CUTS),
  parts: [
    { says: "jumps.split.why-left", picture: gameAfter(SHORT_CUTS, 1) },
    { says: "jumps.split.why-split", picture: gameAfter(SHORT_CUTS, 2) },
    { says: "jumps.split.why-again", picture: gameAfter(SHORT_CUTS, 4) },
    { says: "jumps.split.why-three", picture: gameAfter(SHORT_CUTS, 5) },
  ],
});

/** In a game, F stands for the jumps that finish it by a shortest route. */
const SHORTEST_ROUTE = "F";

export const shortest = step("jumps.shortest", {
  puzzle: jumps,
  keys: { mode: "play", board: "0:4" },
  locked: [...PANELS, "transport", "hint"],
  values: (state: JumpsState) => ({ par: summaryOf(state).par }),
  check(state) {
    const made = positionOf(state);
    const { par = 0 } = summaryOf(state);
    if (made === 0) return undefined;
    const leftAfter = (move: number) => snapshotOf({ ...state, move }).remaining ?? 0;
    const left = leftAfter(made);
    const values = { left, par, moves: made + left };
    // Judge only the last jump, so that an earlier detour does not count against it.
    if (left > leftAfter(made - 1))
      return { isRight: false, text: t("jumps.shortest.detour", values) };
    if (made + left > par)
      return { text: t(left > 0 ? "jumps.shortest.closer" : "jumps.shortest.late", values) };
    if (left > 0) return { text: t("jumps.shortest.on-track", values) };
    return { isRight: true, text: t("jumps.shortest.right") };
  },
  onPaper: { answer: (state) => joinSentences(`${routeText(state)}.`, t("jumps.shortest.right")) },
  demonstrate: playRoute(SHORTEST_ROUTE),
  parts: [
    {
      says: "jumps.shortest.why-left",
      picture: figure(() => ({
        squares: [-4, 3],
        rows: [afterMove({ orange: [-3, -2], missing: [-1] }, -1, [-3, -2])],
      })),
    },
    { says: "jumps.shortest.why-first", picture: gameAfter(SHORTEST_ROUTE, 1) },
    { says: "jumps.shortest.why-second", picture: gameAfter(SHORTEST_ROUTE, 2) },
    { says: "jumps.shortest.why-third", picture: gameAfter(SHORTEST_ROUTE, 3) },
    { says: "jumps.shortest.why-any", picture: gameAfter(SHORTEST_ROUTE, 3) },
  ],
});
