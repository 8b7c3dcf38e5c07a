// An argument has a still figure for each part. The core draws it, and these helpers put it on stage.

import type { Puzzle } from "../../../base/puzzle.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import type { Frame } from "../../../base/view.ts";
import type { PlainKey } from "../../../locales/words.ts";
import { t } from "../../../locales/words.ts";
import type { Argument, FigureWords } from "../../../wasm/invariant_lab.js";
import { modelOf } from "../model.ts";
import type { JumpsState } from "../schema.ts";

/** An argument whose words need no values. */
export const parts = (...keys: PlainKey[]) => keys.map((key) => ({ text: () => t(key) }));

export const figureWords = (): FigureWords => ({
  a: t("jumps.figure.board", { name: "A" }),
  b: t("jumps.figure.board", { name: "B" }),
  start: t("jumps.figure.start"),
  end: t("jumps.figure.end"),
  first: t("jumps.figure.first"),
  second: t("jumps.figure.second"),
  weighs: t("jumps.figure.weighs"),
  gap: t("jumps.figure.gap"),
  short: t("jumps.figure.short"),
  wall: t("jumps.figure.wall"),
  pieces: t("jumps.figure.pieces"),
});

export const figureOf =
  (argument: Argument) =>
  ({ state, surface }: Frame<JumpsState>, context?: CanvasRenderingContext2D) =>
    modelOf(state).drawArgument(argument, state.part, surface, figureWords(), context);

/** During the argument, figures take the place of the puzzle's picture and of its controls. */
export function withFigures<S extends JumpsState>(
  puzzle: Puzzle<S>,
  drawFigure: Puzzle<S>["view"]["draw"],
) {
  const { draw, components } = puzzle.view;
  const { track } = puzzle.timeline;
  return extendPuzzle(puzzle, {
    timeline: {
      track: (state) => ({ ...track(state), ...(state.part > 0 && { hasTransport: false }) }),
    },
    view: {
      draw: (frame, context) => (frame.state.part > 0 ? drawFigure : draw)(frame, context),
      components: (state) => (state.part > 0 ? {} : components(state)),
    },
  });
}
