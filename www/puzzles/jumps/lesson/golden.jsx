// The search for a base x whose powers a jump keeps.

import { numbers } from "../../../base/codecs.js";
import { t } from "../../../locales/words.js";
import { usePage } from "../../../ui/context.js";
import { drawWeighing, goldenRatio, weigh } from "../../../wasm/invariant_lab.js";
import { schema } from "../schema.js";
import { step, still, WEIGHTS } from "./step.js";

/** @import { Command, Puzzle } from "../../../base/puzzle.js" */
/** @import { JumpsState } from "../schema.js" */

/**
 * `x` is null until the learner has tried one. The slider's `thumb` moves freely while x rests on φ.
 * @typedef {JumpsState & { x: number | null, thumb: number | null }} GoldenState
 */

const FIRST_TRY = 2;
const LINKED = { least: 0.01, most: 3 };
const SLIDER = { min: 1.2, max: 2, step: 0.01 };

/** @param {GoldenState} state */
const baseOf = ({ x }) => x ?? FIRST_TRY;

/** @param {GoldenState} state */
function sidesText(state) {
  const { before, after } = weigh(baseOf(state));
  const [x, left, right] = [baseOf(state), before, after].map((value) => value.toFixed(2));
  return t("jumps.golden.sides", { x, left, right });
}

/** @param {number} thumb @returns {Command<GoldenState>} */
export const slideTo = (thumb) => () => ({ patch: { x: weigh(thumb).rest, thumb } });

/** @param {{ state: GoldenState }} props */
function Slider({ state }) {
  const { send } = usePage();
  return (
    <label class="base">
      <b>x = {baseOf(state).toFixed(2)}</b>
      <input
        id="base"
        type="range"
        {...SLIDER}
        value={state.thumb ?? baseOf(state)}
        data-own-keys
        aria-label="x"
        aria-valuetext={sidesText(state)}
        onInput={({ currentTarget }) => send(slideTo(currentTarget.valueAsNumber))}
      />
    </label>
  );
}

/** @type {Puzzle<GoldenState>} */
const weighing = {
  ...still,
  schema: {
    ...schema,
    x: {
      kind: "place",
      initial: null,
      codec: {
        read: (text) =>
          Math.min(Math.max(numbers(1).read(text)[0] ?? 0, LINKED.least), LINKED.most),
        write: String,
      },
    },
    thumb: { kind: "passing", initial: null, resetBy: ["x"] },
  },
  views: () => ({ Controls: Slider }),
  draw: ({ state, paper }, context) => drawWeighing(paper, baseOf(state), context),
  description: sidesText,
};

export const golden = step("golden", {
  puzzle: weighing,
  // A final board has no moves to step through.
  keys: { board: "0:1" },
  hidden: WEIGHTS,
  check({ x }) {
    if (x === null) return undefined;
    const { before, after, balanced } = weigh(x);
    if (balanced) return { isRight: true, text: t("jumps.golden.right") };
    return { text: t(before > after ? "jumps.golden.low" : "jumps.golden.high") };
  },
  answer: () => t("jumps.golden.right"),
  demonstrate: (state, stage) => slideTo(goldenRatio())(state, stage),
});
