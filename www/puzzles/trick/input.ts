// The commands that set the grid, the rules and the plan, from a menu, a text or the grid editor.

import { dequal } from "dequal/lite";
import { catalogue, parseNumber } from "../../base/core.ts";
import { asUserError, UserError } from "../../base/errors.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { onlySource, outputOf } from "../../base/texts.ts";
import { message } from "../../locales/words.ts";
import type { TrickStrategy } from "../../wasm/invariant_lab.js";
import { receivePlans } from "./every-size.ts";
import { movesBinding } from "./games.ts";
import { openModel, summaryOf, tickAt, walkOf } from "./model.ts";
import { contestGrid } from "./program.ts";
import type { Brush, TrickCommand, TrickState } from "./schema.ts";
import { noPlanMessage } from "./sentences.ts";
import { seek } from "./track.ts";

/** Plans for N = 3 under SGU's limits, to try Check without one of your own. */
export const EXAMPLES = {
  right: "3 1 3 7 9\n5 2 4 6 8",
  removed: "3 1 3 7 9\n6 2 4 6 8",
  stuck: "4 2 4 6 8\n5 1 3 7 9",
};

/** Returns the state with another grid, and without the work that depends on the old grid. */
const withGrid = (state: TrickState, grid: Partial<TrickState>): TrickState => ({
  ...state,
  ...grid,
  end: null,
  walk: "",
  game: "",
});

/** The command that only sets some fields. */
export const set =
  (patch: Partial<TrickState>): TrickCommand =>
  () => ({ patch });

export const resize =
  (text: string): TrickCommand =>
  (state) => ({
    patch: { n: summaryOf(withGrid(state, contestGrid(text))).size },
  });

export const chooseStrategy =
  (strategy: TrickStrategy): TrickCommand =>
  (state) => {
    const isDefault = strategy === summaryOf({ ...state, strategy: null, end: null }).strategy;
    return { patch: { strategy: isDefault ? null : strategy, end: null } };
  };

export const endOn =
  (end: number): TrickCommand =>
  (state) => {
    const { noPlan } = summaryOf({ ...state, strategy: null, end });
    if (noPlan) throw new UserError(noPlanMessage(noPlan));
    return { patch: { strategy: null, end } };
  };

/** Checks a plan. If a finger beats it, the last round of that finger's walk starts to play. */
const judge =
  (plan: string): TrickCommand =>
  (state) => {
    const next = { ...state, plan };
    const legs = walkOf(next).length;
    const position = legs > 0 ? seek(next, tickAt(next, legs - 1)) : {};
    return { patch: { plan, draft: null, ...position }, playUntil: legs > 0 || undefined };
  };

/** Shows an example, on the grid and under the rules that it was written for. */
export const showExample = (name: keyof typeof EXAMPLES) =>
  set({ ...contestGrid(3), rules: "sgu", plan: EXAMPLES[name], draft: null });

export const receive: Puzzle<TrickState>["input"]["receive"] = (sources) => (state, stage) => {
  const source = onlySource(sources);
  if (state.mode !== "check") throw new UserError(message("plan.paste-in-check"));
  return judge(outputOf(source))(state, stage);
};

export const bindings: Puzzle<TrickState>["input"]["bindings"] = {
  k: movesBinding,
  plans: {
    needsSubmit: true,
    value: ({ plans }) => plans,
    commit: (text) => receivePlans([{ text }]),
  },
  size: { value: ({ n }) => n, commit: resize },
  start: {
    value: ({ start }) => start,
    commit: (text) => set({ start: parseNumber(text), origin: "built" }),
  },
  end: {
    value: ({ end }) => end,
    commit: (text) => (text.trim() ? endOn(parseNumber(text)) : set({ end: null })),
  },
};

type GridShape = Pick<TrickState, "holes" | "start">;

function withBrush({ holes, start }: GridShape, picture: number, brush: Brush): GridShape {
  if (brush === "start") return { holes, start: picture };
  const others = holes.filter((hole) => hole !== picture);
  return { holes: brush === "add" ? [...others, picture].sort((a, b) => a - b) : others, start };
}

/**
 * Applies the brush to each picture in turn, and skips any change that the core refuses. The reply
 * explains the last refusal, and names the picture at fault.
 */
export function editGrid(state: TrickState, pictures: number[], brush: Brush): Partial<TrickState> {
  let grid: GridShape = { holes: state.holes, start: state.start };
  let reply = null;
  for (const picture of pictures) {
    const edited = withBrush(grid, picture, brush);
    try {
      openModel(withGrid(state, edited));
      grid = edited;
    } catch (error) {
      const { reason } = asUserError(error);
      const atFault = typeof reason === "object" ? reason.values?.picture : undefined;
      reply = {
        lead: message("grid.refused"),
        text: reason,
        picture: Number(atFault) || undefined,
      };
    }
  }
  const isChanged = !dequal(grid, { holes: state.holes, start: state.start });
  return { ...grid, reply, ...(isChanged && { origin: "built" }) };
}

export const setEditing =
  (isEditing: boolean): TrickCommand =>
  () => ({ patch: { isEditing }, playUntil: 0 });

export const resetGrid: TrickCommand = () => ({
  patch: { holes: [], start: catalogue().usualStart },
});
