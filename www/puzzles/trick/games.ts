// The commands of Play: moving the spectator's finger, and choosing the magician's rounds.

import type { CommandResult, InputBinding, Stage } from "../../base/command.ts";
import { parseNumber } from "../../base/core.ts";
import { UserError } from "../../base/errors.ts";
import { isLocked, isVerdictHidden } from "../../base/switches.ts";
import type { Message } from "../../locales/words.ts";
import { message } from "../../locales/words.ts";
import {
  activityOf,
  isOpenGame,
  modelOf,
  openModel,
  planText,
  positionOf,
  remainingAt,
  snapshotAt,
  snapshotOf,
  summaryOf,
  tickAt,
} from "./model.ts";
import { changeView } from "./picture.ts";
import type { TrickCommand, TrickState } from "./schema.ts";
import { faultMessage } from "./sentences.ts";
import { seek } from "./track.ts";

/** Shows the moves just made, and then the removal if they end the round. */
function showWalk(state: TrickState, { surface }: Stage, walk: string): CommandResult<TrickState> {
  const next = { ...state, walk };
  const { end } = summaryOf(next);
  const { moment, finger = state.start } = snapshotAt(next, end);
  const position = seek(next, moment.moves === 0 ? end - 1 : end);
  return {
    patch: { walk, ...position, ...changeView(state, surface, { show: finger }) },
    animate: true,
    playUntil: true,
  };
}

/** Moves the finger to a picture. `to` is undefined if the move would leave the grid. */
export const moveFinger =
  (to: number | undefined): TrickCommand =>
  (state, stage) => {
    const refuse = (text: Message) => ({
      patch: { reply: { lead: message("finger.refused"), text } },
    });
    if (to === undefined) return refuse(message("refusal.off-grid"));
    const { walk, refusal } = modelOf(state).moveFinger(positionOf(state), to);
    if (refusal) return refuse(message(`refusal.${refusal}`, { picture: String(to) }));
    return showWalk(state, stage, walk);
  };

export const wander =
  (seed: number): TrickCommand =>
  (state, stage) =>
    snapshotOf(state).choices.length === 0
      ? {}
      : showWalk(state, stage, modelOf(state).wander(positionOf(state), seed));

export const startOver: TrickCommand = (state) => ({
  patch: {
    ...(state.role === "magician" ? { game: "", k: null, picked: [] } : { walk: "" }),
    round: null,
    moves: null,
  },
});

/** Returns those of `pictures` that a magician can pick, in increasing order. */
export function pickable(state: TrickState, pictures: number[]) {
  const wanted = new Set(pictures);
  return remainingAt(state, summaryOf(state).lastTick).filter((picture) => wanted.has(picture));
}

/** Returns the patch that picks `pictures`, or unpicks them. */
export const setPicked = (state: TrickState, pictures: number[], isPicked: boolean) => ({
  picked: isPicked
    ? pickable(state, [...state.picked, ...pictures])
    : state.picked.filter((picture) => !pictures.includes(picture)),
  round: null,
  moves: null,
});

export const togglePick =
  (picture: number): TrickCommand =>
  (state) =>
    isOpenGame(state)
      ? { patch: setPicked(state, [picture], !state.picked.includes(picture)) }
      : {};

/** The next round's K. The core suggests one, unless a lesson asks the pupil to find it. */
export const chosenMoves = (state: TrickState) =>
  state.k === null && isLocked(state, "suggestion") ? undefined : summaryOf(state).nextMoves;

export const movesBinding: InputBinding<TrickState> = {
  value: (state) =>
    isOpenGame(state) ? `${summaryOf(state).completed} ${chosenMoves(state)}` : null,
  commit: (text) => (state) => {
    const k = parseNumber(text);
    const fault = summaryOf({ ...state, k }).nextFault;
    if (fault) throw new UserError(faultMessage(fault));
    return k === chosenMoves(state) ? {} : { patch: { k } };
  },
};

/** This looks behind the gate, since a hidden answer must keep a lost game off the stage. */
const isLost = (state: TrickState) =>
  activityOf(state) === "magician" && openModel(state).summary.isAtFault;

export function beforeVerdict(state: TrickState) {
  if (isLost(state)) return roundsToUndo({ ...state, picked: [] }).at(-1);
  return activityOf(state) === "magician" && state.picked.length > 0 ? {} : undefined;
}

/** Plays a round. A safe one shows its removal, and one that fails shows the finger's moves too. */
export const removePicked: TrickCommand = (state) => {
  if (!isOpenGame(state)) return {};
  const { nextFault, completed } = summaryOf(state);
  const obstacle =
    state.pendingInputs.k?.error ??
    (nextFault && faultMessage(nextFault)) ??
    (chosenMoves(state) === undefined ? message("magician.choose-first") : undefined) ??
    (state.picked.length === 0 && message("magician.pick-first"));
  const refuse = (text: Message) => ({
    patch: { reply: { lead: message("magician.not-yet"), text } },
  });
  if (obstacle) return refuse(obstacle);
  const game = modelOf(state).remove(Uint32Array.from(state.picked)) ?? "";
  const next = { ...state, game, k: null };
  if (isLocked(state, "remove") || (isVerdictHidden(state) && isLost(next)))
    return refuse(message("teach.verdict-waits"));
  const { isAtFault, end } = summaryOf(next);
  const from = isAtFault ? tickAt(next, completed) : end - 1;
  return { patch: { game, k: null, picked: [], ...seek(next, from) }, playUntil: true };
};

/** Turns a game from a link into undo history. Each step returns to just before a removal. */
export function roundsToUndo(state: TrickState): Partial<TrickState>[] {
  const played = modelOf(state).rounds().slice(0, summaryOf(state).rounds.length);
  const lines = planText(state).split("\n");
  const rounds = played.map(({ moves: k, pictures }, index) => {
    const before = { ...state, game: lines.slice(0, index).join("\n"), k: null };
    // Only the round at fault can have a K or a picture that cannot be chosen.
    const isCompleted = index < summaryOf(state).completed;
    const isAllowed = isCompleted || !summaryOf({ ...before, k }).nextFault;
    return {
      game: before.game,
      k: isAllowed ? k : null,
      picked: isCompleted ? pictures : pickable(before, pictures),
      round: null,
      moves: null,
    };
  });
  return state.picked.length > 0 ? [...rounds, { picked: [] }] : rounds;
}
