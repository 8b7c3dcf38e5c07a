// In this step the pupil tidies up as the program does, choosing each rule in turn.

import type { Command } from "../../../base/command.ts";
import { memoized } from "../../../base/core.ts";
import { UserError } from "../../../base/errors.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { formatInteger, joinSentences, message, t } from "../../../locales/words.ts";
import { UndoRow } from "../../../ui/StageControls.tsx";
import type { Picture } from "../../step.ts";
import { step } from "../../step.ts";
import { modelOf, snapshotOf } from "../model.ts";
import { finalText, printing } from "../printing.ts";
import type { JumpsState } from "../schema.ts";
import type { OwnMovesState } from "./own-moves.tsx";
import { appliedRules, MoveButtons, movesMadeOfJumps, withMove } from "./own-moves.tsx";
import { PANELS, tradeText } from "./stage.ts";

/** The rules in the order in which the method tries them, as in the core's list of choices. */
const RULES = ["merge", "three", "split"] as const;
type Rule = (typeof RULES)[number];

/** `mistake` is the rule that was just chosen in place of the method's. */
type SweepState = OwnMovesState & { mistake: Rule | null };

const sweepOf = memoized((state: JumpsState) => modelOf(state).sweep());

const rulesOf = (state: JumpsState) =>
  sweepOf(state).turns.flatMap(({ chosen }) => RULES[chosen] ?? []);

/** The turn that the pupil has to choose next, and the one before it. */
function turnsAround(state: OwnMovesState) {
  const { turns } = sweepOf(state);
  const made = appliedRules(state).length;
  return { last: turns[made - 1], next: turns[made], rule: rulesOf(state)[made] };
}

/** The selected square is drawn with a frame, which stands for the program's place on the strip. */
function asJumps(state: OwnMovesState): JumpsState {
  const { next } = turnsAround(state);
  const move = next?.start ?? sweepOf(state).end;
  return { ...state, move, square: next?.square ?? null };
}

export const chooseRule =
  (word: Rule): Command<SweepState> =>
  (state) => {
    const { rule } = turnsAround(state);
    if (!rule) return {};
    return word === rule ? withMove(state, word) : { patch: { mistake: word } };
  };

function Choices({ state }: { state: SweepState }) {
  const { next } = turnsAround(state);
  const offers = RULES.flatMap((word, index) => {
    const trade = next?.choices[index];
    return trade ? { word, text: t(`jumps.sweep.${word}`, { trade: tradeText(trade) }) } : [];
  });
  const choose = ({ word }: { word: Rule }) => chooseRule(word);
  return <MoveButtons label={t("jumps.sweep.rules")} offers={offers} command={choose} />;
}

const tidying = extendPuzzle<OwnMovesState, { mistake: Rule | null }>(movesMadeOfJumps(asJumps), {
  fields: { mistake: { kind: "transient", initial: null, resetBy: ["rules", "move"] } },
  state: {
    validate(state) {
      if (state.rules.some((word, index) => word !== rulesOf(state)[index]))
        throw new UserError(message("jumps.sweep.bad-link"), "rules");
    },
  },
  view: { components: () => ({ Controls: UndoRow, Result: Choices }) },
  exports: { printing: (state) => printing(asJumps(state)) },
});

function check(state: SweepState) {
  const { last, next, rule } = turnsAround(state);
  if (!next || !rule)
    return { isRight: true, text: t("jumps.sweep.right", { squares: finalText(state) }) };
  const squares = { square: formatInteger(next.square), right: formatInteger(next.square + 1) };
  const { mistake } = state;
  if (mistake) {
    // The method passed over the earlier rules because they do not fit.
    const missed = rule === "merge" ? "first-merge" : "first-three";
    const unfit = mistake === "merge" ? "no-merge" : "no-three";
    const reason = RULES.indexOf(mistake) < next.chosen ? unfit : missed;
    return { isRight: false, text: t(`jumps.sweep.${reason}`, squares) };
  }
  if (!last) return { text: t("jumps.sweep.start", squares) };
  const { pieces } = snapshotOf(asJumps(state));
  const [pair] = pieces.find(([square, count]) => square > next.square && count > 1) ?? [];
  const way = last.back === next.square ? "back" : "back-and-on";
  const text = joinSentences(
    t(`jumps.sweep.${way}`, { ...squares, back: formatInteger(last.back) }),
    pair !== undefined && t("jumps.sweep.waits", { pair: formatInteger(pair) }),
  );
  return { text };
}

/** The board after so many of the method's rules. */
const afterRules = (count: number): Picture<SweepState> => ({
  shows: (state) => ({ rules: rulesOf(state).slice(0, count), move: null }),
});

export const sweep = step("jumps.sweep", {
  puzzle: tidying,
  keys: { board: "0:1,1:2,2:7" },
  locked: [...PANELS, "transport"],
  values: (state: JumpsState) => ({ squares: finalText(state) }),
  check,
  demonstrate: (state) => ({
    patch: { rules: rulesOf(state), move: appliedRules(state).length },
    playUntil: true,
  }),
  parts: [
    { says: "jumps.sweep.why-tidy", picture: afterRules(0) },
    { says: "jumps.sweep.why-back", picture: afterRules(2) },
    { says: "jumps.sweep.why-wait", picture: afterRules(3) },
    { says: "jumps.sweep.why-right", picture: afterRules(4) },
    { says: "jumps.sweep.why-final", picture: afterRules(5) },
  ],
});
