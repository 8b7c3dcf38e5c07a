// What the pointer and the keys do on the strip.

import type { Gestures, Point } from "../../base/command.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { isHidden } from "../../base/switches.ts";
import { message } from "../../locales/words.ts";
import type { JumpsCommand } from "./game.ts";
import { branch, hint, makeJump, refusalOf, select } from "./game.ts";
import { chooseTool, edit } from "./input.ts";
import { apply, isEditing, proofOf, snapshotOf, summaryOf } from "./model.ts";
import { followAction, hit, lookAt, pan, showWhole, zoom } from "./picture.ts";
import type { JumpsState } from "./schema.ts";
import { refusalReply } from "./sentences.ts";

/** The share of the view that one key press pans. */
const PAN_KEY_SHARE = 0.25;
/** A coin that is dropped has flown most of its way already. */
const LANDING = 0.7;

const canLift = (state: JumpsState) =>
  !proofOf(state) &&
  (state.mode === "play"
    ? !isEditing(state)
    : state.mode === "watch" && !isHidden(state, "branch"));

const grab =
  (at: Point): JumpsCommand =>
  (state, { paper }) => {
    const { coin, isOnOverview } = hit(state, paper, at);
    if (isOnOverview) return { patch: { grip: { isOverview: true } } };
    if (coin === undefined || !canLift(state)) return {};
    // A board that no game can start from is refused now, and not after the drag.
    if (state.mode === "watch") apply(state, "branch");
    return {
      patch: {
        grip: { isOverview: false, square: coin, at },
        square: null,
        reply: null,
        preview: null,
      },
      plays: 0,
    };
  };

const drag =
  (at: Point): JumpsCommand =>
  (state, stage) => {
    if (!state.grip) return {};
    const { jump, place } = hit(state, stage.paper, at);
    if (state.grip.isOverview) return place === undefined ? {} : lookAt(place)(state, stage);
    return {
      patch: { grip: { ...state.grip, at, jump, refusal: jump && refusalOf(state, jump) } },
    };
  };

const drop =
  (at: Point): JumpsCommand =>
  (state, stage) => {
    if (!state.grip || state.grip.isOverview) return {};
    const { jump, square } = hit(state, stage.paper, at);
    if (square === state.grip.square) return {};
    if (!jump)
      return {
        patch: {
          reply: { lead: message("drag.too-far-lead"), text: message("drag.too-far"), tone: "bad" },
        },
      };
    const refusal = refusalOf(state, jump);
    if (refusal) return { patch: { reply: refusalReply(jump, refusal) } };
    const land = makeJump(jump, LANDING);
    return (state.mode === "watch" ? branch(land) : land)(state, stage);
  };

const tap =
  (at: Point): JumpsCommand =>
  (state, stage) => {
    const { square, place, isOnOverview } = hit(state, stage.paper, at);
    if (isOnOverview && place !== undefined) return lookAt(place)(state, stage);
    if (state.mode !== "play" || proofOf(state)) return {};
    const command = isEditing(state)
      ? edit(square, state.tool === "add")
      : select(square === state.square ? null : square);
    return command(state, stage);
  };

const hover =
  (at: Point | null): JumpsCommand =>
  (state, { paper }) => {
    const isOverCoin = at !== null && canLift(state) && hit(state, paper, at).coin !== undefined;
    return isOverCoin === state.isOverCoin ? {} : { patch: { isOverCoin } };
  };

export function gestures(state: JumpsState): Gestures<JumpsState> {
  if (proofOf(state)) return {};
  return summaryOf(state).verdict ? { pan } : { grab, drag, drop, tap, hover, pan, zoom };
}

const panByKey =
  (direction: number): JumpsCommand =>
  (state, stage) =>
    pan(direction * PAN_KEY_SHARE * stage.paper.width)(state, stage);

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
          h: !isHidden(state, "hint") && hint,
          Escape: square !== null && select(null),
        }),
  };
};
