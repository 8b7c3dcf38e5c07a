// This step plays two routes from one board side by side.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import { step } from "../../step.ts";
import { positionOf, snapshotOf, summaryOf } from "../model.ts";
import type { JumpsState } from "../schema.ts";
import { description } from "../sentences.ts";
import { stripWith } from "./figures.ts";
import { formatList, PANELS_AND_WEIGHTS, twoRows } from "./stage.ts";

/** The longer route is the one on the timeline. */
const routesOf = (state: JumpsState): [JumpsState, JumpsState] => [
  state,
  { ...state, strategy: "shortest" },
];

const hasEnded = (route: JumpsState) => positionOf(route) === summaryOf(route).moves;

const nameOf = (route: JumpsState, index: number) =>
  t(hasEnded(route) ? "jumps.routes.ended" : "jumps.routes.name", {
    name: "AB"[index],
    moves: positionOf(route),
  });

const endOf = (route: JumpsState) =>
  formatList(
    snapshotOf({ ...route, move: summaryOf(route).moves }).pieces.map(([square]) => square),
  );

const twoRoutes = extendPuzzle(twoRows, {
  view: {
    draw: stripWith((state) => {
      const [first, second] = routesOf(state);
      return { hasRival: true, names: [nameOf(first, 0), nameOf(second, 1)] };
    }),
    description: (state) =>
      joinSentences(
        ...routesOf(state).flatMap((route, index) => [nameOf(route, index), description(route)]),
      ),
  },
});

export const routes = step("jumps.routes", {
  puzzle: twoRoutes,
  keys: {},
  locked: [...PANELS_AND_WEIGHTS, "crowding"],
  values: (state: JumpsState) => ({ squares: endOf(state) }),
  asks: () => [
    ["same", t("jumps.routes.same")],
    ["different", t("jumps.routes.different")],
  ],
  isPrediction: true,
  check(state, given) {
    if (given === null) return undefined;
    if (!routesOf(state).every(hasEnded)) return { text: t("jumps.routes.wait") };
    const [squares, others] = routesOf(state).map(endOf);
    const isRight = (given === "same") === (squares === others);
    return { isRight, text: t("jumps.routes.right", { squares }) };
  },
  demonstrate: () => ({ playUntil: true }),
});
