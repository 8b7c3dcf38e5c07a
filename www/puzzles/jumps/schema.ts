// Defines the state of Jumps. docs/links.md says what each link key means.

import { choice, flag, integer, numbers, text } from "../../base/codecs.ts";
import type { Point } from "../../base/command.ts";
import { catalogue } from "../../base/core.ts";
import type { CheckState } from "../../base/ladder.ts";
import { checkFields, originField } from "../../base/ladder.ts";
import type { Mode, Schema } from "../../base/schema.ts";
import { commonFields, modeField } from "../../base/schema.ts";
import type { Sentence } from "../../base/view.ts";
import type { Message } from "../../locales/words.ts";
import type {
  IllegalJump,
  Jump,
  JumpsStrategy,
  Preset,
  Viewport,
} from "../../wasm/invariant_lab.js";

/** Feedback on the user's last action. It is shown in place of the usual sentence. */
export type Reply = { lead: Message; text: Message; tone?: Sentence["tone"] };

type JumpsFields = {
  /** The named board that is used while `board` is null. */
  preset: Preset;
  board: string | null;
  goal: string | null;
  reach: number | null;
  strategy: JumpsStrategy;
  game: string;
  /** Goes up when a new game replaces one on the same board, so that each keeps its own hints. */
  gameNumber: number;
  /** This is true once the player has called the goal impossible. */
  claim: boolean;
  hints: number;
  /** The most moves that the page has made for the player in this game. Undo does not lower it. */
  helped: number;
  answer: string | null;
  /** The position on the timeline. Null means the start in Watch mode and the end in Play mode. */
  move: number | null;
  by: "move" | "run" | null;
  view: number[] | null;
  follow: boolean;
  square: number | null;
  tool: "jump" | "add" | "remove";
  /** The editing tools change either the board or the goal. */
  target: "board" | "goal";
  /** The view that is on screen, with the width and the squares that it was computed for. */
  camera: (Viewport & { width: number; action: number[] }) | null;
  reply: Reply | null;
  preview: Jump | null;
  isOverCoin: boolean;
  drag: JumpsDrag | null;
};

/**
 * A drag moves the overview's window or the map's marker, or it carries a coin. `jump` is the jump
 * that dropping the coin would make.
 */
type JumpsDrag = { of: "overview" | "map" } | CoinDrag;
export type CoinDrag = {
  of: "coin";
  square: number;
  at: Point;
  jump?: Jump;
  refusal?: IllegalJump;
};

export type JumpsState = Omit<CheckState, "drag"> & JumpsFields;

/** The patch that puts a board of the user's in place of the preset. */
export const ownBoard = (board: string) => ({ preset: "example" as const, board });

export const MODES: Mode[] = ["learn", "watch", "play", "check"];

/** This range covers every board and still fits the core's 32-bit squares. */
const SQUARE = integer(-2_000_000, 2_000_000);

const BOARD = ["preset", "board"] as const;
const TASK = [...BOARD, "goal", "reach"] as const;
const POSITION = [...TASK, "game", "move", "square", "tool"] as const;
const ON_STAGE = ["watch", "play", "check"];
const MOVING = ["watch", "play"];

const HELP_COUNT: Schema<JumpsState>["hints"] = {
  kind: "setting",
  initial: 0,
  codec: integer(),
  usedIn: ["play"],
  resetBy: [...TASK, "gameNumber"],
};

export const schema: Schema<JumpsState> = {
  mode: modeField(MODES),
  board: { kind: "input", isCarried: true, initial: null, codec: text, usedIn: ON_STAGE },
  preset: {
    kind: "input",
    isCarried: true,
    initial: "example",
    codec: choice(() => catalogue().presets),
    usedIn: ON_STAGE,
    isIdle: ({ board }) => board !== null,
  },
  goal: { kind: "input", isCarried: true, initial: null, codec: text, usedIn: MOVING },
  reach: { kind: "input", isCarried: true, initial: null, codec: SQUARE, usedIn: MOVING },
  strategy: {
    kind: "input",
    initial: "by-hand",
    codec: choice(() => catalogue().jumpsStrategies),
    usedIn: ["watch"],
  },

  game: {
    kind: "work",
    initial: "",
    codec: text,
    usedIn: ["play"],
    resetBy: TASK,
    loss: (changed) => (BOARD.some((name) => changed.includes(name)) ? "loss.game" : "loss.goal"),
  },
  claim: {
    kind: "work",
    initial: false,
    codec: flag,
    usedIn: ["play"],
    resetBy: [...TASK, "game"],
  },
  gameNumber: { kind: "work", initial: 0 },
  hints: HELP_COUNT,
  helped: HELP_COUNT,
  answer: {
    kind: "input",
    initial: null,
    codec: text,
    usedIn: ["check"],
    resetBy: BOARD,
    loss: "loss.answer",
  },
  ...checkFields<JumpsState>("jumps"),

  move: {
    kind: "position",
    initial: null,
    codec: integer(),
    usedIn: MOVING,
    resetBy: [...TASK, "strategy", "game"],
  },
  by: {
    kind: "position",
    initial: null,
    codec: choice(["move", "run"]),
    usedIn: MOVING,
    resetBy: [...TASK, "strategy"],
  },
  view: {
    kind: "position",
    initial: null,
    codec: numbers(2),
    usedIn: ON_STAGE,
    resetBy: [...TASK, "answer"],
  },
  follow: {
    kind: "position",
    initial: true,
    codec: flag,
    usedIn: ON_STAGE,
    isIdle: ({ mode, answer }) => mode === "check" && answer !== null,
    resetBy: [...TASK, "answer"],
  },
  square: { kind: "position", initial: null, codec: SQUARE, usedIn: ["play"], resetBy: TASK },
  tool: {
    kind: "position",
    initial: "jump",
    codec: choice(["jump", "add", "remove"]),
    usedIn: ["play"],
    resetBy: [...TASK, "game"],
  },
  target: { kind: "position", initial: "board", resetBy: ["tool"] },
  camera: {
    kind: "position",
    initial: null,
    resetBy: [...TASK, "strategy", "answer", "view", "follow"],
  },

  reply: { kind: "transient", initial: null, resetBy: POSITION },
  preview: { kind: "transient", initial: null, resetBy: POSITION },
  isOverCoin: { kind: "transient", initial: false },
  drag: { kind: "transient", initial: null },
  ...commonFields<JumpsState>(TASK),
  origin: originField(BOARD),
};
