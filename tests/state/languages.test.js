import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { test } from "node:test";
import { isStringLiteral, isTemplateExpression, isTypeNode } from "typescript/ast/is";
import { API } from "typescript/sync";
import { LANGUAGES } from "../../www/locales/words.ts";

const { en } = LANGUAGES;
const valuesIn = (text) => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();

function sourcesIn(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => readFileSync(`${folder}/${name}`, "utf8")).join("\n");
}

test("every language has every key, with the same values in it", () => {
  const folders = readdirSync("www/locales").filter((name) => !name.endsWith(".ts"));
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
    const keys = sourcesIn(`www/locales/${code}`, /\.ts$/).match(/^ {2}"[^"]+":/gm);
    assert.equal(keys.length, Object.keys(en).length, code);
  }
});

/**
 * Every string that the page's code can make from a literal or a template, as the type checker
 * sees it. A key is often built from a name, as in `mode.${mode}`, and only its type lists them all.
 */
function stringsInPage() {
  const api = new API({ cwd: process.cwd() });
  try {
    const snapshot = api.createSnapshot({ openProjects: [resolve("tsconfig.json")] });
    const [{ program, checker }] = snapshot.getProjects();
    const valuesOf = (node) => {
      const type = checker.getTypeAtLocation(node);
      const bound = checker.getBaseConstraintOfType(type) ?? type;
      return (bound.isUnionType() ? bound.getTypes() : [bound]).map(({ value }) => value);
    };
    const strings = new Set();
    const visit = (node) => {
      if (isStringLiteral(node)) strings.add(node.text);
      if (isTemplateExpression(node)) for (const value of valuesOf(node)) strings.add(value);
      // A key that only a type mentions is never shown.
      if (!isTypeNode(node)) node.forEachChild(visit);
    };
    for (const file of program.getSourceFileNames()) {
      const isCode = /^www\/(?!wasm\/|locales\/\w+\/)/.test(relative(".", file));
      if (isCode) visit(program.getSourceFile(file));
    }
    return strings;
  } finally {
    api.close();
  }
}

test("no key is unused", () => {
  const strings = stringsInPage();
  assert.deepEqual(
    Object.keys(en).filter((key) => !strings.has(key)),
    [],
  );
});
