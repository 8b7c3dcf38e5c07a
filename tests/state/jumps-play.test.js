import assert from "node:assert/strict";
import { test } from "node:test";
import { gesture } from "../../www/browser/gestures.ts";
import { joinSentences, t } from "../../www/locales/words.ts";
import { branch, deal, finish, makeJump } from "../../www/puzzles/jumps/game.ts";
import { chooseTool, clearPieces } from "../../www/puzzles/jumps/input.ts";
import { summaryOf } from "../../www/puzzles/jumps/model.ts";
import { switchMode } from "../../www/store/navigation.ts";
import { assertContains, assertSays, Lab, opening, phrase } from "./lab.js";

function carry(lab, from, to) {
  const { picture } = lab;
  return lab.drag(picture.coinAt(from), picture.squareAt(to));
}

const illegal = (jump, square) =>
  joinSentences(t("play.illegal", { jump }), t("play.empty", { square }));

test("a square offers its jumps, and an illegal one says why not", () => {
  const lab = new Lab("#jumps?mode=play&board=0:2").tapSquares(0).press("3");
  assert.equal(lab.sentence, illegal("0, 1 → 2", 1));
  assert.equal(lab.stacks, "0:2");
  assert.equal(lab.press("1", "2").stacks, "-2:1,1:1");
  assertSays(lab.sentence, "play.at-par", { moves: 2 });
});

test("a game is played by keys, undone, redone, reloaded and finished", () => {
  const first = new Lab("#jumps?mode=play&board=0:2").press("ArrowRight", "1", "1");
  assert.equal(first.stacks, "-2:2,-1:2");
  first.press("Undo", "Undo", "Redo");
  assert.equal(first.link, "#jumps?mode=play&board=0:2&game=L-2&square=0");
  const lab = first.reloaded();
  assert.equal(lab.stacks, "-2:1,-1:1,0:1");
  lab.press("Redo").send(finish).playOut();
  const overPar = t("play.over-par", { moves: 4, over: 2, par: 2 });
  assertContains(lab.sentence, joinSentences(overPar, t("play.with-moves", { moves: 2 })));
  const linked = new Lab("#jumps?mode=play&board=0:2&game=L-2x2,R-2,R-1");
  assert.equal(linked.sentence, joinSentences(t("jumps.final-lead"), overPar));
});

test("another move in an undone one's place shows the new board", () => {
  const lab = new Lab("#jumps?mode=play&board=0:1,1:1&game=L-2&square=0").press("Undo", "3");
  assert.equal(lab.stacks, "2:1");
  assertSays(lab.sentence, "play.at-par");
});

test("following the hints takes par moves, and the hints are counted", () => {
  const lab = new Lab("#jumps?mode=play");
  for (let move = 0; move < 9; move++) {
    assert.match(
      lab.press("h", "h").sentence,
      opening(phrase("play.hint-lead"), phrase("play.hint")),
    );
    lab.send(makeJump(lab.now.preview));
  }
  assert.equal(
    lab.sentence,
    joinSentences(
      t("jumps.final-lead"),
      t("play.helped-par", { moves: 9 }),
      t("play.with-hints", { hints: 9 }),
    ),
  );
  assert.equal(new Lab(lab.sharedLink).sentence, lab.sentence);
});

test("moves that the page made still count after an undo", () => {
  const lab = new Lab("#jumps?mode=play&board=0:2").send(finish).playOut().press("Undo");
  assert.equal(lab.link, "#jumps?mode=play&board=0:2&helped=2");
  lab.tapSquares(0).press("1", "2");
  assertSays(lab.sentence, "play.helped-par");
  assertSays(lab.sentence, "play.with-moves", { moves: 2 });
});

test("a hint brings its jump into view", () => {
  for (const view of ["", "&view=0,12&follow=0", "&view=0,12"]) {
    const lab = new Lab(`#jumps?mode=play&board=0:1,500:2${view}`).press("h");
    assertContains(lab.sentence, "500 → 498, 499");
    assert.deepEqual(lab.picture.ghosts, [498, 499], view);
  }
});

test("pieces are added and removed under a pointer that stays put", () => {
  const lab = new Lab("#jumps?mode=play&board=0:1").send(chooseTool("add"));
  const { square } = lab.picture.squares.at(-1);
  const place = lab.picture.squareAt(square);
  for (const count of [1, 2, 3]) assert.equal(lab.tap(place).stacks, `0:1,${square}:${count}`);
  assert.equal(lab.send(chooseTool("remove")).tapSquares(0).stacks, `${square}:3`);
  assert.deepEqual(lab.picture.squareAt(square).x, place.x);
  assert.equal(lab.press("ArrowRight", "ArrowUp").stacks, `1:1,${square}:3`);
});

test("Clear empties the board or the goal that is being edited, in one undo step", () => {
  const lab = new Lab("#jumps?mode=play").send(chooseTool("remove"), clearPieces);
  assert.equal(lab.stacks, "");
  assert.equal(lab.tapSquares(1).stacks, "1:1");
  assert.equal(lab.press("Undo", "Undo").stacks, "0:5,3:3");
  const goal = new Lab("#jumps?mode=play&goal=1:2,4:1").send(
    chooseTool("add", "goal"),
    clearPieces,
  );
  assert.deepEqual([goal.now.goal, goal.now.board], ["0:0", null]);
  assert.equal(goal.press("Undo").now.goal, "1:2,4:1");
});

test("a random board goes in the link as a board", () => {
  const lab = new Lab("#jumps?mode=play").send(deal("hard", "final", 109));
  assert.match(lab.link, /^#jumps\?mode=play&board=\d+:\d+(,\d+:\d+)*$/);
  assert.ok(summaryOf(lab.now).par >= 14);
});

test("a click far outside the strip writes no link that cannot be read", () => {
  for (const tool of ["remove", "jump"]) {
    const lab = new Lab(
      `#jumps?mode=play&board=-1000000:1,1000000:1&tool=${tool}&view=2500000,3000000&follow=0`,
    );
    for (const x of [1, 640, 1279]) {
      lab.tap({ x, y: 300 }).press("ArrowRight");
      assert.equal(new Lab(lab.link).notice, "", lab.link);
    }
  }
});

test("a lifted coin shows a ghost wherever a legal jump lands", () => {
  const lab = new Lab("#jumps?mode=play&board=0:2,1:1");
  lab.do(gesture(({ grab }) => grab({ ...lab.picture.coinAt(0) })));
  assert.deepEqual(lab.picture.ghosts, [-2, -1, 2]);
});

test("a dropped coin jumps, goes back, or says why it cannot", () => {
  const DROPS = [
    [-2, "-2:1,-1:1,0:1,1:1", t("jumps.lead-one", { name: t("jumps.jump-left") })],
    [-1, "-2:1,-1:1,0:1,1:1", t("jumps.lead-one", { name: t("jumps.jump-left") })],
    [2, "0:1,2:1", t("jumps.final-lead")],
    [0, "0:2,1:1", t("play.start-lead")],
    [1, "0:2,1:1", illegal("−1, 0 → 1", -1)],
    [3, "0:2,1:1", t("drag.too-far-lead")],
  ];
  for (const [square, stacks, sentence] of DROPS) {
    const lab = carry(new Lab("#jumps?mode=play&board=0:2,1:1"), 0, square);
    assert.equal(lab.stacks, stacks);
    assertContains(lab.sentence, sentence);
  }
});

test("a jump made in Watch carries on from that board in Play", () => {
  const lab = carry(new Lab("#jumps?move=2"), 3, 1);
  assert.equal(lab.link, "#jumps?mode=play&board=-2:1,0:3,1:1,3:3&game=L1");
  assert.equal(lab.stacks, "-2:1,0:3,1:2,2:1,3:2");
  assert.equal(lab.press("Undo").stacks, "-2:1,0:3,1:1,3:3");
  for (const square of [3, 4, 6])
    assert.equal(carry(new Lab("#jumps?move=2"), 3, square).link, "#jumps?move=2");
});

test("a game in Play is an undo away after a jump in Watch", () => {
  const lab = new Lab("#jumps?mode=play&game=L-2").do(switchMode("watch"));
  assert.equal(carry(lab, 3, 1).now.game, "L1");
  assert.equal(lab.press("Undo", "Undo").now.game, "L-2");
});

test("a board in Watch that is past the input's limits says so, and stays", () => {
  const link = "#jumps?board=-1000000:5&move=1";
  for (const lab of [carry(new Lab(link), -1_000_000, -1_000_001), new Lab(link).send(branch())]) {
    assertSays(lab.notice, "read.square-out-of-range");
    assert.equal(lab.link, link);
  }
});
