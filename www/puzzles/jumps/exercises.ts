// Builds a worksheet of six exercises. The core generates the boards and knows the answers.

import type { Exercise, Puzzle } from "../../base/puzzle.ts";
import { readKeys } from "../../base/schema.ts";
import { formatInteger, joinSentences, t } from "../../locales/words.ts";
import type { GoalKind, Level } from "../../wasm/invariant_lab.js";
import { dealExercise } from "../../wasm/invariant_lab.js";
import { summaryOf } from "./model.ts";
import { finalText, routeText } from "./printing.ts";
import type { JumpsState } from "./schema.ts";

type Wording = Omit<Exercise, "keys">;

const makeFinal = (state: JumpsState): Wording => ({
  question: t("exercises.final"),
  answer: t("exercises.final-answer", { squares: finalText(state), moves: summaryOf(state).par }),
});

function reachBoard(state: JumpsState): Wording {
  const { impossible, par: moves } = summaryOf(state);
  const answer = impossible
    ? t("exercises.board-no", {
        squares: finalText(state),
        other: finalText({ ...state, board: state.goal, goal: null }),
      })
    : t("exercises.board-yes", { moves, route: routeText(state) });
  return { question: t("exercises.board"), answer };
}

function howFar(state: JumpsState): Wording {
  const { furthest = 0, impossible } = summaryOf(state);
  const answer = t("exercises.far-answer", {
    furthest: formatInteger(furthest),
    squares: finalText(state),
  });
  if (state.reach === null) return { question: t("exercises.far"), answer };
  return {
    question: t("exercises.flag", { square: formatInteger(state.reach) }),
    answer: joinSentences(t(impossible ? "exercises.no" : "exercises.yes"), answer),
  };
}

const WORDINGS = { final: makeFinal, board: reachBoard, reach: howFar };

const SHEET: { level: Level; kind: GoalKind; hasNoFlag?: true }[] = [
  { level: "easy", kind: "final" },
  { level: "easy", kind: "board" },
  { level: "easy", kind: "reach", hasNoFlag: true },
  { level: "medium", kind: "final" },
  { level: "medium", kind: "board" },
  { level: "hard", kind: "reach" },
];

/** A sheet that is dealt again takes a distant seed, so that neighbouring seeds give different sheets. */
const SEED_STEP = 1_000_003;

export function exercises(puzzle: Puzzle<JumpsState>, seed: number): Exercise[] {
  const dealt = SHEET.map(({ level, kind, hasNoFlag }, index) => {
    const { board, goal, reach } = dealExercise(level, kind, seed * SHEET.length + index);
    const flag = reach !== undefined && !hasNoFlag && { reach: String(reach) };
    // The crowding marks need a line of legend. Hide them so that three exercises fit on a page.
    const marks = hasNoFlag && { hide: "crowding" };
    const keys = { mode: "play", board, ...(goal && { goal }), ...flag, ...marks };
    const state = readKeys(puzzle, keys);
    const isPossible = goal || flag ? !summaryOf(state).impossible : undefined;
    return { exercise: { keys, ...WORDINGS[kind](state) }, isPossible };
  });
  // Start again unless the sheet has a possible goal, an impossible one, and no board twice.
  const isMixed = [true, false].every((one) => dealt.some(({ isPossible }) => isPossible === one));
  const boards = new Set(dealt.map(({ exercise }) => exercise.keys.board));
  return isMixed && boards.size === dealt.length
    ? dealt.map(({ exercise }) => exercise)
    : exercises(puzzle, seed + SEED_STEP);
}
