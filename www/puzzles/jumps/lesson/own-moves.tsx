// Some steps are games with moves of their own, which the page can undo, replay and put in a link.

import { names } from "../../../base/codecs.ts";
import { positionsAround } from "../../../base/history.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import type { Track } from "../../../base/track.ts";
import { Button } from "../../../ui/Button.tsx";
import { UndoButtons } from "../../../ui/StageControls.tsx";
import type { Direction } from "../../../wasm/invariant_lab.js";
import { positionOf } from "../model.ts";
import { draw, updateCamera } from "../picture.ts";
import type { JumpsState } from "../schema.ts";
import { schema } from "../schema.ts";
import { description } from "../sentences.ts";
import { track as jumpsTrack } from "../track.ts";
import { pictureOnly } from "./step.ts";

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

function track(state: OwnMovesState): Track {
  const position = appliedRules(state).length;
  const end = state.rules.length;
  const same = (move: number) => move;
  const stops = { count: end, position: same, at: same };
  return {
    position,
    end,
    stops,
    scrubber: stops,
    counter: { unit: "move", value: position, total: end, position: same },
    seconds: () => MOVE_SECONDS,
    rest: 0.3,
    hasTransport: false,
  };
}

/** A button for each move on offer. A move has the colour of the jump that `tone` names. */
export function MoveButtons<Offer extends { word: string; text: string; tone?: Direction }>({
  label,
  offers,
  onChoose,
}: {
  label: string;
  offers: Offer[];
  onChoose: (offer: Offer) => unknown;
}) {
  if (offers.length === 0) return null;
  return (
    <fieldset class="offers local" aria-label={label}>
      {offers.map((offer) => (
        <Button
          key={offer.word}
          id={`rule-${offer.word}`}
          class={offer.tone}
          once
          onPress={() => onChoose(offer)}
        >
          {offer.text}
        </Button>
      ))}
    </fieldset>
  );
}

export const UndoControls = () => (
  <div class="game">
    <UndoButtons />
  </div>
);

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
    historyFromLink(state) {
      const { earlier, later } = positionsAround(track(state));
      const patchAt = (position: number) => seek(state, position);
      return { earlier: earlier.map(patchAt), later: later.map(patchAt) };
    },
  },
  timeline: { track, seek },
});

/** A game whose moves are made of jumps. `asJumps` gives the ordinary state at the same position. */
export const shortCuts = (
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
