// The grid, the rules and the plan: from a menu, from text, or painted on the stage.

import { catalogue, parseNumber } from "../../base/core.ts";
import { asUserError, UserError } from "../../base/errors.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { outputOf } from "../../base/texts.ts";
import { message } from "../../locales/words.ts";
import type { TrickStrategy } from "../../wasm/invariant_lab.js";
import { receivePlans } from "./every-size.ts";
import type { TrickCommand } from "./games.ts";
import { movesBinding } from "./games.ts";
import { locate, open, summaryOf, walkOf } from "./model.ts";
import type { TrickState } from "./schema.ts";
import { noPlanMessage } from "./sentences.ts";
import { seek } from "./track.ts";

/** Plans for N = 3 under SGU's limits, to try Check without one of your own. */
export const EXAMPLES = {
  right: "3 1 3 7 9\n5 2 4 6 8",
  removed: "3 1 3 7 9\n6 2 4 6 8",
  stuck: "4 2 4 6 8\n5 1 3 7 9",
};

/** The state with another grid, and with nothing on it that needs the old one. */
const trial = (state: TrickState, grid: Partial<TrickState>): TrickState => ({
  ...state,
  ...grid,
  end: null,
  walk: "",
  game: "",
});

export const resize =
  (text: string): TrickCommand =>
  (state) => ({
    patch: {
      n: summaryOf(trial(state, { n: text, holes: [], start: catalogue().usualStart })).size,
    },
  });

export const chooseStrategy =
  (strategy: TrickStrategy): TrickCommand =>
  (state) => {
    const isUsual = strategy === summaryOf({ ...state, strategy: null, end: null }).strategy;
    return { patch: { strategy: isUsual ? null : strategy, end: null } };
  };

export const endOn =
  (end: number): TrickCommand =>
  (state) => {
    const { noPlan } = summaryOf({ ...state, strategy: null, end });
    if (noPlan) throw new UserError(noPlanMessage(noPlan));
    return { patch: { strategy: null, end } };
  };

/** A plan that a finger beats opens on that finger's last round, playing. */
const judge =
  (plan: string): TrickCommand =>
  (state) => {
    const next = { ...state, plan };
    const legs = walkOf(next).length;
    const position = legs > 0 ? seek(next, locate(next, { round: [legs - 1, 0] })) : {};
    return { patch: { plan, draft: null, ...position }, playUntil: legs > 0 || undefined };
  };

/** An example is for its own grid and rules. */
export const showExample =
  (name: keyof typeof EXAMPLES): TrickCommand =>
  () => ({
    patch: {
      n: "3",
      holes: [],
      start: catalogue().usualStart,
      rules: "sgu",
      plan: EXAMPLES[name],
      draft: null,
    },
  });

export const receive: Puzzle<TrickState>["input"]["receive"] =
  ([source, second]) =>
  (state, stage) => {
    if (!source || second) throw new UserError(message("field.one-file"));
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
    commit: (text) => () => ({ patch: { start: parseNumber(text) } }),
  },
  end: {
    value: ({ end }) => end,
    commit: (text) => (text.trim() ? endOn(parseNumber(text)) : () => ({ patch: { end: null } })),
  },
};

/** Makes each change to the grid that leaves it whole. The last that does not is answered, with the picture at fault. */
export function painted(
  state: TrickState,
  pictures: number[],
  brush: "start" | "hole" | "fill",
): Partial<TrickState> {
  let { holes, start } = state;
  let reply = null;
  for (const picture of pictures) {
    const others = holes.filter((hole) => hole !== picture);
    const grid = {
      start: brush === "start" ? picture : start,
      holes:
        brush === "start"
          ? holes
          : brush === "fill"
            ? others
            : [...others, picture].sort((a, b) => a - b),
    };
    try {
      open(trial(state, grid));
      ({ holes, start } = grid);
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
  return { holes, start, reply };
}

export const setEditing =
  (isEditing: boolean): TrickCommand =>
  () => ({ patch: { isEditing }, playUntil: 0 });

export const resetGrid: TrickCommand = () => ({
  patch: { holes: [], start: catalogue().usualStart },
});
