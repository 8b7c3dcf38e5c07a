// In this step the pupil looks for an x such that jumps keep the total of the weights x^p.

import { numbers } from "../../../base/codecs.ts";
import type { Command } from "../../../base/command.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { t } from "../../../locales/words.ts";
import { useApp } from "../../../ui/context.ts";
import { drawWeighing, goldenRatio, weigh } from "../../../wasm/invariant_lab.js";
import type { JumpsState } from "../schema.ts";
import { parts } from "./argument.ts";
import { pictureOnly, step, WEIGHTS } from "./step.ts";

/**
 * `x` is null until the pupil has tried a value. `thumb` is the slider's position, which keeps
 * moving while x snaps to φ. `slid` is the square that the pupil has slid the jump to.
 */
type GoldenFields = { x: number | null; thumb: number | null; slid: number | null };
type GoldenState = JumpsState & GoldenFields;

const FIRST_TRY = 2;
const LINKED = { least: 0.01, most: 3 };
const SLIDER = { min: 1.2, max: 2, step: 0.01 };
/** The jump starts on these squares before the argument, and in each of its parts. */
const JUMP_SQUARES = [0, 0, 1, -3, 2];

const baseOf = ({ x, part }: GoldenState) =>
  part > 0 || weigh(x ?? FIRST_TRY).balanced ? goldenRatio() : (x ?? FIRST_TRY);
const squareOf = ({ slid, part }: GoldenState) => slid ?? JUMP_SQUARES[part] ?? 0;

function sidesText(state: GoldenState) {
  const { before, after } = weigh(baseOf(state));
  const x = baseOf(state).toFixed(2);
  return t("jumps.golden.sides", { x, left: before.toFixed(2), right: after.toFixed(2) });
}

export const slideTo =
  (thumb: number): Command<GoldenState> =>
  () => ({ patch: { x: weigh(thumb).rest, thumb } });

function Slider({ state }: { state: GoldenState }) {
  const { send } = useApp();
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

export const slideJump =
  (slid: number): Command<GoldenState> =>
  () => ({ patch: { slid } });

function JumpSlider({ state }: { state: GoldenState }) {
  const { send } = useApp();
  return (
    <label class="base">
      <b>{t("jumps.golden.slide")}</b>
      <input
        id="jump-square"
        type="range"
        min={-3}
        max={3}
        value={squareOf(state)}
        data-own-keys
        onInput={({ currentTarget }) => send(slideJump(currentTarget.valueAsNumber))}
      />
    </label>
  );
}

/** The slider sets x before the argument, and moves the jump in the parts that speak of that. */
const SLIDERS = [Slider, undefined, JumpSlider, JumpSlider];

const weighing = extendPuzzle<JumpsState, GoldenFields>(pictureOnly, {
  fields: {
    x: {
      kind: "position",
      initial: null,
      codec: {
        read: (text) =>
          Math.min(Math.max(numbers(1).read(text)[0] ?? 0, LINKED.least), LINKED.most),
        write: String,
      },
    },
    thumb: { kind: "transient", initial: null, resetBy: ["x"] },
    slid: { kind: "transient", initial: null },
  },
  view: {
    components: ({ part }) => ({ Controls: SLIDERS[part] }),
    draw: ({ state, surface }, context) =>
      drawWeighing(surface, baseOf(state), squareOf(state), context),
    description: sidesText,
  },
});

export const golden = step("golden", {
  question: () => t("jumps.golden.question"),
  puzzle: weighing,
  // A final board has no moves to step through.
  keys: { board: "0:1" },
  locked: WEIGHTS,
  check({ x }) {
    if (x === null) return undefined;
    const { before, after, balanced } = weigh(x);
    if (balanced) return { isRight: true, text: t("jumps.golden.right") };
    return { text: t(before > after ? "jumps.golden.low" : "jumps.golden.high") };
  },
  hint: () => t("jumps.golden.hint"),
  answer: () => t("jumps.golden.right"),
  argument: parts("jumps.golden.1", "jumps.golden.2", "jumps.golden.3", "jumps.golden.4"),
  demonstrate: (state, stage) => slideTo(goldenRatio())(state, stage),
});
