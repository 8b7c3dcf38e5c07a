// Texts that a user gives the page: typed, pasted or from a file.

import { excerpt, message } from "../locales/words.js";
import { asRefusal, Refusal } from "./refusal.js";

/** @import { Command } from "./puzzle.js" */

/** In what is typed or pasted, `/` stands for a line break. In a file it is only itself. @param {{ name?: string, text: string }} source */
export const linesOf = ({ name, text }) =>
  name === undefined ? text.replace(/\r\n?|\//g, "\n") : text;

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

/** @param {string} key of the text under judgement @param {string} draft @returns {Command<any>} */
export const editDraft = (key, draft) => (state) => ({
  patch: { draft: draft === (state[key] ?? "") ? null : draft },
});
