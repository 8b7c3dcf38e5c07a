// The picture of a state, and the view of the grid.

import type { Command, Point } from "../../base/command.ts";
import { stepOf } from "../../base/motion.ts";
import type { Switch } from "../../base/switches.ts";
import { isLocked, isOn } from "../../base/switches.ts";
import type { Frame } from "../../base/view.ts";
import type { GridExtras, Surface, TrickFrame, ViewChange } from "../../wasm/invariant_lab.js";
import { activityOf, isOpenGame, open, positionOf, snapshotOf, summaryOf } from "./model.ts";
import { hasProgram } from "./program.ts";
import type { TrickState } from "./schema.ts";

/** Up to this many pictures to a side, a grid is never worth zooming. */
const LARGEST_UNZOOMED = 6;

/** Each switch of the picture, and whether it is usually on. */
export function switchesOf(state: TrickState): Partial<Record<Switch, boolean>> {
  const shared = { chessboard: isOn(state, "invariant"), numbers: true };
  if (state.mode !== "play") return { possible: true, ...shared, map: false };
  return state.role === "magician" ? { aid: false, ...shared } : { possible: false, ...shared };
}

export function extrasOf(state: TrickState): GridExtras {
  const usually = switchesOf(state);
  const shows = (name: Switch) => name in usually && isOn(state, name, usually[name]);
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
    hideFingers: isLocked(state, "finger"),
    cursor: state.cursor?.picture,
    picked: isOpenGame(state) && positionOf(state) === end ? state.picked : [],
    choices: snapshotOf(state).choices,
  };
}

/** A frame as the core takes it. */
export function coreFrame(frame: Frame<TrickState>): TrickFrame {
  const { state, surface } = frame;
  const { motion } = stepOf(frame, positionOf);
  const [zoom = 1, x = 0.5, y = 0.5] = state.view ?? [];
  return {
    motion,
    surface,
    view: { zoom, x, y },
    // What a player can do next shows once the picture has come to rest.
    extras: { ...extrasOf(state), ...(motion.from !== motion.to && { choices: [], picked: [] }) },
  };
}

/** @param more that a lesson adds */
export function draw(
  frame: Frame<TrickState>,
  context?: CanvasRenderingContext2D,
  more?: GridExtras,
) {
  const { later } = stepOf(frame, positionOf);
  const core = coreFrame(frame);
  return open(later).model.draw({ ...core, extras: { ...core.extras, ...more } }, context);
}

/** The pictures, holes too, from one point to another. */
export function hit(state: TrickState, surface: Surface, from: Point, to: Point = from) {
  const core = coreFrame({ state, surface });
  return [...open(state).model.hit(core, Float64Array.of(from.x, from.y, to.x, to.y))];
}

export const longerSide = (state: TrickState) =>
  Math.max(summaryOf(state).rows, summaryOf(state).columns);

/** The patch for a change of view. */
export function viewed(state: TrickState, surface: Surface, change: ViewChange) {
  if (longerSide(state) <= LARGEST_UNZOOMED && state.view === null) return {};
  const core = coreFrame({ state, surface });
  const { zoom, x, y } = open(state).model.viewport(core, change);
  return { view: zoom === 1 ? null : [zoom, x, y].map((part) => +part.toFixed(4)) };
}

export const pan =
  (right: number, down: number): Command<TrickState> =>
  (state, { surface }) => ({ patch: viewed(state, surface, { pan: [right, down] }) });

export const zoom =
  (factor: number, at?: Point): Command<TrickState> =>
  (state, { surface }) => ({
    patch: viewed(state, surface, {
      zoom: [factor, at?.x ?? surface.width / 2, at?.y ?? surface.height / 2],
    }),
  });

export const showWhole: Command<TrickState> = () => ({ patch: { view: null } });
