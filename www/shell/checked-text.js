// The field of Check mode, for an answer or a plan.

import { readErrorText } from "../reading-words.js";
import { t } from "../words.js";
import { TextField } from "./text-field.js";

/** @import { Link } from "../links/link.js" */

/** @type {Map<string, { over: string | undefined, field: TextField }>} Each key's last field. */
const lastFields = new Map();

/**
 * @param {Link} link
 * @param {"answer" | "plan"} key
 * @param {string} placeholder
 * @param {(text: string) => Promise<unknown>} accept throws the core's `ReadError`
 * @param {unknown} [error] what reading the link's text threw
 */
export function checkedField(link, key, placeholder, accept, error) {
  const linked = link.get(key);
  const last = lastFields.get(key);
  // What is being typed outlives a change of board, N or language.
  const text = last && last.over === linked ? last.field.text : (linked ?? "");
  const words = { label: t(`check.${key}`), action: t("check.button") };
  const field = new TextField({ id: key, ...words, placeholder, text, accept });
  if (error) field.showError(readErrorText(error));
  lastFields.set(key, { over: linked, field });
  return field;
}
