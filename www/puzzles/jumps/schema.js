// The state of Jumps. docs/links.md says what each link key means.

import { choice, flag, integer, numbers, text } from "../../base/codecs.js";
import { catalogue } from "../../base/core.js";
import { rungField } from "../../base/ladder.js";
import { commonFields, modeField } from "../../base/schema.js";

/** @import { Common, Mode, Sentence } from "../../base/puzzle.js" */
/** @import { Schema } from "../../base/schema.js" */
/** @import { Message } from "../../locales/words.js" */
/** @import { Jump, JumpsStrategy, Preset, Viewport } from "../../wasm/invariant_lab.js" */

/**
 * @typedef {object} JumpsFields
 * @property {Preset} preset the board, unless there is a `board`
 * @property {string | null} board
 * @property {string | null} goal
 * @property {number | null} reach
 * @property {JumpsStrategy} strategy
 * @property {string} game
 * @property {boolean} claim whether the player has called the goal impossible
 * @property {number} hints
 * @property {number} helped the most moves that the page has made in this game
 * @property {string | null} answer
 * @property {string | null} draft
 * @property {number | null} rung
 * @property {number} lastRung where the ladder was closed
 * @property {number | null} move null is the start of a solution, and the end of a game
 * @property {"move" | "run" | null} by
 * @property {number[] | null} view
 * @property {boolean} follow
 * @property {number | null} square
 * @property {"jump" | "add" | "remove"} tool
 * @property {"board" | "goal"} target of the tool
 * @property {Viewport & { width: number, action: number[] } | null} camera the view on stage
 * @property {{ lead: Message, text: Message, tone?: Sentence["tone"] } | null} reply
 * @property {Jump | null} preview
 * @property {boolean} isOverCoin
 */

/** @typedef {Common & JumpsFields} JumpsState */

/** @type {Mode[]} */
export const MODES = ["learn", "watch", "play", "check"];

/** Far enough for any board, and near enough for the core's 32-bit squares. */
const SQUARE = integer(-2_000_000, 2_000_000);

const BOARD = ["preset", "board"];
const TASK = [...BOARD, "goal", "reach"];
const POSITION = [...TASK, "game", "move", "square", "tool"];
const ON_STAGE = ["watch", "play", "check"];
const MOVING = ["watch", "play"];

/** @type {Schema<JumpsState>} */
export const schema = {
  mode: modeField(MODES),
  board: { kind: "input", initial: null, codec: text, usedIn: ON_STAGE },
  preset: {
    kind: "input",
    initial: "example",
    codec: choice(() => catalogue().presets),
    usedIn: ON_STAGE,
    isIdle: ({ board }) => board !== null,
  },
  goal: { kind: "input", initial: null, codec: text, usedIn: MOVING },
  reach: { kind: "input", initial: null, codec: SQUARE, usedIn: MOVING },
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
    loss: "loss.game",
  },
  claim: {
    kind: "work",
    initial: false,
    codec: flag,
    usedIn: ["play"],
    resetBy: [...TASK, "game"],
  },
  hints: { kind: "setting", initial: 0, codec: integer(), usedIn: ["play"], resetBy: TASK },
  helped: { kind: "setting", initial: 0, codec: integer(), usedIn: ["play"], resetBy: TASK },
  answer: {
    kind: "input",
    initial: null,
    codec: text,
    usedIn: ["check"],
    resetBy: BOARD,
    loss: "loss.answer",
  },
  draft: { kind: "work", initial: null, codec: text, usedIn: ["check"] },
  rung: rungField("jumps"),
  lastRung: { kind: "setting", initial: 1 },

  move: {
    kind: "place",
    initial: null,
    codec: integer(),
    usedIn: MOVING,
    resetBy: [...TASK, "strategy", "game"],
  },
  by: {
    kind: "place",
    initial: null,
    codec: choice(["move", "run"]),
    usedIn: MOVING,
    resetBy: [...TASK, "strategy"],
  },
  view: {
    kind: "place",
    initial: null,
    codec: numbers(2),
    usedIn: ON_STAGE,
    resetBy: [...TASK, "answer"],
  },
  follow: {
    kind: "place",
    initial: true,
    codec: flag,
    usedIn: ON_STAGE,
    isIdle: ({ mode, answer }) => mode === "check" && answer !== null,
    resetBy: [...TASK, "answer"],
  },
  square: { kind: "place", initial: null, codec: SQUARE, usedIn: ["play"], resetBy: TASK },
  tool: {
    kind: "place",
    initial: "jump",
    codec: choice(["jump", "add", "remove"]),
    usedIn: ["play"],
    resetBy: [...TASK, "game"],
  },
  target: { kind: "place", initial: "board", resetBy: ["tool"] },
  camera: {
    kind: "place",
    initial: null,
    resetBy: [...TASK, "strategy", "answer", "view", "follow"],
  },

  reply: { kind: "passing", initial: null, resetBy: POSITION },
  preview: { kind: "passing", initial: null, resetBy: POSITION },
  isOverCoin: { kind: "passing", initial: false },
  ...commonFields(TASK),
};
