// A scene with a hidden answer must not give it away. tests/page/my-lesson.spec.js checks the panels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { captionOf, gifRange } from "../../www/features/export/frames.ts";
import { sheetOf } from "../../www/features/print/sheet.ts";
import { openLesson, reveal } from "../../www/store/lessons/actions.ts";
import { Lab } from "./lab.js";

const asked = (link, question = "") => new Lab().do(openLesson(`${link}\n${question}\n= Secret.`));

/** Everything that the class can see, hear or get on paper, apart from the panels. */
function shownBy(lab) {
  const printed = ["handout", "worksheet"].map((kind) => sheetOf(lab.state, kind).items[0]);
  const paper = printed.flatMap(({ notes, picture }) => [...notes, picture.svg]);
  const description = lab.puzzle.view.description(lab.now);
  return [lab.sentence, description, lab.svg, captionOf(lab.state), ...paper].join("\n");
}

const VERDICTS = [
  ["#jumps?board=0:6&reach=4", /Impossible/],
  ["#jumps?board=0:2&goal=2:1", /Impossible/],
  ["#jumps?mode=play&board=0:6&reach=4&claim=1", /Impossible/],
  ["#jumps?mode=play&board=0:7&reach=4&claim=1", /It can be done/],
  ["#jumps?board=0:1,2:1", /no jump is needed/],
  ["#jumps?mode=play&board=0:2&game=L-2,R-1", /\bpar\b/i],
  ["#jumps?mode=check&answer=1+3+5", /Wrong/],
  ["#jumps?mode=check&answer=-4+-1+1+3+5", /Accepted/],
  ["#trick?mode=check&plan=3+1+3+7+9/5+2+4+6+8", /Accepted/],
  ["#trick?mode=check&plan=3+1+3+7+9/6+2+4+6+8", /round 2/],
  ["#trick?mode=play&role=magician&game=4+1", /round 1/],
  ["#trick?mode=play&role=magician&game=3+1+3+7+9/5+2+4+6+8", /fewest|fewer/],
];

test("a verdict waits for the answer, on screen, in exports and on paper", () => {
  for (const [link, verdict] of VERDICTS) {
    const own = new Lab(link);
    assert.match(own.sentence, verdict, link);
    const lab = asked(link);
    const before = shownBy(lab);
    assert.doesNotMatch(before, verdict, link);
    assert.equal(gifRange(lab.state), undefined, link);
    assert.equal(lab.press("PageDown").sentence, own.sentence, link);
    assert.equal(lab.svg, own.svg, link);
    assert.equal(shownBy(lab.press("PageUp", "PageUp")), before, link);
    assert.equal(new Lab().do(openLesson(`${link}\nWhy?`)).sentence, own.sentence, link);
  }
});

test("a right output looks just like a wrong one", () => {
  for (const [link, ...outputs] of [
    ["#jumps?mode=check&answer=", "-4+-1+1+3+5", "1+3+5", "x"],
    ["#trick?mode=check&plan=", "3+1+3+7+9/5+2+4+6+8", "3+1+3+7+9/6+2+4+6+8", "x"],
  ])
    assert.equal(new Set(outputs.map((output) => shownBy(asked(link + output)))).size, 1, link);
});

test("a goal that can be reached looks like one that cannot, with the board and the flag", () => {
  for (const pieces of [6, 7]) {
    const lab = asked(`#jumps?board=0:${pieces}&reach=4`, "Can it be done?");
    assert.deepEqual([lab.stacks, lab.track.hasTransport], [`0:${pieces}`, false]);
    assert.match(lab.sentence, /square 4/);
  }
});

test("a revealed verdict can be stepped through", () => {
  const lab = asked("#trick?mode=check&plan=3+1+3+7+9/6+2+4+6+8").do(reveal(true));
  const { position } = lab.track;
  assert.ok(lab.press("ArrowLeft").track.position < position);
  assert.equal(lab.press("ArrowRight").track.position, position);
  assert.ok(position > 0);
});

test("a slow replay shows the last step again, and changes nothing", () => {
  for (const link of ["#jumps?move=2", "#trick?round=1", "#jumps?mode=play&game=L-2"]) {
    const lab = asked(link).do(reveal(true));
    const { now, track } = lab;
    const { before, seconds } = lab.press("l").state.motion;
    const from = lab.puzzle.timeline.track(before).position;
    assert.equal(from, track.position - 1);
    assert.equal(seconds, 4 * track.seconds(from, track.position));
    assert.deepEqual([lab.now, lab.reply.text], [now, "Secret."]);
  }
  assert.equal(new Lab("#jumps").press("l").state.motion, null);
});

test("a map that the scene asks about is shown, unless it is the route to a goal", () => {
  for (const link of ["#jumps?show=map", "#trick?show=map"])
    assert.equal(asked(link).svg, new Lab(link).svg);
  const goal = "#jumps?board=0:7&reach=4";
  assert.equal(asked(`${goal}&show=map`).svg, asked(goal).svg);
});
