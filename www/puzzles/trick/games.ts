// Play: the spectator's finger, and the magician's rounds.

import type { Command, CommandResult, InputBinding, Stage } from "../../base/command.ts";
import { parseNumber } from "../../base/core.ts";
import { UserError } from "../../base/errors.ts";
import { message } from "../../locales/words.ts";
import {
  apply,
  isOpenGame,
  linesOf,
  listedRounds,
  locate,
  snapshotAt,
  snapshotOf,
  summaryOf,
} from "./model.ts";
import { viewed } from "./picture.ts";
import type { TrickState } from "./schema.ts";
import { faultMessage } from "./sentences.ts";
import { seek } from "./track.ts";

export type TrickCommand = Command<TrickState>;

/** Shows the moves just made, and then the removal if they end the round. */
function walked(state: TrickState, { surface }: Stage, walk: string): CommandResult<TrickState> {
  const next = { ...state, walk };
  const { end } = summaryOf(next);
  const { moment, finger = state.start } = snapshotAt(next, end);
  const position = seek(next, moment.moves === 0 ? end - 1 : end);
  return {
    patch: { walk, ...position, ...viewed(state, surface, { show: finger }) },
    animate: true,
    playUntil: true,
  };
}

/** @param to nothing is off the grid */
export const moveFinger =
  (to: number | undefined): TrickCommand =>
  (state, stage) => {
    const { walk = "", refusal } =
      to === undefined ? { refusal: "off-grid" as const } : apply(state, { move: to });
    if (!refusal) return walked(state, stage, walk);
    const text = message(`refusal.${refusal}`, { picture: String(to) });
    return { patch: { reply: { lead: message("finger.refused"), text } } };
  };

export const wander =
  (seed: number): TrickCommand =>
  (state, stage) =>
    snapshotOf(state).choices.length === 0
      ? {}
      : walked(state, stage, apply(state, { wander: seed }).walk ?? "");

export const startOver: TrickCommand = (state) => ({
  patch: {
    ...(state.role === "magician" ? { game: "", k: null, picked: [] } : { walk: "" }),
    round: null,
    moves: null,
  },
});

/** Those of `pictures` that a magician can pick, rising. */
export function pickable(state: TrickState, pictures: number[]) {
  const whole = [...new Set(pictures)]
    .filter(Number.isInteger)
    .sort((first, second) => first - second);
  return apply(state, { sift: whole }).picked ?? [];
}

/** The patch that picks pictures, or drops them. */
export const picking = (state: TrickState, pictures: number[], on: boolean) => ({
  picked: on
    ? pickable(state, [...state.picked, ...pictures])
    : state.picked.filter((picture) => !pictures.includes(picture)),
  round: null,
  moves: null,
});

export const togglePick =
  (picture: number): TrickCommand =>
  (state) =>
    isOpenGame(state) ? { patch: picking(state, [picture], !state.picked.includes(picture)) } : {};

export const movesBinding: InputBinding<TrickState> = {
  value: (state) =>
    isOpenGame(state) ? `${summaryOf(state).completed} ${summaryOf(state).nextMoves}` : null,
  commit: (text) => (state) => {
    const k = parseNumber(text);
    const fault = summaryOf({ ...state, k }).nextFault;
    if (fault) throw new UserError(faultMessage(fault));
    return k === summaryOf(state).nextMoves ? {} : { patch: { k } };
  },
};

/** Plays a round. A safe one shows its removal, and one that fails shows the finger's moves too. */
export const removePicked: TrickCommand = (state) => {
  if (!isOpenGame(state)) return {};
  const { nextFault, completed } = summaryOf(state);
  const obstacle =
    state.pendingInputs.k?.error ??
    (nextFault && faultMessage(nextFault)) ??
    (state.picked.length === 0 && message("magician.pick-first"));
  if (obstacle) return { patch: { reply: { lead: message("magician.not-yet"), text: obstacle } } };
  const next = { ...state, game: apply(state, { remove: state.picked }).game ?? "", k: null };
  const { isAtFault, end } = summaryOf(next);
  const from = isAtFault ? locate(next, { round: [completed, 0] }) : end - 1;
  return { patch: { game: next.game, k: null, picked: [], ...seek(next, from) }, playUntil: true };
};

/** A linked plan as steps to undo: each round, ready to be changed. */
export function roundsToUndo(state: TrickState): Partial<TrickState>[] {
  const played = listedRounds(state).slice(0, summaryOf(state).rounds.length);
  const place = { round: null, moves: null };
  const rounds = played.map(({ moves: k, pictures }, index) => {
    const before = { ...state, game: linesOf(played.slice(0, index)), k: null };
    // Only the round at fault can have a K or a picture that cannot be chosen.
    const isSound = index < summaryOf(state).completed;
    const isAllowed = isSound || !summaryOf({ ...before, k }).nextFault;
    return {
      game: before.game,
      k: isAllowed ? k : null,
      picked: isSound ? pictures : pickable(before, pictures),
      ...place,
    };
  });
  return state.picked.length > 0 ? [...rounds, { picked: [] }] : rounds;
}
