// The state of the grid trick. docs/links.md says what each link key means.

import { choice, integer, numbers, ordinals, text } from "../../base/codecs.ts";
import type { Command, Point } from "../../base/command.ts";
import { catalogue } from "../../base/core.ts";
import type { CheckState } from "../../base/ladder.ts";
import { checkFields, originField } from "../../base/ladder.ts";
import type { Mode, Schema } from "../../base/schema.ts";
import { commonFields, modeField } from "../../base/schema.ts";
import type { Message } from "../../locales/words.ts";
import type { Rules, TrickStrategy } from "../../wasm/invariant_lab.js";

type TrickFields = {
  role: (typeof ROLES)[number];
  /** The size of the grid, such as `6` or `3x4`. */
  n: string;
  holes: number[];
  start: number;
  rules: Rules;
  strategy: TrickStrategy | null;
  end: number | null;
  fingers: number;
  seed: number;
  /** Whether the one spectator is the finger that is slowest to catch. */
  isPacing: boolean;
  /** The spectator's moves, as the letters U, L, R and D. */
  walk: string;
  /** The magician's rounds so far, as the text of a plan. */
  game: string;
  /** The magician's K for the next round. If it is null, the core suggests one. */
  k: number | null;
  picked: number[];
  plan: string | null;
  /** A program's output that holds a plan for every N. */
  plans: string | null;
  /** `round` and `moves` give the position. If both are null, it is the activity's usual one. */
  round: number | null;
  moves: number | null;
  by: "round" | "move";
  view: number[] | null;
  isEditing: boolean;
  drag: Stroke | { isFinger: true } | null;
  cursor: { picture: number; by: "pointer" | "click" | "keys" } | null;
  /** The round whose line in the plan is under the pointer. */
  pointedRound: number | null;
  /** Tells the user why their last action was refused. */
  reply: { lead: Message; text: Message; picture?: number } | null;
};

/** A drag either moves the start, or adds to or removes from a list: holes, picks or marks. */
export type Brush = "start" | "add" | "remove";

/** A drag that paints. It has come as far as `from`, which lies on the picture `last`. */
type Stroke = {
  isFinger: false;
  brush: Brush;
  from: Point;
  last?: number;
  hasPainted?: boolean;
};

export type TrickState = Omit<CheckState, "drag"> & TrickFields;
export type TrickCommand = Command<TrickState>;

export const MODES: Mode[] = ["learn", "watch", "play", "check"];
export const ROLES = ["spectator", "room", "magician"] as const;
export const CROWDS = [0, 1, 5, 30];

const GRID = ["n", "holes", "start"] as const;
const GRID_AND_RULES = [...GRID, "rules"] as const;
const PLAN = [...GRID_AND_RULES, "strategy", "end", "plan"] as const;
const POSITION = [...PLAN, "walk", "game"] as const;
const ON_STAGE = ["watch", ...ROLES, "check"];

const lostGame = (changed: string[]) => (changed.includes("rules") ? "loss.rules" : "loss.grid");

const lacksPlan = ({ mode, plan }: TrickState) => mode === "check" && plan === null;

/** The grid and the rules, which every activity shares. */
const CARRIED_INPUT = { kind: "input" as const, isCarried: true, usedIn: ON_STAGE };

/** What a magician has chosen for the round to come. */
const NEXT_ROUND = {
  kind: "work" as const,
  usedIn: ["magician"],
  resetBy: [...GRID_AND_RULES, "game"] as const,
};

/** What has been played in a role. */
const gameField = (role: TrickState["role"]): Schema<TrickState>["game"] => ({
  kind: "work",
  initial: "",
  codec: text,
  usedIn: [role],
  resetBy: GRID_AND_RULES,
  loss: lostGame,
});

const POSITION_FIELD: Schema<TrickState>["round"] = {
  kind: "position",
  initial: null,
  codec: integer(),
  usedIn: ON_STAGE,
  isIdle: lacksPlan,
  resetBy: POSITION,
};

export const schema: Schema<TrickState> = {
  mode: modeField(MODES),
  role: { kind: "activity", initial: "spectator", codec: choice(ROLES), usedIn: [...ROLES] },
  n: {
    ...CARRIED_INPUT,
    initial: ({ mode }) => (mode === "play" || mode === "check" ? "3" : "6"),
    codec: text,
  },
  holes: { ...CARRIED_INPUT, initial: [], codec: numbers(), resetBy: ["n"], loss: "loss.holes" },
  start: {
    ...CARRIED_INPUT,
    initial: () => catalogue().usualStart,
    codec: integer(),
    resetBy: ["n"],
  },
  rules: { ...CARRIED_INPUT, initial: "sgu", codec: choice(() => catalogue().rules) },
  strategy: {
    kind: "input",
    initial: null,
    codec: choice(() => catalogue().trickStrategies),
    usedIn: ["watch"],
  },
  end: {
    kind: "input",
    initial: null,
    codec: integer(),
    usedIn: ["watch"],
    resetBy: ["n"],
    loss: "loss.end",
  },
  fingers: { kind: "setting", initial: 0, codec: choice(CROWDS), usedIn: ["watch"] },
  seed: { kind: "setting", initial: 1, codec: integer(0, 2 ** 32 - 1), usedIn: ["watch"] },
  isPacing: { kind: "setting", initial: false },

  walk: gameField("spectator"),
  game: gameField("magician"),
  k: { ...NEXT_ROUND, initial: null, codec: integer(0, 1e9) },
  picked: { ...NEXT_ROUND, initial: [], codec: ordinals, loss: lostGame },
  plan: { kind: "input", initial: null, codec: text, usedIn: ["check"] },
  ...checkFields<TrickState>("trick"),
  // This is far too long for a shared link, which gets only the plan on stage.
  plans: { kind: "work", initial: null, codec: text, usedIn: ["check"], isIdle: () => true },

  round: POSITION_FIELD,
  moves: POSITION_FIELD,
  by: { kind: "position", initial: "round", codec: choice(["round", "move"]), usedIn: ON_STAGE },
  view: { kind: "position", initial: null, codec: numbers(3), usedIn: ON_STAGE, resetBy: ["n"] },
  isEditing: { kind: "position", initial: false, resetBy: ["plan"] },

  cursor: { kind: "transient", initial: null, resetBy: ["n", "end"] },
  pointedRound: { kind: "transient", initial: null },
  reply: {
    kind: "transient",
    initial: null,
    resetBy: [...POSITION, "k", "picked", "round", "moves", "isEditing"],
  },
  drag: { kind: "transient", initial: null },
  ...commonFields<TrickState>(PLAN),
  origin: originField(GRID),
};
