// The picture of a state, and the view of the strip.

import { stepOf } from "../../base/motion.js";
import { isSame } from "../../base/schema.js";
import { isOn } from "../../base/switches.js";
import { t } from "../../locales/words.js";
import { hasGoal, isEditing, open, positionOf, proofOf, snapshotOf } from "./model.js";
import { hasProgram } from "./program.js";

/** @import { Command, Frame, Point, Stage } from "../../base/puzzle.js" */
/** @import { JumpsFrame, Paper, StripView } from "../../wasm/invariant_lab.js" */
/** @import { JumpsState } from "./schema.js" */

/** The view arrives in this share of a step, before the pieces land. */
const GLIDE_SHARE = 0.45;
/** Gliding further than this many widths would be a blur. */
const LONGEST_GLIDE = 3;

/** Each switch of the picture, and whether it is usually on. @param {JumpsState} state */
export function switchesOf(state) {
  const invariant = isOn(state, "invariant");
  const isParting = state.mode === "play" && !hasGoal(state);
  return {
    powers: invariant,
    bars: invariant,
    crowding: (invariant && !hasGoal(state)) || isParting,
  };
}

/** The first and last square that the view should show. @param {JumpsState} state @returns {[number, number]} */
function actionOf(state) {
  const { step, pieces } = snapshotOf(state);
  const jump =
    state.preview ??
    (state.square === null ? (step ?? open(state).model.step(0))?.run.jump : undefined);
  const square = state.square ?? pieces[0]?.[0] ?? 0;
  return jump ? [jump.square, jump.square + 2] : [square, square];
}

/** @param {JumpsState} state @param {number} width @param {boolean} [showsWhole] */
function cameraFor(state, width, showsWhole = false) {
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

/** @param {JumpsState} state @param {Stage} stage */
export function aim(state, { paper, isRacing }) {
  const camera = cameraFor(state, paper.width, isRacing);
  return isSame(camera, state.camera) ? undefined : { camera };
}

/** The view on stage, or the one that a paper of another width would get. @param {JumpsState} state @param {Paper} paper */
export const viewOn = (state, { width }) =>
  (state.camera?.width === width ? state.camera : cameraFor(state, width)).view;

/** @param {StripView} from @param {StripView} to @param {number} fraction */
function glided(from, to, fraction) {
  if (Math.abs(to.centre - from.centre) > LONGEST_GLIDE * Math.max(from.across, to.across))
    return to;
  const rest = (1 - Math.min(fraction / GLIDE_SHARE, 1)) ** 2;
  return {
    centre: to.centre + rest * (from.centre - to.centre),
    across: to.across + rest * (from.across - to.across),
  };
}

/** A frame as the core takes it. @param {Frame<JumpsState>} frame @returns {JumpsFrame} */
export function coreFrame(frame) {
  const { state, before = state, fraction = 1, paper, isWorksheet = false } = frame;
  const { motion } = stepOf(frame, positionOf);
  const usually = switchesOf(state);
  const isProof = proofOf(state) !== undefined;
  const { grip } = state;
  return {
    motion,
    paper,
    view: glided(viewOn(before, paper), viewOn(state, paper), fraction),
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
    held: grip?.at ? [grip.square, grip.at.x, grip.at.y] : undefined,
  };
}

/** @param {Frame<JumpsState>} frame @param {CanvasRenderingContext2D} [context] */
export function draw(frame, context) {
  const { later } = stepOf(frame, positionOf);
  const core = coreFrame(frame);
  return open(later).model.draw(core, context);
}

/** @param {JumpsState} state @param {Paper} paper @param {Point} at */
export function hit(state, paper, { x, y }) {
  const core = coreFrame({ state, paper });
  return open(state).model.hit(core, x, y);
}

/** Makes a view the user's own, as near as the strip allows. @param {JumpsState} state @param {Paper} paper @param {StripView} wanted @param {boolean} follow */
function taking(state, paper, wanted, follow) {
  const camera = cameraFor(
    { ...state, view: [wanted.centre, wanted.across], follow: false },
    paper.width,
  );
  const view = [camera.view.centre, camera.view.across].map((part) => +part.toFixed(2) + 0);
  const [centre = 0, across = 0] = view;
  return { patch: { view, follow, camera: { ...camera, view: { centre, across } } } };
}

/** @param {number} centre @returns {Command<JumpsState>} */
export const lookAt =
  (centre) =>
  (state, { paper }) =>
    taking(state, paper, { ...viewOn(state, paper), centre }, false);

/** @param {number} right in the paper's units @returns {Command<JumpsState>} */
export const pan = (right) => (state, stage) => {
  const { centre, across } = viewOn(state, stage.paper);
  return lookAt(centre - (right * across) / stage.paper.width)(state, stage);
};

/** Zooms about a point, or else about the action. @param {number} factor @param {Point} [at] @returns {Command<JumpsState>} */
export const zoom =
  (factor, at) =>
  (state, { paper }) => {
    const [from, [first, last]] = [viewOn(state, paper), actionOf(state)];
    const { across } = taking(state, paper, { ...from, across: from.across / factor }, false).patch
      .camera.view;
    const action = (first + last) / 2;
    const followed = state.follow ? action : from.centre;
    const anchor = at ? from.centre + (at.x / paper.width - 0.5) * from.across : followed;
    const centre = anchor + ((from.centre - anchor) * across) / from.across;
    return taking(
      state,
      paper,
      { centre, across },
      state.follow && Math.abs(action - centre) < across / 2,
    );
  };

/** @type {Command<JumpsState>} */
export function showWhole(state, { paper }) {
  const { view, isSmall } = cameraFor({ ...state, view: null, camera: null }, paper.width, true);
  return isSmall
    ? { patch: { view: null, follow: true, camera: null } }
    : taking(state, paper, view, true);
}

/** @type {Command<JumpsState>} */
export const followAction = () => ({ patch: { follow: true } });
