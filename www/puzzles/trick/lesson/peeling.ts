// The plan: the pupil removes a diagonal, sees why not all of a colour can go at once, and sums up.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { readKeys } from "../../../base/schema.ts";
import { formatMessage, joinSentences, t } from "../../../locales/words.ts";
import { step } from "../../step.ts";
import { EXAMPLES } from "../input.ts";
import {
  isAtEnd,
  modelOf,
  parityOf,
  positionOf,
  remainingAt,
  snapshotAt,
  snapshotOf,
  summaryOf,
  tickAt,
} from "../model.ts";
import type { TrickState } from "../schema.ts";
import { colourName, faultMessage } from "../sentences.ts";
import { seek } from "../track.ts";
import { along, away, colourAfter, lit, moment, route, withMarks } from "./pictures.ts";
import { caption, HIDDEN, IDEAS, staged } from "./stage.ts";

/** The diagonal plan, whose first two rounds remove the corner and then the diagonal beside it. */
const diagonalPlan = ({ n }: TrickState) => modelOf(readKeys(staged, { n }));

/** Says which colour the finger is on after the next round's `moves`, and why. */
function colourReason(state: TrickState, moves: number) {
  const from = snapshotOf(state).moment;
  const { onLight } = snapshotAt(state, tickAt(state, from.rounds));
  const values = { moves, from: colourName(onLight), other: colourName(!onLight) };
  return t(`trick.peel.${parityOf(state, moves)}`, values);
}

function sentence(state: TrickState) {
  if (state.reply || !isAtEnd(state)) return staged.view.sentence(state);
  const { moment: now, onLight } = snapshotOf(state);
  const { k } = state;
  if (k !== null && parityOf(state, k) === "even") return caption(colourReason(state, k));
  const values = { ...now, colour: colourName(onLight) };
  return caption(t(now.rounds === 1 ? "trick.peel.corner" : "trick.seen.colour", values));
}

/** The pupil may have played on in any way, so the argument shows this plan. */
const DIAGONAL_PLAN: Partial<TrickState> = { mode: "watch", game: "", k: null, picked: [] };

export const peel = step("trick.peel", {
  puzzle: extendPuzzle(staged, {
    view: { sentence },
    exports: {
      // The K on offer would answer the question on paper.
      printing: (state) => ({ ...staged.exports.printing(state), givens: "" }),
    },
  }),
  keys: { mode: "play", role: "magician", n: "4", game: "4 12 15 16", show: "chessboard" },
  locked: [...IDEAS, "aid", "new", "transport", "suggestion"],
  values: ({ start }: TrickState) => ({ start }),
  // While a round plays, the rings show why it is safe.
  picture: withMarks(({ state, before = state }) => (isAtEnd(before) ? {} : { possible: true })),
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
    const diagonal = diagonalPlan(state).rounds()[1]?.pictures ?? [];
    const left = diagonal.filter((picture) => remaining.includes(picture));
    return left.length > 0
      ? { text: t("trick.peel.partly", { pictures: left.join(", ") }) }
      : { isRight: true, text: t("trick.peel.right") };
  },
  until: (state) => tickAt(state, 1),
  demonstrate(state) {
    const game = diagonalPlan(state).text().split("\n", 2).join("\n");
    const next = { ...state, game, k: null };
    return {
      patch: { game, k: null, picked: [], ...seek(next, tickAt(next, 1)) },
      playUntil: true,
    };
  },
  parts: [
    { says: "trick.peel.one-colour", picture: moment([1, 0], away(4), DIAGONAL_PLAN) },
    { says: "trick.peel.driven-off", seconds: 3, picture: moment([1, 5], away(4), DIAGONAL_PLAN) },
    { says: "trick.peel.next", seconds: 1, picture: moment([2, 0], away(3), DIAGONAL_PLAN) },
    { says: "trick.peel.inwards", seconds: 9, picture: moment([5, 0], away(0), DIAGONAL_PLAN) },
  ],
});

export const greedy = step("trick.greedy", {
  puzzle: staged,
  keys: { mode: "check", plan: EXAMPLES.stuck, show: "chessboard", round: "0", moves: "4" },
  locked: HIDDEN,
  lockedUntilSolved: ["finger"],
  values(state: TrickState) {
    const [first, second] = summaryOf(state).rounds.map(({ moves }) => moves);
    return { first, second };
  },
  asks: () =>
    (["fine", "finger-removed", "finger-stuck"] as const).map((choice) => [
      choice,
      t(`trick.greedy.${choice}`),
    ]),
  truth: (state) => summaryOf(state).code ?? "fine",
  wrong: (_, given) => (given === "fine" ? "trick.greedy.not-fine" : "trick.greedy.not-removed"),
  plays: (state) => summaryOf(state).end,
  parts: [
    {
      says: "trick.greedy.safe",
      picture: moment([0, 4], (state) => ({ ...colourAfter(1)(state), hideFingers: true })),
    },
    {
      says: "trick.greedy.no-way",
      seconds: 1,
      picture: moment([1, 0], (state) => ({
        ...lit({ arrows: [...modelOf(state).colourAfter(1)].map((to) => [5, to]) }),
        hideFingers: true,
      })),
    },
    {
      says: "trick.greedy.inwards",
      picture: moment([0, 0], () =>
        lit({
          arrows: [...route(9, 6, 3, 2, 1), ...route(8, 7, 4, 1), ...route(5, 2)],
        }),
      ),
    },
  ],
});

/** The whole argument once more, on one run of the trick. */
export const recap = step("trick.recap", {
  puzzle: staged,
  keys: { n: "4", show: "chessboard" },
  locked: HIDDEN,
  values: ({ start }: TrickState) => ({ start }),
  until: () => 0,
  parts: [
    { says: "trick.recap.colour", picture: moment([0, 0], along(1, 2, 6, 7)) },
    { says: "trick.recap.total", seconds: 3, picture: moment([0, 4], colourAfter(1)) },
    {
      says: "trick.recap.safe",
      picture: moment([0, 4], away(5, 6)),
    },
    {
      says: "trick.recap.peel",
      seconds: 4,
      picture: moment([1, 5], away(4)),
    },
    {
      says: "trick.recap.end",
      seconds: 9,
      picture: moment([5, 0], away(0)),
    },
  ],
});
