// Every link opens what a release recorded for it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Lab } from "./lab.js";

const linksIn = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8")).links;

/** The record has ranges, or a count for a long list. */
function samePictures(pictures, recorded) {
  if (typeof recorded !== "string") return pictures.length === recorded.count;
  const all = recorded
    .split(",")
    .filter(Boolean)
    .flatMap((range) => {
      const [from, to = from] = range.split("-").map(Number);
      return Array.from({ length: to - from + 1 }, (_, index) => from + index);
    });
  return pictures.join() === all.join();
}

/** The first release dropped the "x" of these plans, and judged what was left. */
const UNREADABLE = {
  verdict: "unreadable",
  atFault: false,
  round: 0,
  moves: 0,
  rounds: 0,
  remaining: "1-9",
  possible: "1",
};
const CORRECTED = {
  "#trick?mode=check&plan=3+1+x": UNREADABLE,
  "#trick?mode=play&role=magician&game=3+x": UNREADABLE,
};

function assertOpens({ link, ...recorded }) {
  const expected = { damaged: undefined, pastEnd: undefined, ...recorded, ...CORRECTED[link] };
  if (expected.on) expected.on = expected.on.split(",").sort().join();
  // A random spectator's walk is pinned in src/trick/finger.rs instead.
  if (expected.mode === "watch") delete expected.finger;

  const { facts } = new Lab(link);
  const actual = Object.fromEntries(Object.keys(expected).map((name) => [name, facts[name]]));
  for (const name of ["remaining", "possible", "picked"]) {
    if (name in expected && samePictures(facts[name], expected[name]))
      actual[name] = expected[name];
  }
  assert.deepEqual(actual, expected);
}

// jumps-lesson.test.js checks the first release's links to that lesson.
const isJumpsLesson = ({ puzzle, mode }) => puzzle === "jumps" && mode === "learn";
const records = [
  ...linksIn("released-links").filter((record) => !isJumpsLesson(record)),
  ...linksIn("released-links-2"),
  ...linksIn("released-links-3"),
];

for (const record of records) {
  test(`${record.link.slice(0, 100)} opens as it did`, () => assertOpens(record));
}
