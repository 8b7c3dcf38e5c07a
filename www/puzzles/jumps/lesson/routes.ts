// This step plays two routes from one board side by side.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import { modelOf, positionOf, snapshotOf, summaryOf } from "../model.ts";
import { coreFrame } from "../picture.ts";
import type { JumpsState } from "../schema.ts";
import { description } from "../sentences.ts";
import { formatList, pictureOnly, printTwoRows, step, WEIGHTS } from "./step.ts";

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

const twoRoutes = extendPuzzle(pictureOnly, {
  view: {
    draw(frame, context) {
      const [first, second] = routesOf(frame.state);
      const names: [string, string] = [nameOf(first, 0), nameOf(second, 1)];
      const core = { ...coreFrame(frame), names };
      return modelOf(frame.state).drawRoutes(core, context);
    },
    description: (state) =>
      joinSentences(
        ...routesOf(state).flatMap((route, index) => [nameOf(route, index), description(route)]),
      ),
  },
  exports: { printing: printTwoRows },
});

export const routes = step("routes", {
  question: () => t("jumps.routes.question"),
  puzzle: twoRoutes,
  keys: {},
  locked: [...WEIGHTS, "crowding"],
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
  answer: (state) => t("jumps.routes.right", { squares: endOf(state) }),
  demonstrate: () => ({ playUntil: true }),
});
