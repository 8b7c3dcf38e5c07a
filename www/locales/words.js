// Wording in the reader's language, and numbers as the page writes them.

import { en } from "./en/index.js";
import { zh } from "./zh/index.js";

/** @typedef {Exclude<keyof typeof en, "__proto__">} Key */
/** @typedef {Record<string, unknown>} Values */
/**
 * Words that are not yet in a language, so the state can hold them across a change of language.
 * A plain string is a user's own text.
 * @typedef {{ key: Key, values?: Values } | string} Message
 */

/** @type {Record<string, Record<Key, string>>} */
export const LANGUAGES = { en, zh };

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/** Smaller numbers have no separators. */
const LEAST_GROUPED = 10_000;

/** `Intl` is slow to start, and the first screen does without it. @param {string} code */
function languageOf(code) {
  /** @type {Intl.NumberFormat | undefined} */
  let numbers;
  /** @type {((count: number) => number) | undefined} */
  let formOf;
  return {
    code,
    words: LANGUAGES[code] ?? en,
    format(/** @type {number} */ number) {
      if (Math.abs(number) < LEAST_GROUPED) return String(number);
      numbers ??= new Intl.NumberFormat(code);
      return numbers.format(number);
    },
    formOf(/** @type {number} */ count) {
      formOf ??= pluralForms(code);
      return formOf(count);
    },
  };
}

/** The index of the form that a number takes. @param {string} code */
function pluralForms(code) {
  const rules = new Intl.PluralRules(code);
  /** @type {string[]} */
  const used = rules.resolvedOptions().pluralCategories;
  const forms = PLURAL_ORDER.filter((form) => used.includes(form));
  return (/** @type {number} */ count) => forms.indexOf(rules.select(count));
}

let language = languageOf("en");

/** The view calls this with the state's language before it words anything. @param {string} code */
export function setLanguage(code) {
  if (code !== language.code) language = languageOf(code);
}

/** Starts `Intl` ahead of the first large number, which would otherwise wait for it. */
export function prepareNumbers() {
  language.formOf(1);
  language.format(LEAST_GROUPED);
}

/** The first of the browser's languages that the page speaks. @param {readonly string[]} tags */
export function preferredLanguage(tags) {
  const codes = tags.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/**
 * Fills in `{name}`, and `{name|one|other}` by the number, with a form for each of the language's
 * plural categories. Values are never read as a template.
 * @param {Key} key
 * @param {Values} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const { words, formOf } = language;
  return words[key].replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, forms) => {
    const value = values[name];
    if (forms !== undefined) return forms.split("|")[formOf(Number(value))];
    if (typeof value === "number") return grouped(value);
    return value instanceof Object ? say(/** @type {Message} */ (value)) : String(value);
  });
}

/** @param {Key} key @param {Values} [values] @returns {Message} */
export const message = (key, values) => ({ key, values });

/** @param {Message} words */
export const say = (words) => (typeof words === "string" ? words : t(words.key, words.values));

/** A count, with separators from five digits on. @param {number} number */
export const grouped = (number) => language.format(number).replace("-", "−");

/** A square or a picture. It has no separators, as it stands in lists. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** @param {number} exponent */
export const raised = (exponent) =>
  String(exponent).replace(/./g, (sign) => "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".charAt("-0123456789".indexOf(sign)));

/** Joins sentences as the language does, leaving out the absent ones. @param {unknown[]} parts */
export const prose = (...parts) => parts.filter(Boolean).join(t("language.space"));

/** A user's text, short enough to quote. @param {string} text */
export const excerpt = (text) => (text.length > 30 ? `${text.slice(0, 30)}…` : text);
