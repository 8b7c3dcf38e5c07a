// The whole argument once more, on one run of the trick.

import { t } from "../../../locales/words.ts";
import { away, colourAfter, lit, route, step } from "./step.ts";

export const recap = step({
  name: "recap",
  keys: { n: "4", show: "chessboard" },
  values: ({ start }) => ({ start }),
  onPaper: { question: () => t("trick.recap.on-paper") },
  until: () => 0,
  parts: [
    {
      says: "trick.recap.colour",
      at: [0, 0],
      light: () => lit({ arrows: route(1, 2, 6, 7) }),
    },
    {
      says: "trick.recap.total",
      at: [0, 4],
      seconds: 3,
      light: (state) => lit({ blue: colourAfter(state, 1) }),
    },
    {
      says: "trick.recap.safe",
      at: [0, 4],
      light: (state) => lit({ blue: away(state, 5, 6) }),
    },
    {
      says: "trick.recap.peel",
      at: [1, 5],
      seconds: 4,
      light: (state) => lit({ blue: away(state, 4) }),
    },
    {
      says: "trick.recap.end",
      at: [5, 0],
      seconds: 9,
      light: (state) => lit({ blue: [state.start] }),
    },
  ],
});
