// In these two steps the weights are whole numbers: the pupil's own, and then Fibonacci's.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { isLocked } from "../../../base/switches.ts";
import { formatCount, formatInteger, t } from "../../../locales/words.ts";
import { drawLeftwards, fibonacciWeight } from "../../../wasm/invariant_lab.js";
import { modelOf, positionOf, summaryOf } from "../model.ts";
import { coreFrame } from "../picture.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { jumpText } from "../sentences.ts";
import { withFigures } from "./argument.ts";
import { formatList, pictureOnly, step, WEIGHTS } from "./step.ts";
import { WeightBoxes, weightBindings, weightsField } from "./weight-boxes.tsx";

/** `weights` holds the weights of squares 0, 1, 2 and so on. */
type WeightsState = JumpsState & { weights: number[] };

const SQUARES = [0, 1, 2, 3, 4];

const fibonacciWeights = () => SQUARES.map((square) => fibonacciWeight(square) ?? 0);

const trialOf = (state: WeightsState) =>
  modelOf(state).tryWeights(positionOf(state), Int32Array.from(state.weights));

const Boxes = ({ state }: { state: WeightsState }) => (
  <WeightBoxes
    squares={SQUARES}
    weights={state.weights}
    areaOf={(square, surface) => modelOf(state).weightBox(coreFrame({ state, surface }), square)}
  />
);

function Totals({ state }: { state: WeightsState }) {
  const { totals } = trialOf(state);
  return (
    <p id="totals" class="result">
      {t("jumps.weights.total")} <b>{totals.map(formatCount).join(" → ")}</b>
    </p>
  );
}

const ownWeights = extendPuzzle<JumpsState, { weights: number[] }>(pictureOnly, {
  fields: { weights: weightsField(SQUARES) },
  input: { bindings: weightBindings(SQUARES) },
  view: {
    components: () => ({ Overlay: Boxes, Result: Totals }),
    draw(frame, context) {
      const weights = Int32Array.from(frame.state.weights);
      return modelOf(frame.state).drawWeights(coreFrame(frame), weights, undefined, context);
    },
  },
});

/** The argument is about the pupil's weights if they work, and else about Fibonacci's. */
function argumentValues(state: WeightsState) {
  const works = trialOf({ ...state, move: summaryOf(state).moves }).verdict?.kind === "right";
  const weights = works ? state.weights : fibonacciWeights();
  const [a = 0, b = 0, c] = weights;
  const [square, weight] = trialOf({ ...state, weights }).nonPositive;
  return { weights, values: { a, b, c, left: b - a, square: formatInteger(square), weight } };
}

const keptText = (weights: number[]) => t("jumps.weights.right", { weights: formatList(weights) });

function checkWeights(state: WeightsState) {
  const { verdict } = trialOf(state);
  if (!verdict) return undefined;
  if (verdict.kind === "right") return { isRight: true, text: keptText(state.weights) };
  if (verdict.kind === "zero") return { text: t("jumps.weights.zero") };
  const [a, b, c] = state.weights.slice(verdict.jump.square);
  const text = t(`jumps.weights.${verdict.kind}`, { jump: jumpText(verdict.jump), a, b, c });
  return verdict.kind === "broken" ? { isRight: false, text } : { text };
}

export const weights = step("weights", {
  question: () => t("jumps.weights.question"),
  puzzle: withFigures(ownWeights, ({ state, surface }, context) =>
    drawLeftwards(surface, Int32Array.from(argumentValues(state).weights), state.part, context),
  ),
  keys: { board: "0:1,1:2,2:1", strategy: "shortest", view: "2,5.6", follow: "0" },
  locked: [...WEIGHTS, "crowding"],
  check: checkWeights,
  onPaper: { question: () => t("jumps.weights.on-paper") },
  // Once the current weights have been tested, a presenter's remote goes on to the demonstration.
  until: (state) => (positionOf(state) < summaryOf(state).moves ? summaryOf(state).moves : 0),
  hint: () => t("jumps.weights.hint"),
  answer: (state) => keptText(argumentValues(state).weights),
  argument: ([1, 2, 3, 4] as const).map((part) => ({
    text(state: WeightsState) {
      const { values } = argumentValues(state);
      return t(`jumps.weights.${part === 4 && values.weight < 0 ? "negative" : part}`, values);
    },
  })),
  demonstrate: () => ({ patch: { weights: fibonacciWeights(), move: null }, playUntil: true }),
});

/** The pupil is asked for the weight of this square, where the pieces on 3 and 4 land. */
const UNKNOWN = 5;

const sumOfTwo = () => ({
  a: fibonacciWeight(UNKNOWN - 2),
  b: fibonacciWeight(UNKNOWN - 1),
  sum: fibonacciWeight(UNKNOWN),
});

export const fibonacci = step("fibonacci", {
  puzzle: extendPuzzle(jumps, {
    view: {
      components: pictureOnly.view.components,
      draw(frame, context) {
        const unknownFrom = isLocked(frame.state, "sums") ? UNKNOWN : undefined;
        return modelOf(frame.state).drawWeights(coreFrame(frame), undefined, unknownFrom, context);
      },
    },
  }),
  keys: { board: "3:1,4:1", view: "4,7.3" },
  locked: [...WEIGHTS, "crowding"],
  lockedUntilSolved: ["sums"],
  asks: "number",
  question: () => t("jumps.fibonacci.question", sumOfTwo()),
  check(_, given) {
    if (given === null) return undefined;
    const values = { ...sumOfTwo(), answer: +given };
    const isRight = +given === values.sum;
    return { isRight, text: t(`jumps.fibonacci.${isRight ? "right" : "wrong"}`, values) };
  },
  hint: () => t("jumps.fibonacci.hint"),
  answer: () => t("jumps.fibonacci.right", sumOfTwo()),
  demonstrate: () => ({ playUntil: true }),
});
