// Draws a state, and decides which part of the strip is in view.

import { dequal } from "dequal/lite";
import type { Command, Point, Stage } from "../../base/command.ts";
import { stepOf } from "../../base/motion.ts";
import { isOn } from "../../base/switches.ts";
import type { Frame } from "../../base/view.ts";
import { t } from "../../locales/words.ts";
import type { JumpsFrame, StripView, Surface } from "../../wasm/invariant_lab.js";
import { isMapShown, mapWords } from "./map.ts";
import {
  hasGoal,
  isEditing,
  isFinished,
  isGoalSecret,
  isSolution,
  modelOf,
  positionOf,
  proofOf,
  showsRule,
  snapshotOf,
} from "./model.ts";
import { hasProgram } from "./program.ts";
import type { JumpsState } from "./schema.ts";

/** The view finishes moving in this share of a step, so that it is still when the pieces land. */
const GLIDE_SHARE = 0.45;
/** The view cuts to a target more than this many widths away, because gliding would be a blur. */
const LONGEST_GLIDE = 3;

/** Returns the default of each switch that changes the picture. */
export function switchesOf(state: JumpsState) {
  // The weights beside a goal are its proof, so they wait with the verdict unless they are asked for.
  const invariant = isOn(state, "invariant") && !isGoalSecret(state);
  const aimsForFinalBoard = state.mode === "play" && !hasGoal(state);
  return {
    powers: invariant,
    bars: invariant,
    crowding: (invariant && !hasGoal(state)) || aimsForFinalBoard,
  };
}

export const isShown = (state: JumpsState, name: keyof ReturnType<typeof switchesOf>) =>
  isOn(state, name, switchesOf(state)[name]);

export const isCrowdingMarked = (state: JumpsState) =>
  state.mode !== "check" &&
  !proofOf(state) &&
  !snapshotOf(state).isFinal &&
  isShown(state, "crowding");

/** Returns the first and last square that the view should keep in sight. */
function squaresToShow(state: JumpsState): [number, number] {
  const { step, pieces, ruleUse } = snapshotOf(state);
  if (ruleUse && showsRule(state)) return [ruleUse.left, ruleUse.right];
  const jump =
    state.preview ??
    (state.square === null ? (step ?? modelOf(state).step(0))?.run.jump : undefined);
  const square = state.square ?? pieces[0]?.[0] ?? 0;
  return jump ? [jump.square, jump.square + 2] : [square, square];
}

function cameraFor(state: JumpsState, width: number, showsWhole = false) {
  const [centre, across = 0] = state.view ?? [];
  const action = squaresToShow(state);
  const last = state.camera?.width === width ? state.camera : undefined;
  const viewport = modelOf(state).viewport({
    width,
    userView: centre === undefined ? undefined : { centre, across },
    follows: state.follow,
    last: last?.view,
    action,
    hasMoved: !dequal(last?.action, action),
    showsWhole: showsWhole || isMapShown(state),
    isSolved: isSolution(state) && isFinished(state),
    isEditing: isEditing(state),
  });
  return { ...viewport, width, action };
}

export function updateCamera(state: JumpsState, { surface, isFastForwarding }: Stage) {
  const camera = cameraFor(state, surface.width, isFastForwarding);
  return dequal(camera, state.camera) ? undefined : { camera };
}

/** Returns the view on screen, or computes one for a surface of another width. */
export const viewOn = (state: JumpsState, { width }: Surface) =>
  (state.camera?.width === width ? state.camera : cameraFor(state, width)).view;

function interpolateView(from: StripView, to: StripView, fraction: number) {
  if (Math.abs(to.centre - from.centre) > LONGEST_GLIDE * Math.max(from.across, to.across))
    return to;
  const rest = (1 - Math.min(fraction / GLIDE_SHARE, 1)) ** 2;
  return {
    centre: to.centre + rest * (from.centre - to.centre),
    across: to.across + rest * (from.across - to.across),
  };
}

/** Converts a frame to the form that the core draws. */
export function coreFrame(frame: Frame<JumpsState>): JumpsFrame {
  const { state, before = state, fraction = 1, surface, isWorksheet = false } = frame;
  const { motion } = stepOf(frame, positionOf);
  const isProof = proofOf(state) !== undefined;
  const { drag } = state;
  return {
    motion,
    surface,
    view: interpolateView(viewOn(before, surface), viewOn(state, surface), fraction),
    names: isProof
      ? [t("proof.ours"), t(state.reach === null ? "proof.theirs" : "proof.one-piece")]
      : [t("answer.given"), t("answer.right")],
    inputName: t("answer.input"),
    showsProof: isProof,
    map: isMapShown(state) ? mapWords(state) : undefined,
    extras: {
      powers: isShown(state, "powers"),
      bars: isShown(state, "bars"),
      crowding: isShown(state, "crowding"),
      cursor: isOn(state, "code") && hasProgram(state),
      rule: showsRule(state),
      finish: isFinished(state),
      worksheet: isWorksheet,
      selected: state.square ?? undefined,
      preview: state.preview ?? undefined,
      held: drag?.of === "coin" ? [drag.square, [drag.at.x, drag.at.y]] : undefined,
    },
  };
}

export function draw(frame: Frame<JumpsState>, context?: CanvasRenderingContext2D) {
  const { later } = stepOf(frame, positionOf);
  return modelOf(later).draw(coreFrame(frame), context);
}

export function hitTest(state: JumpsState, surface: Surface, { x, y }: Point) {
  return modelOf(state).hit(coreFrame({ state, surface }), x, y);
}

/** Stores a view that the user chose, clamped to the limits of the strip. */
function withUserView(state: JumpsState, surface: Surface, wanted: StripView, follow: boolean) {
  const camera = cameraFor(
    { ...state, view: [wanted.centre, wanted.across], follow: false },
    surface.width,
  );
  const view = [camera.view.centre, camera.view.across].map((part) => +part.toFixed(2) + 0);
  const [centre = 0, across = 0] = view;
  return { patch: { view, follow, camera: { ...camera, view: { centre, across } } } };
}

export const lookAt =
  (centre: number): Command<JumpsState> =>
  (state, { surface }) =>
    withUserView(state, surface, { ...viewOn(state, surface), centre }, false);

/** Drags the strip to the right by a distance in the surface's units. */
export const pan =
  (right: number): Command<JumpsState> =>
  (state, stage) => {
    const { centre, across } = viewOn(state, stage.surface);
    return lookAt(centre - (right * across) / stage.surface.width)(state, stage);
  };

/** Zooms around a point, or around the current jump if no point is given. */
export const zoom =
  (factor: number, at?: Point): Command<JumpsState> =>
  (state, { surface }) => {
    const from = viewOn(state, surface);
    const [first, last] = squaresToShow(state);
    const wanted = { ...from, across: from.across / factor };
    const { across } = withUserView(state, surface, wanted, false).patch.camera.view;
    const action = (first + last) / 2;
    const followed = state.follow ? action : from.centre;
    const anchor = at ? from.centre + (at.x / surface.width - 0.5) * from.across : followed;
    const centre = anchor + ((from.centre - anchor) * across) / from.across;
    const follows = state.follow && Math.abs(action - centre) < across / 2;
    return withUserView(state, surface, { centre, across }, follows);
  };

export const showWhole: Command<JumpsState> = (state, { surface }) => {
  const { view, isSmall } = cameraFor({ ...state, view: null, camera: null }, surface.width, true);
  return isSmall
    ? { patch: { view: null, follow: true, camera: null } }
    : withUserView(state, surface, view, true);
};

export const followAction: Command<JumpsState> = () => ({ patch: { follow: true } });
