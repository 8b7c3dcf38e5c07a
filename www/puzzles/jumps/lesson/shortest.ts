// This step asks for a shortest route.

import { joinSentences, t } from "../../../locales/words.ts";
import { positionOf, snapshotOf, summaryOf } from "../model.ts";
import { routeText } from "../printing.ts";
import { gameAfter, illustrated } from "./argument.ts";
import { NO_PLAYBACK, playRoute, step } from "./step.ts";

/** In a game, F stands for the jumps that finish it by a shortest route. */
const SHORTEST_ROUTE = "F";
const PARTS = ["left", "first", "second", "third"] as const;

export const shortest = step("shortest", {
  puzzle: illustrated((part) => gameAfter(SHORTEST_ROUTE, part - 1)),
  ...NO_PLAYBACK,
  keys: { mode: "play", board: "0:4" },
  locked: ["transport", "hint"],
  question: (state) => t("jumps.shortest.question", { par: summaryOf(state).par }),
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
  hint: () => t("jumps.shortest.hint"),
  answer: () => t("jumps.shortest.right"),
  argument: PARTS.map((name) => ({ text: () => t(`jumps.shortest.why-${name}`) })),
  onPaper: { answer: (state) => joinSentences(`${routeText(state)}.`, t("jumps.shortest.right")) },
  demonstrate: playRoute(SHORTEST_ROUTE),
});
