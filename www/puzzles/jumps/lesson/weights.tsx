// In these two steps the weights are whole numbers: the pupil's own, and then Fibonacci's.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { isLocked } from "../../../base/switches.ts";
import { formatCount, formatInteger, t } from "../../../locales/words.ts";
import type { Figure, Row } from "../../../wasm/invariant_lab.js";
import { fibonacciWeight } from "../../../wasm/invariant_lab.js";
import { step } from "../../step.ts";
import { modelOf, positionOf, summaryOf } from "../model.ts";
import { coreFrame } from "../picture.ts";
import type { JumpsState } from "../schema.ts";
import { jumpText } from "../sentences.ts";
import { figure, jumpFrom, row, stripWith } from "./figures.ts";
import { formatList, PANELS_AND_WEIGHTS, pictureOnly, withoutControls } from "./stage.ts";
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
    draw: stripWith(({ weights }) => ({
      extras: { weights: weights.map((weight, square) => [square, formatInteger(weight)]) },
    })),
  },
});

/** The argument is about the pupil's weights if they work, and else about Fibonacci's. */
function argued(state: WeightsState) {
  const works = trialOf({ ...state, move: summaryOf(state).moves }).verdict?.kind === "right";
  const weights = works ? state.weights : fibonacciWeights();
  return { weights, ...trialOf({ ...state, weights }) };
}

/** With more squares than this, the weights would not fit on a phone. */
const MOST_SQUARES = 9;

/** A figure that has the weights from square `first` on, as far as they fit. */
function leftwards(
  state: WeightsState,
  first: number,
  rowWith: (weights: Row["weights"]) => Row,
): Figure {
  const left = Math.min(first, -2);
  const last = Math.min(SQUARES.length, left + MOST_SQUARES) - 1;
  const shown = argued(state).continued.filter(([square]) => square >= first && square <= last);
  return {
    squares: [left, last],
    rows: [rowWith(shown.map(([square, weight]) => [square, formatInteger(weight)]))],
  };
}

const weighedJump = (square: number) =>
  figure((state: WeightsState) => leftwards(state, square, (weights) => jumpFrom(square, weights)));

const toTheSnag = figure((state: WeightsState) => {
  const [square] = argued(state).nonPositive;
  return leftwards(state, Math.min(square, -1), (weights) =>
    row("", { orange: [square] }, { weights }),
  );
});

function checkWeights(state: WeightsState) {
  const { verdict } = trialOf(state);
  if (!verdict) return undefined;
  if (verdict.kind === "right")
    return {
      isRight: true,
      text: t("jumps.weights.right", { weights: formatList(state.weights) }),
    };
  if (verdict.kind === "zero") return { text: t("jumps.weights.zero") };
  const [a, b, c] = state.weights.slice(verdict.jump.square);
  const text = t(`jumps.weights.${verdict.kind}`, { jump: jumpText(verdict.jump), a, b, c });
  return verdict.kind === "broken" ? { isRight: false, text } : { text };
}

export const weights = step("jumps.weights", {
  puzzle: ownWeights,
  keys: { board: "0:1,1:2,2:1", strategy: "shortest", view: "2,5.6", follow: "0" },
  locked: [...PANELS_AND_WEIGHTS, "crowding"],
  values(state: WeightsState) {
    const { weights, nonPositive } = argued(state);
    const [square, weight] = nonPositive;
    const [a = 0, b = 0, c] = weights;
    return { weights: formatList(weights), a, b, c, left: b - a, square, weight };
  },
  check: checkWeights,
  // Once the current weights have been tested, a presenter's remote goes on to the demonstration.
  until: (state) => (positionOf(state) < summaryOf(state).moves ? summaryOf(state).moves : 0),
  demonstrate: () => ({ patch: { weights: fibonacciWeights(), move: null }, playUntil: true }),
  parts: [
    { says: "jumps.weights.1", picture: weighedJump(0) },
    { says: "jumps.weights.2", picture: weighedJump(-1) },
    { says: "jumps.weights.3", picture: toTheSnag },
    {
      says: (state) =>
        argued(state).nonPositive[1] < 0 ? "jumps.weights.negative" : "jumps.weights.4",
      picture: toTheSnag,
    },
  ],
});

/** The pupil is asked for the weight of this square, where the pieces on 3 and 4 land. */
const UNKNOWN = 5;

const withFibonacci = stripWith((state, squares) => {
  const weights = squares.flatMap((square): Row["weights"] => {
    const weight = fibonacciWeight(square);
    // An empty text is drawn as a question mark.
    if (square >= UNKNOWN && isLocked(state, "sums")) return [[square, ""]];
    return weight === undefined ? [] : [[square, formatInteger(weight)]];
  });
  return { extras: { weights } };
});

export const fibonacci = step("jumps.fibonacci", {
  puzzle: withoutControls,
  keys: { board: "3:1,4:1", view: "4,7.3" },
  locked: [...PANELS_AND_WEIGHTS, "crowding"],
  lockedUntilSolved: ["sums"],
  values: () => ({
    a: fibonacciWeight(UNKNOWN - 2),
    b: fibonacciWeight(UNKNOWN - 1),
    sum: fibonacciWeight(UNKNOWN),
  }),
  picture: { draw: withFibonacci },
  truth: () => fibonacciWeight(UNKNOWN),
  wrong: () => "jumps.fibonacci.wrong",
  demonstrate: () => ({ playUntil: true }),
});
