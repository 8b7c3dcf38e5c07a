// These commands set the board and the goal from a preset, from text, or piece by piece.

import type { CommandResult, Source } from "../../base/command.ts";
import { parseNumber } from "../../base/core.ts";
import { asUserError, callCore, noteMessage, UserError } from "../../base/errors.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { fromSource, linesOf, onlySource, outputOf, refuseSourceCode } from "../../base/texts.ts";
import { message } from "../../locales/words.ts";
import type { Note, Preset } from "../../wasm/invariant_lab.js";
import type { JumpsCommand } from "./game.ts";
import { modelOf, summaryOf, textOf } from "./model.ts";
import type { JumpsState } from "./schema.ts";
import { ownBoard } from "./schema.ts";

const NO_GOAL = { goal: null, reach: null };
const BUILT = { origin: "built" } as const;
const EMPTY_BOARD = "0:0";

/** Words the parser's notes, leaving out those about the contest's limits. */
export const parsingNotes = (notes: Note[]) =>
  notes.filter(({ kind }) => kind !== "outside-contest").map(noteMessage);

/** Parses a board, and returns it in link form together with the parser's notes. */
function readBoard(state: JumpsState, text: string) {
  refuseSourceCode(text, "input");
  const trial: JumpsState = {
    ...state,
    ...NO_GOAL,
    mode: "check",
    board: text,
    game: "",
    answer: null,
  };
  return { link: textOf(trial, "board"), notes: summaryOf(trial).notes };
}

/** Replaces the board, and drops the goal that belonged to the old one. The same board keeps its game. */
function withBoard(state: JumpsState, text: string): CommandResult<JumpsState> {
  const { link, notes } = readBoard(state, text);
  const isNew = link !== textOf(state, "board");
  return {
    patch: { ...NO_GOAL, ...(isNew && { ...BUILT, ...ownBoard(link) }) },
    notes: notes.map(noteMessage),
    dialog: null,
  };
}

function withGoal(state: JumpsState, text: string): CommandResult<JumpsState> {
  const { link, notes } = readBoard(state, text);
  return {
    patch: link === textOf(state, "goal") ? {} : { ...NO_GOAL, ...BUILT, goal: link },
    notes: parsingNotes(notes),
    dialog: null,
  };
}

export const choosePreset =
  (preset: Preset): JumpsCommand =>
  () => ({ patch: { preset, board: null, origin: null, ...NO_GOAL } });

export const dropGoal: JumpsCommand = () => ({ patch: NO_GOAL });

export const bindings: Puzzle<JumpsState>["input"]["bindings"] = {
  board: {
    needsSubmit: true,
    value: ({ board, preset }) => board ?? preset,
    commit: (text) => (state) => withBoard(state, linesOf({ text })),
  },
  goal: {
    needsSubmit: true,
    value: ({ goal }) => goal,
    commit: (text) => (state) => withGoal(state, linesOf({ text })),
  },
  reach: {
    value: ({ reach }) => reach,
    commit: (text) => (state) => {
      const patch = text.trim()
        ? { ...NO_GOAL, ...BUILT, reach: parseNumber(text) }
        : { reach: null };
      // Let the core check the square first, because its error names the real limit. The link codec
      // accepts a wider range.
      summaryOf({ ...state, ...patch, game: "" });
      return { patch };
    },
  },
};

export const receiveAs =
  (target: "board" | "goal", sources: Source[]): JumpsCommand =>
  (state) =>
    fromSource(onlySource(sources), (text) =>
      (target === "goal" ? withGoal : withBoard)(state, text),
    );

/**
 * Takes pasted text or dropped files. In Check mode a text is the answer, unless its file is named
 * like an input. Two files are an input and its answer.
 */
export const receive: Puzzle<JumpsState>["input"]["receive"] = (sources) => (state, stage) => {
  const isInput = ({ name = "" }: Source) => /(\.in|^in(put)?\d*(\.txt)?)$/i.test(name);
  const isPair = sources.length === 2 && sources.filter(isInput).length === 1;
  if (sources.length > 1 && !isPair) throw new UserError(message("field.one-pair"));
  const answer =
    isPair || state.mode === "check" ? sources.find((source) => !isInput(source)) : undefined;
  const input = sources.find((source) => source !== answer);
  try {
    const outcome = input && receiveAs("board", [input])(state, stage);
    const judged = answer && {
      mode: "check" as const,
      answer: outputOf(answer),
      draft: null,
    };
    return { ...outcome, patch: { ...outcome?.patch, ...judged } };
  } catch (error) {
    if (!input || input.name !== undefined) throw error;
    // Open a faulty pasted board in its text field, so that the user can correct it.
    const board = {
      text: input.text,
      baseValue: state.board ?? state.preset,
      error: asUserError(error).reason,
    };
    return { patch: { pendingInputs: { ...state.pendingInputs, board } }, dialog: "board" };
  }
};

/** Uses the answer's text as the board, for when an input was pasted there by mistake. */
export const answerAsBoard: JumpsCommand = (state) => {
  const outcome = withBoard(state, state.answer ?? "");
  return { ...outcome, patch: { ...outcome.patch, answer: null, draft: null } };
};

/** Chooses a tool, in Play. The editing tools go back to the game's starting board. */
export const chooseTool =
  (tool: JumpsState["tool"], target?: JumpsState["target"]): JumpsCommand =>
  (state) => ({
    patch: {
      mode: "play",
      tool,
      target: target ?? state.target,
      square: null,
      ...(tool === "jump" && { camera: null }),
    },
    // This runs in Play, whose game may not have been on show.
    followUp: ({ game }) => ({
      patch: { tool, move: tool === "jump" || game === "" ? null : 0 },
      merge: "stroke",
    }),
  });

/** Keeps the fields that a new board would reset, or the squares would slide away under the pointer. */
function withEdit(
  state: JumpsState,
  pieces: string,
  square: number | null,
): CommandResult<JumpsState> {
  const { tool, target, view, follow, camera } = state;
  const edited = target === "goal" ? { ...NO_GOAL, goal: pieces } : ownBoard(pieces);
  const isSame = pieces === textOf(state, target);
  return {
    patch: { ...(!isSame && { ...BUILT, ...edited }), square, tool, target, view, follow, camera },
    merge: "visit",
  };
}

export const edit =
  (square: number, adds: boolean): JumpsCommand =>
  (state) => {
    const isGoal = state.target === "goal";
    if (isGoal && !adds && state.goal === null) return { patch: { square } };
    const pieces = callCore(() => modelOf(state).edit(isGoal, square, adds));
    return withEdit(state, pieces, square);
  };

/** Takes every piece off the board or the goal that is being edited. */
export const clearPieces: JumpsCommand = (state) =>
  withEdit({ ...state, tool: "add" }, EMPTY_BOARD, null);
