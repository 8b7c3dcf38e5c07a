// Words for what the core's readers report.

import { t } from "./words.js";

/** @import { Flaw, Note, ReadError } from "./wasm/invariant_lab.js" */

/**
 * The message for a text that the core could not read. Anything else is thrown on.
 * @param {unknown} thrown
 */
export function readErrorText(thrown) {
  if (!(thrown instanceof Object && "fault" in thrown)) throw thrown;
  const { line, fault } = /** @type {ReadError} */ (thrown);
  const cause = t(`read.${fault.kind}`, fault);
  return line ? t("read.at-line", { line, cause }) : t("read.whole", { cause });
}

/** @param {Note} note */
export function noteText(note) {
  return note.kind === "outside-contest" ? t(`note.${note.rule}`) : t(`note.${note.kind}`, note);
}

/** @param {Flaw} flaw */
export const flawText = (flaw) => t(`flaw.${flaw.kind}`, flaw);
