// The state of the grid trick. docs/links.md says what each link key means.

import { choice, integer, numbers, ordinals, text } from "../../base/codecs.js";
import { catalogue } from "../../base/core.js";
import { rungField } from "../../base/ladder.js";
import { commonFields, modeField } from "../../base/schema.js";

/** @import { Common, Mode } from "../../base/puzzle.js" */
/** @import { Schema } from "../../base/schema.js" */
/** @import { Message } from "../../locales/words.js" */
/** @import { Rules, TrickStrategy } from "../../wasm/invariant_lab.js" */

/**
 * @typedef {object} TrickFields
 * @property {typeof ROLES[number]} role
 * @property {string} n the size: `6`, or `3x4`
 * @property {number[]} holes
 * @property {number} start
 * @property {Rules} rules
 * @property {TrickStrategy | null} strategy
 * @property {number | null} end
 * @property {number} fingers
 * @property {number} seed
 * @property {boolean} isPacing whether the one spectator is the finger that is slowest to catch
 * @property {string} walk
 * @property {string} game
 * @property {number | null} k null takes the K on offer
 * @property {number[]} picked
 * @property {string | null} plan
 * @property {string | null} draft
 * @property {number | null} rung
 * @property {number} lastRung where the ladder was closed
 * @property {string | null} plans an output for every N
 * @property {number | null} round with `moves`, the position; both null is the activity's usual one
 * @property {number | null} moves
 * @property {"round" | "move"} by
 * @property {number[] | null} view
 * @property {boolean} isEditing
 * @property {{ picture: number, by: "pointer" | "touch" | "keys" } | null} cursor
 * @property {{ lead: Message, text: Message, picture?: number } | null} reply to what cannot be done
 */

/** @typedef {Common & TrickFields} TrickState */

/** @type {Mode[]} */
export const MODES = ["learn", "watch", "play", "check"];
export const ROLES = /** @type {const} */ (["spectator", "room", "magician"]);
export const CROWDS = [0, 1, 5, 30];

const GRID = ["n", "holes", "start"];
const SETTING = [...GRID, "rules"];
const PLAN = [...SETTING, "strategy", "end", "plan"];
const POSITION = [...PLAN, "walk", "game"];
const ON_STAGE = ["watch", ...ROLES, "check"];

/** @param {TrickState} state */
const lacksPlan = ({ mode, plan }) => mode === "check" && plan === null;

/** @type {Schema<TrickState>["round"]} */
const COUNT_IN_PLAN = {
  kind: "place",
  initial: null,
  codec: integer(),
  usedIn: ON_STAGE,
  isIdle: lacksPlan,
  resetBy: POSITION,
};

/** @type {Schema<TrickState>} */
export const schema = {
  mode: modeField(MODES),
  role: { kind: "activity", initial: "spectator", codec: choice(ROLES), usedIn: [...ROLES] },
  n: {
    kind: "input",
    initial: ({ mode }) => (mode === "play" || mode === "check" ? "3" : "6"),
    codec: text,
    usedIn: ON_STAGE,
  },
  holes: {
    kind: "input",
    initial: [],
    codec: numbers(),
    usedIn: ON_STAGE,
    resetBy: ["n"],
    loss: "loss.holes",
  },
  start: {
    kind: "input",
    initial: () => catalogue().usualStart,
    codec: integer(),
    usedIn: ON_STAGE,
    resetBy: ["n"],
  },
  rules: {
    kind: "input",
    initial: "sgu",
    codec: choice(() => catalogue().rules),
    usedIn: ON_STAGE,
  },
  strategy: {
    kind: "input",
    initial: null,
    codec: choice(() => catalogue().trickStrategies),
    usedIn: ["watch"],
  },
  end: { kind: "input", initial: null, codec: integer(), usedIn: ["watch"], resetBy: SETTING },
  fingers: { kind: "setting", initial: 0, codec: choice(CROWDS), usedIn: ["watch"] },
  seed: { kind: "setting", initial: 1, codec: integer(0, 2 ** 32 - 1), usedIn: ["watch"] },
  isPacing: { kind: "setting", initial: false },

  walk: {
    kind: "work",
    initial: "",
    codec: text,
    usedIn: ["spectator"],
    resetBy: SETTING,
    loss: "loss.game",
  },
  game: {
    kind: "work",
    initial: "",
    codec: text,
    usedIn: ["magician"],
    resetBy: SETTING,
    loss: "loss.game",
  },
  k: {
    kind: "work",
    initial: null,
    codec: integer(0, 1e9),
    usedIn: ["magician"],
    resetBy: [...SETTING, "game"],
  },
  picked: {
    kind: "work",
    initial: [],
    codec: ordinals,
    usedIn: ["magician"],
    resetBy: [...SETTING, "game"],
    loss: "loss.game",
  },
  plan: { kind: "input", initial: null, codec: text, usedIn: ["check"] },
  draft: { kind: "work", initial: null, codec: text, usedIn: ["check"] },
  rung: rungField("trick"),
  lastRung: { kind: "setting", initial: 1 },
  // It is far too long for a shared link, which gets only the plan on stage.
  plans: { kind: "work", initial: null, codec: text, usedIn: [] },

  round: COUNT_IN_PLAN,
  moves: COUNT_IN_PLAN,
  by: { kind: "place", initial: "round", codec: choice(["round", "move"]), usedIn: ON_STAGE },
  view: { kind: "place", initial: null, codec: numbers(3), usedIn: ON_STAGE, resetBy: ["n"] },
  isEditing: { kind: "place", initial: false, resetBy: ["plan"] },

  cursor: { kind: "passing", initial: null, resetBy: ["n"] },
  reply: {
    kind: "passing",
    initial: null,
    resetBy: [...POSITION, "k", "picked", "round", "moves", "isEditing"],
  },
  ...commonFields(PLAN),
};
