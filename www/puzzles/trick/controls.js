// What the pointer and the keys do on the grid, in each activity.

import { randomSeed } from "../../base/core.js";
import { isSame } from "../../base/schema.js";
import { isHidden, toggle } from "../../base/switches.js";
import { moveFinger, picking, removePicked, togglePick, wander } from "./games.js";
import { endOn, painted, setEditing } from "./input.js";
import { activityOf, isOpenGame, pictureOf, snapshotOf } from "./model.js";
import { hit, pan, showWhole, viewed, zoom } from "./picture.js";

/** @import { Gestures, Point, Puzzle } from "../../base/puzzle.js" */
/** @import { TrickCommand } from "./games.js" */
/** @import { TrickState } from "./schema.js" */

/** In the order of a picture's `beside`. */
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown"];

/** @param {Point} at @param {(picture: number) => TrickCommand} command @returns {TrickCommand} */
const onPicture = (at, command) => (state, stage) => {
  const [picture] = hit(state, stage.paper, at);
  return picture === undefined ? {} : command(picture)(state, stage);
};

/** @param {number | undefined} picture @param {"pointer" | "touch" | "keys"} by @returns {TrickCommand} */
const point = (picture, by) => (state) => {
  const cursor = picture === undefined ? null : { picture, by };
  return isSame(cursor, state.cursor) ? {} : { patch: { cursor } };
};

/** @type {NonNullable<Gestures<TrickState>["focus"]>} */
export const focus = (hasFocus) => (state, stage) => {
  if (hasFocus) return point(state.cursor?.picture ?? state.start, "keys")(state, stage);
  return state.cursor?.by === "keys" ? { patch: { cursor: null } } : {};
};

/** @param {string} prefix @returns {Record<string, TrickCommand>} */
export function cursorKeys(prefix) {
  /** @param {number} heading @returns {TrickCommand} */
  const move =
    (heading) =>
    (state, { paper }) => {
      const { cursor, start } = state;
      const picture = cursor
        ? (snapshotOf(state).picture?.beside[heading] ?? cursor.picture)
        : start;
      return {
        patch: { cursor: { picture, by: "keys" }, ...viewed(state, paper, { show: picture }) },
      };
    };
  return Object.fromEntries(ARROWS.map((arrow, heading) => [prefix + arrow, move(heading)]));
}

/**
 * A drag that does one thing to every picture on its way, as one step to undo. Its first picture says what.
 * @template Brush
 * @param {(state: any, first: number) => Brush} brushFor
 * @param {(state: any, pictures: number[], brush: Brush) => object} paint gives the patch
 * @returns {Gestures<any>}
 */
export function stroke(brushFor, paint) {
  /** @param {Point} to @returns {TrickCommand} */
  const drag =
    (to) =>
    (state, { paper }) => {
      if (!state.grip) return {};
      const { from, brush, last, hasPainted } = state.grip;
      const way = hit(state, paper, from, to);
      const fresh = way.filter((picture) => picture !== last);
      const patch = fresh.length > 0 ? paint(state, fresh, brush) : {};
      const paints = Object.entries(patch).some(
        ([name, value]) =>
          name !== "reply" && !isSame(value, state[/** @type {keyof TrickState} */ (name)]),
      );
      const grip = { from: to, brush, last: way.at(-1) ?? last, hasPainted: hasPainted || paints };
      return { patch: { ...patch, grip }, joins: hasPainted ? "stroke" : "visit" };
    };
  return {
    tap: (at) =>
      onPicture(at, (picture) => (state) => ({
        patch: paint(state, [picture], brushFor(state, picture)),
        joins: "visit",
      })),
    grab: (from) =>
      onPicture(from, (picture) => (state) => ({
        patch: { grip: { from, brush: brushFor(state, picture) } },
      })),
    drag,
  };
}

/** @param {TrickState} state @param {number} picture */
const brushAt = (state, picture) =>
  picture === state.start ? "start" : state.holes.includes(picture) ? "fill" : "hole";

const editing = stroke(brushAt, (state, pictures, brush) =>
  painted(state, brush === "start" ? pictures.slice(-1) : pictures, brush),
);
const choosing = stroke((state, picture) => !state.picked.includes(picture), picking);

/** Whether a click chooses the last picture. @param {TrickState} state */
export const choosesEnd = (state) => state.mode === "watch" && !isHidden(state, "end");

/** Pointing tells a picture's story. A teacher points while talking, so Present waits for a click, as touch does. @type {Gestures<TrickState>} */
const inspecting = {
  hover: (at) => (state, stage) =>
    stage.isPresenting
      ? {}
      : point(at ? hit(state, stage.paper, at)[0] : undefined, "pointer")(state, stage),
  tap: (at, byTouch) => (state, stage) => {
    const [picture] = hit(state, stage.paper, at);
    const asksTwice = byTouch || stage.isPresenting;
    const isChosen =
      picture !== undefined &&
      choosesEnd(state) &&
      (!asksTwice || picture === state.cursor?.picture);
    return (isChosen ? endOn(picture) : point(picture, asksTwice ? "touch" : "pointer"))(
      state,
      stage,
    );
  },
};

/** @param {TrickState} state */
export const isInspected = (state) =>
  state.mode !== "play" && !state.isEditing && !isHidden(state, "inspector");

/** @param {TrickState} state @returns {Gestures<TrickState>} */
export function gestures(state) {
  const view = { pan, zoom };
  if (state.isEditing) return { ...view, ...editing, focus };
  if (isOpenGame(state)) return { ...view, ...choosing, focus };
  if (isInspected(state)) return { ...view, ...inspecting, focus };
  if (activityOf(state) !== "spectator") return view;
  // A finger can be dragged from picture to picture, as well as sent by a tap.
  const follow = (/** @type {Point} */ at) =>
    onPicture(
      at,
      (picture) => (latest, stage) =>
        snapshotOf(latest).choices.includes(picture) ? moveFinger(picture)(latest, stage) : {},
    );
  return {
    ...view,
    tap: (at) => onPicture(at, moveFinger),
    grab: (at) =>
      onPicture(
        at,
        (picture) => (latest) =>
          picture === snapshotOf(latest).finger ? { patch: { grip: {} } } : {},
      ),
    drag: follow,
  };
}

/** @type {Puzzle<TrickState>["keys"]} */
export function keys(state) {
  const picture = state.cursor?.picture;
  const view = { 0: showWhole };
  /** @param {"start" | "hole" | "fill"} brush @returns {TrickCommand | false} */
  const paint = (brush) =>
    picture !== undefined && (() => ({ patch: painted(state, [picture], brush), joins: "visit" }));
  if (state.isEditing) {
    const isHole = picture !== undefined && state.holes.includes(picture);
    return {
      ...view,
      ...cursorKeys(""),
      " ": paint(isHole ? "fill" : "hole"),
      Enter: paint("start"),
      Escape: setEditing(false),
    };
  }
  if (isOpenGame(state))
    return {
      ...view,
      ...cursorKeys(""),
      " ": picture !== undefined && togglePick(picture),
      Enter: removePicked,
      h: toggle("aid"),
    };
  if (isInspected(state))
    return {
      ...view,
      ...cursorKeys("Shift+"),
      Enter: picture !== undefined && choosesEnd(state) && endOn(picture),
    };
  const { finger } = snapshotOf(state);
  if (finger === undefined) return view;
  const moves = ARROWS.map((arrow, heading) => [
    arrow,
    moveFinger(pictureOf(state, finger)?.beside[heading]),
  ]);
  return { ...view, ...Object.fromEntries(moves), w: wander(randomSeed()) };
}
