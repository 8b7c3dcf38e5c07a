// Counting rounds: the contest's largest grid runs out of K, and no plan beats a pacing finger.

import { memoized } from "../../../base/core.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { readKeys, speedFor } from "../../../base/schema.ts";
import { t } from "../../../locales/words.ts";
import { lastPicture, linesOf, locate, openModel, snapshotOf, summaryOf } from "../model.ts";
import { draw } from "../picture.ts";
import type { TrickState } from "../schema.ts";
import type { TrickScene } from "./stage.ts";
import { caption, HIDDEN, motion, quiz, staged } from "./stage.ts";

const LARGEST = { n: "100" };
const PEELING_SECONDS = 8;

const endOf = (state: TrickState) => summaryOf(state).end;

const everyDiagonal = memoized((grid: typeof LARGEST) => {
  const rounds = openModel(readKeys(staged, grid)).model.everyDiagonal();
  return { plan: linesOf(rounds), diagonals: rounds.length };
});

function shortage(state: TrickState) {
  const { rows, leastMoves, mostMoves, completed, rounds } = summaryOf(state);
  const { diagonals } = everyDiagonal(LARGEST);
  const movesAt = (index: number) => rounds.at(index)?.moves ?? 0;
  return {
    rows,
    leastMoves,
    mostMoves,
    completed,
    diagonals,
    first: movesAt(0),
    second: movesAt(1),
    last: movesAt(-2),
    next: movesAt(-1),
    missing: diagonals - completed,
  };
}

const lastPeeled = (state: TrickState) => locate(state, { round: [summaryOf(state).completed, 0] });

export const runningOut: TrickScene = {
  name: "running-out",
  puzzle: staged,
  // This is a getter because the core is not yet loaded when this file is.
  get keys() {
    const { plan } = everyDiagonal(LARGEST);
    return { ...LARGEST, mode: "check", plan, round: "20", hide: "possible" };
  },
  isFixed: true,
  locked: [...HIDDEN, "total"],
  title: () => t("trick.running-out.title"),
  question: (state) => t("trick.running-out.question", shortage(state)),
  asks: "number",
  ...quiz(
    (state) => summaryOf(state).completed,
    (state) => t("trick.running-out.right", shortage(state)),
    (state, given) =>
      t(
        `trick.running-out.${+given > summaryOf(state).completed ? "high" : "low"}`,
        shortage(state),
      ),
  ),
  until: lastPeeled,
  demonstrate: (state) => ({
    patch: { speed: speedFor(summaryOf(state).stops, PEELING_SECONDS) },
    playUntil: lastPeeled(state),
  }),
};

const SHARES = { none: 0, tenth: 0.1, half: 0.5 };
const SHARE_NAMES = ["none", "tenth", "half"] as const;

function triangle(state: TrickState) {
  const { rows, columns, rounds } = summaryOf(state);
  const { moves = 0, count = 0 } = rounds[0] ?? {};
  return {
    moves,
    count,
    share: count / (rows * columns),
    corner: openModel(state).model.distanceFromStart(columns),
    diagonals: rounds.length - 1,
    last: rounds.at(-1)?.moves ?? 0,
  };
}

export const far: TrickScene = {
  name: "far",
  puzzle: staged,
  keys: LARGEST,
  isFixed: true,
  locked: [...HIDDEN, "total"],
  title: () => t("trick.far.title"),
  question: (state) => t("trick.far.question", triangle(state)),
  asks: () => SHARE_NAMES.map((name) => [name, t(`trick.far.${name}`)]),
  ...quiz(
    (state) => {
      const error = (name: keyof typeof SHARES) => Math.abs(SHARES[name] - triangle(state).share);
      return SHARE_NAMES.toSorted((first, second) => error(first) - error(second))[0];
    },
    (state) => t("trick.far.right", triangle(state)),
    (state) => t("trick.far.wrong", triangle(state)),
  ),
  ...motion((state) => locate(state, { round: [1, 0] })),
};

const MIDDLE = { n: "5", strategy: "fewest" };

function rings(state: TrickState) {
  const { model, summary } = openModel(state);
  const last = lastPicture(state);
  const diagonal = Math.max(...model.lengths());
  return { last, fewest: summary.completed, diagonal, corner: model.distanceFromStart(last) };
}

/** A blue ring marks the picture that the plan aims at. */
const aimed = extendPuzzle(staged, {
  view: {
    draw: (frame, context) => draw(frame, context, { marked: [rings(frame.state).last] }),
  },
});

export const fewest: TrickScene = {
  name: "fewest",
  puzzle: aimed,
  keys: MIDDLE,
  isFixed: true,
  locked: HIDDEN,
  lockedUntilSolved: ["total"],
  title: () => t("trick.fewest.title"),
  question: (state) => t("trick.fewest.question", rings(state)),
  asks: "number",
  ...quiz(
    (state) => rings(state).fewest,
    (state) => t("trick.fewest.right", rings(state)),
    (state, given) =>
      t(`trick.fewest.${+given > rings(state).fewest ? "high" : "low"}`, rings(state)),
  ),
  ...motion(endOf),
};

/** Measures how far the pacing finger is from the last picture after each round. */
function chase(state: TrickState) {
  const { last, fewest } = rings(state);
  const [, ...distances] = openModel(state).model.distances(last);
  const gains = distances.slice(1).map((distance, index) => (distances[index] ?? 0) - distance);
  return { last, fewest, distances, lead: distances[0] ?? 0, gain: Math.max(...gains) };
}

export const pacing: TrickScene = {
  name: "pacing",
  puzzle: extendPuzzle<TrickState, { isPacing: boolean }>(aimed, {
    fields: { isPacing: { kind: "setting", initial: true } },
    view: {
      sentence(state) {
        const { rounds, moves } = snapshotOf(state).moment;
        const { last, distances } = chase(state);
        const round = rounds + Number(moves === summaryOf(state).rounds[rounds]?.moves);
        const distance = distances[round - 1] ?? 0;
        const isBetweenRounds = round > 0 && (moves === 0 || round > rounds);
        return caption(isBetweenRounds ? t("trick.pacing.seen", { round, distance, last }) : "");
      },
    },
  }),
  keys: { ...MIDDLE, fingers: "1" },
  isFixed: true,
  locked: [...HIDDEN, "possible", "total"],
  title: () => t("trick.pacing.title"),
  question: (state) => t("trick.pacing.question", chase(state)),
  asks: "number",
  ...quiz(
    (state) => chase(state).gain,
    (state) => t("trick.pacing.right", chase(state)),
    () => t("trick.pacing.wrong"),
  ),
  ...motion(endOf),
};
