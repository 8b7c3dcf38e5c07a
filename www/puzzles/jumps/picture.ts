// The picture of a state, and the view of the strip.

import type { Command, Point, Stage } from "../../base/command.ts";
import { stepOf } from "../../base/motion.ts";
import { isSame } from "../../base/schema.ts";
import { isOn } from "../../base/switches.ts";
import type { Frame } from "../../base/view.ts";
import { t } from "../../locales/words.ts";
import type { JumpsFrame, StripView, Surface } from "../../wasm/invariant_lab.js";
import { hasGoal, isEditing, open, positionOf, proofOf, snapshotOf } from "./model.ts";
import { hasProgram } from "./program.ts";
import type { JumpsState } from "./schema.ts";

/** The view arrives in this share of a step, before the pieces land. */
const GLIDE_SHARE = 0.45;
/** Gliding further than this many widths would be a blur. */
const LONGEST_GLIDE = 3;

/** Each switch of the picture, and whether it is usually on. */
export function switchesOf(state: JumpsState) {
  const invariant = isOn(state, "invariant");
  const isParting = state.mode === "play" && !hasGoal(state);
  return {
    powers: invariant,
    bars: invariant,
    crowding: (invariant && !hasGoal(state)) || isParting,
  };
}

/** The first and last square that the view should show. */
function actionOf(state: JumpsState): [number, number] {
  const { step, pieces } = snapshotOf(state);
  const jump =
    state.preview ??
    (state.square === null ? (step ?? open(state).model.step(0))?.run.jump : undefined);
  const square = state.square ?? pieces[0]?.[0] ?? 0;
  return jump ? [jump.square, jump.square + 2] : [square, square];
}

function cameraFor(state: JumpsState, width: number, showsWhole = false) {
  const [[centre, across = 0] = [], action] = [state.view ?? undefined, actionOf(state)];
  const last = state.camera?.width === width ? state.camera : undefined;
  const viewport = open(state).model.viewport({
    width,
    own: centre === undefined ? undefined : { centre, across },
    follows: state.follow,
    last: last?.view,
    action,
    hasMoved: !isSame(last?.action, action),
    showsWhole,
    isEditing: isEditing(state),
  });
  return { ...viewport, width, action };
}

export function updateCamera(state: JumpsState, { surface, isFastForwarding }: Stage) {
  const camera = cameraFor(state, surface.width, isFastForwarding);
  return isSame(camera, state.camera) ? undefined : { camera };
}

/** The view on stage, or the one that a paper of another width would get. */
export const viewOn = (state: JumpsState, { width }: Surface) =>
  (state.camera?.width === width ? state.camera : cameraFor(state, width)).view;

function glided(from: StripView, to: StripView, fraction: number) {
  if (Math.abs(to.centre - from.centre) > LONGEST_GLIDE * Math.max(from.across, to.across))
    return to;
  const rest = (1 - Math.min(fraction / GLIDE_SHARE, 1)) ** 2;
  return {
    centre: to.centre + rest * (from.centre - to.centre),
    across: to.across + rest * (from.across - to.across),
  };
}

/** A frame as the core takes it. */
export function coreFrame(frame: Frame<JumpsState>): JumpsFrame {
  const { state, before = state, fraction = 1, surface, isWorksheet = false } = frame;
  const { motion } = stepOf(frame, positionOf);
  const usually = switchesOf(state);
  const isProof = proofOf(state) !== undefined;
  const { drag } = state;
  return {
    motion,
    surface,
    view: glided(viewOn(before, surface), viewOn(state, surface), fraction),
    names: isProof
      ? [t("proof.ours"), t(state.reach === null ? "proof.theirs" : "proof.one-piece")]
      : [t("answer.given"), t("answer.right")],
    showsProof: isProof,
    powers: isOn(state, "powers", usually.powers),
    bars: isOn(state, "bars", usually.bars),
    crowding: isOn(state, "crowding", usually.crowding),
    cursor: isOn(state, "code") && hasProgram(state),
    worksheet: isWorksheet,
    selected: state.square ?? undefined,
    preview: state.preview ?? undefined,
    held: drag?.isOverview === false ? [drag.square, drag.at.x, drag.at.y] : undefined,
  };
}

export function draw(frame: Frame<JumpsState>, context?: CanvasRenderingContext2D) {
  const { later } = stepOf(frame, positionOf);
  const core = coreFrame(frame);
  return open(later).model.draw(core, context);
}

export function hit(state: JumpsState, surface: Surface, { x, y }: Point) {
  const core = coreFrame({ state, surface });
  return open(state).model.hit(core, x, y);
}

/** Makes a view the user's own, as near as the strip allows. */
function taking(state: JumpsState, surface: Surface, wanted: StripView, follow: boolean) {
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
    taking(state, surface, { ...viewOn(state, surface), centre }, false);

/** @param right in the paper's units */
export const pan =
  (right: number): Command<JumpsState> =>
  (state, stage) => {
    const { centre, across } = viewOn(state, stage.surface);
    return lookAt(centre - (right * across) / stage.surface.width)(state, stage);
  };

/** Zooms about a point, or else about the action. */
export const zoom =
  (factor: number, at?: Point): Command<JumpsState> =>
  (state, { surface }) => {
    const [from, [first, last]] = [viewOn(state, surface), actionOf(state)];
    const { across } = taking(state, surface, { ...from, across: from.across / factor }, false)
      .patch.camera.view;
    const action = (first + last) / 2;
    const followed = state.follow ? action : from.centre;
    const anchor = at ? from.centre + (at.x / surface.width - 0.5) * from.across : followed;
    const centre = anchor + ((from.centre - anchor) * across) / from.across;
    return taking(
      state,
      surface,
      { centre, across },
      state.follow && Math.abs(action - centre) < across / 2,
    );
  };

export const showWhole: Command<JumpsState> = (state, { surface }) => {
  const { view, isSmall } = cameraFor({ ...state, view: null, camera: null }, surface.width, true);
  return isSmall
    ? { patch: { view: null, follow: true, camera: null } }
    : taking(state, surface, view, true);
};

export const followAction: Command<JumpsState> = () => ({ patch: { follow: true } });
