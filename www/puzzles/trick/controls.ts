// What the pointer and the keys do on the grid, in each activity.

import type { Command, Gestures, Point } from "../../base/command.ts";
import { randomSeed } from "../../base/core.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { isSame } from "../../base/schema.ts";
import { isLocked, toggle } from "../../base/switches.ts";
import type { TrickCommand } from "./games.ts";
import { moveFinger, picking, removePicked, togglePick, wander } from "./games.ts";
import { endOn, painted, setEditing } from "./input.ts";
import { activityOf, isOpenGame, pictureOf, snapshotOf } from "./model.ts";
import { hit, pan, showWhole, viewed, zoom } from "./picture.ts";
import type { Brush, TrickState } from "./schema.ts";

/** In the order of a picture's `beside`. */
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown"];

const onPicture =
  <S extends TrickState = TrickState>(
    at: Point,
    command: (picture: number) => Command<S>,
  ): Command<S> =>
  (state, stage) => {
    const [picture] = hit(state, stage.surface, at);
    return picture === undefined ? {} : command(picture)(state, stage);
  };

const point =
  (picture: number | undefined, by: "pointer" | "touch" | "keys"): TrickCommand =>
  (state) => {
    const cursor = picture === undefined ? null : { picture, by };
    return isSame(cursor, state.cursor) ? {} : { patch: { cursor } };
  };

export const focus: NonNullable<Gestures<TrickState>["focus"]> = (hasFocus) => (state, stage) => {
  if (hasFocus) return point(state.cursor?.picture ?? state.start, "keys")(state, stage);
  return state.cursor?.by === "keys" ? { patch: { cursor: null } } : {};
};

export function cursorKeys(prefix: string): Record<string, TrickCommand> {
  const move =
    (heading: number): TrickCommand =>
    (state, { surface }) => {
      const { cursor, start } = state;
      const picture = cursor
        ? (snapshotOf(state).picture?.beside[heading] ?? cursor.picture)
        : start;
      return {
        patch: { cursor: { picture, by: "keys" }, ...viewed(state, surface, { show: picture }) },
      };
    };
  return Object.fromEntries(ARROWS.map((arrow, heading) => [prefix + arrow, move(heading)]));
}

/**
 * A drag that does one thing to every picture on its way, as one step to undo. Its first picture says what.
 * @param paint gives the patch
 */
export function stroke<S extends TrickState, B extends Brush>(
  brushFor: (state: S, first: number) => B,
  paint: (state: S, pictures: number[], brush: B) => Partial<S>,
): Gestures<S> {
  const drag =
    (to: Point): Command<S> =>
    (state, { surface }) => {
      if (state.drag?.isFinger !== false) return {};
      const { from, brush, last, hasPainted } = state.drag;
      const way = hit(state, surface, from, to);
      const fresh = way.filter((picture) => picture !== last);
      const patch: Partial<S> = fresh.length > 0 ? paint(state, fresh, brush as B) : {};
      const paints = Object.entries(patch).some(
        ([name, value]) => name !== "reply" && !isSame(value, state[name as keyof S]),
      );
      const drag = {
        ...state.drag,
        from: to,
        last: way.at(-1) ?? last,
        hasPainted: hasPainted || paints,
      };
      return { patch: { ...patch, drag }, merge: hasPainted ? "stroke" : "visit" };
    };
  return {
    tap: (at) =>
      onPicture(at, (picture) => (state) => ({
        patch: paint(state, [picture], brushFor(state, picture)),
        merge: "visit",
      })),
    grab: (from) =>
      onPicture(from, (picture) => (state) => ({
        patch: { ...state, drag: { isFinger: false, from, brush: brushFor(state, picture) } },
      })),
    drag,
  };
}

const brushAt = (state: TrickState, picture: number) =>
  picture === state.start ? "start" : state.holes.includes(picture) ? "fill" : "hole";

const editing = stroke(brushAt, (state, pictures, brush) =>
  painted(state, brush === "start" ? pictures.slice(-1) : pictures, brush),
);
const choosing = stroke((state: TrickState, picture) => !state.picked.includes(picture), picking);

/** Whether a click chooses the last picture. */
export const choosesEnd = (state: TrickState) => state.mode === "watch" && !isLocked(state, "end");

/** Pointing tells a picture's story. A teacher points while talking, so Present waits for a click, as touch does. */
const inspecting: Gestures<TrickState> = {
  hover: (at) => (state, stage) =>
    stage.isPresenting
      ? {}
      : point(at ? hit(state, stage.surface, at)[0] : undefined, "pointer")(state, stage),
  tap: (at, byTouch) => (state, stage) => {
    const [picture] = hit(state, stage.surface, at);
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

export const isInspected = (state: TrickState) =>
  state.mode !== "play" && !state.isEditing && !isLocked(state, "inspector");

export function gestures(state: TrickState): Gestures<TrickState> {
  const view = { pan, zoom };
  if (state.isEditing) return { ...view, ...editing, focus };
  if (isOpenGame(state)) return { ...view, ...choosing, focus };
  if (isInspected(state)) return { ...view, ...inspecting, focus };
  if (activityOf(state) !== "spectator") return view;
  // A finger can be dragged from picture to picture, as well as sent by a tap.
  const follow = (at: Point) =>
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
          picture === snapshotOf(latest).finger ? { patch: { drag: { isFinger: true } } } : {},
      ),
    drag: follow,
  };
}

export const keys: Puzzle<TrickState>["input"]["keys"] = (state) => {
  const picture = state.cursor?.picture;
  const view = { 0: showWhole };
  const paint = (brush: "start" | "hole" | "fill"): TrickCommand | false =>
    picture !== undefined && (() => ({ patch: painted(state, [picture], brush), merge: "visit" }));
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
};
