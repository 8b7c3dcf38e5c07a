// What the pointer and the keys do on the grid, in each activity.

import { dequal } from "dequal/lite";
import type { Command, Gestures, Point } from "../../base/command.ts";
import { randomSeed } from "../../base/core.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { isLocked, toggle } from "../../base/switches.ts";
import { moveFinger, removePicked, setPicked, togglePick, wander } from "./games.ts";
import { editGrid, endOn, setEditing } from "./input.ts";
import { activityOf, isOpenGame, pictureOf, snapshotOf } from "./model.ts";
import { changeView, hit, pan, showWhole, zoom } from "./picture.ts";
import type { Brush, TrickCommand, TrickState } from "./schema.ts";

/** These are in the same order as a picture's `beside` list. */
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown"];

/** Makes a gesture that acts on the picture under its point, if there is one. */
const onPicture =
  <S extends TrickState = TrickState>(command: (picture: number, at: Point) => Command<S>) =>
  (at: Point): Command<S> =>
  (state, stage) => {
    const [picture] = hit(state, stage.surface, at);
    return picture === undefined ? {} : command(picture, at)(state, stage);
  };

const setCursor =
  (picture: number | undefined, by: "pointer" | "click" | "keys"): TrickCommand =>
  (state) => {
    const cursor = picture === undefined ? null : { picture, by };
    return dequal(cursor, state.cursor) ? {} : { patch: { cursor } };
  };

export const focus: NonNullable<Gestures<TrickState>["focus"]> = (hasFocus) => (state, stage) => {
  if (hasFocus) return setCursor(state.cursor?.picture ?? state.start, "keys")(state, stage);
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
        patch: {
          cursor: { picture, by: "keys" },
          ...changeView(state, surface, { show: picture }),
        },
      };
    };
  return Object.fromEntries(ARROWS.map((arrow, heading) => [prefix + arrow, move(heading)]));
}

/**
 * The gestures of a drag that paints every picture on its way, as one step to undo.
 * @param brushFor chooses the brush from the picture where the drag starts
 * @param paint returns the patch that applies the brush to some pictures
 */
function stroke<S extends TrickState>(
  brushFor: (state: S, first: number) => Brush,
  paint: (state: S, pictures: number[], brush: Brush) => Partial<S>,
): Gestures<S> {
  const drag =
    (to: Point): Command<S> =>
    (state, { surface }) => {
      if (state.drag?.isFinger !== false) return {};
      const { from, brush, last, hasPainted } = state.drag;
      const way = hit(state, surface, from, to);
      const entered = way.filter((picture) => picture !== last);
      const patch: Partial<S> = entered.length > 0 ? paint(state, entered, brush) : {};
      const hasChanged = Object.entries(patch).some(
        ([name, value]) => name !== "reply" && !dequal(value, Reflect.get(state, name)),
      );
      const drag = {
        ...state.drag,
        from: to,
        last: way.at(-1) ?? last,
        hasPainted: hasPainted || hasChanged,
      };
      return { patch: { ...patch, drag }, merge: hasPainted ? "stroke" : "visit" };
    };
  return {
    tap: onPicture((picture) => (state) => ({
      patch: paint(state, [picture], brushFor(state, picture)),
      merge: "visit",
    })),
    grab: onPicture((picture, from) => (state) => ({
      patch: { ...state, drag: { isFinger: false, from, brush: brushFor(state, picture) } },
    })),
    drag,
  };
}

/** A stroke that adds pictures to a list, or removes them if it starts on one that is in the list. */
export const toggleStroke = <S extends TrickState>(
  listOf: (state: S) => number[],
  update: (state: S, pictures: number[], isAdded: boolean) => Partial<S>,
) =>
  stroke<S>(
    (state, first) => (listOf(state).includes(first) ? "remove" : "add"),
    (state, pictures, brush) => update(state, pictures, brush === "add"),
  );

const holeBrush = ({ holes }: TrickState, picture: number) =>
  holes.includes(picture) ? "remove" : "add";

const editing = stroke<TrickState>(
  (state, first) => (first === state.start ? "start" : holeBrush(state, first)),
  (state, pictures, brush) =>
    editGrid(state, brush === "start" ? pictures.slice(-1) : pictures, brush),
);
const choosing = toggleStroke<TrickState>((state) => state.picked, setPicked);

export const closeDetails = setCursor(undefined, "click");

/** Whether a picture's details offer to end the trick there. */
export const choosesEnd = (state: TrickState) => state.mode === "watch" && !isLocked(state, "end");

/** Pointing at a picture lights its round. A click opens its details, which stay until they are closed. */
const inspecting: Gestures<TrickState> = {
  hover: (at) => (state, stage) =>
    state.cursor?.by === "click"
      ? {}
      : setCursor(at ? hit(state, stage.surface, at)[0] : undefined, "pointer")(state, stage),
  tap: (at) => (state, stage) => setCursor(hit(state, stage.surface, at)[0], "click")(state, stage),
};

/** A finger can be dragged from picture to picture, as well as sent by a tap. */
const steering: Gestures<TrickState> = {
  tap: onPicture(moveFinger),
  grab: onPicture(
    (picture) => (state) =>
      picture === snapshotOf(state).finger ? { patch: { drag: { isFinger: true } } } : {},
  ),
  drag: onPicture(
    (picture) => (state, stage) =>
      snapshotOf(state).choices.includes(picture) ? moveFinger(picture)(state, stage) : {},
  ),
};

export const isInspected = (state: TrickState) =>
  state.mode !== "play" && !state.isEditing && !isLocked(state, "inspector");

export function gestures(state: TrickState): Gestures<TrickState> {
  const view = { pan, zoom };
  if (state.isEditing) return { ...view, ...editing, focus };
  if (isOpenGame(state)) return { ...view, ...choosing, focus };
  if (isInspected(state)) return { ...view, ...inspecting, focus };
  return activityOf(state) === "spectator" ? { ...view, ...steering } : view;
}

export const keys: Puzzle<TrickState>["input"]["keys"] = (state) => {
  const picture = state.cursor?.picture;
  const view = { 0: showWhole };
  const paint = (brush: Brush): TrickCommand | false =>
    picture !== undefined && (() => ({ patch: editGrid(state, [picture], brush), merge: "visit" }));
  if (state.isEditing) {
    return {
      ...view,
      ...cursorKeys(""),
      " ": picture !== undefined && paint(holeBrush(state, picture)),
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
      Enter:
        state.cursor?.by !== "pointer" &&
        picture !== undefined &&
        choosesEnd(state) &&
        endOn(picture),
      Escape: state.cursor?.by === "click" && closeDetails,
    };
  const { finger } = snapshotOf(state);
  if (finger === undefined) return view;
  const moves = ARROWS.map((arrow, heading) => [
    arrow,
    moveFinger(pictureOf(state, finger)?.beside[heading]),
  ]);
  return { ...view, ...Object.fromEntries(moves), w: wander(randomSeed()) };
};
