import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { closeLadder, goToRung, ladders, openLadder, progressOf } from "../../www/base/ladder.ts";
import { receive } from "../../www/browser/paste.ts";
import { formatMessage, joinSentences, t } from "../../www/locales/words.ts";
import { choosePreset } from "../../www/puzzles/jumps/input.ts";
import { ladder as jumps } from "../../www/puzzles/jumps/ladder.ts";
import { everySizeOf, markOf, receivePlans, showSize } from "../../www/puzzles/trick/every-size.ts";
import { ladder as trick } from "../../www/puzzles/trick/ladder.ts";
import { execute } from "../../www/store/actions.ts";
import { commit } from "../../www/store/inputs.ts";
import { jumpsProgram, trickProgram } from "../contestants.js";
import { anyKey, assertSays, inOrder, Lab, opening, phrase } from "./lab.js";

const paste = (text) => receive([{ text }]);

/** Climbs as far as the program passes, with a reload from the link at each rung. */
function climb(ladder, program, fault, keys = "") {
  let lab = new Lab(`#${ladder.puzzle}?mode=check${keys}`);
  for (let rung = 1; ; rung++) {
    lab = new Lab(lab.send(goToRung(ladder, rung)).link);
    assert.equal(progressOf(ladder, lab.now).standing, "trying");
    lab.do(paste(program(ladder.text(lab.now), fault))).playOut();
    const { name, standing } = progressOf(ladder, lab.now);
    if (standing !== "passed") return [`${rung} ${name} ${standing}`, lab.sentence];
  }
}

const ACCEPTED = opening(phrase("check.accepted"));
const wrong = (...reasons) => opening(phrase("check.wrong"), ...reasons);
const wrongIn = (round, ...reasons) => opening(phrase("plan.wrong-in", { round }), ...reasons);

test("the ladder of Jumps passes a right program, and stops each faulty one at its rung", () => {
  for (const [fault, place, verdict] of [
    [undefined, "8 longest done", ACCEPTED],
    ["from-0", "2 example trying", wrong(phrase("answer.missing", { square: -4 }))],
    ["never-backs-up", "3 chain trying", wrong(phrase("slip.unfinished"))],
    ["from--39", "5 far-left trying", wrong(phrase("answer.missing", { square: -40 }))],
    ["to-10039", "6 far-right trying", wrong(phrase("answer.missing", { square: "10040" }))],
    ["32-bit-total", "7 heavy trying", wrong()],
    ["few-lines", "8 longest trying", wrong()],
  ]) {
    const [reached, sentence] = climb(jumps, jumpsProgram, fault);
    assert.equal(reached, place);
    assert.match(sentence, verdict);
  }
});

test("the trick's ladder does the same, under the rules in force", () => {
  for (const [fault, place, verdict, keys] of [
    [undefined, "8 largest done", ACCEPTED],
    ["empty-round", "1 smallest trying", wrongIn(1, phrase("plan.nothing-removed"))],
    ["even-first", "3 even trying", wrongIn(2, phrase("plan.finger-removed"))],
    ["byte-pictures", "5 medium trying", phrase("plan.no-such-picture", { picture: 0 })],
    ["neerc", "6 large trying", phrase("plan.moves-out-of-range", { moves: 301 })],
    ["neerc", "8 largest done", ACCEPTED, "&rules=neerc"],
  ]) {
    const [reached, sentence] = climb(trick, trickProgram, fault, keys);
    assert.equal(reached, place);
    assert.match(sentence, verdict);
  }
});

test("a right answer to another input is no pass", () => {
  const lab = new Lab("#jumps?mode=check").send(goToRung(jumps, 1));
  assert.equal(lab.link, "#jumps?mode=check&board=0:1&rung=1");
  lab.send(choosePreset("example")).do(paste("-4 -1 1 3 5"));
  assert.match(lab.sentence, ACCEPTED);
  assert.equal(progressOf(jumps, lab.now).standing, "away");
  const elsewhere = new Lab("#trick?mode=check&n=3&start=5&rung=2");
  assert.equal(progressOf(trick, elsewhere.now).standing, "away");
  assertSays(new Lab("#trick?mode=check&rung=9").notice, "link.damaged", { key: "rung" });
});

test("the ladder offers back an output that it replaces, if that is the user's own", () => {
  for (const [ladder, link] of [
    [jumps, "#jumps?mode=check&board=0:7&answer=1+2"],
    [jumps, "#jumps?mode=check&answer=1+2"],
    [trick, "#trick?mode=check&n=7&plan=7+49"],
  ]) {
    const lab = new Lab(link).send(openLadder(ladder));
    assert.equal(lab.notice, t("ladder.loss"), link);
    assert.equal(lab.do(lab.state.notice.offer.action).link, link);
  }
  const lab = new Lab("#jumps?mode=check").send(openLadder(jumps));
  assert.equal(lab.notice, "");
  assert.equal(lab.do(paste("0")).send(goToRung(jumps, 2)).notice, "");
});

test("the ladder opens where it was closed, with its output, and asks for no size", () => {
  const lab = new Lab("#trick?mode=check").send(goToRung(trick, 8));
  assert.equal(lab.sentence, joinSentences(t("plan.start-lead"), t("ladder.plan")));
  const { link } = lab.do(paste("100 1")).playOut();
  assert.equal(lab.send(closeLadder).send(openLadder(trick)).link, link);
});

test("a slip that explains the whole output is named with the verdict", () => {
  for (const [link, text, expected] of [
    ["#jumps?mode=check&rung=2", "2\n0 5\n3 3", wrong(phrase("slip.is-input"))],
    ["#jumps?mode=check", "6 9 11 13 15", wrong(phrase("slip.shifted", { by: 10 }))],
    [
      "#trick?mode=check",
      "3\n3 1 3 7 9\n5 2 4 6 8",
      inOrder(phrase("plan.nothing-removed"), phrase("slip.starts-with-n")),
    ],
    [
      "#trick?mode=check&n=5",
      "3 1 3 7 9\n5 2 4 6 8",
      inOrder(
        phrase("plan.moves-out-of-range", { moves: 3 }),
        phrase("plan.other-size", { likely: 3 }),
      ),
    ],
  ])
    assert.match(new Lab(link).do(paste(text)).sentence, expected);
});

function judgeAll(output) {
  const lab = new Lab("#trick?mode=check").send(receivePlans([{ name: "out", text: output }]));
  const sizes = (mark) =>
    everySizeOf(lab.now)
      .results.filter((result) => markOf(result) === mark)
      .map(({ size }) => size);
  return { lab, sizes };
}

test("all N are judged at once, anew under other rules, and one opens on the stage", () => {
  const { lab, sizes } = judgeAll(trickProgram(ladders().everySize, "neerc"));
  assert.deepEqual([sizes("right").length, sizes("wrong")[0], sizes("wrong").length], [49, 51, 50]);
  lab.send(showSize(everySizeOf(lab.now).results.find(({ size }) => size === 51)));
  assert.equal(lab.now.n, "51");
  assertSays(lab.sentence, "plan.moves-out-of-range", { moves: 301 });
  assert.doesNotMatch(lab.sharedLink, /plans=/);
  lab.send(() => ({ patch: { rules: "neerc" } }));
  assert.equal(sizes("right").length, 99);
});

test("a plan that cannot be told from its neighbours says so when it opens", () => {
  const { lab, sizes } = judgeAll(trickProgram("2\n3\n4\n5\n6", "unfinished"));
  assert.deepEqual(sizes("right"), []);
  const guess = everySizeOf(lab.now).results.find(({ isGuess }) => isGuess);
  assertSays(lab.send(showSize(guess)).notice, "all.guessed", { size: guess.size });
});

test("a link holds the output for all N under `plans`", () => {
  const { results } = everySizeOf(new Lab("#trick?mode=check&plans=3+4/5+2+3").now);
  assert.deepEqual([markOf(results[0]), results[1].code], ["right", "missing"]);
});

test("source code is answered wherever it is given, and changes nothing", () => {
  for (const [name, language] of [
    ["jumps.cpp", "C/C++"],
    ["trick.py", "Python"],
  ]) {
    const text = readFileSync(new URL(`../../programs/${name}`, import.meta.url), "utf8");
    const expected = anyKey(["source.for-output", "source.for-input"], { language });
    const cases = [
      ["#jumps?mode=check&answer=1&draft=2", receive([{ text }])],
      ["#jumps?mode=check&answer=1", receive([{ name, text }])],
      ["#jumps?mode=check&answer=1", receive([{ name: "SKO.IN", text }])],
      ["#trick?mode=check&plan=3+1&draft=4", receive([{ text }])],
      ["#trick?mode=check&plans=3+4", execute(receivePlans([{ name, text }]))],
    ];
    for (const [link, action] of cases) {
      const lab = new Lab(link).do(action);
      assert.match(lab.notice, expected, link);
      assert.equal(lab.link, link);
    }
    for (const [route, id] of Object.entries({ jumps: "board", trick: "plans" })) {
      const { pendingInputs } = new Lab(`#${route}?mode=check`).type(id, text).do(commit(id)).now;
      assert.equal(pendingInputs[id].text, text);
      assert.match(formatMessage(pendingInputs[id].error), expected, id);
    }
  }
});

test("a draft alone gets no verdict", () => {
  assertSays(new Lab("#jumps?mode=check&draft=-4+-1+1+3+5").sentence, "answer.start-lead");
  assertSays(new Lab("#trick?mode=check&draft=3+1+3+7+9/5+2+4+6+8").sentence, "plan.start-lead");
});

test("an output that mixes text and numbers is neither called right nor drawn", () => {
  for (const [route, text] of Object.entries({ jumps: "a 1 b 2", trick: "3 1 3 7 9\nx 5 y 2 4" })) {
    const [lab, bare] = [0, 1].map(() => new Lab(`#${route}?mode=check`));
    lab.do(paste(text));
    assert.match(
      lab.sentence,
      opening(phrase("check.unreadable"), phrase("flaw.mixed-line", { line: /\d/ })),
    );
    assert.equal(lab.svg, bare.svg);
    assert.equal(lab.puzzle.view.description(lab.now), bare.puzzle.view.description(bare.now));
  }
});

test("the verdict stays in words at every step of a failing walk", () => {
  const lab = new Lab("#trick?mode=check").do(paste("3 1 3 7 9\n6 2 4 6 8")).press("Home");
  const sentences = new Set();
  for (let stop = 0; stop <= lab.track.stops.count; stop++, lab.press("ArrowRight")) {
    assert.match(lab.sentence, wrongIn(2, phrase("plan.finger-removed", { picture: 2 })));
    sentences.add(lab.sentence);
  }
  assert.equal(sentences.size, lab.track.stops.count + 1);
});
