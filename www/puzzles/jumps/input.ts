// The board and the goal: from a preset, from text, or piece by piece on the stage.

import type { CommandResult, Source } from "../../base/command.ts";
import { parseNumber } from "../../base/core.ts";
import { asUserError, noteMessage, UserError } from "../../base/errors.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { fromSource, linesOf, outputOf, refuseSourceCode } from "../../base/texts.ts";
import { message } from "../../locales/words.ts";
import type { Preset } from "../../wasm/invariant_lab.js";
import type { JumpsCommand } from "./game.ts";
import { apply, summaryOf, textOf } from "./model.ts";
import type { JumpsState } from "./schema.ts";

const NO_GOAL = { goal: null, reach: null };

/** A board as a link writes it, with the reader's notes. */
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

/** The same board again changes nothing, however it is written. */
function withBoard(state: JumpsState, text: string): CommandResult<JumpsState> {
  const { link, notes } = readBoard(state, text);
  const isNew = link !== textOf(state, "board");
  return {
    patch: isNew ? { preset: "example", board: link } : {},
    notes: notes.map(noteMessage),
    dialog: null,
  };
}

function withGoal(state: JumpsState, text: string): CommandResult<JumpsState> {
  const { link, notes } = readBoard(state, text);
  const remarks = notes.filter(({ kind }) => kind !== "outside-contest").map(noteMessage);
  return {
    patch: link === textOf(state, "goal") ? {} : { ...NO_GOAL, goal: link },
    notes: remarks,
    dialog: null,
  };
}

export const choosePreset =
  (preset: Preset): JumpsCommand =>
  () => ({ patch: { preset, board: null, ...NO_GOAL } });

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
      const patch = text.trim() ? { ...NO_GOAL, reach: parseNumber(text) } : { reach: null };
      // The core names the true limit on squares; a link's codec knows only a wider one.
      summaryOf({ ...state, ...patch, game: "" });
      return { patch };
    },
  },
};

export const receiveAs =
  (target: "board" | "goal", [source, second]: Source[]): JumpsCommand =>
  (state) => {
    if (!source || second) throw new UserError(message("field.one-file"));
    return fromSource(source, (text) => (target === "goal" ? withGoal : withBoard)(state, text));
  };

/** In Check a text is the answer, unless its file is named as an input. Two files are an input and its answer. */
export const receive: Puzzle<JumpsState>["input"]["receive"] = (sources) => (state, stage) => {
  const isInput = ({ name = "" }: (typeof sources)[number]) =>
    /(\.in|^in(put)?\d*(\.txt)?)$/i.test(name);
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
    // A pasted board opens in its field, to be mended there.
    const board = {
      text: input.text,
      baseValue: state.board ?? state.preset,
      error: asUserError(error).reason,
    };
    return { patch: { pendingInputs: { ...state.pendingInputs, board } }, dialog: "board" };
  }
};

/** The answer turned out to be an input. */
export const answerAsBoard: JumpsCommand = (state) => {
  const outcome = withBoard(state, state.answer ?? "");
  return { ...outcome, patch: { ...outcome.patch, answer: null, draft: null } };
};

/** Editing shows the board that the game starts from. */
export const chooseTool =
  (tool: JumpsState["tool"], target?: JumpsState["target"]): JumpsCommand =>
  (state) => ({
    patch: {
      mode: "play",
      tool,
      target: target ?? state.target,
      move: tool === "jump" || state.game === "" ? null : 0,
      square: null,
      ...(tool === "jump" && { camera: null }),
    },
  });

export const edit =
  (square: number, adds: boolean): JumpsCommand =>
  (state) => {
    const { tool, target, view, follow, camera } = state;
    const { board, goal } = apply(
      state,
      target === "goal" ? { "edit-goal": [square, adds] } : { "edit-board": [square, adds] },
    );
    const isSame =
      (board ?? goal) === textOf(state, target) || (!adds && goal && state.goal === null);
    const edited = goal ? { ...NO_GOAL, goal } : { preset: "example" as const, board };
    // All that a new board would reset is kept, or the squares would slide away under the pointer.
    return {
      patch: { ...(!isSame && edited), square, tool, target, view, follow, camera },
      merge: "visit",
    };
  };
