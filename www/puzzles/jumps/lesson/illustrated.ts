// Lets an argument show pictures of its own, whatever route the learner took to solve the step.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { description } from "../sentences.ts";

/** Shows the map, and nothing else that is switched on. */
export const WITH_MAP: Partial<JumpsState> = { switchedOn: ["map"], lockedByLesson: [] };

/** The picture of the shortest route after so many jumps, with the last of them marked. */
export const routeAfter = (move: number | undefined): Partial<JumpsState> => ({
  game: "F",
  move,
  square: null,
  preview: null,
  camera: null,
});

/** `pictureOf` says how the picture of a part differs from the state. Parts count from 1. */
export function illustrated(pictureOf: (part: number) => Partial<JumpsState>) {
  const shown = (state: JumpsState, { part } = state) =>
    part > 0 ? { ...state, ...pictureOf(part) } : state;
  return extendPuzzle(jumps, {
    input: { gestures: (state) => (state.part > 0 ? {} : jumps.input.gestures(state)) },
    view: {
      description: (state) => description(shown(state)),
      components: (state) => (state.part > 0 ? {} : jumps.view.components(state)),
      draw({ state, before, ...rest }, context) {
        const frame = { ...rest, state: shown(state), before: before && shown(before, state) };
        return jumps.view.draw(frame, context);
      },
    },
  });
}
