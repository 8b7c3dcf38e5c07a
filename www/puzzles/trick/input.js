// The grid, the rules and the plan: from a menu, from text, or painted on the stage.

import { catalogue, typedNumber } from "../../base/core.js";
import { asRefusal, Refusal } from "../../base/refusal.js";
import { outputOf } from "../../base/texts.js";
import { message } from "../../locales/words.js";
import { receivePlans } from "./every-size.js";
import { movesBox } from "./games.js";
import { locate, open, summaryOf, walkOf } from "./model.js";
import { noPlanMessage } from "./sentences.js";
import { seek } from "./track.js";

/** @import { Puzzle } from "../../base/puzzle.js" */
/** @import { TrickStrategy } from "../../wasm/invariant_lab.js" */
/** @import { TrickCommand } from "./games.js" */
/** @import { TrickState } from "./schema.js" */

/** Plans for N = 3 under SGU's limits, to try Check without one of your own. */
export const EXAMPLES = {
  right: "3 1 3 7 9\n5 2 4 6 8",
  removed: "3 1 3 7 9\n6 2 4 6 8",
  stuck: "4 2 4 6 8\n5 1 3 7 9",
};

/** The state with another grid, and with nothing on it that needs the old one. @param {TrickState} state @param {Partial<TrickState>} grid @returns {TrickState} */
const trial = (state, grid) => ({ ...state, ...grid, end: null, walk: "", game: "" });

/** @param {string} text @returns {TrickCommand} */
export const resize = (text) => (state) => ({
  patch: { n: summaryOf(trial(state, { n: text, holes: [], start: catalogue().usualStart })).size },
});

/** @param {TrickStrategy} strategy @returns {TrickCommand} */
export const chooseStrategy = (strategy) => (state) => {
  const isUsual = strategy === summaryOf({ ...state, strategy: null, end: null }).strategy;
  return { patch: { strategy: isUsual ? null : strategy, end: null } };
};

/** @param {number} end @returns {TrickCommand} */
export const endOn = (end) => (state) => {
  const { noPlan } = summaryOf({ ...state, strategy: null, end });
  if (noPlan) throw new Refusal(noPlanMessage(noPlan));
  return { patch: { strategy: null, end } };
};

/** A plan that a finger beats opens on that finger's last round, playing. @param {string} plan @returns {TrickCommand} */
const judge = (plan) => (state) => {
  const next = { ...state, plan };
  const legs = walkOf(next).length;
  const position = legs > 0 ? seek(next, locate(next, { round: [legs - 1, 0] })) : {};
  return { patch: { plan, draft: null, ...position }, plays: legs > 0 || undefined };
};

/** An example is for its own grid and rules. @param {keyof typeof EXAMPLES} name @returns {TrickCommand} */
export const showExample = (name) => () => ({
  patch: {
    n: "3",
    holes: [],
    start: catalogue().usualStart,
    rules: "sgu",
    plan: EXAMPLES[name],
    draft: null,
  },
});

/** @type {Puzzle<TrickState>["receive"]} */
export const receive =
  ([source, second]) =>
  (state, stage) => {
    if (!source || second) throw new Refusal(message("field.one-file"));
    if (state.mode !== "check") throw new Refusal(message("plan.paste-in-check"));
    return judge(outputOf(source))(state, stage);
  };

/** @type {Puzzle<TrickState>["boxes"]} */
export const boxes = {
  k: movesBox,
  plans: { waits: true, value: ({ plans }) => plans, commit: (text) => receivePlans([{ text }]) },
  size: { value: ({ n }) => n, commit: resize },
  start: {
    value: ({ start }) => start,
    commit: (text) => () => ({ patch: { start: typedNumber(text) } }),
  },
  end: {
    value: ({ end }) => end,
    commit: (text) => (text.trim() ? endOn(typedNumber(text)) : () => ({ patch: { end: null } })),
  },
};

/**
 * Makes each change to the grid that leaves it whole. The last that does not is answered, with the picture at fault.
 * @param {TrickState} state
 * @param {number[]} pictures
 * @param {"start" | "hole" | "fill"} brush
 * @returns {Partial<TrickState>}
 */
export function painted(state, pictures, brush) {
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
      const { reason } = asRefusal(error);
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

/** @param {boolean} isEditing @returns {TrickCommand} */
export const setEditing = (isEditing) => () => ({ patch: { isEditing }, plays: 0 });

/** @type {TrickCommand} */
export const resetGrid = () => ({ patch: { holes: [], start: catalogue().usualStart } });
