// The whole argument once more, on one run of the trick.

import { step } from "../../step.ts";
import type { TrickState } from "../schema.ts";
import { away, colourAfter, lit, moment, route } from "./pictures.ts";
import { HIDDEN, staged } from "./stage.ts";

export const recap = step("trick.recap", {
  puzzle: staged,
  keys: { n: "4", show: "chessboard" },
  locked: HIDDEN,
  values: ({ start }: TrickState) => ({ start }),
  until: () => 0,
  parts: [
    {
      says: "trick.recap.colour",
      picture: moment([0, 0], () => lit({ arrows: route(1, 2, 6, 7) })),
    },
    {
      says: "trick.recap.total",
      seconds: 3,
      picture: moment([0, 4], (state) => lit({ blue: colourAfter(state, 1) })),
    },
    {
      says: "trick.recap.safe",
      picture: moment([0, 4], away(5, 6)),
    },
    {
      says: "trick.recap.peel",
      seconds: 4,
      picture: moment([1, 5], away(4)),
    },
    {
      says: "trick.recap.end",
      seconds: 9,
      picture: moment([5, 0], away(0)),
    },
  ],
});
