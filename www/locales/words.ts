// Translation, and the formatting of numbers.

import { en } from "./en/index.ts";
import { zh } from "./zh/index.ts";

export type Key = Exclude<keyof typeof en, "__proto__">;

/** The names in a text's `{name}` and `{name|one|other}`. */
type Placeholders<Text> = Text extends `${string}{${infer Inside}}${infer Rest}`
  ? (Inside extends `${infer Name}|${string}` ? Name : Inside) | Placeholders<Rest>
  : never;

/** The keys whose text names no values but those of `Values`. */
export type KeyFor<Values> = {
  [K in Key]: Placeholders<(typeof en)[K]> extends keyof Values ? K : never;
}[Key];

export type PlainKey = KeyFor<object>;

/** The values that a key's English text names. So a misspelt or missing one fails to compile. */
type ValuesOf<K extends Key> = Record<Placeholders<(typeof en)[K]>, number | Message | undefined>;
type ValuesArgument<K extends Key> = [K] extends [PlainKey]
  ? [values?: object]
  : [values: ValuesOf<K>];

/**
 * Words that are not yet in a language, so that the state can hold them across a change of language.
 * A plain string is a user's own text.
 */
export type Message = { key: Key; values?: Record<string, unknown> } | string;

export const LANGUAGES: Record<string, Record<Key, string>> = { en, zh };

export const hasWords = (key: string): key is Key => Object.hasOwn(en, key);

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/** Smaller numbers have no separators. */
const LEAST_GROUPED = 10_000;

/** `Intl` is slow to start and the first screen does not need it, so it is created on first use. */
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

/** Makes a function that gives the index of the plural form for a number. */
function pluralForms(code: string) {
  const rules = new Intl.PluralRules(code);
  const used: string[] = rules.resolvedOptions().pluralCategories;
  const forms = PLURAL_ORDER.filter((form) => used.includes(form));
  return (count: number) => forms.indexOf(rules.select(count));
}

let language = languageOf("en");

/** The shell calls this with the state's language before each rendering. */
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
 * Puts a message into the page's language. `{name}` takes a value, and `{name|one|other}` picks the
 * plural form for a number. Values are never read as a template.
 */
export function formatMessage(words: Message): string {
  if (typeof words === "string") return words;
  return language.words[words.key].replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, forms) => {
    const value = words.values?.[name];
    if (forms !== undefined) return forms.split("|")[language.formOf(Number(value))];
    if (typeof value === "number") return formatCount(value);
    return value instanceof Object ? formatMessage(value as Message) : String(value);
  });
}

export const message = <K extends Key>(key: K, ...[values]: ValuesArgument<K>): Message => ({
  key,
  values: values as Record<string, unknown>,
});

export const t = <K extends Key>(key: K, ...values: ValuesArgument<K>) =>
  formatMessage(message(key, ...values));

/** Data from the core names its case in a `kind` or, if it is a verdict, in a `code`. */
type Tagged<Tag extends string> = { kind: Tag } | { code: Tag };

/** Those cases of `Data` that have a text under `PREFIX.kind`, and every value that it names. */
type Worded<Prefix extends string, Data> =
  Data extends Tagged<infer Kind>
    ? `${Prefix}.${Kind}` extends infer K extends Key
      ? Data & ValuesOf<K>
      : never
    : never;

/** The message for data from the core, such as a fault. The key ends in the name of its case, and its fields are the values. */
export const messageFor = <Prefix extends string, Data extends Tagged<string>>(
  key: `${Prefix}.${string}`,
  data: Data & NoInfer<Worded<Prefix, Data>>,
): Message => ({ key: key as Key, values: data });

/** Formats a count, with separators from five digits on. */
export const formatCount = (number: number) => language.format(number).replace("-", "−");

/** Formats the number of a square or a picture. It has no separators, because it often stands in a list. */
export const formatInteger = (number: number) => String(number).replace("-", "−");

export const superscript = (exponent: number) =>
  String(exponent).replace(/./g, (sign) => "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".charAt("-0123456789".indexOf(sign)));

/** Joins sentences as the language does, leaving out the absent ones. */
export const joinSentences = (...parts: unknown[]) =>
  parts.filter(Boolean).join(t("language.space"));

/** Cuts a user's text short enough to quote in a message. */
export const excerpt = (text: string) => (text.length > 30 ? `${text.slice(0, 30)}…` : text);
