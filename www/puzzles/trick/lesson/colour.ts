// The steps in which the learner is caught, and predicts the colour that the finger ends on.

import { t } from "../../../locales/words.ts";
import {
  apply,
  lastPicture,
  locate,
  positionOf,
  possibleAt,
  snapshotAt,
  snapshotOf,
  summaryOf,
} from "../model.ts";
import type { TrickState } from "../schema.ts";
import { colourName } from "../sentences.ts";
import { seek } from "../track.ts";
import type { TrickScene } from "./stage.ts";
import { HIDDEN, IDEAS, motion, quiz, staged } from "./stage.ts";

const caughtText = (state: TrickState) => t("trick.caught.right", { last: lastPicture(state) });

function firstRound(state: TrickState) {
  const { moves = 0 } = summaryOf(state).rounds[0] ?? {};
  return { start: state.start, moves, pictures: possibleAt(state, moves).join(", ") };
}

export const caught: TrickScene = {
  name: "caught",
  puzzle: staged,
  keys: { mode: "play", n: "3" },
  isFixed: true,
  locked: [...IDEAS, "chessboard", "possible"],
  title: () => t("trick.caught.title"),
  question: () => t("trick.caught.question"),
  check: (state) =>
    positionOf(state) === summaryOf(state).lastTick
      ? { isRight: true, text: caughtText(state) }
      : undefined,
  answer: caughtText,
  onPaper: {
    question: (state) => t("trick.caught.on-paper", firstRound(state)),
    answer: (state) => t("trick.caught.paper-answer", firstRound(state)),
  },
  until: () => 0,
  /** Walks on from wherever the learner has got to. */
  demonstrate(state) {
    let { walk } = state;
    let round = snapshotOf(state).moment.rounds;
    for (let from = state; round < summaryOf(state).rounds.length; round++) {
      walk = apply(from, { wander: round }).walk ?? "";
      from = { ...state, walk, round: null, moves: null };
    }
    return { patch: { walk, ...seek({ ...state, walk }, positionOf(state)) }, playUntil: true };
  },
};

/** Asks for the finger's colour at a tick. */
function colourQuestion(
  name: "colours" | "odd",
  tickOf: (state: TrickState) => number,
): Omit<TrickScene, "keys"> {
  function values(state: TrickState) {
    const { moment, onLight } = snapshotAt(state, tickOf(state));
    const before = snapshotAt(state, tickOf(state) - moment.moves);
    return {
      ...moment,
      earlier: before.moment.total,
      from: colourName(before.onLight),
      to: colourName(onLight),
    };
  }
  return {
    name,
    puzzle: staged,
    isFixed: true,
    locked: HIDDEN,
    title: () => t(`trick.${name}.title`),
    question: (state) => t(`trick.${name}.question`, values(state)),
    asks: () => (["light", "dark", "either"] as const).map((it) => [it, t(`trick.choice.${it}`)]),
    ...quiz(
      (state) => (snapshotAt(state, tickOf(state)).onLight ? "light" : "dark"),
      (state) => t(`trick.${name}.right`, values(state)),
      (state) => t(`trick.${name}.wrong`, values(state)),
    ),
    ...motion(tickOf),
  };
}

export const colours: TrickScene = {
  ...colourQuestion("colours", () => 3),
  keys: { n: "4", show: "chessboard", by: "move" },
};

export const odd: TrickScene = {
  ...colourQuestion("odd", (state) =>
    locate(state, { round: [1, summaryOf(state).rounds[1]?.moves ?? 0] }),
  ),
  keys: { n: "4", show: "chessboard", round: "1" },
};
