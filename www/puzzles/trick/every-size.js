// One output that holds a plan for every N.

import { askCore, asRefusal, Refusal } from "../../base/refusal.js";
import { outputOf } from "../../base/texts.js";
import { message } from "../../locales/words.js";
import { judgeEverySize } from "../../wasm/invariant_lab.js";
import { contestGrid } from "./program.js";

/** @import { Message } from "../../locales/words.js" */
/** @import { SizeResult } from "../../wasm/invariant_lab.js" */
/** @import { TrickCommand } from "./games.js" */
/** @import { TrickState } from "./schema.js" */

/** @typedef {{ results: SizeResult[], error?: Message }} Judged */

/** Judging 99 plans is too slow to repeat at every change of state. @type {Judged & Partial<TrickState>} */
let last = { results: [] };

/** @param {TrickState} state @returns {Judged} */
export function everySizeOf({ plans, rules }) {
  if (plans === null) return { results: [] };
  if (last.plans === plans && last.rules === rules) return last;
  try {
    last = { plans, rules, results: askCore(() => judgeEverySize(plans, rules)) };
  } catch (error) {
    last = { plans, rules, results: [], error: asRefusal(error).reason };
  }
  return last;
}

/** @param {SizeResult} result @returns {"right" | "wrong" | "unsure"} */
export const markOf = ({ code, isGuess }) => (isGuess ? "unsure" : code ? "wrong" : "right");

/** @param {{ name?: string, text: string }[]} sources @returns {TrickCommand} */
export const receivePlans =
  ([source, second]) =>
  () => {
    if (!source || second) throw new Refusal(message("field.one-file"));
    return { patch: { plans: outputOf(source) } };
  };

/** Opens one N's plan as an ordinary Check. @param {SizeResult} result @returns {TrickCommand} */
export const showSize =
  ({ size, text, isGuess }) =>
  () => ({
    patch: { ...contestGrid(size), plan: text, draft: null },
    notes: isGuess ? [message("all.guessed", { size })] : [],
    dialog: null,
  });
