// These steps show why a board has only one final board. In a final board, the pieces left of a
// square weigh less than one piece on it, so the rightmost difference between two decides.

import { t } from "../../../locales/words.ts";
import type { Figure } from "../../../wasm/invariant_lab.js";
import { step } from "../../step.ts";
import { summaryOf } from "../model.ts";
import type { JumpsState } from "../schema.ts";
import type { Pieces } from "./figures.ts";
import {
  bars,
  decimals,
  figure,
  jumpFrom,
  outweighed,
  range,
  row,
  withDecimals,
} from "./figures.ts";
import { PANELS, PANELS_AND_WEIGHTS, twoRows, withoutControls } from "./stage.ts";

const boardOf = (squares: number[]) => squares.map((square) => `${square}:1`).join();

/** Two boards, one above the other, with their weights. */
const pair = (describe: () => Figure) =>
  figure(() => ({ weighs: t("jumps.figure.weighs"), ...describe() }));

function differenceOf(state: JumpsState) {
  const { impossible } = summaryOf(state);
  return impossible?.kind === "different-weight" ? impossible : undefined;
}

/** This is the heaviest final board on squares 0 to 6. */
const PACKED = [0, 2, 4, 6];
const COMPARISONS = ["lighter", "equal", "heavier"] as const;

const againstSeven = (pieces: Pieces, hasGap = true) =>
  pair(() => ({
    squares: [-3, 7],
    rows: [row(t("jumps.figure.many"), pieces), row(t("jumps.figure.one"), { blue: [7] })],
    bars: bars(hasGap ? t("jumps.figure.gap") : ""),
  }));

export const lighter = step("jumps.lighter", {
  puzzle: withoutControls,
  keys: { board: boardOf([-1, ...PACKED]), strategy: "shortest", show: "powers,bars" },
  locked: [...PANELS, "crowding"],
  picture: withDecimals(-1),
  asks: () => COMPARISONS.map((choice) => [choice, t(`jumps.lighter.${choice}`)]),
  truth(state) {
    const heavier = differenceOf({ ...state, board: boardOf(PACKED), goal: "7:1" })?.heavier;
    return heavier ? { start: "heavier", goal: "lighter" }[heavier] : "equal";
  },
  wrong: () => "jumps.lighter.wrong",
  demonstrate: () => ({ playUntil: true }),
  parts: [
    { says: "jumps.lighter.merge", picture: againstSeven({ orange: [-1, ...PACKED] }, false) },
    { says: "jumps.lighter.less", picture: againstSeven({ missing: [-1], orange: PACKED }) },
    {
      says: "jumps.lighter.longer",
      picture: againstSeven({ missing: [-3], orange: [-2, ...PACKED] }),
    },
    {
      says: "jumps.lighter.partners",
      picture: pair(() => ({
        squares: [-3, 7],
        rows: [
          row(t("jumps.figure.packed"), { blue: PACKED }),
          row(t("jumps.figure.other"), { orange: [-2, 1, 3, 6] }),
        ],
        bars: bars(),
      })),
    },
    { says: "jumps.lighter.any", picture: againstSeven({ orange: [-2, 1, 3, 6] }) },
  ],
});

const A = [-1, 5, 7];
const B = [0, 2, 4, 7];

const compared = (a: Pieces, b: Pieces, more?: () => Figure) =>
  pair(() => ({
    squares: [-2, 8],
    rows: [a, b].map((pieces, index) =>
      row(t("jumps.figure.board", { name: "AB"[index] }), pieces),
    ),
    ...more?.(),
  }));

const decided = compared({ faded: [-1, 7], blue: [5] }, { orange: [0, 2, 4], faded: [7] }, () => ({
  marked: 5,
  bars: bars(t("jumps.figure.gap")),
}));

export const unique = step("jumps.unique", {
  puzzle: twoRows,
  keys: { board: boardOf(A), goal: boardOf(B) },
  locked: PANELS_AND_WEIGHTS,
  picture: compared({ plain: A }, { plain: B }),
  truth: (state) => differenceOf(state)?.square,
  wrong: (_, given) =>
    A.includes(+given) === B.includes(+given) ? "jumps.unique.agree" : "jumps.unique.outweighed",
  parts: [
    {
      says: "jumps.unique.1",
      picture: compared({ faded: [-1, 5], plain: [7] }, { faded: [0, 2, 4], plain: [7] }),
    },
    {
      says: "jumps.unique.2",
      picture: compared({ faded: [-1, 7], blue: [5] }, { faded: B }, () => ({ marked: 5 })),
    },
    { says: "jumps.unique.3", picture: decided },
    { says: "jumps.unique.4", picture: decided },
  ],
});

const START = [0, 1, 2, 3];
const END = [2, 4];
const WALL = 5;

const startAndEnd = (start: Pieces, end: Pieces, hasBars = false) =>
  pair(() => ({
    squares: [-1, WALL],
    rows: [row(t("jumps.figure.start"), start), row(t("jumps.figure.end"), end)],
    bars: hasBars ? bars() : undefined,
  }));

export const recap = step("jumps.recap", {
  puzzle: twoRows,
  keys: { board: boardOf(START) },
  locked: [...PANELS_AND_WEIGHTS, "transport"],
  picture: startAndEnd({ plain: START }, { plain: END }),
  parts: [
    {
      says: "jumps.recap.1",
      picture: figure(() => ({
        squares: [-1, WALL],
        rows: [jumpFrom(0, decimals(range(-1, WALL)))],
        bars: bars(),
      })),
    },
    { says: "jumps.recap.2", picture: decided },
    {
      says: "jumps.recap.3",
      picture: figure(() => ({ ...outweighed(START, WALL), wall: [WALL, t("jumps.figure.wall")] })),
    },
    { says: "jumps.recap.4", picture: startAndEnd({ blue: START }, { orange: END }, true) },
  ],
});
