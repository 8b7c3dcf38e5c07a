// These steps show why a board has only one final board. In a final board, the pieces left of a
// square weigh less than one piece on it, so the rightmost difference between two decides.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { isLocked } from "../../../base/switches.ts";
import { formatInteger, t } from "../../../locales/words.ts";
import { modelOf, snapshotOf, summaryOf } from "../model.ts";
import { coreFrame } from "../picture.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { decimalText } from "../sentences.ts";
import { formatList, pictureOnly, printTwoRows, step, WEIGHTS } from "./step.ts";

/** This is the heaviest final board on squares 0 to 6. */
const PACKED = "0:1,2:1,4:1,6:1";
/** The piece on this square starts the jumps and is not weighed. */
const SPARE = -1;
const COMPARISONS = ["lighter", "equal", "heavier"] as const;

function differenceOf(state: JumpsState) {
  const { impossible } = summaryOf(state);
  return impossible?.kind === "different-weight" ? impossible : undefined;
}

/** Compares the weight of the packed pieces with that of one piece on the next square. */
function comparisonOf(state: JumpsState) {
  const pair = { ...state, board: PACKED, goal: "7:1" };
  const { goalWeight } = summaryOf(pair);
  const heavier = differenceOf(pair)?.heavier;
  return {
    truth: heavier ? { start: "heavier", goal: "lighter" }[heavier] : "equal",
    many: decimalText(snapshotOf(pair).weight),
    one: goalWeight && decimalText(goalWeight),
  };
}

export const lighter = step("lighter", {
  question: () => t("jumps.lighter.question"),
  puzzle: extendPuzzle(jumps, {
    view: {
      draw: (frame, context) =>
        modelOf(frame.state).draw({ ...coreFrame(frame), selected: SPARE }, context),
    },
  }),
  keys: { board: `${SPARE}:1,${PACKED}`, strategy: "shortest", show: "powers,bars" },
  locked: ["crowding", "result", "legend"],
  asks: () => COMPARISONS.map((choice) => [choice, t(`jumps.lighter.${choice}`)]),
  check(state, given) {
    if (given === null) return undefined;
    const values = comparisonOf(state);
    const isRight = given === values.truth;
    return { isRight, text: t(`jumps.lighter.${isRight ? "right" : "wrong"}`, values) };
  },
  answer: (state) => t("jumps.lighter.right", comparisonOf(state)),
  demonstrate: () => ({ playUntil: true }),
});

const decidingSquare = (state: JumpsState) => differenceOf(state)?.square ?? 0;

const proofText = (state: JumpsState) =>
  t("jumps.unique.right", { square: formatInteger(decidingSquare(state)) });

const boardsOf = (state: JumpsState): [JumpsState, JumpsState] => [
  state,
  { ...state, board: state.goal, goal: null },
];

function boardsText(state: JumpsState) {
  const [a, b] = boardsOf(state).map((board) => formatList(summaryOf(board).finalSquares));
  return t("jumps.unique.boards", { a, b });
}

export const unique = step("unique", {
  question: () => t("jumps.unique.question"),
  puzzle: extendPuzzle(pictureOnly, {
    view: {
      description: boardsText,
      draw(frame, context) {
        const names: [string, string] = [
          t("jumps.unique.name", { name: "A" }),
          t("jumps.unique.name", { name: "B" }),
        ];
        const core = { ...coreFrame(frame), names, showsProof: !isLocked(frame.state, "proof") };
        return modelOf(frame.state).drawFinalBoards(core, context);
      },
    },
    exports: { printing: printTwoRows },
  }),
  keys: { board: "-1:1,5:1,7:1", goal: "0:1,2:1,4:1,7:1" },
  locked: WEIGHTS,
  lockedUntilSolved: ["proof"],
  asks: "number",
  check(state, given) {
    if (given === null) return undefined;
    const square = +given;
    if (square === decidingSquare(state)) return { isRight: true, text: proofText(state) };
    const [a, b] = boardsOf(state).map((board) => summaryOf(board).finalSquares.includes(square));
    const key = a === b ? "jumps.unique.agree" : "jumps.unique.outweighed";
    return { isRight: false, text: t(key, { square: formatInteger(square) }) };
  },
  answer: proofText,
});
