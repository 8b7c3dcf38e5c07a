// This step shows why merging and splitting must end, with a game that has no other moves.

import type { Command } from "../../../base/command.ts";
import { memoized } from "../../../base/core.ts";
import { callCore } from "../../../base/errors.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { formatInteger, t } from "../../../locales/words.ts";
import { UndoRow } from "../../../ui/StageControls.tsx";
import type { Figure, LocalGame, LocalMove, Row } from "../../../wasm/invariant_lab.js";
import { step } from "../../step.ts";
import { modelOf } from "../model.ts";
import { hitTest } from "../picture.ts";
import type { JumpsState } from "../schema.ts";
import type { Pieces } from "./figures.ts";
import { afterMove, figure, outweighed, row, stripWith } from "./figures.ts";
import type { OwnMovesState as EndingState } from "./own-moves.tsx";
import { appliedRules, MoveButtons, movesMadeOfJumps, withMove } from "./own-moves.tsx";
import { PANELS_AND_WEIGHTS } from "./stage.ts";

/** No game from this step's board gets further left. */
const LEFTMOST = -4;

const squaresOf = ({ square }: LocalMove) => ({
  far: formatInteger(square - 2),
  near: formatInteger(square - 1),
  square: formatInteger(square),
  next: formatInteger(square + 1),
});

const gameAfter = (state: JumpsState, rules: string[]): LocalGame =>
  callCore(() => modelOf(state).localGame(rules.join(",")));

const gameOf = memoized((state: EndingState) => gameAfter(state, appliedRules(state)));

/** Converts the state to an ordinary game at the same position. */
const asOrdinaryGame = (state: EndingState): JumpsState => ({
  ...state,
  game: gameOf(state).game,
  move: null,
});

export const applyRule =
  ({ word }: LocalMove): Command<EndingState> =>
  (state) =>
    gameOf(state).offers.some((offer) => offer.word === word) ? withMove(state, word) : {};

/** Each move has its own place, so that a second tap never lands on another move's button. */
function Offers({ state }: { state: EndingState }) {
  const offers = gameOf(state).offers.map((offer) => ({
    ...offer,
    text: t(offer.isSplit ? "jumps.ending.split" : "jumps.ending.merge", squaresOf(offer)),
    tone: offer.isSplit ? ("left" as const) : ("right" as const),
    column: offer.square - LEFTMOST + 1,
  }));
  const label = t("jumps.ending.offers");
  return <MoveButtons label={label} layout="by-square" offers={offers} command={applyRule} />;
}

const START = [0, 0, 0, 0, 2, 2];
const END = [-4, -1, 1, 4];
const WALL = 5;

const meter = (pieces: number, lit = false) => ({
  word: t("jumps.figure.pieces"),
  pieces,
  most: START.length,
  lit,
});

const withMeter = movesMadeOfJumps(asOrdinaryGame, (state) =>
  stripWith(() => ({ extras: { meter: meter(gameOf(state).pieces) } })),
);

const mergesAndSplits = extendPuzzle(withMeter, {
  state: { validate: (state) => gameAfter(state, state.rules) },
  input: {
    gestures: () => ({
      tap: (at) => (state, stage) => {
        const { square } = hitTest(asOrdinaryGame(state), stage.surface, at);
        const { offers } = gameOf(state);
        const offer =
          offers.find((one) => one.square === square) ??
          offers.find((one) => !one.isSplit && one.square + 1 === square);
        return offer ? applyRule(offer)(state, stage) : {};
      },
    }),
  },
  view: { components: () => ({ Controls: UndoRow, Result: Offers }) },
});

const wall = (): Figure["wall"] => [WALL, t("jumps.figure.wall")];

const beforeWall = (board: () => Row) =>
  figure(() => ({ squares: [LEFTMOST, WALL], rows: [board()], wall: wall() }));

/** The board after a split of the pair on `square`. */
const afterSplit = (square: number, pieces: Pieces) =>
  beforeWall(() => afterMove(pieces, square, [square - 2, square + 1]));

export const ending = step("jumps.ending", {
  puzzle: mergesAndSplits,
  keys: { mode: "play", board: "0:4,2:2", hide: "crowding", view: "0.5,10.3", follow: "0" },
  locked: [...PANELS_AND_WEIGHTS, "transport"],
  question: (state) => t(gameOf(state).last ? "jumps.ending.question" : "jumps.ending.first"),
  check(state) {
    const { last, offers, pieces } = gameOf(state);
    if (!last) return undefined;
    if (offers.length === 0) return { isRight: true, text: t("jumps.ending.right") };
    const values = { pieces, ...squaresOf(last) };
    return {
      text: t(last.isSplit ? "jumps.ending.after-split" : "jumps.ending.after-merge", values),
    };
  },
  demonstrate(state) {
    const rules = appliedRules(state);
    const move = rules.length;
    for (let [next] = gameOf(state).offers; next; [next] = gameAfter(state, rules).offers)
      rules.push(next.word);
    return { patch: { rules, move }, playUntil: true };
  },
  parts: [
    {
      says: "jumps.ending.merges",
      picture: figure(() => ({
        squares: [LEFTMOST, WALL],
        rows: [
          row(t("jumps.figure.start"), { plain: START }, { weights: [] }),
          row(t("jumps.figure.end"), { plain: END }, { weights: [] }),
        ],
        meter: meter(END.length, true),
      })),
    },
    {
      says: "jumps.ending.wall",
      picture: figure(() => ({ ...outweighed(START, WALL), wall: wall() })),
    },
    {
      says: "jumps.ending.rightmost",
      picture: afterSplit(2, { faded: [0, 0, 0, 0, 0], blue: [3] }),
    },
    {
      says: "jumps.ending.others",
      picture: afterSplit(0, { faded: [-2, 0, 0, 0], blue: [1], plain: [3] }),
    },
    {
      says: "jumps.ending.final",
      picture: beforeWall(() => row("", { blue: END }, { weights: [] })),
    },
  ],
});
