// What every schema must keep to, for the puzzles and for the variations that lesson steps make of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fieldForKey, fieldsOf } from "../../www/base/schema.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { answer, goOn, openLesson, turnScene } from "../../www/store/lessons/actions.ts";
import { linkOf } from "../../www/store/link.ts";
import { Lab } from "./lab.js";

const entries = Object.values(PUZZLES);
const stepsOf = ({ lesson }) => lesson?.scenes.map(({ puzzle }) => puzzle) ?? [];
const keysOf = (puzzle) =>
  fieldsOf(puzzle).flatMap(([name, { codec, key = name }]) => (codec ? [key] : []));

test("a field stands below those that reset it", () => {
  for (const puzzle of entries.flatMap((entry) => [entry.puzzle, ...stepsOf(entry)])) {
    const above = [];
    for (const [name, { resetBy = [] }] of fieldsOf(puzzle)) {
      for (const cause of resetBy)
        assert.ok(above.includes(cause), `${puzzle.name}: ${name} must stand below ${cause}`);
      above.push(name);
    }
  }
});

test("every link key is in the manual", () => {
  const ofSchemas = entries.flatMap((entry) => {
    const added = stepsOf(entry)
      .flatMap(keysOf)
      .filter((key) => !fieldForKey(entry.puzzle, key));
    return [...keysOf(entry.puzzle), ...added.map((key) => `try-${key}`)];
  });
  // A lesson writes keys of its own, for the scene, the answer and the part of the argument.
  const argued = new Lab("#trick?mode=learn&step=odd").do(answer("dark"), goOn);
  const written = new Lab().do(openLesson("#jumps\n#trick"), turnScene(1));
  const ofLessons = [argued, written].flatMap(({ state }) => Object.keys(linkOf(state).keys));
  const keys = new Set([...ofSchemas, ...ofLessons, ...Object.keys(argued.state.display)]);
  assert.ok(keys.has("try-part") && keys.has("scene"));

  const manual = readFileSync("docs/links.md", "utf8");
  const isNamed = (key) => manual.includes(`\`${key}\``);
  const isOwnKey = (key) => ofSchemas.includes(key.replace("try-", ""));
  assert.deepEqual(
    [...keys].filter((key) => !isNamed(key) && !(key.startsWith("try-") && isOwnKey(key))),
    [],
  );
});
