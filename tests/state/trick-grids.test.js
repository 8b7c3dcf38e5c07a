import assert from "node:assert/strict";
import { test } from "node:test";
import { wander } from "../../www/puzzles/trick/games.ts";
import { chooseStrategy, setEditing } from "../../www/puzzles/trick/input.ts";
import { planText, walkOf } from "../../www/puzzles/trick/model.ts";
import { assertSays, Lab } from "./lab.js";

const GRID = "n=3x4&holes=2,12&start=6";
const standing = (lab) => lab.pictures(({ stands }) => stands);
const editing = (link) => new Lab(link).send(setEditing(true));

function dragOver(lab, ...pictures) {
  const { picture } = lab;
  return lab.drag(...pictures.map((number) => picture.pictureAt(number)));
}

test("a grid gets its size by text, and its holes and start on the stage", () => {
  const lab = editing("#trick").enter("size", "3 × 4").tapPictures(2, 12);
  dragOver(lab, 1, 5, 6).send(setEditing(false));
  assert.equal(lab.link, `#trick?${GRID}`);
  assert.deepEqual(standing(lab), [1, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  assert.deepEqual(
    lab.pictures(({ fingers }) => fingers),
    [6],
  );
});

test("a stroke paints or fills every picture on its way, as one step to undo", () => {
  const lab = dragOver(editing("#trick?n=4"), 13, 16);
  assert.equal(lab.link, "#trick?n=4&holes=13,14,15,16");
  assert.equal(dragOver(lab, 14, 15).link, "#trick?n=4&holes=13,16");
  assert.equal(lab.press("Undo").link, "#trick?n=4&holes=13,14,15,16");
  assert.equal(lab.press("Undo").link, "#trick?n=4");
});

test("the keys edit a grid too", () => {
  const lab = editing("#trick?n=3").press("ArrowRight", "ArrowRight", " ", "ArrowDown", "Enter");
  assert.equal(lab.press("Escape").link, "#trick?n=3&holes=2&start=5");
});

test("a grid that would fall apart is refused with the picture cut off, and the last one stays", () => {
  const lab = editing("#trick?n=3&holes=6").tapPictures(8);
  assertSays(lab.sentence, "grid.cut-off", { picture: 9 });
  assertSays(dragOver(lab, 1, 6).sentence, "grid.start-on-hole");
  assertSays(lab.enter("start", "6").errorOf("start"), "grid.start-on-hole");
  assertSays(lab.enter("start", "10").errorOf("start"), "grid.no-such-start", { picture: 10 });
  assert.deepEqual(lab.now.holes, [6]);
  const large = editing("#trick?n=31").tapPictures(5);
  assertSays(large.sentence, "grid.too-large-for-holes", { limit: 900 });
  assertSays(lab.enter("size", "1x1").errorOf("size"), "grid.one-picture");
});

test("both strategies and a chosen last picture work on another grid", () => {
  const lab = new Lab(`#trick?${GRID}`);
  assert.deepEqual(standing(lab.press("End")), [6]);
  const rounds = lab.track.counter.total;
  assert.equal(standing(lab.send(chooseStrategy("fewest")).press("End")).length, 1);
  assert.ok(lab.track.counter.total <= rounds);
  assert.deepEqual(standing(lab.enter("end", "4").press("End")), [4]);
  assertSays(lab.enter("end", "2").errorOf("end"), "end.end-on-hole");
});

test("the judge walks from the start, round the holes", () => {
  const lab = new Lab(`#trick?mode=check&${GRID}`).paste("4 3").playOut();
  const [{ path }] = walkOf(lab.now);
  assert.deepEqual([path[0], path.includes(2), path.at(-1)], [6, false, 3]);
  assertSays(lab.paste("4 2").sentence, "plan.hole", { picture: 2 });
});

test("all three roles play on another grid", () => {
  const spectator = new Lab(`#trick?mode=play&${GRID}`);
  assertSays(spectator.press("ArrowUp").sentence, "refusal.hole");
  for (let seed = 0; seed < 9; seed++) spectator.send(wander(seed)).playOut();
  assertSays(spectator.sentence, "finger.caught-lead");

  const room = new Lab(`#trick?mode=play&role=room&${GRID}`);
  assertSays(room.sentence, "room.start-lead", { start: 6 });
  assertSays(room.press("End").sentence, "room.reveal-lead");

  const magician = new Lab(`#trick?mode=play&role=magician&${GRID}`).tapPictures(2);
  assert.deepEqual(magician.now.picked, []);
  for (const line of planText(new Lab(`#trick?${GRID}`).now)
    .trim()
    .split("\n")) {
    const [k, ...pictures] = line.split(" ");
    magician
      .type("k", k)
      .tapPictures(...pictures)
      .press("Enter")
      .playOut();
  }
  assertSays(magician.sentence, "magician.done");
  assertSays(magician.sentence, "plan.ends-on", { last: 6 });
});
