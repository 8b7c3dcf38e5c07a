import assert from "node:assert/strict";
import { test } from "node:test";
import { joinSentences, t } from "../../www/locales/words.ts";
import { claimImpossible, deal, startOver } from "../../www/puzzles/jumps/game.ts";
import { chooseTool, dropGoal } from "../../www/puzzles/jumps/input.ts";
import { footnote } from "../../www/puzzles/jumps/sentences.ts";
import { assertContains, assertSays, inOrder, Lab, phrase } from "./lab.js";

const POSSIBLE = "#jumps?mode=play&board=0:2&goal=-2:1,1:1";
const IMPOSSIBLE = "#jumps?mode=play&board=0:2&goal=2:1";

test("a goal is set by text, by a square or on the stage, and replaces the last", () => {
  const lab = new Lab("#jumps?mode=play&board=0:2");
  assert.equal(lab.enter("goal", "2 / -2 1 / 1 1").link, POSSIBLE);
  assert.equal(lab.enter("reach", "−3").link, "#jumps?mode=play&board=0:2&reach=-3");
  lab.send(chooseTool("add", "goal")).tapSquares(2).send(chooseTool("jump"));
  assert.equal(lab.link, IMPOSSIBLE);
  assert.equal(lab.send(dropGoal).link, "#jumps?mode=play&board=0:2");
});

test("a goal that cannot be used is refused, and the last one stays", () => {
  const lab = new Lab(POSSIBLE).enter("goal", "1\n0 x").enter("reach", "5000000");
  assertSays(lab.errorOf("goal"), "read.at-line", {
    line: 2,
    cause: phrase("read.not-a-number", { found: "x" }),
  });
  assertContains(lab.errorOf("reach"), "1,000,000");
  assert.equal(lab.link, POSSIBLE);
});

test("a goal is reached, even past a final board", () => {
  const lab = new Lab(POSSIBLE).tapSquares(0).press("1", "2");
  assert.equal(lab.sentence, joinSentences(t("play.reached-lead"), t("play.at-par", { moves: 2 })));
  const onward = new Lab("#jumps?mode=play&board=2:1&goal=0:1,1:1");
  assertSays(onward.sentence, "play.start-lead");
  assertSays(onward.tapSquares(2).press("1").sentence, "play.reached-lead");
  const far = new Lab("#jumps?mode=play&board=0:2&reach=1").tapSquares(0).press("1", "2");
  assertSays(far.sentence, "play.reached-lead");
});

test("a wrong claim is answered with a route", () => {
  const lab = new Lab(POSSIBLE).send(claimImpossible);
  assertContains(lab.sentence, joinSentences(t("play.possible-lead"), t("play.possible")));
  assert.equal(lab.playOut().stacks, "-2:1,1:1");
  assertSays(lab.sentence, "play.possible-in", { moves: 2 });
  assert.equal(lab.link, `${POSSIBLE}&game=F&claim=1&helped=2`);
  assert.equal(lab.press("Undo").link, `${POSSIBLE}&helped=2`);
});

test("a right claim is answered with the proof, which an undo or a new start takes away", () => {
  const lab = new Lab(IMPOSSIBLE).send(claimImpossible);
  assertSays(lab.sentence, "proof.goal-heavier", { square: 2 });
  assert.ok(lab.picture.texts.includes(t("proof.theirs")));
  assert.equal(lab.link, `${IMPOSSIBLE}&claim=1`);
  assert.equal(new Lab(lab.link).press("Undo").link, IMPOSSIBLE);
  assert.equal(lab.send(startOver).link, IMPOSSIBLE);

  const far = new Lab("#jumps?mode=play&board=0:5&reach=4").send(claimImpossible);
  assertSays(far.sentence, "proof.too-far", { square: 4 });
  assertSays(far.sentence, "proof.furthest", { furthest: 3 });
});

test("the decision is exact, however small the difference", () => {
  const lab = new Lab("#jumps?mode=play&board=5000:1&goal=-5000:1,5000:1").send(claimImpossible);
  assertSays(lab.sentence, "proof.goal-heavier", { square: -5000 });
});

test("the first hint is to compare the weights; the next gives a jump, or the proof", () => {
  const [possible, impossible] = [POSSIBLE, IMPOSSIBLE].map((link) => new Lab(link));
  assert.equal(possible.sentence, impossible.sentence);
  for (const lab of [possible, impossible])
    assertSays(lab.press("h").sentence, "play.hint-weights");
  assert.equal(possible.link, `${POSSIBLE}&hints=1&show=invariant`);
  assertSays(possible.press("h").sentence, "play.hint", { jump: "0 → −2, −1" });
  assertSays(impossible.press("h").sentence, "proof.lead");
});

test("random goals are sometimes impossible, and sometimes not", () => {
  for (const kind of ["board", "reach"]) {
    const leads = Array.from({ length: 20 }, (_, seed) => {
      const lab = new Lab("#jumps?mode=play").send(deal("easy", kind, seed), claimImpossible);
      return lab.puzzle.view.sentence(lab.now).lead;
    });
    assert.deepEqual(new Set(leads), new Set([t("proof.lead"), t("play.possible-lead")]));
  }
});

test("Watch plays the shortest route to a goal, or shows why there is none", () => {
  const lab = new Lab("#jumps?board=0:5,3:3&goal=-4:1,-1:1,1:1,3:1,5:1");
  assert.equal(lab.track.end, 9);
  assertSays(lab.press("End").sentence, "play.reached-lead");
  assertSays(new Lab("#jumps?board=0:2&goal=2:1").sentence, "proof.lead");
  assert.match(new Lab("#jumps?board=0:5&reach=3").press("End").stacks, /3:1$/);
  const back = new Lab("#jumps?board=-2:33333333,0:1,2:33333333&goal=0:100000000");
  assert.equal(back.press("End").stacks, "0:100000000");
});

test("where two weights print alike, the first hint says which is heavier, and why", () => {
  for (const [keys, heavier, square] of [
    ["board=0:1,60:1&goal=1:1,60:1", "play.the-goal", "1"],
    ["board=-30:1,5:1&goal=5:1", "play.the-board", "−30"],
    ["board=0:1,58:1,59:1&reach=60", "play.the-board", "0"],
    [
      `board=${Array.from({ length: 15 }, (_, at) => `${2 * at - 29}:1`)}&reach=0`,
      "play.the-flag",
      "0",
    ],
  ]) {
    const { sentence } = new Lab(`#jumps?mode=play&${keys}`).press("h");
    assertSays(sentence, "play.hint-alike", { heavier: t(heavier), square });
  }
});

test("a weight is printed with its own digits", () => {
  const printed = (board) => footnote(new Lab(`#jumps?board=${board}&show=invariant`).now);
  assert.match(printed("0:1,1:1,25:1"), inOrder(/≈ 167763\.618 /, phrase("weight.exactly")));
  assert.match(printed("-40:1"), inOrder(/≈ 4\.37013 × 10⁻⁹ /, phrase("weight.exactly")));
});
