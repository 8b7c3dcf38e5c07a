import assert from "node:assert/strict";
import { test } from "node:test";
import { joinSentences, t } from "../../www/locales/words.ts";
import { wander } from "../../www/puzzles/trick/games.ts";
import { planText } from "../../www/puzzles/trick/model.ts";
import { switchMode } from "../../www/store/navigation.ts";
import { anyKey, assertContains, assertSays, Lab } from "./lab.js";

const MAGICIAN = "#trick?mode=play&role=magician";
const outOfRange = (moves, least) => t("plan.moves-out-of-range", { moves, least, most: 299 });
const fingers = (lab) => lab.pictures((cell) => cell.fingers);
const arrows = (ways) =>
  [...ways].map((way) => `Arrow${{ U: "Up", D: "Down", L: "Left", R: "Right" }[way]}`);

test("a spectator walks eight moves and is caught in the centre", () => {
  const first = new Lab("#trick?mode=play");
  assert.deepEqual(
    first.pictures(({ ring }) => ring),
    [],
  );
  assertSays(first.press("ArrowUp").sentence, "refusal.off-grid");
  first.press("ArrowRight").tapPictures(5).press("ArrowRight").playOut();
  const gone = first.picture.cells.filter(({ stands }) => !stands);
  assert.deepEqual(
    gone.map(({ picture, fill, number }) => [picture, fill, number]),
    [1, 3, 7, 9].map((picture) => [picture, "#ffffff", undefined]),
  );
  assertSays(first.press("ArrowDown").sentence, "refusal.removed", { picture: 9 });
  const lab = first.reloaded();
  assert.deepEqual(fingers(lab), [6]);
  assertSays(lab.send(wander(1)).playOut().sentence, "finger.caught-lead");
  assertSays(lab.sentence, "finger.caught", { last: 5 });
  assert.equal(lab.track.counter.value, 8);
  const widest = lab.picture.floor.width / lab.picture.floor.columns;
  assert.ok(widest > 0.8 * lab.surface.height, "the last picture has the stage to itself");
});

test("fast keys lose no move across a removal", () => {
  const lab = new Lab("#trick?mode=play").press(...arrows("RDRLUDLR")).playOut();
  assertSays(lab.sentence, "finger.caught-lead");
  assert.equal(lab.link, "#trick?mode=play&walk=RDRLUDLR");
});

test("a spectator can always go on from a round's end", () => {
  const atEnd = () => new Lab("#trick?mode=play").press(...arrows("RDR"));
  const WAYS = {
    reload: atEnd().reloaded(),
    link: new Lab(atEnd().link),
    undo: atEnd().press("ArrowLeft", "Undo"),
    redo: atEnd().press("Undo", "Redo"),
    "undo in a link": new Lab("#trick?mode=play&walk=RDRL").press("Undo"),
    "another mode": atEnd().do(switchMode("watch"), switchMode("play")),
  };
  for (const [way, lab] of Object.entries(WAYS))
    assert.equal(lab.tapPictures(5).playOut().link, "#trick?mode=play&walk=RDRL", way);
});

test("a room hears K, waits, and gets the reveal, with no finger on screen", () => {
  const lab = new Lab("#trick?mode=play&role=room");
  for (const [key, values] of [
    ["room.move-lead", { moves: 3 }],
    ["room.removed-lead", { count: 4 }],
    ["room.move-lead", { moves: 5 }],
    ["room.reveal", { last: 5 }],
  ]) {
    assertSays(lab.press("PageDown").sentence, key, values);
    assert.deepEqual(lab.picture.hands, []);
    assert.deepEqual(
      lab.pictures(({ ring }) => ring),
      [],
    );
  }
});

test("a magician's bad removal is answered with the walk, and undone", () => {
  const lab = new Lab(MAGICIAN);
  assertSays(lab.press("Enter").sentence, "magician.pick-first");
  assert.equal(lab.enter("k", "2").errorOf("k"), outOfRange(2, 3));
  assertContains(lab.enter("k", "4").link, "k=4");
  assert.deepEqual(
    lab.press("h").pictures(({ ring }) => ring),
    [1, 3, 5, 7, 9],
  );
  assertSays(lab.puzzle.view.description(lab.now), "trick.grid-possible", {
    pictures: "1, 3, 5, 7, 9",
  });
  lab.tapPictures(9).press("Enter").playOut();
  assertSays(lab.sentence, "plan.finger-removed", { picture: 9 });
  assert.deepEqual(fingers(lab), [9]);
  assertContains(lab.press("Undo").link, "k=4&picked=9");
});

test("a magician picks by drag and by keys, and is compared with the fewest", () => {
  const lab = new Lab(`${MAGICIAN}&n=2&game=3+4`);
  assertSays(lab.sentence, "magician.ask", { moves: 5 });
  assertContains(lab.drag(lab.picture.pictureAt(1), lab.picture.pictureAt(2)).link, "picked=1,2");
  lab.press("ArrowDown", " ", "ArrowDown", " ", "Enter").playOut();
  assert.equal(
    lab.sentence,
    joinSentences(
      t("magician.done"),
      t("plan.ends-on", { last: 1 }),
      t("plan.fewest", { rounds: 2 }),
    ),
  );
  assert.equal(planText(lab.now), "3 4\n5 2 3\n");
});

test("a magician who strands the finger is told about the round that did it", () => {
  const lab = new Lab(`${MAGICIAN}&k=4`).tapPictures(2, 4).press("Enter").playOut();
  for (const { sentence, link } of [lab, new Lab(lab.link)]) {
    assertSays(sentence, "magician.stranded", { round: 1 });
    assertSays(sentence, "plan.finger-stuck", { picture: 1 });
    const nextRound = anyKey(["plan.wrong-in", "finger.round"], { round: 2 });
    assert.doesNotMatch(sentence, nextRound, link);
  }
  assert.equal(lab.track.counter.total, 1);
});

test("a typed K counts without Enter, and the first pick after it counts too", () => {
  const lab = new Lab(`${MAGICIAN}&n=4`).type("k", "5").tapPictures(1, 16);
  assertSays(lab.press("Enter").playOut().sentence, "magician.safe");
  assert.equal(planText(lab.now), "5 1 16\n");
  const { picture } = lab.type("k", "9");
  assertContains(lab.drag(picture.pictureAt(2), picture.pictureAt(3)).link, "k=9&picked=2,3");
});

test("a refused K stays with its reason, and no round is played with another", () => {
  const lab = new Lab(`${MAGICIAN}&n=4`).type("k", "3").tapPictures(2).press("Enter");
  assert.equal(lab.errorOf("k"), outOfRange(3, 4));
  assert.equal(lab.sentence, joinSentences(t("magician.not-yet"), outOfRange(3, 4)));
  assert.equal(lab.now.game, "");
  assertSays(lab.type("k", "4").press("Enter").playOut().sentence, "magician.safe");
  assert.equal(
    lab.enter("k", "4").errorOf("k"),
    t("plan.moves-repeated", { moves: 4, earlier: 1 }),
  );
});

test("a typed N counts when another mode is chosen", () => {
  const lab = new Lab(MAGICIAN).type("size", "4").do(switchMode("watch"));
  assert.equal(lab.link, "#trick?role=magician&n=4");
});
