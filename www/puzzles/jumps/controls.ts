// Maps pointer gestures and keys on the strip to commands.

import type { Gestures, Point } from "../../base/command.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { isLocked } from "../../base/switches.ts";
import { message } from "../../locales/words.ts";
import type { JumpsCommand } from "./game.ts";
import { branch, hint, makeJump, refusalOf, select } from "./game.ts";
import { chooseTool, edit } from "./input.ts";
import { boardOnShow, isEditing, proofOf, snapshotOf, summaryOf } from "./model.ts";
import { followAction, hitTest, lookAt, pan, showWhole, zoom } from "./picture.ts";
import type { JumpsState } from "./schema.ts";
import { refusalReply } from "./sentences.ts";
import { seek } from "./track.ts";

/** One key press pans by this share of the view's width. */
const PAN_KEY_SHARE = 0.25;
/** A dropped coin is already near its square, so its animation starts this far along. */
const DROP_PROGRESS = 0.8;

const canDragCoin = (state: JumpsState) =>
  !proofOf(state) &&
  (state.mode === "play"
    ? !isEditing(state)
    : state.mode === "watch" && !isLocked(state, "branch"));

/** Goes to a row of the map, unless a lesson withholds the playback controls. */
const goToRow = (state: JumpsState, moves = 0) =>
  isLocked(state, "transport") ? {} : { patch: seek(state, moves), playUntil: 0 };

const grab =
  (at: Point): JumpsCommand =>
  (state, { surface }) => {
    const { coin, isOnOverview, isOnMap } = hitTest(state, surface, at);
    if (isOnOverview || isOnMap) return { patch: { drag: { of: isOnMap ? "map" : "overview" } } };
    if (coin === undefined || !canDragCoin(state)) return {};
    // This throws if no game can start from the board, so the user learns it before dragging.
    if (state.mode === "watch") boardOnShow(state);
    return {
      patch: {
        drag: { of: "coin", square: coin, at },
        square: null,
        reply: null,
        preview: null,
      },
      playUntil: 0,
    };
  };

const drag =
  (at: Point): JumpsCommand =>
  (state, stage) => {
    if (!state.drag) return {};
    const { jump, place, moves } = hitTest(state, stage.surface, at);
    if (state.drag.of === "map") return goToRow(state, moves);
    if (state.drag.of !== "coin") return place === undefined ? {} : lookAt(place)(state, stage);
    return {
      patch: { drag: { ...state.drag, at, jump, refusal: jump && refusalOf(state, jump) } },
    };
  };

const drop =
  (at: Point): JumpsCommand =>
  (state, stage) => {
    if (state.drag?.of !== "coin") return {};
    const { jump, square } = hitTest(state, stage.surface, at);
    if (square === state.drag.square) return {};
    if (!jump)
      return {
        patch: {
          reply: { lead: message("drag.too-far-lead"), text: message("drag.too-far"), tone: "bad" },
        },
      };
    const refusal = refusalOf(state, jump);
    if (refusal) return { patch: { reply: refusalReply(jump, refusal) } };
    const land = makeJump(jump, DROP_PROGRESS);
    return (state.mode === "watch" ? branch(land) : land)(state, stage);
  };

const tap =
  (at: Point): JumpsCommand =>
  (state, stage) => {
    const { square, place, moves, isOnOverview, isOnMap } = hitTest(state, stage.surface, at);
    if (isOnMap) return goToRow(state, moves);
    if (isOnOverview && place !== undefined) return lookAt(place)(state, stage);
    if (state.mode !== "play" || proofOf(state)) return {};
    const command = isEditing(state)
      ? edit(square, state.tool === "add")
      : select(square === state.square ? null : square);
    return command(state, stage);
  };

const hover =
  (at: Point | null): JumpsCommand =>
  (state, { surface }) => {
    const isOverCoin =
      at !== null && canDragCoin(state) && hitTest(state, surface, at).coin !== undefined;
    return isOverCoin === state.isOverCoin ? {} : { patch: { isOverCoin } };
  };

export function gestures(state: JumpsState): Gestures<JumpsState> {
  if (proofOf(state)) return {};
  return summaryOf(state).verdict ? { pan } : { grab, drag, drop, tap, hover, pan, zoom };
}

const panByKey =
  (direction: number): JumpsCommand =>
  (state, stage) =>
    pan(direction * PAN_KEY_SHARE * stage.surface.width)(state, stage);

export const keys: Puzzle<JumpsState>["input"]["keys"] = (state) => {
  const view = {
    "Shift+ArrowLeft": panByKey(1),
    "Shift+ArrowRight": panByKey(-1),
    0: showWhole,
    f: followAction,
  };
  if (state.mode === "check") return { ...view, ArrowLeft: panByKey(1), ArrowRight: panByKey(-1) };
  if (state.mode !== "play" || proofOf(state)) return view;

  const { pieces, offers } = snapshotOf(state);
  const { square } = state;
  const first = pieces[0]?.[0] ?? 0;
  const [one, two, three] = offers.map(({ jump }) => makeJump(jump));
  return {
    ...view,
    ArrowLeft: select(square === null ? first : square - 1),
    ArrowRight: select(square === null ? first : square + 1),
    ...(isEditing(state)
      ? {
          ArrowUp: edit(square ?? first, true),
          ArrowDown: edit(square ?? first, false),
          Escape: chooseTool("jump"),
        }
      : {
          1: one,
          2: two,
          3: three,
          h: !isLocked(state, "hint") && hint,
          Escape: square !== null && select(null),
        }),
  };
};
