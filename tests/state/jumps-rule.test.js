// What Watch shows and says of the rule in progress, of the finish, and of the method's work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { captionOf } from "../../www/features/export/frames.ts";
import { t } from "../../www/locales/words.ts";
import { modelOf, snapshotOf, summaryOf } from "../../www/puzzles/jumps/model.ts";
import { openLesson } from "../../www/store/lessons/actions.ts";
import { seek } from "../../www/store/player.ts";
import { readSvg } from "../picture.js";
import { assertContains, Lab, randomOf } from "./lab.js";

const listed = (piles) => piles.map(({ square, count }) => `${square}:${count}`).join();
const arrowsOf = ({ shapes }) => shapes.filter(({ kind, dashed }) => kind === "path" && dashed);

test("the headline says what the jump did, and the rule comes second with its progress", () => {
  const { puzzle, now, picture } = new Lab("#jumps?move=1");
  const { text, progress } = puzzle.view.sentence(now);
  assert.equal(text, t("jumps.does-left", { a: "−2", b: "−1", c: "0" }));
  assert.deepEqual(progress, {
    name: t("rule.unload", { p: "0" }),
    part: 1,
    parts: 3,
    text: t("rule.ahead", { left: "−2", right: "2" }),
  });
  assert.equal(listed(picture.striped), "-2:1,-1:1,0:2");
  assert.deepEqual(picture.ghosts, [2]);
});

test("a rule moves only its striped pieces, and they end in its outlines", () => {
  const random = randomOf(1);
  for (let trial = 0; trial < 12; trial++) {
    const board = [0, 1, 2].map((square) => `${square}:${2 + random.below(5)}`).join();
    const lab = new Lab(`#jumps?board=${board}&view=1,15&follow=0`);
    let frames = [];
    for (let move = 1; move < lab.track.end; move++) {
      const { piles, striped, ghosts } = lab.do(seek(move)).picture;
      const stripedOn = (at) => striped.find(({ square }) => square === at)?.count ?? 0;
      const plain = piles.map(({ square, count }) => ({
        square,
        count: count - stripedOn(square),
      }));
      frames.push({ plain: listed(plain.filter(({ count }) => count)), stripedOn, ghosts });
      if (!snapshotOf(lab.now).ruleUse.isOver) continue;
      for (const frame of frames) {
        const unfilled = striped.filter(({ square, count }) => frame.stripedOn(square) < count);
        assert.equal(frame.plain, frames.at(-1).plain, `${board}, move ${move}`);
        assert.deepEqual(
          frame.ghosts,
          Array.from(unfilled, ({ square }) => square),
        );
      }
      frames = [];
    }
  }
});

test("two coins fly side by side and land as one, and a jump left is the reverse", () => {
  for (const [link, expected] of [
    ["#jumps?board=0:1,1:1", ["two", "joined", "one"]],
    ["#jumps?board=0:1&goal=-2:1,-1:1", ["one", "joined", "two"]],
  ]) {
    const { puzzle, now, surface, state } = new Lab(link).press("ArrowRight");
    const seen = [0.25, 0.5, 0.75].map((fraction) => {
      const svg = puzzle.view.draw({ state: now, before: state.motion.before, fraction, surface });
      const [left, right] = readSvg(svg).striped;
      return left.x === right.x ? "one" : right.x - left.x < left.width ? "joined" : "two";
    });
    assert.deepEqual(seen, expected, link);
  }
});

test("a solution ends on its answer, marked and without arrows, in exports too", () => {
  for (const link of ["#jumps", "#jumps?strategy=shortest", "#jumps?show=map"]) {
    const lab = new Lab(link).press("End");
    const headline = t("jumps.answer-lead", { squares: "−4, −1, 1, 3, 5" });
    assert.equal(lab.puzzle.view.sentence(lab.now).lead, headline);
    assertContains(captionOf(lab.state), headline);
    assert.deepEqual(lab.picture.answer, [-4, -1, 1, 3, 5]);
    assert.deepEqual([arrowsOf(lab.picture), lab.picture.striped], [[], []]);
    assert.deepEqual(lab.press("ArrowLeft").picture.answer, []);
  }
  assert.deepEqual(new Lab("#jumps?mode=play&board=0:2&game=F").picture.answer, [-2, 1]);
});

test("an answer that is hidden, or still to be judged, is not marked", () => {
  assert.deepEqual(new Lab("#jumps?mode=check&board=0:1").picture.answer, []);
  const lab = new Lab().do(openLesson("#jumps?move=11\nIs it final?\n= Yes."));
  assert.deepEqual(lab.picture.answer, []);
  assert.equal(lab.press("PageDown").picture.answer.length, 5);
});

test("the method's work is counted, from a queue and from a stack", () => {
  for (const [squares, ...expected] of [
    [1, 40, 488, 19_160, 46],
    [100, 43, 3726, 879_070, 179],
    [10_000, 43, 271_026, 85_474_570, 15_029],
  ]) {
    const board = Array.from({ length: squares }, (_, square) => `${square} 100000000`);
    const { now } = new Lab().paste(board.join("\n"));
    const { passes, towers, rules } = summaryOf(now).cost;
    const stack = modelOf(now).towerStack();
    assert.deepEqual([passes, towers, stack.lower(1000) + stack.lower(1e9), rules], expected);
  }
  const { pieces } = summaryOf(new Lab("#jumps?preset=largest").now).cost;
  assert.deepEqual(
    [0, 1, 10, 43].map((pass) => pieces[pass]),
    [1e12, 500_050_009_984, 985_422_406, 20_036],
  );
  assert.equal(summaryOf(new Lab("#jumps?strategy=shortest").now).cost, undefined);
});
