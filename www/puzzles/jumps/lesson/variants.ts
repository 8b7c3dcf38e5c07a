// In these two steps the jump is a new one, and the pupil finds its invariant.
import type { Feature } from "../../../base/switches.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import type { Variant } from "../../../wasm/invariant_lab.js";
import type { Picture } from "../../step.ts";
import { step } from "../../step.ts";
import { appliedRules } from "./own-moves.tsx";
import { formatList, PANELS, tradeText } from "./stage.ts";
import type { VariantState } from "./variant-game.tsx";
import { factsOf, variantGame } from "./variant-game.tsx";

function proofValues(state: VariantState) {
  const { verdict } = factsOf(state);
  const { board, goal } = verdict.kind === "proof" ? verdict : {};
  return { board, goal, weights: formatList(state.weights) };
}

const proofText = (state: VariantState) =>
  factsOf(state).verdict.kind === "proof"
    ? t(`jumps.${state.variant}.right`, proofValues(state))
    : undefined;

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

/** All of a step but its argument. `weights` are the ones that its answer gives. */
function variantStep(variant: Variant, squares: number[], weights: number[]) {
  const task = (state: VariantState) => (factsOf(state).hasWon ? "weigh" : "play");
  /** The pupil's weights are kept if they are a proof. */
  const proving = (state: VariantState) => (proofText(state) ? state.weights : weights);
  return {
    puzzle: variantGame(variant, squares),
    keys: { mode: "play" },
    locked: [...PANELS, "transport"] satisfies Feature[],
    values: (state: VariantState) => proofValues({ ...state, weights: proving(state) }),
    question: (state: VariantState) => t(`jumps.${variant}.${task(state)}`),
    hint: (state: VariantState) => t(`jumps.${variant}.${task(state)}-hint`),
    check,
    demonstrate(state: VariantState) {
      const made = appliedRules(state);
      const rules = [...made, ...factsOf(state).route];
      const move = made.length < rules.length ? made.length : null;
      return {
        patch: { rules, move, weights: proving(state), isClaimed: true },
        playUntil: true as const,
      };
    },
  };
}

const after = (
  moves: string,
  weights: number[],
  lit: VariantState["lit"],
): Picture<VariantState> => ({
  shows: () => ({ rules: moves.split(" "), move: null, weights, lit }),
});

const POWERS = [1, 2, 4, 8, 16];
const CARRIES = "F0 F0 F0 F0 F0 F0 F1 F1 F1 F2";

export const carry = step("jumps.carry", {
  ...variantStep("carry", [0, 1, 2, 3, 4], POWERS),
  parts: [
    { says: "jumps.carry.why-double", picture: after("F0", POWERS, [[0], [1]]) },
    { says: "jumps.carry.why-light", picture: after(CARRIES, POWERS, [[0, 2, 3], [4]]) },
    { says: "jumps.carry.why-binary", picture: after(CARRIES, POWERS, [[0, 2, 3], [1]]) },
  ],
});

/** Each of these squares can weigh its own number. */
const SQUARES = [-2, -1, 0, 1, 2, 3];
const ONES = SQUARES.map(() => 1);
const SPREADS = "F0 F0 F-1 F1 F0";
const SPREAD_OUT = [-2, -1, 0, 1, 2];

export const spread = step("jumps.spread", {
  ...variantStep("spread", SQUARES, SQUARES),
  parts: [
    { says: "jumps.spread.why-steps", picture: after("F0", SQUARES, [[0], [-1, 1]]) },
    { says: "jumps.spread.why-differ", picture: after(SPREADS, SQUARES, [SPREAD_OUT, [3]]) },
    { says: "jumps.spread.why-count", picture: after(SPREADS, ONES, [SPREAD_OUT, []]) },
    { says: "jumps.spread.why-next", picture: after(SPREADS, SQUARES, [[], []]) },
  ],
});
