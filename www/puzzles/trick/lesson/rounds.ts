// The contest: its largest grid runs out of K, the far corner saves it, and a program prints the plan.

import { memoized } from "../../../base/core.ts";
import { readKeys, speedFor } from "../../../base/schema.ts";
import { t } from "../../../locales/words.ts";
import { CheckProgram } from "../../Check.tsx";
import { step } from "../../step.ts";
import { longerSide, modelOf, planText, summaryOf, tickAt } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { away, distancesFrom, moment } from "./pictures.ts";
import { HIDDEN, staged } from "./stage.ts";

const LARGEST = { n: "100" };
/** A few diagonals go before the question, so that it is clear what is being counted. */
const PEELED_AT_FIRST = 20;
const PEELING_SECONDS = 8;

const everyDiagonal = memoized((grid: typeof LARGEST) => {
  const plan = modelOf(readKeys(staged, grid)).everyDiagonal().trimEnd();
  return { plan, diagonals: plan.split("\n").length };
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
    all: diagonals + 1,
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

const lastPeeled = (state: TrickState) => tickAt(state, summaryOf(state).completed);

export const runningOut = step("trick.running-out", {
  puzzle: staged,
  keys: () => {
    const { plan } = everyDiagonal(LARGEST);
    return { ...LARGEST, mode: "check", plan, round: String(PEELED_AT_FIRST), hide: "possible" };
  },
  locked: [...HIDDEN, "total", "chessboard"],
  values: shortage,
  truth: (state) => summaryOf(state).completed,
  wrong: (state, given) =>
    `trick.running-out.${+given > summaryOf(state).completed ? "high" : "low"}`,
  until: lastPeeled,
  demonstrate: (state) => ({
    patch: { speed: speedFor(summaryOf(state).stops.length, PEELING_SECONDS) },
    playUntil: lastPeeled(state),
  }),
  parts: [
    {
      says: "trick.running-out.each",
      picture: moment([PEELED_AT_FIRST, 0], (state) =>
        away(shortage(state).diagonals - PEELED_AT_FIRST)(state),
      ),
    },
    { says: "trick.running-out.half", seconds: 4, picture: moment([100, 0]) },
    {
      says: "trick.running-out.left",
      picture: moment([100, 0], (state) => away(1, shortage(state).missing)(state)),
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

export const far = step("trick.far", {
  puzzle: staged,
  keys: LARGEST,
  locked: [...HIDDEN, "total", "chessboard"],
  values: triangle,
  asks: () => SHARE_NAMES.map((name) => [name, t(`trick.far.${name}`)]),
  isPrediction: true,
  truth(state) {
    const error = (name: keyof typeof SHARES) => Math.abs(SHARES[name] - triangle(state).share);
    return SHARE_NAMES.toSorted((first, second) => error(first) - error(second))[0];
  },
  plays: (state) => tickAt(state, 1),
  parts: [
    {
      says: "trick.far.reach",
      seconds: 3,
      picture: moment([0, 100], away(101, 198)),
    },
    {
      says: "trick.far.at-once",
      seconds: 1.2,
      picture: moment([1, 0], (state) => ({ ...away(1, 100)(state), possible: false })),
    },
    {
      says: "trick.far.enough",
      seconds: 5,
      picture: moment([101, 0], () => ({ possible: false })),
    },
  ],
});

const distances = (least: number, most?: number) => (state: TrickState) =>
  distancesFrom(state, state.start, least, most);

const movesIn = (state: TrickState, round: number) => summaryOf(state).rounds[round - 1]?.moves;

export const program = step("trick.program", {
  puzzle: staged,
  keys: { n: "5", round: "1", show: "chessboard" },
  locked: HIDDEN,
  values: (state: TrickState) => ({
    n: longerSide(state),
    second: movesIn(state, 2),
    line: planText(state).split("\n")[0],
  }),
  truth: (state) => movesIn(state, 2),
  wrong: () => "trick.program.wrong",
  plays: (state) => tickAt(state, 2),
  parts: [
    { says: "trick.program.numbers", picture: moment([0, 0], distances(0)) },
    { says: "trick.program.first", seconds: 2.4, picture: moment([0, 5], distances(6, 8)) },
    { says: "trick.program.others", seconds: 3, picture: moment([1, 7], distances(5)) },
    { says: "trick.program.two", picture: moment([2, 0], undefined, { n: "2" }) },
    { says: "trick.program.print", picture: moment([6, 0]), Controls: CheckProgram },
  ],
});
