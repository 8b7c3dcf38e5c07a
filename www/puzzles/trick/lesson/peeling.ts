// The learner removes a diagonal, and sees why not all of a colour can go at once.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { readKeys } from "../../../base/schema.ts";
import { formatMessage, joinSentences, t } from "../../../locales/words.ts";
import { EXAMPLES } from "../input.ts";
import {
  isAtEnd,
  linesOf,
  listedRounds,
  locate,
  openModel,
  positionOf,
  remainingAt,
  snapshotOf,
  summaryOf,
} from "../model.ts";
import { draw } from "../picture.ts";
import type { TrickState } from "../schema.ts";
import { colourName, faultMessage } from "../sentences.ts";
import { seek } from "../track.ts";
import type { TrickScene } from "./stage.ts";
import { caption, HIDDEN, IDEAS, motion, quiz, staged } from "./stage.ts";

/** The first two rounds of the diagonal plan remove the corner, and then the diagonal beside it. */
const firstRounds = ({ n }: TrickState) => listedRounds(readKeys(staged, { n })).slice(0, 2);

const peeledText = ({ start }: TrickState) => t("trick.peel.right", { start });

export const peel: TrickScene = {
  name: "peel",
  puzzle: extendPuzzle(staged, {
    view: {
      // While a round plays, the rings show why it is safe.
      draw: (frame, context) =>
        draw(frame, context, isAtEnd(frame.before ?? frame.state) ? {} : { possible: true }),
      sentence(state) {
        const { moment, onLight } = snapshotOf(state);
        return state.reply || !isAtEnd(state)
          ? staged.view.sentence(state)
          : caption(t("trick.seen.colour", { ...moment, colour: colourName(onLight) }));
      },
    },
    exports: {
      // The K on offer would answer the question on paper.
      printing: (state) => ({ ...staged.exports.printing(state), givens: "" }),
    },
  }),
  keys: { mode: "play", role: "magician", n: "4", game: "4 12 15 16", show: "chessboard" },
  isFixed: true,
  locked: [...IDEAS, "new", "transport"],
  title: () => t("trick.peel.title"),
  question: () => t("trick.peel.question"),
  check(state) {
    const { verdict, completed } = summaryOf(state);
    if (!isAtEnd(state)) return undefined;
    if (verdict?.kind === "wrong")
      return {
        isRight: false,
        text: joinSentences(formatMessage(faultMessage(verdict.fault)), t("trick.peel.undo")),
      };
    if (verdict?.kind === "accepted") return { isRight: true, text: t("trick.peel.won", verdict) };
    if (completed < 2) return undefined;
    const { start } = state;
    const remaining = remainingAt(state, positionOf(state));
    if (!remaining.includes(start)) return { text: t("trick.peel.gone", { start }) };
    // Rings around the start can finish the trick only if what is left is in one piece.
    if (!openModel(state).model.isConnected(positionOf(state)))
      return { text: t("trick.peel.cut", { start }) };
    const diagonal = firstRounds(state)[1]?.pictures ?? [];
    const left = diagonal.filter((picture) => remaining.includes(picture));
    return left.length > 0
      ? { text: t("trick.peel.partly", { pictures: left.join(", ") }) }
      : { isRight: true, text: peeledText(state) };
  },
  answer: peeledText,
  onPaper: {
    question: () => t("trick.peel.on-paper"),
    answer: (state) => joinSentences(t("trick.peel.paper-answer"), peeledText(state)),
  },
  until: (state) => locate(state, { round: [1, 0] }),
  demonstrate(state) {
    const next = { ...state, game: linesOf(firstRounds(state)), k: null };
    const place = seek(next, locate(next, { round: [1, 0] }));
    return { patch: { game: next.game, k: null, picked: [], ...place }, playUntil: true };
  },
};

export const greedy: TrickScene = {
  name: "greedy",
  puzzle: staged,
  keys: { mode: "check", plan: EXAMPLES.stuck, show: "chessboard", round: "0", moves: "4" },
  isFixed: true,
  locked: HIDDEN,
  lockedUntilSolved: ["finger"],
  title: () => t("trick.greedy.title"),
  question(state) {
    const [first, second] = summaryOf(state).rounds.map(({ moves }) => moves);
    return t("trick.greedy.question", { first, second });
  },
  asks: () =>
    (["fine", "finger-removed", "finger-stuck"] as const).map((choice) => [
      choice,
      t(`trick.greedy.${choice}`),
    ]),
  ...quiz(
    (state) => summaryOf(state).code ?? "fine",
    () => t("trick.greedy.right"),
    () => t("trick.greedy.wrong"),
  ),
  ...motion((state) => summaryOf(state).end),
};
