// This step asks for a shortest route.

import { joinSentences, t } from "../../../locales/words.ts";
import { step } from "../../step.ts";
import { positionOf, snapshotOf, summaryOf } from "../model.ts";
import { routeText } from "../printing.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { figure, gameAfter, row } from "./figures.ts";
import { PANELS, playRoute } from "./stage.ts";

/** In a game, F stands for the jumps that finish it by a shortest route. */
const SHORTEST_ROUTE = "F";

export const shortest = step("jumps.shortest", {
  puzzle: jumps,
  keys: { mode: "play", board: "0:4" },
  locked: [...PANELS, "transport", "hint"],
  values: (state: JumpsState) => ({ par: summaryOf(state).par }),
  check(state) {
    const made = positionOf(state);
    const { par = 0 } = summaryOf(state);
    if (made === 0) return undefined;
    const leftAfter = (move: number) => snapshotOf({ ...state, move }).remaining ?? 0;
    const left = leftAfter(made);
    const values = { left, par, moves: made + left };
    // Judge only the last jump, so that an earlier detour does not count against it.
    if (left > leftAfter(made - 1))
      return { isRight: false, text: t("jumps.shortest.detour", values) };
    if (made + left > par)
      return { text: t(left > 0 ? "jumps.shortest.closer" : "jumps.shortest.late", values) };
    if (left > 0) return { text: t("jumps.shortest.on-track", values) };
    return { isRight: true, text: t("jumps.shortest.right") };
  },
  onPaper: { answer: (state) => joinSentences(`${routeText(state)}.`, t("jumps.shortest.right")) },
  demonstrate: playRoute(SHORTEST_ROUTE),
  parts: [
    {
      says: "jumps.shortest.why-left",
      picture: figure(() => ({
        squares: [-4, 3],
        rows: [
          row(
            "",
            { orange: [-3, -2], missing: [-1] },
            {
              weights: [],
              arrows: [
                [-1, -3],
                [-1, -2],
              ],
            },
          ),
        ],
      })),
    },
    { says: "jumps.shortest.why-first", picture: gameAfter(SHORTEST_ROUTE, 1) },
    { says: "jumps.shortest.why-second", picture: gameAfter(SHORTEST_ROUTE, 2) },
    { says: "jumps.shortest.why-third", picture: gameAfter(SHORTEST_ROUTE, 3) },
    { says: "jumps.shortest.why-any", picture: gameAfter(SHORTEST_ROUTE, 3) },
  ],
});
