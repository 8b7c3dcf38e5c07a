import assert from "node:assert/strict";
import { test } from "node:test";
import { toggle } from "../../www/base/switches.ts";
import { chooseStrategy } from "../../www/puzzles/trick/input.ts";
import { planText } from "../../www/puzzles/trick/model.ts";
import { seek } from "../../www/store/player.ts";
import { assertContains, Lab } from "./lab.js";

const rings = (lab) => lab.pictures(({ ring }) => ring);
const standing = (lab) => lab.pictures(({ raised }) => raised);

test("a round is two steps: the positions spread, then pictures go", () => {
  const lab = new Lab("#trick");
  assert.deepEqual(rings(lab), [1]);
  assertContains(lab.press("ArrowRight").sentence, "Which can go?");
  assert.deepEqual(rings(lab), [1, 3, 5, 8, 10, 12, 13, 15, 17, 20, 22, 25, 27, 32]);
  assert.equal(standing(lab).length, 36);
  assertContains(lab.press("ArrowRight").sentence, "Too far");
  assert.deepEqual(
    lab.pictures(({ round, raised }) => round === "R1" && !raised),
    [18, 23, 24, 28, 29, 30, 33, 34, 35, 36],
  );
  assertContains(lab.press("ArrowRight", "ArrowRight").sentence, "Wrong colour");
  assert.deepEqual(standing(lab.press("End")), [1]);
  const { cells } = lab.picture;
  assert.equal(new Set(cells.map(({ round, fill }) => `${round} ${fill}`)).size, 8);
  assert.equal(new Set(cells.map(({ fill }) => fill)).size, 8);
});

test("inside a round the positions spread and then blink", () => {
  const lab = new Lab("#trick?n=3&strategy=fewest&by=move");
  assert.deepEqual(rings(lab.press("ArrowRight")), [2, 4]);
  assert.deepEqual(rings(lab.press("ArrowRight")), [1, 3, 5, 7]);
  assert.deepEqual(rings(lab.press("ArrowRight")), [2, 4, 6, 8]);
  assertContains(lab.link, "round=0&moves=3");
});

test("the switches show the sum, the chessboard, the map and the numbers", () => {
  const lab = new Lab("#trick?round=3");
  const colours = () => new Set(lab.picture.cells.slice(0, 2).map(({ fill }) => fill)).size;
  assert.equal(colours(), 1);
  assertContains(lab.puzzle.exports.footnote(lab.press("i").now), "6 + 7 + 9 = 22, even");
  assert.equal(colours(), 2);
  assert.ok(lab.press("Home").picture.texts.includes("36"));
  assert.ok(!lab.send(toggle("numbers", true)).picture.texts.includes("36"));
  assert.equal(lab.send(toggle("map")).picture.cells[1].round, "R7");
});

test("a bad N stays in its box, with the reason", () => {
  const lab = new Lab("#trick").enter("size", "101");
  assertContains(lab.errorOf("size"), "N must be from 2 to 100, found 101");
  assert.equal(lab.now.pendingInputs.size.text, "101");
  assert.equal(lab.picture.cells.length, 36);
});

test("the plan follows the strategy and the rules", () => {
  const lab = new Lab("#trick?n=3").send(chooseStrategy("fewest"));
  assert.equal(planText(lab.now), "3 1 3 7 9\n5 2 4 6 8\n");
  assert.equal(planText(new Lab(`${lab.link}&rules=neerc`).now), "7 1 3 7 9\n9 2 4 6 8\n");
});

test("the trick ends on a clicked picture, with every spectator on it", () => {
  const lab = new Lab("#trick?fingers=30").tapPictures(8);
  assert.equal(lab.link, "#trick?end=8&fingers=30");
  assert.ok(lab.press("ArrowRight").pictures(({ fingers }) => fingers).length > 3);
  assert.deepEqual(standing(lab.press("End")), [8]);
  assert.equal(lab.picture.cells[7].fingers, 30);
});

test("where the odd K run out, the page says so with the numbers", () => {
  for (const lab of [new Lab("#trick?n=62&end=3844"), new Lab("#trick?n=62").tapPictures(3844)])
    assert.match(lab.notice, /No plan ends on picture 3844\..* 12\d moves.* 11\d odd K/);
});

test("a round's colour never changes once it is drawn", () => {
  const floors = (lab) => lab.picture.cells.map(({ raised, floor }) => !raised && floor);
  const assertKept = (pictures) => {
    for (const [index, later] of pictures.slice(1).entries())
      for (const [cell, colour] of pictures[index].entries())
        if (colour) assert.equal(later[cell], colour);
    assert.ok(new Set(pictures.at(-1)).size >= pictures.length);
  };
  const watched = new Lab("#trick");
  const ends = [1, 2, 3, 4, 5, 6, 7].map(watched.track.counter.position);
  assertKept(ends.map((end) => floors(watched.do(seek(end)))));

  // One picture to a round is far more rounds than any of the page's own plans takes.
  const game = new Lab("#trick?mode=play&role=magician&n=4");
  const played = [16, 15, 12, 14, 11, 8, 13, 10, 7, 4].map((picture) => {
    const [row, column] = [Math.floor((picture - 1) / 4), (picture - 1) % 4];
    const made = game.now.game.split("\n").map((line) => Number(line.split(" ")[0]));
    const total = made.reduce((sum, moves) => sum + moves, 0);
    const k = 10 + 2 * picture + ((total + row + column + 1) % 2);
    game.enter("k", String(k)).tapPictures(picture).press("Enter").playOut();
    assertContains(game.sentence, "Safe so far.");
    return floors(game);
  });
  assertKept(played);
});
