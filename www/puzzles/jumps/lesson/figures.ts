// The pictures of the lesson's arguments: still figures, which the core draws from their data, and
// the usual strip with something added.

import { stepOf } from "../../../base/motion.ts";
import type { Frame } from "../../../base/view.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import type { Bars, Figure, JumpsFrame, Light, Row } from "../../../wasm/invariant_lab.js";
import { drawFigure, goldenRatio } from "../../../wasm/invariant_lab.js";
import type { Picture } from "../../step.ts";
import { modelOf, positionOf } from "../model.ts";
import { coreFrame } from "../picture.ts";
import type { JumpsState } from "../schema.ts";
import { stacksText } from "../sentences.ts";

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The weights of some squares to two decimals, if each square weighs `base` times the one before. */
export const decimals = (squares: number[], base = goldenRatio()): [number, string][] =>
  squares.map((square) => [square, (base ** square).toFixed(2)]);

/** A square for each piece, under the way that it is lit. */
export type Pieces = Partial<Record<Light, number[]>>;

/** A board. Unless `more` says otherwise, each stack has the weight of one piece written under it. */
export function row(name: string, pieces: Pieces, more?: Partial<Row>): Row {
  const stacks = Object.entries(pieces).flatMap(([light, squares]) =>
    [...new Set(squares)].map((square): Row["stacks"][number] => [
      square,
      squares.filter((other) => other === square).length,
      light as Light,
    ]),
  );
  const squares = stacks.map(([square]) => square).sort((first, second) => first - second);
  return { name, stacks, weights: decimals(squares), arrows: [], ...more };
}

/** The jump right from `square`, with both of its sides on the strip at once. */
export function jumpFrom(square: number, weights: Row["weights"]) {
  const arrows: Row["arrows"] = [
    [square, square + 2],
    [square + 1, square + 2],
  ];
  return row("", { blue: [square + 2], orange: [square + 1, square] }, { weights, arrows });
}

/** A board without weights, with arrows that lead from the square `from` to each of `landings`. */
export const afterMove = (pieces: Pieces, from: number, landings: number[]) =>
  row("", pieces, { weights: [], arrows: landings.map((to) => [from, to]) });

/** A bar for the blue pieces above one for the orange pieces. `gap` names the difference. */
export const bars = (gap = ""): Bars => ({ base: goldenRatio(), full: 0, sums: ["", ""], gap });

function rowText({ name, stacks }: Row) {
  const present = stacks.filter(([, , light]) => light !== "missing").toSorted(([a], [b]) => a - b);
  const list = stacksText(present.map(([square, count]) => [square, count]));
  return t(name ? "jumps.figure.row" : "jumps.board", { name, stacks: list });
}

/** A figure is a function, so that its words follow the language. */
export const figure = <S extends JumpsState>(describe: (state: S) => Figure): Picture<S> => ({
  draw: ({ state, surface }, context) => drawFigure(describe(state), surface, context),
  description: (state) => joinSentences(...(describe(state).rows ?? []).map(rowText)),
});

/** One piece on the square `goal` is heavier than the whole board `start`. */
export const outweighed = (start: number[], goal: number): Figure => ({
  squares: [-1, goal + 1],
  rows: [row("", { orange: start, blue: [goal] })],
  bars: bars(t("jumps.figure.short")),
});

/** Draws the usual strip with additions. They are given the squares that are in view. */
export const stripWith =
  <S extends JumpsState>(additions: (state: S, squares: number[]) => Partial<JumpsFrame>) =>
  (frame: Frame<S>, context?: CanvasRenderingContext2D) => {
    const core = coreFrame({ ...frame, isWorksheet: false });
    const { centre, across } = core.view;
    const squares = range(Math.floor(centre - across / 2), Math.ceil(centre + across / 2));
    const { later } = stepOf(frame, positionOf);
    const { extras, ...more } = additions(frame.state, squares);
    return modelOf(later).draw(
      { ...core, ...more, extras: { ...core.extras, ...extras } },
      context,
    );
  };

/** The strip with its weights as decimals, which a learner can add up. */
export const withDecimals = (selected?: number): Picture<JumpsState> => ({
  draw: stripWith((_, squares) => ({
    extras: { weights: decimals(squares), bars: false, ...(selected && { selected }) },
    showsProof: false,
  })),
});

/** A game after so many jumps, with the last of them marked. */
export const gameAfter = (game: string, move: number): Picture<JumpsState> => ({
  shows: () => ({ game, move, square: null, preview: null, camera: null }),
});
