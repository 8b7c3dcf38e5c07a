// The error that a user's mistake raises, and the messages for the core's errors and notes.

import type { Message } from "../locales/words.ts";
import { formatMessage, message, messageFor, t } from "../locales/words.ts";
import type { Flaw, Note, ReadError, Refused } from "../wasm/invariant_lab.js";
import type { Sentence } from "./view.ts";

/** When an action throws this, the state stays as it was and the user is shown the reason. */
export class UserError extends Error {
  readonly reason: Message;
  readonly key?: string;

  /** `key` is the link key that holds the mistake, if there is one. */
  constructor(reason: Message, key?: string) {
    super(JSON.stringify(reason));
    this.reason = reason;
    this.key = key;
  }
}

/** Narrows a caught value to a `UserError`. Anything else is a bug, and is thrown again. */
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

/** Calls the core. It throws plain data for bad input, which this turns into a `UserError`. */
export function callCore<T>(call: () => T) {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { key, cause } = thrown as Refused;
    throw new UserError(causeMessage(cause), key);
  }
}
