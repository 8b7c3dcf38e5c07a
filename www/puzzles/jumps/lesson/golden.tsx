// In this step the pupil looks for an x such that jumps keep the total of the weights x^p.

import { numbers } from "../../../base/codecs.ts";
import type { Command } from "../../../base/command.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { t } from "../../../locales/words.ts";
import { useApp } from "../../../ui/context.ts";
import { goldenRatio } from "../../../wasm/invariant_lab.js";
import { step } from "../../step.ts";
import type { JumpsState } from "../schema.ts";
import { decimals, figure, jumpFrom, range } from "./figures.ts";
import { PANELS_AND_WEIGHTS, pictureOnly } from "./stage.ts";

/**
 * `x` is null until the pupil has tried a value. `thumb` is the slider's position, which keeps
 * moving while x snaps to φ. `slid` is the square that the pupil has slid the jump to.
 */
type GoldenFields = { x: number | null; thumb: number | null; slid: number | null };
type GoldenState = JumpsState & GoldenFields;

const FIRST_TRY = 2;
const LINKED = { least: 0.01, most: 3 };
const SLIDER = { min: 1.2, max: 2, step: 0.01 };

/** The slider snaps to φ from this far away, since it is too hard to hit by hand. */
const SNAP = 0.05;

const isGolden = (x: number, within = SLIDER.step / 2) => Math.abs(x - goldenRatio()) < within;

const baseOf = ({ x, part }: GoldenState) =>
  part > 0 || isGolden(x ?? FIRST_TRY) ? goldenRatio() : (x ?? FIRST_TRY);

function sidesText(state: GoldenState) {
  const base = baseOf(state);
  const [x, left, right] = [base, 1 + base, base ** 2].map((value) => value.toFixed(2));
  return t("jumps.golden.sides", { x, left, right });
}

export const slideTo =
  (thumb: number): Command<GoldenState> =>
  () => ({ patch: { x: isGolden(thumb, SNAP) ? +goldenRatio().toFixed(2) : thumb, thumb } });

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

function JumpSlider({ square }: { square: number }) {
  const { send } = useApp();
  return (
    <label class="base">
      <b>{t("jumps.golden.slide")}</b>
      <input
        id="jump-square"
        type="range"
        min={-3}
        max={3}
        value={square}
        data-own-keys
        onInput={({ currentTarget }) => send(slideJump(currentTarget.valueAsNumber))}
      />
    </label>
  );
}

/** Writes a value to two decimals, after a sign that says whether those are exact. */
const result = (value: number) =>
  `${Math.abs(value - +value.toFixed(2)) < 1e-9 ? "=" : "≈"} ${value.toFixed(2)}`;

/** Weighs the two sides of the jump from `start`, or from where the pupil has slid it. */
const weighed = (start: number) =>
  figure((state: GoldenState) => {
    const base = baseOf(state);
    const square = state.slid ?? start;
    const first = base ** square;
    const second = first * base;
    const sums: [string, string] = [
      `${first.toFixed(2)} + ${second.toFixed(2)} ${result(first + second)}`,
      `${second.toFixed(2)} × ${base.toFixed(2)} ${result(second * base)}`,
    ];
    return {
      squares: [-3, 5],
      rows: [jumpFrom(square, decimals(range(-3, 5), base))],
      // The bars are seen to grow when the jump slides from 0 to 1.
      bars: { base, full: goldenRatio() ** 3, sums, gap: "" },
    };
  });

const slidable = (start: number) => ({
  picture: weighed(start),
  Controls: ({ state }: { state: GoldenState }) => <JumpSlider square={state.slid ?? start} />,
});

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
  view: { components: () => ({ Controls: Slider }) },
});

export const golden = step("jumps.golden", {
  puzzle: weighing,
  // A final board has no moves to step through.
  keys: { board: "0:1" },
  locked: PANELS_AND_WEIGHTS,
  picture: { ...weighed(0), description: sidesText },
  check({ x }) {
    if (x === null) return undefined;
    if (isGolden(x)) return { isRight: true, text: t("jumps.golden.right") };
    return { text: t(x < goldenRatio() ? "jumps.golden.low" : "jumps.golden.high") };
  },
  demonstrate: (state, stage) => slideTo(goldenRatio())(state, stage),
  parts: [
    { says: "jumps.golden.1", picture: weighed(0) },
    { says: "jumps.golden.2", ...slidable(1) },
    { says: "jumps.golden.3", ...slidable(-3) },
    { says: "jumps.golden.4", picture: weighed(2) },
  ],
});
