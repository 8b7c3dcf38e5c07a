// Gives each part of an argument its own picture, whatever the pupil did to solve the step. That is
// either the usual strip in another state, or a still figure that the core draws.

import type { Puzzle } from "../../../base/puzzle.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import type { Frame } from "../../../base/view.ts";
import type { PlainKey } from "../../../locales/words.ts";
import { t } from "../../../locales/words.ts";
import type { Argument, FigureWords } from "../../../wasm/invariant_lab.js";
import { modelOf } from "../model.ts";
import { jumps } from "../puzzle.ts";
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

/** During the argument, the stage takes no gestures and shows none of the puzzle's controls. */
export const withQuietArgument = <S extends JumpsState>(puzzle: Puzzle<S>) =>
  extendPuzzle(puzzle, {
    input: { gestures: (state) => (state.part > 0 ? {} : puzzle.input.gestures(state)) },
    view: { components: (state) => (state.part > 0 ? {} : puzzle.view.components(state)) },
  });

/** During the argument, still figures take the place of the puzzle's picture and its playback. */
export function withFigures<S extends JumpsState>(
  puzzle: Puzzle<S>,
  drawFigure: Puzzle<S>["view"]["draw"],
) {
  const { draw } = puzzle.view;
  const { track } = puzzle.timeline;
  return extendPuzzle(withQuietArgument(puzzle), {
    timeline: {
      track: (state) => ({ ...track(state), ...(state.part > 0 && { hasTransport: false }) }),
    },
    view: { draw: (frame, context) => (frame.state.part > 0 ? drawFigure : draw)(frame, context) },
  });
}

/** Shows the map, and nothing else that is switched on. */
export const WITH_MAP: Partial<JumpsState> = { switchedOn: ["map"], lockedByLesson: [] };

/** The picture of a game after so many jumps, with the last of them marked. */
export const gameAfter = (game: string, move: number | undefined): Partial<JumpsState> => ({
  game,
  move,
  square: null,
  preview: null,
  camera: null,
});

/** Jumps, drawn in another state for each part. `changeFor` gets the part's number, from 1. */
export function illustrated(changeFor: (part: number) => Partial<JumpsState>) {
  const shown = (state: JumpsState, part = state.part) =>
    part > 0 ? { ...state, ...changeFor(part) } : state;
  return extendPuzzle(withQuietArgument(jumps), {
    view: {
      description: (state) => jumps.view.description(shown(state)),
      draw({ state, before, ...rest }, context) {
        const frame = { ...rest, state: shown(state), before: before && shown(before, state.part) };
        return jumps.view.draw(frame, context);
      },
    },
  });
}
