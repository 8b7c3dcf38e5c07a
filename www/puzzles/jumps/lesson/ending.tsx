// This step shows why merging and splitting must end, with a game that has no other moves.

import type { Command } from "../../../base/command.ts";
import { memoized } from "../../../base/core.ts";
import { callCore } from "../../../base/errors.ts";
import { stepOf } from "../../../base/motion.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { formatInteger, t } from "../../../locales/words.ts";
import { UndoRow } from "../../../ui/StageControls.tsx";
import type { LocalGame, LocalMove } from "../../../wasm/invariant_lab.js";
import { modelOf, positionOf } from "../model.ts";
import { coreFrame, hitTest } from "../picture.ts";
import type { JumpsState } from "../schema.ts";
import { figureOf, figureWords, parts, withFigures } from "./argument.ts";
import type { OwnMovesState as EndingState } from "./own-moves.tsx";
import { appliedRules, MoveButtons, movesMadeOfJumps, withMove } from "./own-moves.tsx";
import { NO_PLAYBACK, step, WEIGHTS } from "./step.ts";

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

const withLimits = movesMadeOfJumps(asOrdinaryGame, (state) => (frame, context) => {
  const model = modelOf(stepOf(frame, positionOf).later);
  return model.drawLimits(coreFrame(frame), gameOf(state).pieces, figureWords(), context);
});

const mergesAndSplits = extendPuzzle(withLimits, {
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

export const ending = step("ending", {
  question: (state) => t(gameOf(state).last ? "jumps.ending.question" : "jumps.ending.first"),
  ...NO_PLAYBACK,
  puzzle: withFigures(mergesAndSplits, figureOf("ending")),
  keys: { mode: "play", board: "0:4,2:2", hide: "crowding", view: "0.5,10.3", follow: "0" },
  locked: [...WEIGHTS, "transport"],
  check(state) {
    const { last, offers, pieces } = gameOf(state);
    if (!last) return undefined;
    if (offers.length === 0) return { isRight: true, text: t("jumps.ending.right") };
    const values = { pieces, ...squaresOf(last) };
    return {
      text: t(last.isSplit ? "jumps.ending.after-split" : "jumps.ending.after-merge", values),
    };
  },
  onPaper: { question: () => t("jumps.ending.on-paper") },
  hint: () => t("jumps.ending.hint"),
  answer: () => t("jumps.ending.right"),
  argument: parts(
    "jumps.ending.1",
    "jumps.ending.2",
    "jumps.ending.3",
    "jumps.ending.4",
    "jumps.ending.5",
  ),
  demonstrate(state) {
    const rules = appliedRules(state);
    const move = rules.length;
    for (let [next] = gameOf(state).offers; next; [next] = gameAfter(state, rules).offers)
      rules.push(next.word);
    return { patch: { rules, move }, playUntil: true };
  },
});
