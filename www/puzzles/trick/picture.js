// The picture of a state, and the view of the grid.

import { stepOf } from "../../base/motion.js";
import { isHidden, isOn } from "../../base/switches.js";
import { activityOf, isOpenGame, open, positionOf, snapshotOf, summaryOf } from "./model.js";
import { hasProgram } from "./program.js";

/** @import { Command, Frame, Point } from "../../base/puzzle.js" */
/** @import { GridExtras, Paper, TrickFrame, ViewChange } from "../../wasm/invariant_lab.js" */
/** @import { TrickState } from "./schema.js" */

/** Up to this many pictures to a side, a grid is never worth zooming. */
const LARGEST_UNZOOMED = 6;

/** Each switch of the picture, and whether it is usually on. @param {TrickState} state @returns {Record<string, boolean>} */
export function switchesOf(state) {
  const shared = { chessboard: isOn(state, "invariant"), numbers: true };
  if (state.mode !== "play") return { possible: true, ...shared, map: false };
  return state.role === "magician" ? { aid: false, ...shared } : { possible: false, ...shared };
}

/** @param {TrickState} state @returns {GridExtras} */
export function extrasOf(state) {
  const usually = switchesOf(state);
  const shows = (/** @type {string} */ name) => name in usually && isOn(state, name, usually[name]);
  const [activity, { isAtFault, end }] = [activityOf(state), summaryOf(state)];
  return {
    chessboard: shows("chessboard"),
    numbers: shows("numbers"),
    map: shows("map"),
    possible: shows("possible") || shows("aid") || (activity === "magician" && isAtFault),
    performed: activity === "spectator" || activity === "room",
    sums: isOn(state, "code") && hasProgram(state),
    editing: state.isEditing,
    fault: state.reply?.picture,
    hideFingers: isHidden(state, "finger"),
    cursor: state.cursor?.picture,
    picked: isOpenGame(state) && positionOf(state) === end ? state.picked : [],
    choices: snapshotOf(state).choices,
  };
}

/** A frame as the core takes it. @param {Frame<TrickState>} frame @returns {TrickFrame} */
export function coreFrame(frame) {
  const { state, paper } = frame;
  const { motion } = stepOf(frame, positionOf);
  const [zoom = 1, x = 0.5, y = 0.5] = state.view ?? [];
  return {
    motion,
    paper,
    view: { zoom, x, y },
    // What a player can do next shows once the picture has come to rest.
    extras: { ...extrasOf(state), ...(motion.from !== motion.to && { choices: [], picked: [] }) },
  };
}

/** @param {Frame<TrickState>} frame @param {CanvasRenderingContext2D} [context] @param {GridExtras} [more] that a lesson adds */
export function draw(frame, context, more) {
  const { later } = stepOf(frame, positionOf);
  const core = coreFrame(frame);
  return open(later).model.draw({ ...core, extras: { ...core.extras, ...more } }, context);
}

/** The pictures, holes too, from one point to another. @param {TrickState} state @param {Paper} paper @param {Point} from @param {Point} [to] */
export function hit(state, paper, from, to = from) {
  const core = coreFrame({ state, paper });
  return [...open(state).model.hit(core, Float64Array.of(from.x, from.y, to.x, to.y))];
}

/** @param {TrickState} state */
export const longerSide = (state) => Math.max(summaryOf(state).rows, summaryOf(state).columns);

/** The patch for a change of view. @param {TrickState} state @param {Paper} paper @param {ViewChange} change */
export function viewed(state, paper, change) {
  if (longerSide(state) <= LARGEST_UNZOOMED && state.view === null) return {};
  const core = coreFrame({ state, paper });
  const { zoom, x, y } = open(state).model.viewport(core, change);
  return { view: zoom === 1 ? null : [zoom, x, y].map((part) => +part.toFixed(4)) };
}

/** @param {number} right @param {number} down @returns {Command<TrickState>} */
export const pan =
  (right, down) =>
  (state, { paper }) => ({ patch: viewed(state, paper, { pan: [right, down] }) });

/** @param {number} factor @param {Point} [at] @returns {Command<TrickState>} */
export const zoom =
  (factor, at) =>
  (state, { paper }) => ({
    patch: viewed(state, paper, {
      zoom: [factor, at?.x ?? paper.width / 2, at?.y ?? paper.height / 2],
    }),
  });

/** @type {Command<TrickState>} */
export const showWhole = () => ({ patch: { view: null } });
