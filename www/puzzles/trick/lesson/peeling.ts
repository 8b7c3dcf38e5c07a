// The learner removes a diagonal, and sees why not all of a colour can go at once.

import { asUserError } from "../../../base/errors.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { readKeys } from "../../../base/schema.ts";
import { formatMessage, joinSentences, t } from "../../../locales/words.ts";
import { EXAMPLES } from "../input.ts";
import {
  linesOf,
  listedRounds,
  locate,
  open,
  positionOf,
  snapshotOf,
  summaryOf,
} from "../model.ts";
import { draw } from "../picture.ts";
import type { TrickState } from "../schema.ts";
import { colourName, faultMessage } from "../sentences.ts";
import { seek } from "../track.ts";
import type { TrickScene } from "./stage.ts";
import { caption, HIDDEN, IDEAS, motion, quiz, staged } from "./stage.ts";

/** The corner, and then the diagonal beside it. */
const firstRounds = ({ n }: TrickState) => listedRounds(readKeys(staged, { n })).slice(0, 2);

const isAtEnd = (state: TrickState) => positionOf(state) === summaryOf(state).end;

/** Whether what is left is a grid with the start in it. Rings round the start then finish the trick. */
function isWhole(state: TrickState) {
  const [{ rows, columns }, { remaining }] = [summaryOf(state), snapshotOf(state)];
  const pictures = Array.from({ length: rows * columns }, (_, index) => index + 1);
  const holes = pictures.filter((picture) => !remaining.first.includes(picture));
  try {
    open({ ...state, mode: "watch", holes, walk: "" });
    return true;
  } catch (error) {
    if (asUserError(error).key === undefined) throw error;
    return false;
  }
}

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
    const [{ start }, remaining] = [state, snapshotOf(state).remaining.first];
    if (!remaining.includes(start)) return { text: t("trick.peel.gone", { start }) };
    if (!isWhole(state)) return { text: t("trick.peel.cut", { start }) };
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
