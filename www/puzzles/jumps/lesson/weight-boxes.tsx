// Boxes under the squares, in which the pupil types a weight for each.

import { integer, numbers } from "../../../base/codecs.ts";
import type { InputBinding } from "../../../base/command.ts";
import { parseNumber } from "../../../base/core.ts";
import { UserError } from "../../../base/errors.ts";
import type { Field } from "../../../base/schema.ts";
import { formatCount, formatInteger, message, t } from "../../../locales/words.ts";
import { stageOf } from "../../../store/state.ts";
import { useApp } from "../../../ui/context.ts";
import { LineInput } from "../../../ui/LineInput.tsx";
import type { Surface } from "../../../wasm/invariant_lab.js";

/** `weights` holds one weight for each square that has a box, from left to right. */
type Weighted = { weights: number[] };

/** A longer number would not fit under its square. */
const HEAVIEST = 999;

/** The field of the state that holds the weights. They all start at 1. */
export const weightsField = <S,>(squares: number[]): Field<S, number[]> => ({
  kind: "work",
  initial: squares.map(() => 1),
  codec: {
    ...numbers(),
    read: (text) =>
      numbers(squares.length).read(text).map(String).map(integer(-HEAVIEST, HEAVIEST).read),
  },
});

const binding = <S extends Weighted>(index: number): InputBinding<S> => ({
  value: ({ weights }) => weights[index],
  commit:
    (text) =>
    ({ weights }) => {
      if (text.trim() === "") return {};
      const weight = parseNumber(text);
      if (Math.abs(weight) > HEAVIEST)
        throw new UserError(message("jumps.weights.too-heavy", { most: HEAVIEST }));
      const changed = weights.map((old, at) => (at === index ? weight : old));
      return { patch: { weights: changed } as Partial<S> };
    },
});

export const weightBindings = <S extends Weighted>(squares: number[]) =>
  Object.fromEntries(squares.map((square, index) => [`weight-${square}`, binding<S>(index)]));

/** Each box covers the weight that the picture writes under its square. */
export function WeightBoxes({
  squares,
  weights,
  areaOf,
}: Weighted & {
  squares: number[];
  /** The left, top, width and height of a square's box. */
  areaOf: (square: number, surface: Surface) => Iterable<number>;
}) {
  const { surface } = stageOf(useApp().app);
  return squares.map((square, index) => {
    const [left, top, width, height] = [...areaOf(square, surface)].map(
      (length, side) => `${(100 * length) / (side % 2 ? surface.height : surface.width)}%`,
    );
    return (
      <div key={square} class="weight-box" style={{ left, top, width, height }}>
        <LineInput
          id={`weight-${square}`}
          label={t("jumps.weights.box", { square: formatInteger(square) })}
          value={formatCount(weights[index] ?? 0)}
          isDigits
        />
      </div>
    );
  });
}
