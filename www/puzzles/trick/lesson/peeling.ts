// The pupil removes a diagonal, and sees why not all of a colour can go at once.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { readKeys } from "../../../base/schema.ts";
import { formatMessage, joinSentences, t } from "../../../locales/words.ts";
import { EXAMPLES } from "../input.ts";
import {
  isAtEnd,
  linesOf,
  listedRounds,
  locate,
  modelOf,
  positionOf,
  remainingAt,
  snapshotAt,
  snapshotOf,
  summaryOf,
} from "../model.ts";
import type { TrickState } from "../schema.ts";
import { colourName, faultMessage } from "../sentences.ts";
import { seek } from "../track.ts";
import { caption, IDEAS, motion, staged } from "./stage.ts";
import { away, colourAfter, lit, route, step } from "./step.ts";

/** The first two rounds of the diagonal plan remove the corner, and then the diagonal beside it. */
const firstRounds = ({ n }: TrickState) => listedRounds(readKeys(staged, { n })).slice(0, 2);

/** Says which colour the finger is on after the next round's `moves`, and why. */
function colourReason(state: TrickState, moves: number) {
  const from = snapshotOf(state).moment;
  const { onLight } = snapshotAt(state, locate(state, { round: [from.rounds, 0] }));
  const values = { moves, from: colourName(onLight), other: colourName(!onLight) };
  return t(moves % 2 === 0 ? "trick.peel.even" : "trick.peel.odd", values);
}

function sentence(state: TrickState) {
  if (state.reply || !isAtEnd(state)) return staged.view.sentence(state);
  const { moment, onLight } = snapshotOf(state);
  const { nextMoves = 1 } = summaryOf(state);
  if (nextMoves % 2 === 0) return caption(colourReason(state, nextMoves));
  const values = { ...moment, colour: colourName(onLight) };
  return caption(t(moment.rounds === 1 ? "trick.peel.corner" : "trick.seen.colour", values));
}

export const peel = step({
  name: "peel",
  puzzle: extendPuzzle(staged, {
    view: { sentence },
    exports: {
      // The K on offer would answer the question on paper.
      printing: (state) => ({ ...staged.exports.printing(state), givens: "" }),
    },
  }),
  keys: { mode: "play", role: "magician", n: "4", game: "4 12 15 16", show: "chessboard" },
  locked: [...IDEAS, "aid", "new", "transport"],
  values: ({ start }) => ({ start }),
  // While a round plays, the rings show why it is safe.
  extras: ({ state, before = state }) => (isAtEnd(before) ? {} : { possible: true }),
  check(state) {
    const { verdict, completed, rounds } = summaryOf(state);
    if (!isAtEnd(state)) return undefined;
    if (verdict?.kind === "wrong")
      return {
        isRight: false,
        text: joinSentences(
          verdict.fault.code === "finger-removed" && colourReason(state, rounds.at(-1)?.moves ?? 0),
          formatMessage(faultMessage(verdict.fault)),
          verdict.fault.code === "finger-removed" && t("trick.peel.walk"),
          t("trick.peel.undo"),
        ),
      };
    if (verdict?.kind === "accepted") return { isRight: true, text: t("trick.peel.won", verdict) };
    if (completed < 2) return undefined;
    const { start } = state;
    const remaining = remainingAt(state, positionOf(state));
    if (!remaining.includes(start)) return { text: t("trick.peel.gone", { start }) };
    // Rings around the start can finish the trick only if what is left is in one piece.
    if (!modelOf(state).isConnected(positionOf(state)))
      return { text: t("trick.peel.cut", { start }) };
    const diagonal = firstRounds(state)[1]?.pictures ?? [];
    const left = diagonal.filter((picture) => remaining.includes(picture));
    return left.length > 0
      ? { text: t("trick.peel.partly", { pictures: left.join(", ") }) }
      : { isRight: true, text: t("trick.peel.right") };
  },
  onPaper: {
    question: () => t("trick.peel.on-paper"),
    answer: () => t("trick.peel.paper-answer"),
  },
  until: (state) => locate(state, { round: [1, 0] }),
  demonstrate(state) {
    const next = { ...state, game: linesOf(firstRounds(state)), k: null };
    const place = seek(next, locate(next, { round: [1, 0] }));
    return { patch: { game: next.game, k: null, picked: [], ...place }, playUntil: true };
  },
  // The pupil may have played on in any way, so the argument shows the diagonal plan.
  example: { mode: "watch", game: "", k: null, picked: [] },
  parts: [
    { says: "trick.peel.one-colour", at: [1, 0], light: (state) => lit({ blue: away(state, 4) }) },
    {
      says: "trick.peel.driven-off",
      at: [1, 5],
      seconds: 3,
      light: (state) => lit({ blue: away(state, 4) }),
    },
    {
      says: "trick.peel.next",
      at: [2, 0],
      seconds: 1,
      light: (state) => lit({ blue: away(state, 3) }),
    },
    {
      says: "trick.peel.inwards",
      at: [5, 0],
      seconds: 9,
      light: (state) => lit({ blue: [state.start] }),
    },
  ],
});

export const greedy = step({
  name: "greedy",
  keys: { mode: "check", plan: EXAMPLES.stuck, show: "chessboard", round: "0", moves: "4" },
  lockedUntilSolved: ["finger"],
  values(state) {
    const [first, second] = summaryOf(state).rounds.map(({ moves }) => moves);
    return { first, second };
  },
  asks: () =>
    (["fine", "finger-removed", "finger-stuck"] as const).map((choice) => [
      choice,
      t(`trick.greedy.${choice}`),
    ]),
  isPrediction: true,
  truth: (state) => summaryOf(state).code ?? "fine",
  ...motion((state) => summaryOf(state).end),
  parts: [
    {
      says: "trick.greedy.safe",
      at: [0, 4],
      light: (state) => ({ ...lit({ blue: colourAfter(state, 1) }), hideFingers: true }),
    },
    {
      says: "trick.greedy.no-way",
      at: [1, 0],
      seconds: 1,
      light: (state) => ({
        ...lit({ arrows: colourAfter(state, 1).map((to) => [5, to]) }),
        hideFingers: true,
      }),
    },
    {
      says: "trick.greedy.inwards",
      at: [0, 0],
      light: () =>
        lit({
          orange: [9],
          arrows: [...route(6, 3, 2, 1), ...route(8, 7, 4, 1), ...route(5, 2)],
        }),
    },
  ],
});
