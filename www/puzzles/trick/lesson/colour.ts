// The steps in which the pupil is caught, and works out the colour that the finger ends on.

import { t } from "../../../locales/words.ts";
import { step } from "../../step.ts";
import {
  lastPicture,
  modelOf,
  positionOf,
  possibleAt,
  snapshotAt,
  snapshotOf,
  summaryOf,
  tickAt,
} from "../model.ts";
import type { TrickState } from "../schema.ts";
import { colourName } from "../sentences.ts";
import { seek } from "../track.ts";
import { along, away, colourAfter, moment } from "./pictures.ts";
import { firstMoves, HIDDEN, IDEAS, staged } from "./stage.ts";

function firstRound(state: TrickState) {
  const { moves = 0 } = summaryOf(state).rounds[0] ?? {};
  const pictures = possibleAt(state, moves).join(", ");
  return { start: state.start, last: lastPicture(state), moves, pictures };
}

export const caught = step("trick.caught", {
  puzzle: staged,
  keys: { mode: "play", n: "3" },
  values: firstRound,
  locked: [...IDEAS, "chessboard", "possible"],
  check: (state) =>
    positionOf(state) === summaryOf(state).lastTick
      ? { isRight: true, text: t("trick.caught.right", firstRound(state)) }
      : undefined,
  until: () => 0,
  /** Walks on from wherever the pupil has got to. */
  demonstrate(state) {
    let { walk } = state;
    let round = snapshotOf(state).moment.rounds;
    for (let from = state; round < summaryOf(state).rounds.length; round++) {
      walk = modelOf(from).wander(positionOf(from), round);
      from = { ...state, walk, round: null, moves: null };
    }
    return { patch: { walk, ...seek({ ...state, walk }, positionOf(state)) }, playUntil: true };
  },
});

/** Asks for the finger's colour at a tick. */
const colourQuestion = (tickOf: (state: TrickState) => number) => ({
  values(state: TrickState) {
    const { moment: asked, onLight } = snapshotAt(state, tickOf(state));
    const before = snapshotAt(state, tickOf(state) - asked.moves);
    return {
      ...asked,
      earlier: before.moment.total,
      from: colourName(before.onLight),
      to: colourName(onLight),
    };
  },
  asks: (): [string, string][] =>
    (["light", "dark", "either"] as const).map((it) => [it, t(`trick.choice.${it}`)]),
  truth: (state: TrickState) => (snapshotAt(state, tickOf(state)).onLight ? "light" : "dark"),
  plays: tickOf,
});

const MOVES_ASKED = 3;

export const colours = step("trick.colours", {
  puzzle: firstMoves(() => MOVES_ASKED),
  keys: { n: "4", show: "chessboard", by: "move" },
  locked: HIDDEN,
  ...colourQuestion(() => MOVES_ASKED),
  wrong: () => "trick.colours.wrong",
  parts: [
    { says: "trick.colours.one", seconds: 1, picture: moment([0, 1]) },
    { says: "trick.colours.two", seconds: 1, picture: moment([0, 2]) },
    { says: "trick.colours.three", seconds: 1, picture: moment([0, 3], colourAfter(0)) },
    {
      says: "trick.colours.corner",
      seconds: 1,
      picture: moment([0, 4], away(5, 6)),
    },
    {
      says: "trick.colours.removed",
      seconds: 1,
      picture: moment([1, 0], away(5, 6)),
    },
  ],
});

export const odd = step("trick.odd", {
  puzzle: staged,
  keys: { n: "4", show: "chessboard", round: "1" },
  locked: HIDDEN,
  ...colourQuestion((state) => tickAt(state, 1, summaryOf(state).rounds[1]?.moves ?? 0)),
  wrong: () => "trick.odd.wrong",
  parts: [
    { says: "trick.odd.pair", seconds: 1.6, picture: moment([1, 2], along(1, 2, 3)) },
    { says: "trick.odd.even", seconds: 1.6, picture: moment([1, 4], along(3, 7, 6)) },
    { says: "trick.odd.left-over", seconds: 1, picture: moment([1, 5], along(6, 10)) },
    { says: "trick.odd.total", picture: moment([1, 5], away(4)) },
  ],
});
