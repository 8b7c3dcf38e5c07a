// How an action says no, and the words for what the core reports.

import type { Message } from "../locales/words.ts";
import { formatMessage, message, messageFor, t } from "../locales/words.ts";
import type { Flaw, Note, ReadError, Refused } from "../wasm/invariant_lab.js";
import type { Sentence } from "./view.ts";

/** Thrown by an action, it leaves the state as it was and tells the user why. */
export class UserError extends Error {
  readonly reason: Message;
  readonly key?: string;

  /** @param key the link key at fault */
  constructor(reason: Message, key?: string) {
    super(JSON.stringify(reason));
    this.reason = reason;
    this.key = key;
  }
}

/** The refusal that was caught. Anything else is a bug, and is thrown on. */
export function asUserError(error: unknown) {
  if (error instanceof UserError) return error;
  throw error;
}

export function readErrorMessage({ line, fault }: ReadError) {
  const cause = messageFor(`read.${fault.kind}`, fault);
  return line ? message("read.at-line", { line, cause }) : message("read.whole", { cause });
}

export const noteMessage = (note: Note) =>
  note.kind === "outside-contest"
    ? message(`note.${note.rule}`)
    : messageFor(`note.${note.kind}`, note);

export const flawSentence = (flaw: Flaw): Sentence => ({
  lead: t(flaw.kind === "mixed-line" ? "check.unreadable" : "check.format"),
  text: formatMessage(messageFor(`flaw.${flaw.kind}`, flaw)),
  tone: "bad",
});

function causeMessage(cause: Refused["cause"]) {
  if (typeof cause === "string") return message(`refused.${cause}`);
  return "fault" in cause ? readErrorMessage(cause) : messageFor(`grid.${cause.kind}`, cause);
}

/** Calls the core, which throws its objections as data. */
export function callCore<T>(call: () => T) {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { key, cause } = thrown as Refused;
    throw new UserError(causeMessage(cause), key);
  }
}
