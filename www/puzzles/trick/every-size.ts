// Judges one long output that holds a plan for every N.

import type { Source } from "../../base/command.ts";
import { asUserError, callCore } from "../../base/errors.ts";
import { onlySource, outputOf } from "../../base/texts.ts";
import type { Message } from "../../locales/words.ts";
import { message } from "../../locales/words.ts";
import type { SizeResult } from "../../wasm/invariant_lab.js";
import { judgeEverySize } from "../../wasm/invariant_lab.js";
import { contestGrid } from "./program.ts";
import type { TrickCommand, TrickState } from "./schema.ts";

type Judged = { results: SizeResult[]; error?: Message };

/** The latest result is cached, because judging 99 plans is too slow for every change of state. */
let last: Judged & Partial<TrickState> = { results: [] };

export function everySizeOf({ plans, rules }: TrickState): Judged {
  if (plans === null) return { results: [] };
  if (last.plans === plans && last.rules === rules) return last;
  try {
    last = { plans, rules, results: callCore(() => judgeEverySize(plans, rules)) };
  } catch (error) {
    last = { plans, rules, results: [], error: asUserError(error).reason };
  }
  return last;
}

export const markOf = ({ code, isGuess }: SizeResult): "right" | "wrong" | "unsure" =>
  isGuess ? "unsure" : code ? "wrong" : "right";

export const receivePlans =
  (sources: Source[]): TrickCommand =>
  () => ({ patch: { plans: outputOf(onlySource(sources)) } });

/** Opens the plan for one N in Check. */
export const showSize =
  ({ size, text, isGuess }: SizeResult): TrickCommand =>
  () => ({
    patch: { ...contestGrid(size), plan: text, draft: null, origin: "test" },
    notes: isGuess ? [message("all.guessed", { size })] : [],
    dialog: null,
  });
