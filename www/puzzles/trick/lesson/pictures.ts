// The pictures of the lesson's steps: the grid at some moment, with what the words speak of lit.

import type { Frame } from "../../../base/view.ts";
import type { GridExtras, Spotlight } from "../../../wasm/invariant_lab.js";
import type { Picture } from "../../step.ts";
import { modelOf, positionOf, remainingAt, tickAt } from "../model.ts";
import { draw } from "../picture.ts";
import type { TrickState } from "../schema.ts";
import { seek } from "../track.ts";
import { drawWithOpening, film } from "./film.ts";

/** The pupil's own grid with some marks. Little drawings would compete with those, so it has none. */
export const withMarks = <S extends TrickState>(marks: (frame: Frame<S>) => GridExtras) => ({
  draw: (frame: Frame<S>, context?: CanvasRenderingContext2D) =>
    drawWithOpening(frame, context, (each) =>
      draw(each, context, { icons: false, ...marks(each) }),
    ),
});

/**
 * The grid after some rounds, and some moves of the next. It plays there from the part before.
 * @param example replaces the pupil's own game
 */
export const moment = <S extends TrickState = TrickState>(
  round: [rounds: number, moves: number],
  marks?: (state: S, fraction: number) => GridExtras,
  example?: Partial<TrickState>,
): Picture<S> => ({
  shows(state) {
    const game = { ...state, ...example, cursor: null };
    return { ...game, ...seek(game, tickAt(game, ...round)) };
  },
  draw(frame, context) {
    const { state, before = state } = frame;
    const fraction = before.part === state.part - 1 ? (frame.fraction ?? 1) : 1;
    const played = film({ ...frame, fraction }, positionOf(before));
    return draw(played, context, { icons: false, ...marks?.(state, fraction) });
  },
});

export const lit = (spotlight: Spotlight): GridExtras => ({ spotlight });

/** The arrows that lead from each picture to the next. */
export const route = (...pictures: number[]) =>
  pictures.slice(1).map((to, index): [number, number] => [pictures[index] ?? to, to]);

/** Draws the way through some pictures. */
export const along =
  (...pictures: number[]) =>
  () =>
    lit({ arrows: route(...pictures) });

/** Lights the pictures that are from `least` to `most` moves away from the start. */
export const away =
  (least: number, most = least) =>
  (state: TrickState) =>
    lit({ blue: [...modelOf(state).picturesAway(state.start, least, most)] });

/** Tags each picture that is left on the stage with a number. */
export const tagEach = (state: TrickState, numberOf: (picture: number) => number) =>
  remainingAt(state, positionOf(state)).map((at): [number, string] => [at, `${numberOf(at)}`]);

/** Tags each remaining picture with its distance from `centre`, and lights those from `least` to `most`. */
export function distancesFrom(state: TrickState, centre: number, least: number, most = least) {
  const model = modelOf(state);
  const tags = tagEach(state, (picture) => model.distance(centre, picture));
  return lit({ tags, blue: [...model.picturesAway(centre, least, most)] });
}

/** Lights the pictures of the colour that the finger is on after that many moves. */
export const colourAfter = (moves: number) => (state: TrickState) =>
  lit({ blue: [...modelOf(state).colourAfter(moves)] });
