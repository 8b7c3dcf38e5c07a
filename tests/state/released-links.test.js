// Every link opens what the first release recorded for it. The lessons' links are in their own tests.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { languageOf, onStage, themeOf } from "../../www/app/state.js";
import { isOn } from "../../www/app/switches.js";
import * as jumps from "../../www/jumps/model.js";
import * as strip from "../../www/jumps/picture.js";
import { stepSize } from "../../www/jumps/track.js";
import * as trick from "../../www/trick/model.js";
import * as grid from "../../www/trick/picture.js";
import { Lab } from "./lab.js";

const { links } = JSON.parse(readFileSync("tests/fixtures/released-links.json", "utf8"));

function switchesOn(now, usually) {
  const names = ["invariant", "steps", "result", "remaining", ...Object.keys(usually)];
  return names.filter((name) => isOn(now, name, usually[name]));
}

function boardFact(link) {
  const pairs = link === "0:0" ? [] : link.split(",");
  return pairs.length > 30
    ? { squares: pairs.length, first: pairs[0], last: pairs.at(-1) }
    : pairs.join();
}

function jumpsFacts({ now, track, paper }) {
  const summary = jumps.summaryOf(now);
  const { centre, across } = strip.viewOn(now, paper);
  const on = now.mode === "check" ? [] : switchesOn(now, strip.switchesOf(now));
  return {
    start: boardFact(jumps.textOf(now, "board")),
    pieces: boardFact(jumps.apply(now, "branch").board),
    ...{ move: track.position, total: track.end, by: stepSize(now), centre, across },
    ...{ strategy: summary.strategy, tool: now.tool, square: now.square },
    follow: now.follow || now.view === null,
    // The invariant now brings its bars along.
    on: on.filter((name) => name !== "bars" || now.show.includes("bars")),
    verdict: summary.verdict && (summary.code ?? "accepted"),
    text: now.draft ?? now.answer ?? "",
  };
}

/** The record has ranges, or a count for a long list. The page tells the count and the first few. */
function samePictures({ first, count }, recorded) {
  if (typeof recorded !== "string") return count === recorded.count;
  const all = recorded
    .split(",")
    .filter(Boolean)
    .flatMap((range) => {
      const [from, to = from] = range.split("-").map(Number);
      return Array.from({ length: to - from + 1 }, (_, index) => from + index);
    });
  return count === all.length && first.every((picture, index) => picture === all[index]);
}

function trickFacts({ now, track, paper }, recorded) {
  const summary = trick.summaryOf(now);
  const { moment, remaining, possible, finger } = trick.snapshotAt(now, track.position);
  const sets = { remaining, possible, picked: { first: now.picked, count: now.picked.length } };
  const [zoom, ...middle] = grid.viewed(now, paper, { pan: [0, 0] }).view ?? [1];
  return {
    ...{ n: Number(now.n), rules: now.rules, strategy: summary.strategy, by: now.by },
    ...{ round: moment.rounds, moves: moment.moves, atFault: moment.atFault },
    ...{ rounds: summary.completed, last: summary.verdict?.last, k: summary.nextMoves },
    ...{ fingers: now.fingers, seed: now.seed, walk: now.walk, role: now.role, zoom, middle },
    ...Object.fromEntries(
      Object.entries(sets).map(([name, set]) => [
        name,
        name in recorded && samePictures(set, recorded[name]) ? recorded[name] : set,
      ]),
    ),
    // src/trick/finger.rs pins the walk of a seed.
    finger: now.mode === "watch" ? recorded.finger : finger,
    on: switchesOn(now, grid.switchesOf(now)),
    verdict: summary.verdict && (summary.code ?? "accepted"),
    text: now.draft ?? now.plan ?? "",
  };
}

function factsOf(recorded) {
  const lab = new Lab(recorded.link);
  const { state, now } = lab;
  const keyOf = (kind) => state.notice?.lines.find(({ key }) => key === kind)?.values.key;
  const facts = {
    ...{ link: recorded.link, puzzle: state.page, mode: now.mode, speed: now.speed },
    ...{ lang: languageOf(state), theme: themeOf(state), draft: now.draft !== null },
    layout: state.looks.present ? "present" : state.looks.embed ? "embed" : "full",
    damaged: keyOf("link.damaged"),
    pastEnd: keyOf("link.past-end"),
    refused: state.notice?.lines[0].key.split(".")[0],
    redo: onStage(state).history.future.length > 0,
    ...(state.page === "jumps" ? jumpsFacts(lab) : trickFacts(lab, recorded)),
  };
  return { ...facts, on: facts.on.toSorted().join() };
}

/** The release dropped the "x" of these plans, and judged what was left. */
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

for (const released of links.filter(({ mode }) => mode !== "learn")) {
  const recorded = { ...released, ...CORRECTED[released.link] };
  test(`${recorded.link.slice(0, 100)} opens as it did`, () => {
    const facts = factsOf(recorded);
    const expected = {
      damaged: undefined,
      pastEnd: undefined,
      ...recorded,
      on: recorded.on.split(",").sort().join(),
    };
    assert.deepEqual(
      Object.fromEntries(Object.keys(expected).map((name) => [name, facts[name]])),
      expected,
    );
  });
}
