// How an action says no, and the words for what the core reports.

import { message, t } from "../locales/words.js";

/** @import { Message } from "../locales/words.js" */
/** @import { Flaw, Note, ReadError, Refused } from "../wasm/invariant_lab.js" */
/** @import { Sentence } from "./puzzle.js" */

/** Thrown by an action, it leaves the state as it was and tells the user why. */
export class Refusal extends Error {
  /** @param {Message} reason @param {string} [key] the link key at fault */
  constructor(reason, key) {
    super(JSON.stringify(reason));
    this.reason = reason;
    this.key = key;
  }
}

/** The refusal that was caught. Anything else is a bug, and is thrown on. @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {ReadError} error */
export function readErrorMessage({ line, fault }) {
  const cause = message(`read.${fault.kind}`, fault);
  return line ? message("read.at-line", { line, cause }) : message("read.whole", { cause });
}

/** @param {Note} note */
export const noteMessage = (note) =>
  note.kind === "outside-contest"
    ? message(`note.${note.rule}`)
    : message(`note.${note.kind}`, note);

/** @param {Flaw} flaw @returns {Sentence} */
export const flawSentence = (flaw) => ({
  lead: t(flaw.kind === "mixed-line" ? "check.unreadable" : "check.format"),
  text: t(`flaw.${flaw.kind}`, flaw),
  tone: "bad",
});

/** @param {Refused["cause"]} cause */
function causeMessage(cause) {
  if (typeof cause === "string") return message(`refused.${cause}`);
  return "fault" in cause ? readErrorMessage(cause) : message(`grid.${cause.kind}`, cause);
}

/**
 * Calls the core, which throws its objections as data.
 * @template T
 * @param {() => T} call
 */
export function askCore(call) {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { key, cause } = /** @type {Refused} */ (thrown);
    throw new Refusal(causeMessage(cause), key);
  }
}
