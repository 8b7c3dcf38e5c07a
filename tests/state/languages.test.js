import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES } from "../../www/locales/words.js";

const { en } = LANGUAGES;
const valuesIn = (text) => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();

function sourcesIn(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => readFileSync(`${folder}/${name}`, "utf8")).join("\n");
}

test("every language has every key, with the same values in it", () => {
  const folders = readdirSync("www/locales").filter((name) => !name.endsWith(".js"));
  assert.deepEqual(Object.keys(LANGUAGES).sort(), folders.sort());
  for (const words of Object.values(LANGUAGES)) {
    assert.deepEqual(Object.keys(words).sort(), Object.keys(en).sort());
    for (const key in en) assert.deepEqual(valuesIn(words[key]), valuesIn(en[key]), key);
  }
});

test("a choice by number has a form for each of the language's plural categories", () => {
  for (const [code, words] of Object.entries(LANGUAGES)) {
    const { pluralCategories } = new Intl.PluralRules(code).resolvedOptions();
    for (const [key, text] of Object.entries(words))
      for (const [, forms] of text.matchAll(/\{\w+\|([^}]*)\}/g))
        assert.equal(forms.split("|").length, pluralCategories.length, `${code}: ${key}`);
  }
});

test("no key stands in two files, where one would hide the other", () => {
  for (const code in LANGUAGES) {
    const keys = sourcesIn(`www/locales/${code}`, /\.js$/).match(/^ {2}"[^"]+":/gm);
    assert.equal(keys.length, Object.keys(en).length, code);
  }
});

test("no key is unused", () => {
  const page = sourcesIn("www", /^(?!wasm|locales.\w+\W\w).*\.jsx?$|^locales.words/);
  const core = sourcesIn("src", /\.rs$/) + sourcesIn("www/wasm", /lab\.d\.ts$/);
  // A key may be built from a template and a name that stands by itself in the page or in the core.
  const templates = [...page.matchAll(/`((?:[\w.-]|\$\{[^}]*\})+)`/g)]
    .map(([, template]) => template.split(/\$\{[^}]*\}/))
    .filter((parts) => parts.join("").includes("."))
    .map((parts) => new RegExp(`^${parts.join("([\\w-]*)").replaceAll(".", "\\.")}$`));
  const names = new Set(`${page}${core}`.match(/(?<=")[\w-]*(?=")|(?<= )\w+(?=:)/g));
  const isName = (name) =>
    /^\d*$/.test(name) ||
    [...name].some((_, at) => names.has(name.slice(0, at)) && names.has(name.slice(at)));
  const isUsed = (key) =>
    page.includes(`"${key}"`) ||
    templates.some((template) => key.match(template)?.slice(1).every(isName));
  assert.deepEqual(
    Object.keys(en).filter((key) => !isUsed(key)),
    [],
  );
});
