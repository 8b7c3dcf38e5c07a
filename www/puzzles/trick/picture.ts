// Draws the grid, finds the pictures under the pointer, and pans and zooms.

import type { Command, Point } from "../../base/command.ts";
import { memoized } from "../../base/core.ts";
import { stepOf } from "../../base/motion.ts";
import type { Switch } from "../../base/switches.ts";
import { isLocked, isOn } from "../../base/switches.ts";
import type { Frame } from "../../base/view.ts";
import { t } from "../../locales/words.ts";
import type {
  GridExtras,
  GridFrame,
  Legend,
  Surface,
  ViewChange,
} from "../../wasm/invariant_lab.js";
import {
  activityOf,
  isAtEnd,
  isChoosing,
  longerSide,
  modelOf,
  positionOf,
  roundAt,
  snapshotOf,
  summaryOf,
} from "./model.ts";
import type { TrickState } from "./schema.ts";

/** Up to this many pictures to a side, a grid is never worth zooming. */
const LARGEST_UNZOOMED = 6;

/** Above these speeds, the rings would change colour more than three times a second. */
const FASTEST_WITH_RINGS = { round: 10, move: 2 };

export const isTooFast = ({ state, isPlaying }: Frame<TrickState>) =>
  isPlaying && state.speed > FASTEST_WITH_RINGS[state.by];

const isPerformed = (state: TrickState) => ["spectator", "room"].includes(activityOf(state));

/** Whether the words have spoken of colours yet. Distance alone explains a round that is too far. */
function needsChessboard(state: TrickState) {
  const begun = summaryOf(state).rounds.slice(0, roundAt(state, positionOf(state)));
  return !isPerformed(state) && begun.some(({ safety }) => safety !== "too-far");
}

/** Whether the pictures that a round removes are marked before they go. A lesson may ask for them. */
export const showsPlan = (state: TrickState) => !isPerformed(state) && !isLocked(state, "steps");

/** The round that the user points at: by its line in the plan, or by its band on the grid. */
export function litRound(state: TrickState) {
  const { picture } = snapshotOf(state);
  const hasBand = picture && (!picture.remains || isOn(state, "map"));
  return state.pointedRound ?? (hasBand ? picture.removedIn : undefined);
}

/** Returns the switches that this activity offers, each with its default. */
export function switchesOf(state: TrickState): Partial<Record<Switch, boolean>> {
  const shared = { chessboard: isOn(state, "invariant") || needsChessboard(state), numbers: true };
  if (state.mode !== "play") return { possible: true, ...shared };
  return state.role === "magician" ? { aid: false, ...shared } : { possible: false, ...shared };
}

export const extrasOf: (state: TrickState) => GridExtras = memoized((state: TrickState) => {
  const defaults = switchesOf(state);
  const shows = (name: Switch) => name in defaults && isOn(state, name, defaults[name]);
  const hasLost = activityOf(state) === "magician" && summaryOf(state).isAtFault;
  return {
    chessboard: shows("chessboard"),
    numbers: shows("numbers"),
    map: state.mode !== "play" && isOn(state, "map"),
    possible: shows("possible") || shows("aid") || hasLost,
    performed: isPerformed(state),
    icons: state.mode !== "play",
    outlines: showsPlan(state),
    lit: litRound(state),
    editing: state.isEditing,
    fault: state.reply?.picture,
    hideFingers: isLocked(state, "finger"),
    cursor: state.cursor?.by === "pointer" ? undefined : state.cursor?.picture,
    picked: isChoosing(state) ? state.picked : [],
    choices: snapshotOf(state).choices,
  };
});

/** The words of the plan's table in an exported picture. */
function legendOf(state: TrickState): Legend {
  const { rows, columns, verdict } = summaryOf(state);
  const round = snapshotOf(state).moment.rounds;
  const isAccepted = verdict?.kind === "accepted" && isAtEnd(state);
  return {
    title: t("rounds.title", { rows, columns }),
    subtitle: isAccepted
      ? t("rounds.ending", { last: String(verdict.last) })
      : t(round > 0 ? "rounds.after" : "rounds.before", { round }),
    columns: [t("rounds.round"), t("rounds.moves"), t("rounds.pictures")],
    count: t("rounds.count", { count: "#" }),
    notes: t("rounds.notes", { start: String(state.start) }).split("\n"),
  };
}

/** Converts a frame to the form that the core takes. */
function coreFrame(frame: Frame<TrickState>): GridFrame {
  const { state, before = state, seconds, surface } = frame;
  const { motion } = stepOf(frame, positionOf);
  const [zoom = 1, x = 0.5, y = 0.5] = state.view ?? [];
  const extras = {
    ...extrasOf(state),
    seconds,
    legend: frame.hasPanel ? legendOf(state) : undefined,
  };
  // What a player can do next shows once the picture has come to rest.
  if (motion.from !== motion.to) Object.assign(extras, { choices: [], picked: [] });
  if (extras.chessboard !== extrasOf(before).chessboard)
    Object.assign(extras, { chessboard: true, chessboardIsNew: true });
  if (isTooFast(frame)) Object.assign(extras, { possible: false, outlines: false });
  return { motion, surface, view: { zoom, x, y }, extras };
}

/** Draws a frame. A lesson step can add to it with `more`. */
export function draw(
  frame: Frame<TrickState>,
  context?: CanvasRenderingContext2D,
  more?: GridExtras,
) {
  const { later } = stepOf(frame, positionOf);
  const core = coreFrame(frame);
  return modelOf(later).draw({ ...core, extras: { ...core.extras, ...more } }, context);
}

/** Returns the pictures and holes that lie on the line from one point to another. */
export function hit(state: TrickState, surface: Surface, from: Point, to: Point = from) {
  const core = coreFrame({ state, surface });
  return [...modelOf(state).hit(core, Float64Array.of(from.x, from.y, to.x, to.y))];
}

/** Returns the patch that pans or zooms the view. */
export function changeView(state: TrickState, surface: Surface, change: ViewChange) {
  if (longerSide(state) <= LARGEST_UNZOOMED && state.view === null) return {};
  const core = coreFrame({ state, surface });
  const { zoom, x, y } = modelOf(state).viewport(core, change);
  return { view: zoom === 1 ? null : [zoom, x, y].map((part) => +part.toFixed(4)) };
}

export const pan =
  (right: number, down: number): Command<TrickState> =>
  (state, { surface }) => ({ patch: changeView(state, surface, { pan: [right, down] }) });

export const zoom =
  (factor: number, at?: Point): Command<TrickState> =>
  (state, { surface }) => ({
    patch: changeView(state, surface, {
      zoom: [factor, at?.x ?? surface.width / 2, at?.y ?? surface.height / 2],
    }),
  });

export const showWhole: Command<TrickState> = () => ({ patch: { view: null } });
