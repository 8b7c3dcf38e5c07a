// These steps show why a board has only one final board. In a final board, the pieces left of a
// square weigh less than one piece on it, so the rightmost difference between two decides.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { formatInteger, t } from "../../../locales/words.ts";
import { modelOf, summaryOf } from "../model.ts";
import { coreFrame } from "../picture.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { figureOf, parts, withFigures } from "./argument.ts";
import { formatList, NO_PLAYBACK, pictureOnly, printTwoRows, step, WEIGHTS } from "./step.ts";

/** This is the heaviest final board on squares 0 to 6. */
const PACKED = "0:1,2:1,4:1,6:1";
/** The piece on this square starts the jumps, and is then taken away. */
const SMALLEST = -1;
const COMPARISONS = ["lighter", "equal", "heavier"] as const;

function differenceOf(state: JumpsState) {
  const { impossible } = summaryOf(state);
  return impossible?.kind === "different-weight" ? impossible : undefined;
}

const withDecimals = extendPuzzle(jumps, {
  view: {
    draw: (frame, context) =>
      modelOf(frame.state).drawDecimals({ ...coreFrame(frame), selected: SMALLEST }, context),
    components: pictureOnly.view.components,
  },
});

export const lighter = step("lighter", {
  question: () => t("jumps.lighter.question"),
  puzzle: withFigures(withDecimals, figureOf("lighter")),
  keys: { board: `${SMALLEST}:1,${PACKED}`, strategy: "shortest", show: "powers,bars" },
  locked: ["crowding"],
  asks: () => COMPARISONS.map((choice) => [choice, t(`jumps.lighter.${choice}`)]),
  check(state, given) {
    if (given === null) return undefined;
    const heavier = differenceOf({ ...state, board: PACKED, goal: "7:1" })?.heavier;
    const isRight = given === (heavier ? { start: "heavier", goal: "lighter" }[heavier] : "equal");
    return { isRight, text: t(`jumps.lighter.${isRight ? "right" : "wrong"}`) };
  },
  hint: () => t("jumps.lighter.hint"),
  answer: () => t("jumps.lighter.right"),
  argument: parts("jumps.lighter.1", "jumps.lighter.2", "jumps.lighter.3", "jumps.lighter.4"),
  demonstrate: () => ({ playUntil: true }),
});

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
    view: { description: boardsText, draw: figureOf("unique") },
    exports: { printing: printTwoRows },
  }),
  keys: { board: "-1:1,5:1,7:1", goal: "0:1,2:1,4:1,7:1" },
  locked: WEIGHTS,
  asks: "number",
  check(state, given) {
    if (given === null) return undefined;
    const square = +given;
    if (square === differenceOf(state)?.square)
      return { isRight: true, text: t("jumps.unique.right") };
    const [a, b] = boardsOf(state).map((board) => summaryOf(board).finalSquares.includes(square));
    const key = a === b ? "jumps.unique.agree" : "jumps.unique.outweighed";
    return { isRight: false, text: t(key, { square: formatInteger(square) }) };
  },
  hint: () => t("jumps.unique.hint"),
  answer: () => t("jumps.unique.right"),
  argument: parts("jumps.unique.1", "jumps.unique.2", "jumps.unique.3", "jumps.unique.4"),
});

export const recap = step("recap", {
  question: () => t("jumps.recap.question"),
  ...NO_PLAYBACK,
  puzzle: extendPuzzle(pictureOnly, {
    view: { draw: figureOf("recap") },
    exports: { printing: printTwoRows },
  }),
  keys: { board: "0:1,1:1,2:1,3:1" },
  locked: [...WEIGHTS, "transport"],
  argument: parts("jumps.recap.1", "jumps.recap.2", "jumps.recap.3", "jumps.recap.4"),
});
