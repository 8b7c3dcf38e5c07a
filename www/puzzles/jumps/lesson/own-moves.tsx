// Some steps are games with moves of their own, which the page can undo, replay and put in a link.

import { names } from "../../../base/codecs.ts";
import type { Command } from "../../../base/command.ts";
import { stepsAround } from "../../../base/history.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { trackOfMoves } from "../../../base/track.ts";
import { Button } from "../../../ui/Button.tsx";
import type { Direction } from "../../../wasm/invariant_lab.js";
import { positionOf } from "../model.ts";
import { draw, updateCamera } from "../picture.ts";
import type { JumpsState } from "../schema.ts";
import { schema } from "../schema.ts";
import { description } from "../sentences.ts";
import { track as jumpsTrack } from "../track.ts";
import { pictureOnly } from "./stage.ts";

/** `rules` lists the moves as a link writes them, and `move` counts those instead of jumps. */
export type OwnMovesState = JumpsState & { rules: string[] };

const MOVE_SECONDS = 0.6;

export const appliedRules = ({ rules, move }: OwnMovesState) =>
  rules.slice(0, move ?? rules.length);

/** The result of a command that makes one more move. */
export const withMove = (state: OwnMovesState, word: string) => ({
  patch: { rules: [...appliedRules(state), word], move: null },
  animate: true,
});

const seek = ({ rules }: OwnMovesState, position: number) => ({
  move: position < rules.length ? position : null,
});

const track = (state: OwnMovesState) =>
  trackOfMoves(appliedRules(state).length, state.rules.length, MOVE_SECONDS);

interface Offer {
  /** The move as a link writes it. */
  word: string;
  text: string;
  /** The button has the colour of the jump in this direction. */
  tone?: Direction;
  /** Its place in the layout "by-square", from 1. */
  column?: number;
}

export function MoveButtons<S extends OwnMovesState, Move extends Offer>(props: {
  label: string;
  layout?: "local" | "by-square";
  offers: Move[];
  command: (offer: Move) => Command<S>;
}) {
  const { label, layout = "local", offers, command } = props;
  if (offers.length === 0) return null;
  return (
    <fieldset class={`offers ${layout}`} aria-label={label}>
      {offers.map((offer) => (
        <Button
          key={offer.word}
          id={`rule-${offer.word}`}
          class={offer.tone}
          style={{ gridColumn: offer.column?.toString() }}
          command={command(offer)}
        >
          {offer.text}
        </Button>
      ))}
    </fieldset>
  );
}

/** The state and the timeline of such a game. A step adds its check of the moves and its picture. */
export const ownMoves = extendPuzzle<JumpsState, { game: string; rules: string[] }>(pictureOnly, {
  fields: {
    // The jumps follow from the rules, so a link has no key for them.
    game: { ...schema.game, codec: undefined },
    rules: { kind: "work", initial: [], codec: names },
  },
  state: {
    normalizeLink: (state) => ({ patch: seek(state, appliedRules(state).length), notes: [] }),
    trim: (state) => ({ rules: appliedRules(state), move: null }),
    historyFromLink: (state) => stepsAround(track(state), (position) => seek(state, position)),
  },
  timeline: { track, seek },
});

/** A game whose moves are made of jumps. `asJumps` gives the ordinary state at the same position. */
export const movesMadeOfJumps = (
  asJumps: (state: OwnMovesState) => JumpsState,
  drawingFor = (_state: OwnMovesState) => draw,
) =>
  extendPuzzle(ownMoves, {
    timeline: {
      track(state) {
        const jumpsIn = (move: number) => positionOf(asJumps({ ...state, move }));
        const { seconds } = jumpsTrack(asJumps(state));
        return {
          ...track(state),
          seconds: (from, to) => (jumpsIn(to) - jumpsIn(from)) * seconds(from, to),
        };
      },
    },
    view: {
      updateCamera: (state, stage) => updateCamera(asJumps(state), stage),
      description: (state) => description(asJumps(state), false),

      // Each jump of a move gets an equal share of the animation.
      draw({ state, before = state, fraction = 1, surface }, context) {
        const start = asJumps(before);
        const end = asJumps(state);
        const from = positionOf(start);
        const to = positionOf(end);
        const later = from > to ? start : end;
        const jumps = Math.abs(to - from);
        const made = Math.min(Math.floor(fraction * jumps), jumps - 1);
        const after = (count: number) => ({
          ...later,
          square: (fraction < 1 ? start : end).square,
          move: from + Math.sign(to - from) * count,
        });
        const frame = {
          before: after(made),
          state: after(made + 1),
          fraction: fraction * jumps - made,
        };
        return drawingFor(state)({ ...frame, surface }, context);
      },
    },
  });
