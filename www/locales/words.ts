// Wording in the reader's language, and numbers as the page writes them.

import { en } from "./en/index.ts";
import { zh } from "./zh/index.ts";

export type Key = Exclude<keyof typeof en, "__proto__">;
export type Values = Record<string, unknown>;
/**
 * Words that are not yet in a language, so the state can hold them across a change of language.
 * A plain string is a user's own text.
 */
export type Message = { key: Key; values?: Values } | string;

export const LANGUAGES: Record<string, Record<Key, string>> = { en, zh };

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/** Smaller numbers have no separators. */
const LEAST_GROUPED = 10_000;

/** `Intl` is slow to start, and the first screen does without it. */
function languageOf(code: string) {
  let numbers: Intl.NumberFormat | undefined;
  let formOf: ((count: number) => number) | undefined;
  return {
    code,
    words: LANGUAGES[code] ?? en,
    format(number: number) {
      if (Math.abs(number) < LEAST_GROUPED) return String(number);
      numbers ??= new Intl.NumberFormat(code);
      return numbers.format(number);
    },
    formOf(count: number) {
      formOf ??= pluralForms(code);
      return formOf(count);
    },
  };
}

/** The index of the form that a number takes. */
function pluralForms(code: string) {
  const rules = new Intl.PluralRules(code);
  const used: string[] = rules.resolvedOptions().pluralCategories;
  const forms = PLURAL_ORDER.filter((form) => used.includes(form));
  return (count: number) => forms.indexOf(rules.select(count));
}

let language = languageOf("en");

/** The view calls this with the state's language before it words anything. */
export function setLanguage(code: string) {
  if (code !== language.code) language = languageOf(code);
}

/** Starts `Intl` ahead of the first large number, which would otherwise wait for it. */
export function prepareNumbers() {
  language.formOf(1);
  language.format(LEAST_GROUPED);
}

/** The first of the browser's languages that the page speaks. */
export function preferredLanguage(tags: readonly string[]) {
  const codes = tags.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/**
 * Fills in `{name}`, and `{name|one|other}` by the number, with a form for each of the language's
 * plural categories. Values are never read as a template.
 */
export function t(key: Key, values: Values = {}): string {
  const { words, formOf } = language;
  return words[key].replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, forms) => {
    const value = values[name];
    if (forms !== undefined) return forms.split("|")[formOf(Number(value))];
    if (typeof value === "number") return grouped(value);
    return value instanceof Object ? say(value as Message) : String(value);
  });
}

export const message = (key: Key, values?: Values): Message => ({ key, values });

export const say = (words: Message) =>
  typeof words === "string" ? words : t(words.key, words.values);

/** A count, with separators from five digits on. */
export const grouped = (number: number) => language.format(number).replace("-", "−");

/** A square or a picture. It has no separators, as it stands in lists. */
export const signed = (number: number) => String(number).replace("-", "−");

export const raised = (exponent: number) =>
  String(exponent).replace(/./g, (sign) => "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".charAt("-0123456789".indexOf(sign)));

/** Joins sentences as the language does, leaving out the absent ones. */
export const prose = (...parts: unknown[]) => parts.filter(Boolean).join(t("language.space"));

/** A user's text, short enough to quote. */
export const excerpt = (text: string) => (text.length > 30 ? `${text.slice(0, 30)}…` : text);
