// Wording in the reader's language, and numbers as the page writes them.

import { en } from "./locales/en.js";
import { zh } from "./locales/zh.js";

/** @typedef {keyof typeof en} Key */
/** @typedef {Record<string, unknown>} Values */

/** @type {Record<string, Record<Key, string>>} */
export const LANGUAGES = { en, zh };

let language = "en";
let numbers = new Intl.NumberFormat(language);

/** @param {string} code */
export function setLanguage(code) {
  language = code;
  numbers = new Intl.NumberFormat(code, { useGrouping: "min2" });
  document.documentElement.lang = t("language.tag");
}

export function browserLanguage() {
  const codes = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** The language that the header's button switches to. */
export function nextLanguage() {
  const codes = Object.keys(LANGUAGES);
  return codes[(codes.indexOf(language) + 1) % codes.length] ?? "en";
}

/**
 * Fills in `{name}`, and `{name|one|many}` by the number. Values are never read as a template.
 * @param {Key} key
 * @param {Values} [values]
 */
export function t(key, values = {}) {
  const template = (LANGUAGES[language] ?? en)[key];
  return template.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
    const value = values[name];
    if (one !== undefined) return value === 1 ? one : many;
    return typeof value === "number" ? grouped(value) : String(value);
  });
}

/** A count, with separators from five digits on. @param {number} number */
export const grouped = (number) => numbers.format(number).replace("-", "−");

/** A square or a picture. It has no separators, as it stands in lists. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** @param {number} exponent */
export const raised = (exponent) =>
  String(exponent).replace(/./g, (sign) => "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".charAt("-0123456789".indexOf(sign)));

/** A whole number as a person types it or copies it from the page. @param {string} text */
export function typedInteger(text) {
  const plain = text
    .replace(/[⁰¹²³⁴-⁹]+/, "^$&")
    .normalize("NFKC")
    .trim()
    .replace("−", "-");
  const [, digits = "1", exponent] = plain.match(/^(?:(\d+)e|10\^)(\d{1,2})$/i) ?? [];
  if (exponent) return Number(`${digits}e${exponent}`);
  const isWhole = /^-?(\d+|\d{1,3}([, ]\d{3})+)$/.test(plain);
  return isWhole ? Number(plain.replace(/[, ]/g, "")) : undefined;
}

/** Joins sentences as the language does, leaving out the absent ones. @param {unknown[]} parts */
export const prose = (...parts) => parts.filter(Boolean).join(t("language.space"));
