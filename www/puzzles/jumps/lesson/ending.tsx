// This step shows why merging and splitting must end, with a game that has no other moves.

import type { Command } from "../../../base/command.ts";
import { memoized } from "../../../base/core.ts";
import { callCore } from "../../../base/errors.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { formatInteger, t } from "../../../locales/words.ts";
import { useApp } from "../../../ui/context.ts";
import type { LocalGame, LocalMove } from "../../../wasm/invariant_lab.js";
import { modelOf } from "../model.ts";
import { hitTest } from "../picture.ts";
import type { JumpsState } from "../schema.ts";
import type { OwnMovesState as EndingState } from "./own-moves.tsx";
import { appliedRules, MoveButtons, shortCuts, UndoControls, withMove } from "./own-moves.tsx";
import { GAME, step, WEIGHTS } from "./step.ts";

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

function Offers({ state }: { state: EndingState }) {
  const { send } = useApp();
  const offers = gameOf(state).offers.map((offer) => ({
    ...offer,
    tone: offer.isSplit ? ("left" as const) : ("right" as const),
    text: t(offer.isSplit ? "jumps.ending.split" : "jumps.ending.merge", {
      square: formatInteger(offer.square),
      next: formatInteger(offer.square + 1),
    }),
  }));
  const choose = (offer: LocalMove) => send(applyRule(offer));
  return <MoveButtons label={t("jumps.ending.offers")} offers={offers} onChoose={choose} />;
}

const mergesAndSplits = extendPuzzle(shortCuts(asOrdinaryGame), {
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
  view: { components: () => ({ Controls: UndoControls, Result: Offers }) },
});

export const ending = step("ending", {
  question: () => t("jumps.ending.question"),
  ...GAME,
  puzzle: mergesAndSplits,
  keys: { mode: "play", board: "0:4,2:2", hide: "crowding" },
  locked: [...WEIGHTS, "transport"],
  check(state) {
    const { last, offers, pieces } = gameOf(state);
    if (!last) return undefined;
    if (offers.length === 0) return { isRight: true, text: t("jumps.ending.right") };
    const values = {
      pieces,
      square: formatInteger(last.square),
      next: formatInteger(last.square + 1),
    };
    return {
      text: t(last.isSplit ? "jumps.ending.after-split" : "jumps.ending.after-merge", values),
    };
  },
  onPaper: { question: () => t("jumps.ending.on-paper") },
  answer: () => t("jumps.ending.right"),
  demonstrate(state) {
    const rules = appliedRules(state);
    const move = rules.length;
    for (let [next] = gameOf(state).offers; next; [next] = gameAfter(state, rules).offers)
      rules.push(next.word);
    return { patch: { rules, move }, playUntil: true };
  },
});
