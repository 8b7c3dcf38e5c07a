// This step shows why merging and splitting must end, with a game that has no other moves.

import { names } from "../../../base/codecs.ts";
import type { Command } from "../../../base/command.ts";
import { memoized } from "../../../base/core.ts";
import { callCore } from "../../../base/errors.ts";
import { positionsAround } from "../../../base/history.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import type { Track } from "../../../base/track.ts";
import { formatInteger, t } from "../../../locales/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { UndoButtons } from "../../../ui/StageControls.tsx";
import type { LocalGame, LocalMove } from "../../../wasm/invariant_lab.js";
import { modelOf, positionOf } from "../model.ts";
import { draw, hitTest, updateCamera } from "../picture.ts";
import type { JumpsState } from "../schema.ts";
import { schema } from "../schema.ts";
import { description } from "../sentences.ts";
import { track as jumpsTrack } from "../track.ts";
import { GAME, pictureOnly, step, WEIGHTS } from "./step.ts";

/** In this state, `move` counts merges and splits instead of jumps. */
export type EndingState = JumpsState & { rules: string[] };

const appliedRules = ({ rules, move }: EndingState) => rules.slice(0, move ?? rules.length);

const gameAfter = (state: JumpsState, rules: string[]): LocalGame =>
  callCore(() => modelOf(state).localGame(rules.join(",")));

const gameOf = memoized((state: EndingState) => gameAfter(state, appliedRules(state)));

/** Converts the state to an ordinary game at the same position. */
const asOrdinaryGame = (state: EndingState): JumpsState => ({
  ...state,
  game: gameOf(state).game,
  move: null,
});

const seek = ({ rules }: EndingState, position: number) => ({
  move: position < rules.length ? position : null,
});

function track(state: EndingState): Track {
  const position = appliedRules(state).length;
  const end = state.rules.length;
  const same = (move: number) => move;
  const stops = { count: end, position: same, at: same };
  const jumpsIn = (move: number) => positionOf(asOrdinaryGame({ ...state, move }));
  const usual = jumpsTrack(asOrdinaryGame(state));
  return {
    ...usual,
    position,
    end,
    stops,
    scrubber: stops,
    counter: { unit: "move", value: position, total: end, position: same },
    seconds: (from, to) => (jumpsIn(to) - jumpsIn(from)) * usual.seconds(from, to),
  };
}

export const applyRule =
  ({ word }: LocalMove): Command<EndingState> =>
  (state) =>
    gameOf(state).offers.some((offer) => offer.word === word)
      ? { patch: { rules: [...appliedRules(state), word], move: null }, animate: true }
      : {};

function Offers({ state }: { state: EndingState }) {
  const { send } = useApp();
  const { offers } = gameOf(state);
  if (offers.length === 0) return null;
  return (
    <fieldset class="offers local" aria-label={t("jumps.ending.offers")}>
      {offers.map((offer) => (
        <Button
          key={offer.word}
          id={`rule-${offer.word}`}
          class={offer.isSplit ? "left" : "right"}
          once
          onPress={() => send(applyRule(offer))}
        >
          {t(offer.isSplit ? "jumps.ending.split" : "jumps.ending.merge", {
            square: formatInteger(offer.square),
            next: formatInteger(offer.square + 1),
          })}
        </Button>
      ))}
    </fieldset>
  );
}

const Controls = () => (
  <div class="game">
    <UndoButtons />
  </div>
);

const mergesAndSplits = extendPuzzle<JumpsState, { game: string; rules: string[] }>(pictureOnly, {
  fields: {
    // The game follows from the rules, so a link has no key for it.
    game: { ...schema.game, codec: undefined },
    rules: { kind: "work", initial: [], codec: names },
  },
  state: {
    validate: (state) => gameAfter(state, state.rules),
    normalizeLink: (state) => ({ patch: seek(state, appliedRules(state).length), notes: [] }),
    trim: (state) => ({ rules: appliedRules(state), move: null }),
    historyFromLink(state) {
      const { earlier, later } = positionsAround(track(state));
      const patchAt = (position: number) => seek(state, position);
      return { earlier: earlier.map(patchAt), later: later.map(patchAt) };
    },
  },
  timeline: { track, seek },
  input: {
    gestures: () => ({
      tap: (at) => (state, stage) => {
        const { square } = hitTest(asOrdinaryGame(state), stage.surface, at);
        const { offers } = gameOf(state);
        const offer =
          offers.find((one) => one.square === square) ??
          offers.find((one) => !one.isSplit && one.square + 1 === square);
        return offer ? applyRule(offer)(state, stage) : {};
      },
    }),
  },
  view: {
    updateCamera: (state, stage) => updateCamera(asOrdinaryGame(state), stage),
    description: (state) => description(asOrdinaryGame(state), false),
    components: () => ({ Controls, Result: Offers }),

    // A split is two jumps, so each gets half of the animation.
    draw({ state, before = state, fraction = 1, surface }, context) {
      const start = asOrdinaryGame(before);
      const end = asOrdinaryGame(state);
      const from = positionOf(start);
      const to = positionOf(end);
      const later = from > to ? start : end;
      const jumps = Math.abs(to - from);
      const made = Math.min(Math.floor(fraction * jumps), jumps - 1);
      const after = (count: number) => ({
        ...later,
        move: from + Math.sign(to - from) * count,
      });
      const frame = {
        before: after(made),
        state: after(made + 1),
        fraction: fraction * jumps - made,
      };
      return draw({ ...frame, surface }, context);
    },
  },
});

export const ending = step("ending", {
  question: () => t("jumps.ending.question"),
  ...GAME,
  puzzle: mergesAndSplits,
  keys: { mode: "play", board: "0:4,2:2", hide: "crowding" },
  locked: [...WEIGHTS, "transport"],
  check(state) {
    const { last, offers, pieces } = gameOf(state);
    if (!last) return undefined;
    if (offers.length === 0) return { isRight: true, text: t("jumps.ending.right") };
    const values = {
      pieces,
      square: formatInteger(last.square),
      next: formatInteger(last.square + 1),
    };
    return {
      text: t(last.isSplit ? "jumps.ending.after-split" : "jumps.ending.after-merge", values),
    };
  },
  onPaper: { question: () => t("jumps.ending.on-paper") },
  answer: () => t("jumps.ending.right"),
  demonstrate(state) {
    const rules = appliedRules(state);
    const move = rules.length;
    for (let [next] = gameOf(state).offers; next; [next] = gameAfter(state, rules).offers)
      rules.push(next.word);
    return { patch: { rules, move }, playUntil: true };
  },
});
