// The rule of docs/architecture.md: a folder of the page imports only from the folders below it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

/** From the top down. */
const LAYERS = [
  "shell",
  "features",
  "puzzles",
  "ui",
  "browser",
  "store",
  "base",
  "locales",
  "wasm",
];

/** Every import within www/, type-only ones too, as the two paths cut into their folders. */
const imports = readdirSync("www", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.[jt]sx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(`www/${file}`, "utf8").matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)].map(
      ([, path]) => [file, posix.join(posix.dirname(file), path)].map((end) => end.split("/")),
    ),
  )
  .filter(([, to]) => to[0] !== "..");

const listed = (pairs) => pairs.map(([from, to]) => `${from.join("/")} imports ${to.join("/")}`);

test("the imports that are checked reach every layer, and nothing else", () => {
  assert.deepEqual(new Set(imports.flat().map(([folder]) => folder)), new Set(LAYERS));
});

test("no import runs upwards", () => {
  const upwards = imports.filter(([from, to]) => LAYERS.indexOf(to[0]) < LAYERS.indexOf(from[0]));
  assert.deepEqual(listed(upwards), []);
});

test("neither puzzle imports the other, or the list of both", () => {
  const puzzleOf = (path) => (path[0] === "puzzles" && path.length > 2 ? path[1] : undefined);
  const crossing = imports.filter(([from, to]) => {
    const isList = to[0] === "puzzles" && to[1].startsWith("index.");
    return puzzleOf(from) && (isList || (puzzleOf(to) && puzzleOf(to) !== puzzleOf(from)));
  });
  assert.deepEqual(listed(crossing), []);
});

test("no sentence, view, picture or export asks whether an answer is hidden", () => {
  const askers = [...new Set(imports.map(([from]) => from.join("/")))].filter(
    (file) =>
      !file.startsWith("base/") &&
      /isVerdictHidden|"verdict"\)/.test(readFileSync(`www/${file}`, "utf8")),
  );
  assert.deepEqual(
    askers.filter((file) => !/\/(model|games)\.ts$/.test(file)),
    [],
  );
});
