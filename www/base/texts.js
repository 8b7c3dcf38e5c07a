// Texts that a user gives the page: typed, pasted or from a file.

import { excerpt, message } from "../locales/words.js";
import { sourceLanguage } from "../wasm/invariant_lab.js";
import { asRefusal, Refusal } from "./refusal.js";

/** @import { Command } from "./puzzle.js" */

/** A program shows its language well within this many characters. */
const SOURCE_START = 30_000;

/** In what is typed or pasted, `/` stands for a line break. In a file it is only itself. @param {{ name?: string, text: string }} source */
export const linesOf = ({ name, text }) =>
  name === undefined ? text.replace(/\r\n?|\//g, "\n") : text;

/** What to paste instead, if `text` is a program. @param {string} text @param {"input" | "output"} wanted */
export function sourceCodeMessage(text, wanted) {
  const language = sourceLanguage(text.slice(0, SOURCE_START));
  return language ? message(`source.for-${wanted}`, { language }) : undefined;
}

/** @param {string} text @param {"input" | "output"} wanted */
export function refuseSourceCode(text, wanted) {
  const reason = sourceCodeMessage(text, wanted);
  if (reason) throw new Refusal(reason);
}

/** The lines that a program printed. @param {{ name?: string, text: string }} source */
export function outputOf(source) {
  refuseSourceCode(source.text, "output");
  return linesOf(source);
}

/** Reads a source, and names its file in a refusal. @template T @param {{ name?: string, text: string }} source @param {(text: string) => T} read */
export function fromSource(source, read) {
  try {
    return read(linesOf(source));
  } catch (error) {
    const { reason } = asRefusal(error);
    const name = source.name && excerpt(source.name);
    throw new Refusal(name ? message("field.in-file", { name, reason }) : reason);
  }
}

/**
 * Keystrokes make one step to undo between them. A paste or Clear is a step of its own.
 * @param {string} key of the text under judgement
 * @param {string} draft
 * @param {boolean} [isKeystroke]
 * @returns {Command<any>}
 */
export const editDraft = (key, draft, isKeystroke) => (state) => ({
  patch: { draft: draft === (state[key] ?? "") ? null : draft },
  joins: isKeystroke && state.draft !== null ? "stroke" : undefined,
});
