// Counting rounds: the contest's largest grid runs out of K, and no plan beats a pacing finger.

import { memoized } from "../../../base/core.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { readKeys, speedFor } from "../../../base/schema.ts";
import { t } from "../../../locales/words.ts";
import {
  lastPicture,
  linesOf,
  locate,
  modelOf,
  momentAt,
  openModel,
  positionOf,
  remainingAt,
  snapshotOf,
  summaryOf,
} from "../model.ts";
import type { TrickState } from "../schema.ts";
import { caption, HIDDEN, motion, staged } from "./stage.ts";
import { away, lit, route, step } from "./step.ts";

const LARGEST = { n: "100" };
/** A few diagonals go before the question, so that it is clear what is being counted. */
const PEELED_AT_FIRST = 20;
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
    peeled: PEELED_AT_FIRST,
    reached: movesAt(PEELED_AT_FIRST - 1),
    allowed: mostMoves - leastMoves + 1,
    first: movesAt(0),
    second: movesAt(1),
    last: movesAt(-2),
    next: movesAt(-1),
    missing: diagonals - completed,
  };
}

const lastPeeled = (state: TrickState) => locate(state, { round: [summaryOf(state).completed, 0] });

export const runningOut = step({
  name: "running-out",
  keys: () => {
    const { plan } = everyDiagonal(LARGEST);
    return { ...LARGEST, mode: "check", plan, round: String(PEELED_AT_FIRST), hide: "possible" };
  },
  locked: [...HIDDEN, "total", "chessboard"],
  values: shortage,
  asks: "number",
  truth: (state) => summaryOf(state).completed,
  wrong: (state, given) =>
    `trick.running-out.${+given > summaryOf(state).completed ? "high" : "low"}`,
  until: lastPeeled,
  demonstrate: (state) => ({
    patch: { speed: speedFor(summaryOf(state).stops, PEELING_SECONDS) },
    playUntil: lastPeeled(state),
  }),
  parts: [
    {
      says: "trick.running-out.each",
      at: [PEELED_AT_FIRST, 0],
      light: (state) => lit({ blue: away(state, shortage(state).diagonals - PEELED_AT_FIRST) }),
    },
    { says: "trick.running-out.half", at: [100, 0], seconds: 4 },
    {
      says: "trick.running-out.left",
      at: [100, 0],
      light: (state) => lit({ blue: away(state, 1, shortage(state).missing) }),
    },
  ],
});

const SHARES = { none: 0, tenth: 0.1, half: 0.5 };
const SHARE_NAMES = ["none", "tenth", "half"] as const;

function triangle(state: TrickState) {
  const { rows, columns, rounds } = summaryOf(state);
  const { moves = 0, count = 0 } = rounds[0] ?? {};
  return {
    moves,
    count,
    share: count / (rows * columns),
    corner: modelOf(state).distance(state.start, columns),
    diagonals: rounds.length - 1,
    last: rounds.at(-1)?.moves ?? 0,
  };
}

export const far = step({
  name: "far",
  keys: LARGEST,
  locked: [...HIDDEN, "total", "chessboard"],
  values: triangle,
  asks: () => SHARE_NAMES.map((name) => [name, t(`trick.far.${name}`)]),
  isPrediction: true,
  truth(state) {
    const error = (name: keyof typeof SHARES) => Math.abs(SHARES[name] - triangle(state).share);
    return SHARE_NAMES.toSorted((first, second) => error(first) - error(second))[0];
  },
  ...motion((state) => locate(state, { round: [1, 0] })),
  parts: [
    {
      says: "trick.far.reach",
      at: [0, 100],
      seconds: 3,
      light: (state) => lit({ blue: away(state, 101, 198) }),
    },
    {
      says: "trick.far.at-once",
      at: [1, 0],
      seconds: 1.2,
      light: (state) => ({ ...lit({ blue: away(state, 1, 100) }), possible: false }),
    },
    { says: "trick.far.enough", at: [101, 0], seconds: 5, light: () => ({ possible: false }) },
  ],
});

const MIDDLE = { n: "5", strategy: "fewest" };

function rings(state: TrickState) {
  const { model, summary } = openModel(state);
  const last = lastPicture(state);
  const diagonal = Math.max(...model.lengths());
  return { last, fewest: summary.completed, diagonal, corner: model.distance(state.start, last) };
}

/** A blue ring on the chessboard marks the picture that the plan aims at. */
const aim = (state: TrickState) => ({ marked: [lastPicture(state)], chessboard: true });

/** Tags each picture with its distance from the last one, and frames those that are `distance` away. */
function withDistances(state: TrickState, distance: number) {
  const model = modelOf(state);
  const last = lastPicture(state);
  const tags = remainingAt(state, positionOf(state)).map((at): [number, string] => [
    at,
    `${model.distance(last, at)}`,
  ]);
  const blue = [...model.picturesAway(last, distance, distance)];
  return { ...lit({ tags, blue }), chessboard: true, numbers: false };
}

export const fewest = step({
  name: "fewest",
  keys: MIDDLE,
  lockedUntilSolved: ["total"],
  values: rings,
  extras: ({ state }) => aim(state),
  asks: "number",
  truth: (state) => rings(state).fewest,
  wrong: (state, given) => `trick.fewest.${+given > rings(state).fewest ? "high" : "low"}`,
  ...motion(endOf),
  parts: [
    { says: "trick.fewest.distance", at: [0, 0], light: (state) => withDistances(state, 4) },
    {
      says: "trick.fewest.one-colour",
      at: [1, 7],
      seconds: 5,
      light: (state) => withDistances(state, 3),
    },
    {
      says: "trick.fewest.count",
      at: [4, 0],
      seconds: 8,
      light: (state) => withDistances(state, 0),
    },
  ],
});

/** Measures how far the pacing finger is from the last picture after each round. */
function chase(state: TrickState) {
  const { model, summary } = openModel(state);
  const { last, fewest } = rings(state);
  const stops = summary.rounds.map(({ end }) => model.fingerAfter(momentAt(state, end).total));
  const distances = stops.map((picture) => model.distance(picture, last));
  const gains = distances.slice(1).map((distance, index) => (distances[index] ?? 0) - distance);
  const [first, lead] = [stops[0], distances[0]];
  return { last, fewest, stops, distances, first, lead, gain: Math.max(...gains) };
}

/** Shows the two pictures that the finger paces between in round 2. */
function withPacing(state: TrickState) {
  const [from = 0, to = 0] = chase(state).stops;
  return {
    ...aim(state),
    ...lit({ arrows: route(from, to, from) }),
  };
}

export const pacing = step({
  name: "pacing",
  puzzle: extendPuzzle<TrickState, { isPacing: boolean }>(staged, {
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
  locked: [...HIDDEN, "possible", "total"],
  values: chase,
  extras: ({ state }) => aim(state),
  asks: "number",
  truth: (state) => chase(state).gain,
  wrong: () => "trick.pacing.wrong",
  ...motion(endOf),
  parts: [
    { says: "trick.pacing.lead", at: [1, 0], seconds: 3, light: aim },
    { says: "trick.pacing.paces", at: [1, 7], seconds: 3, light: withPacing },
    { says: "trick.pacing.slowly", at: [4, 0], seconds: 7, light: aim },
    {
      says: "trick.pacing.shortest",
      at: [4, 0],
      light: (state) => lit({ arrows: route(...chase(state).stops) }),
    },
  ],
});
