// Two routes from one board, played side by side.

import { prose, t } from "../../../locales/words.js";
import { open, positionOf, snapshotOf, summaryOf } from "../model.js";
import { coreFrame } from "../picture.js";
import { description } from "../sentences.js";
import { listed, step, still, twoRowsOnPaper, WEIGHTS } from "./step.js";

/** @import { Puzzle } from "../../../base/puzzle.js" */
/** @import { JumpsState } from "../schema.js" */

/** The longer route is the one on the timeline. @param {JumpsState} state @returns {[JumpsState, JumpsState]} */
const routesOf = (state) => [state, { ...state, strategy: "shortest" }];

/** @param {JumpsState} route */
const hasEnded = (route) => positionOf(route) === summaryOf(route).moves;

/** @param {JumpsState} route @param {number} index */
const nameOf = (route, index) =>
  t(hasEnded(route) ? "jumps.routes.ended" : "jumps.routes.name", {
    name: "AB"[index],
    moves: positionOf(route),
  });

/** @param {JumpsState} route */
const endOf = (route) =>
  listed(snapshotOf({ ...route, move: summaryOf(route).moves }).pieces.map(([square]) => square));

/** @type {Puzzle<JumpsState>} */
const twoRoutes = {
  ...still,
  printing: twoRowsOnPaper,
  draw(frame, context) {
    const [first, second] = routesOf(frame.state);
    /** @type {[string, string]} */
    const names = [nameOf(first, 0), nameOf(second, 1)];
    const core = { ...coreFrame(frame), names };
    return open(frame.state).model.drawRoutes(core, context);
  },
  description: (state) =>
    prose(...routesOf(state).flatMap((route, index) => [nameOf(route, index), description(route)])),
};

export const routes = step("routes", {
  puzzle: twoRoutes,
  keys: {},
  hidden: [...WEIGHTS, "crowding"],
  asks: () => [
    ["same", t("jumps.routes.same")],
    ["different", t("jumps.routes.different")],
  ],
  check(state, given) {
    if (given === null) return undefined;
    if (!routesOf(state).every(hasEnded)) return { text: t("jumps.routes.wait") };
    const [squares, others] = routesOf(state).map(endOf);
    const isRight = (given === "same") === (squares === others);
    return { isRight, text: t(isRight ? "jumps.routes.right" : "jumps.routes.wrong", { squares }) };
  },
  answer: (state) => t("jumps.routes.right", { squares: endOf(state) }),
  demonstrate: () => ({ plays: true }),
});
