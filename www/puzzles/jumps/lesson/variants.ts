// In these two steps the jump is a new one, and the pupil finds its invariant.

import { joinSentences, t } from "../../../locales/words.ts";
import type { Variant } from "../../../wasm/invariant_lab.js";
import { withQuietArgument } from "./argument.ts";
import { appliedRules } from "./own-moves.tsx";
import { formatList, NO_PLAYBACK, step, tradeText } from "./step.ts";
import type { Illustration, VariantState } from "./variant-game.tsx";
import { factsOf, variantGame } from "./variant-game.tsx";

function proofText(state: VariantState) {
  const { verdict } = factsOf(state);
  if (verdict.kind !== "proof") return undefined;
  return t(`jumps.${state.variant}.right`, { ...verdict, weights: formatList(state.weights) });
}

function weightsText(state: VariantState) {
  const { verdict } = factsOf(state);
  if (verdict.kind === "proof") return t(`jumps.${state.variant}.fits`, verdict);
  if (verdict.kind !== "unbalanced") return t(`jumps.other.${verdict.kind}`);
  return t("jumps.other.unbalanced", { ...verdict, trade: tradeText(verdict.trade) });
}

function check(state: VariantState) {
  const { hasWon, route } = factsOf(state);
  if (!hasWon) {
    const key = appliedRules(state).length > 0 ? "jumps.other.to-go" : "jumps.other.how";
    return { text: t(key, { left: route.length }) };
  }
  if (!state.isClaimed) return { text: weightsText(state) };
  const proof = proofText(state);
  if (proof) return { isRight: true, text: proof };
  return { isRight: false, text: joinSentences(t("jumps.other.unproved"), weightsText(state)) };
}

function variantStep(
  variant: Variant,
  squares: number[],
  weights: number[],
  parts: (Illustration & { text: () => string })[],
) {
  const task = (state: VariantState) => (factsOf(state).hasWon ? "weigh" : "play");
  /** The pupil's weights are kept if they are a proof. */
  const proving = (state: VariantState) => (proofText(state) ? state.weights : weights);
  return step(variant, {
    ...NO_PLAYBACK,
    puzzle: withQuietArgument(variantGame(variant, squares, parts)),
    keys: { mode: "play" },
    locked: ["transport"],
    question: (state) => t(`jumps.${variant}.${task(state)}`),
    check,
    hint: (state) => t(`jumps.${variant}.${task(state)}-hint`),
    answer: (state) => proofText({ ...state, weights: proving(state) }) ?? "",
    argument: parts,
    onPaper: { question: () => t(`jumps.${variant}.on-paper`) },
    demonstrate(state) {
      const made = appliedRules(state);
      const rules = [...made, ...factsOf(state).route];
      const move = made.length < rules.length ? made.length : null;
      return { patch: { rules, move, weights: proving(state), isClaimed: true }, playUntil: true };
    },
  });
}

const POWERS = [1, 2, 4, 8, 16];
const CARRIES = "F0 F0 F0 F0 F0 F0 F1 F1 F1 F2".split(" ");

export const carry = variantStep("carry", [0, 1, 2, 3, 4], POWERS, [
  { text: () => t("jumps.carry.why-double"), moves: ["F0"], weights: POWERS, lit: [[0], [1]] },
  {
    text: () => t("jumps.carry.why-light"),
    moves: CARRIES,
    weights: POWERS,
    lit: [[0, 2, 3], [4]],
  },
  {
    text: () => t("jumps.carry.why-binary"),
    moves: CARRIES,
    weights: POWERS,
    lit: [[0, 2, 3], [1]],
  },
]);

/** Each of these squares can weigh its own number. */
const SQUARES = [-2, -1, 0, 1, 2, 3];
const ONES = SQUARES.map(() => 1);
const SPREADS = "F0 F0 F-1 F1 F0".split(" ");
const SPREAD_OUT = [-2, -1, 0, 1, 2];

export const spread = variantStep("spread", SQUARES, SQUARES, [
  { text: () => t("jumps.spread.why-steps"), moves: ["F0"], weights: SQUARES, lit: [[0], [-1, 1]] },
  {
    text: () => t("jumps.spread.why-differ"),
    moves: SPREADS,
    weights: SQUARES,
    lit: [SPREAD_OUT, [3]],
  },
  { text: () => t("jumps.spread.why-count"), moves: SPREADS, weights: ONES, lit: [SPREAD_OUT, []] },
  { text: () => t("jumps.spread.why-next"), moves: SPREADS, weights: SQUARES, lit: [[], []] },
]);
