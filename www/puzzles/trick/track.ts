// The timeline as the player steps through it. A round is two steps: its moves, and its removal.

import type { Command } from "../../base/command.ts";
import { memoized } from "../../base/core.ts";
import { speedFor } from "../../base/schema.ts";
import type { Stops, Track } from "../../base/track.ts";
import { everyPosition } from "../../base/track.ts";
import type { Theme } from "../../wasm/invariant_lab.js";
import {
  activityOf,
  modelOf,
  momentAt,
  positionOf,
  roundAt,
  snapshotOf,
  summaryOf,
  usualPosition,
  walkOf,
} from "./model.ts";
import type { TrickState } from "./schema.ts";

const REMOVAL_SECONDS = 0.6;
/** A single move of the rings is slow, so that viewers see them split. */
const SPLIT_SECONDS = 0.7;
/** During automatic play, a room gets time to read, and then time to make each move. */
const READING_SECONDS = 3;
const SECONDS_PER_MOVE = 1.2;
const WHOLE_WALK_SECONDS = 12;
/** The grid mostly fades, which needs few frames, and makes each frame large. */
const GIF_FRAME_MS = 130;
const MOST_BANDS = 200;

export function seek(state: TrickState, tick: number): Partial<TrickState> {
  if (tick === usualPosition(state)) return { round: null, moves: null };
  const { rounds, moves, atFault } = momentAt(state, tick);
  return { round: rounds + Number(atFault), moves: atFault || moves === 0 ? null : moves };
}

/** Caches the colours for each model. The key is its summary, since models get freed. */
const bandsOfPlans: WeakMap<object, Partial<Record<string, string[]>>> = new WeakMap();

/** Returns the colour of each part of the scrubber. */
function bandsOf(state: TrickState, stops: Stops, theme: Theme) {
  const known = bandsOfPlans.get(summaryOf(state)) ?? {};
  let bands = known[theme + state.by];
  if (bands) return bands;
  const colours = modelOf(state).colours(theme);
  const length = Math.min(stops.count, MOST_BANDS);
  bands = Array.from({ length }, (_, part) => {
    const tick = stops.position(Math.ceil(((part + 1) * stops.count) / length));
    return colours[roundAt(state, tick) - 1]?.band ?? "transparent";
  });
  bandsOfPlans.set(summaryOf(state), { ...known, [theme + state.by]: bands });
  return bands;
}

function hasTransport(state: TrickState, position: number) {
  const { end, verdict } = summaryOf(state);
  if (state.isEditing || end === 0) return false;
  if (state.mode === "check") return verdict !== undefined;
  if (state.mode !== "play" || state.role === "room") return true;
  // A game has Undo and Redo. The removal that ends its round needs no transport.
  return position < end - 1 || walkOf(state).length > 0;
}

export const track: (state: TrickState) => Track = memoized((state: TrickState) => {
  const { end, stops: ticks, rounds } = summaryOf(state);
  const position = positionOf(state);
  const activity = activityOf(state);
  const totalAt = (tick: number) => momentAt(state, tick).total;
  const isSpectator = activity === "spectator";
  const stops: Stops =
    isSpectator || state.by === "move"
      ? everyPosition(end)
      : {
          count: ticks.length - 1,
          position: (stop) => ticks[stop] ?? end,
          at: (tick) => ticks.findLastIndex((stop) => stop <= tick),
        };

  function seconds(from: number, to: number) {
    const moves = totalAt(to) - totalAt(from);
    if (moves === 0 || activity === "room") return REMOVAL_SECONDS;
    if (moves === 1 && !isSpectator) return SPLIT_SECONDS;
    return modelOf(state).walkSeconds(from, to);
  }

  const movesAsked = activity === "room" ? snapshotOf(state).moment.moves : 0;
  return {
    position,
    end,
    stops,
    scrubber: stops,
    counter: isSpectator
      ? {
          unit: "move",
          value: totalAt(position),
          total: totalAt(end),
          position: (total) => modelOf(state).tickAfter(total),
        }
      : {
          unit: "round",
          value: roundAt(state, position),
          total: rounds.length,
          position: (round) => rounds[round - 1]?.end ?? 0,
        },
    seconds,
    rest: activity === "room" ? READING_SECONDS : isSpectator ? 0.15 : 0.5,
    frameMs: GIF_FRAME_MS,
    thinking: movesAsked * SECONDS_PER_MOVE,
    bands:
      state.mode === "play" && state.role !== "magician"
        ? undefined
        : (theme) => bandsOf(state, stops, theme),
    hasTransport: hasTransport(state, position),
  };
});

/** Plays the walk that beats a plan, from its start. */
export const watchWalk: Command<TrickState> = (state) => ({
  patch: { ...seek(state, 0), speed: speedFor(track(state).stops.count, WHOLE_WALK_SECONDS) },
  playUntil: true,
});
