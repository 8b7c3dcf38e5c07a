// Texts that a user gives the page: typed, pasted or from a file.

import { excerpt, message } from "../locales/words.ts";
import { sourceLanguage } from "../wasm/invariant_lab.js";
import type { Command, Source } from "./command.ts";
import { asUserError, UserError } from "./errors.ts";
import type { CheckState } from "./ladder.ts";
import type { Fields } from "./schema.ts";

/** This many characters are enough to tell whether a text is source code. */
const SOURCE_START = 30_000;

/** In what is typed or pasted, `/` stands for a line break. In a file it is only itself. */
export const linesOf = ({ name, text }: Source) =>
  name === undefined ? text.replace(/\r\n?|\//g, "\n") : text;

/** If `text` is source code, this says what to paste instead. */
export function sourceCodeMessage(text: string, wanted: "input" | "output") {
  const language = sourceLanguage(text.slice(0, SOURCE_START));
  return language ? message(`source.for-${wanted}`, { language }) : undefined;
}

export function refuseSourceCode(text: string, wanted: "input" | "output") {
  const reason = sourceCodeMessage(text, wanted);
  if (reason) throw new UserError(reason);
}

/** Reads a source as a program's output. Source code is refused. */
export function outputOf(source: Source) {
  refuseSourceCode(source.text, "output");
  return linesOf(source);
}

/** The one source of a paste or a drop that can use no more than one. */
export function onlySource([source, second]: Source[]) {
  if (!source || second) throw new UserError(message("field.one-file"));
  return source;
}

/** Reads a source with `read`, and adds the file's name to any error. */
export function fromSource<T>(source: Source, read: (text: string) => T) {
  try {
    return read(linesOf(source));
  } catch (error) {
    const { reason } = asUserError(error);
    const name = source.name && excerpt(source.name);
    throw new UserError(name ? message("field.in-file", { name, reason }) : reason);
  }
}

/**
 * Changes the text in Check's field. `key` names the field that holds the text last judged.
 * Keystrokes in a row are one undo step, while a paste or Clear is a step of its own.
 */
export const editOutput =
  (key: "answer" | "plan", draft: string, isKeystroke?: boolean): Command<CheckState & Fields> =>
  (state) => ({
    patch: { draft: draft === (state[key] ?? "") ? null : draft },
    merge: isKeystroke && state.draft !== null ? "stroke" : undefined,
  });
