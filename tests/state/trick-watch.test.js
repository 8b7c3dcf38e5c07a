import assert from "node:assert/strict";
import { test } from "node:test";
import { toggle } from "../../www/base/switches.ts";
import { t } from "../../www/locales/words.ts";
import { chooseStrategy, endOn } from "../../www/puzzles/trick/input.ts";
import { openModel, planText } from "../../www/puzzles/trick/model.ts";
import { seek } from "../../www/store/player.ts";
import { readSvg } from "../picture.js";
import { anyKey, assertContains, assertSays, inOrder, Lab, phrase } from "./lab.js";

const rings = (lab) => lab.pictures(({ ring }) => ring);
const colours = (lab) => new Set(lab.picture.cells.slice(0, 2).map(({ fill }) => fill)).size;
const standing = (lab) => lab.pictures(({ stands }) => stands);

test("a round is two steps: the positions spread, then pictures go", () => {
  const lab = new Lab("#trick");
  assert.deepEqual(rings(lab), [1]);
  const says = (key, values) => assertSays(lab.sentence, key, values);
  const outlined = () => lab.picture.cells.filter((cell) => cell.outlined);
  const corner = [18, 23, 24, 28, 29, 30, 33, 34, 35, 36];
  lab.press("ArrowRight");
  says("going.too-far", { count: 10 });
  assert.deepEqual(rings(lab), [1, 3, 5, 8, 10, 12, 13, 15, 17, 20, 22, 25, 27, 32]);
  assert.deepEqual([standing(lab).length, outlined().map(({ picture }) => picture)], [36, corner]);
  lab.press("ArrowRight");
  says("gone.too-far", { count: 10, total: 6 });
  assert.deepEqual([lab.pictures(({ stands }) => !stands), outlined()], [corner, []]);
  const [colour, other] = [t("colour.dark"), t("colour.light")];
  lab.press("ArrowRight");
  says("trick.moved-odd", { moves: 7, colour, other });
  says("going.wrong-colour", { count: 5, other });
  assert.deepEqual(
    outlined().map(({ picture, fill }) => [picture, fill]),
    [12, 17, 22, 27, 32].map((picture) => [picture, "#ffffff"]),
  );
  lab.press("ArrowRight");
  says("gone.wrong-colour", { count: 5, colour, other });
  assert.deepEqual(standing(lab.press("End")), [1]);
  const { cells, badges } = lab.picture;
  assert.deepEqual(badges, [1, 2, 3, 4, 5, 6, 7]);
  for (const { picture, number } of cells) assert.equal(number, String(picture));
  assert.equal(new Set(cells.map(({ fill }) => fill)).size, 8);
});

test("a hidden answer, a built-in step and a performance do not mark what goes next", () => {
  const reasons = ["too-far", "wrong-colour", "mixed", "unsafe"];
  const going = anyKey(reasons.map((reason) => `going.${reason}`));
  for (const link of [
    "#lesson?text=%23trick%3Fmoves%3D6/Which+can+go%3F/%3D+The+corner.",
    "#trick?mode=learn&step=far&try-moves=100",
    "#trick?mode=play&role=room&n=6&moves=6",
  ]) {
    const lab = new Lab(link);
    assert.deepEqual(
      lab.pictures(({ outlined }) => outlined),
      [],
      link,
    );
    assert.doesNotMatch(lab.sentence, going, link);
  }
});

test("the chessboard comes with the first round that needs it, unless it is hidden or a secret", () => {
  for (const [link, expected] of [
    ["round=1", 1],
    ["round=1&show=chessboard", 2],
    ["round=1&moves=1", 2],
    ["round=5", 2],
    ["round=5&hide=chessboard", 1],
    ["n=3&strategy=fewest&moves=1", 2],
    ["mode=play&role=room&n=6&round=1&moves=7", 1],
    ["mode=play&n=3&walk=DD", 1],
  ])
    assert.equal(colours(new Lab(`#trick?${link}`)), expected, link);
});

test("the row counts a short round in full, and a long one's first and last moves", () => {
  const row = (link) => {
    const { now, track } = new Lab(`#trick?${link}`);
    const squares = openModel(now).model.countingRow(track.position);
    const mark = ({ light, time }) => (light ? "□" : "■") + (time === "now" ? "!" : "");
    return squares
      .map((each) => (each.moves === undefined ? "…" : each.moves + mark(each)))
      .join(" ");
  };
  assert.equal(row(""), "");
  assert.equal(row("round=1&moves=5"), "0□ 1■ 2□ 3■ 4□ 5■! 6□ 7■");
  assert.equal(row("round=3"), "0■ 1□ 2■ 3□ … 7□ 8■ 9□!");
  assert.equal(row("n=100&moves=51"), "0□ 1■ 2□ 51■! 98□ 99■ 100□");
  assert.equal(row("mode=check&plan=1+9"), "");
});

test("no round takes more than three seconds, and fast playback leaves the rings out", () => {
  for (const n of [2, 6, 100]) {
    const { stops, seconds } = new Lab(`#trick?n=${n}`).track;
    const stepTo = (stop) => seconds(stops.position(stop - 1), stops.position(stop));
    for (let stop = 2; stop <= stops.count; stop += 2)
      assert.ok(stepTo(stop - 1) + stepTo(stop) <= 3);
  }
  const hasRings = (link) => {
    const { puzzle, now: state, surface } = new Lab(`#trick?round=2&${link}`);
    const { cells } = readSvg(puzzle.view.draw({ state, surface, isPlaying: true }));
    return cells.some(({ ring }) => ring);
  };
  const links = ["speed=10", "speed=30", "by=move&speed=2", "by=move&speed=4"];
  assert.deepEqual(links.map(hasRings), [true, false, true, false]);
});

test("a wrong round is explained by its reason", () => {
  const reason = (plan) => new Lab(`#trick?mode=check&plan=${plan}`).sentence;
  const because = (key, moves) =>
    inOrder(phrase(key, { moves }), phrase("plan.has-colour", { picture: 2 }));
  assert.match(reason("3+1+3+7+9/6+2+4+6+8"), because("trick.even", 6));
  assert.match(reason("101+2"), because("trick.odd", 101));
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
  assertSays(lab.puzzle.exports.footnote(lab.press("i").now), "parity.sum", {
    sum: "6 + 7 + 9 = 22",
    parity: t("parity.even"),
  });
  assert.equal(colours(lab.press("Home")), 2);
  assert.ok(lab.picture.texts.includes("36"));
  assert.ok(!lab.send(toggle("numbers", true)).picture.texts.includes("36"));
  assert.deepEqual(lab.picture.badges, []);
  assert.deepEqual(lab.send(toggle("map")).picture.badges, [1, 2, 3, 4, 5, 6, 7]);
});

test("the figures that Method quotes are those of the plans", () => {
  const { model, summary } = openModel(new Lab("#trick?n=100").now);
  const everyLayer = model.everyDiagonal().trimEnd().split("\n");
  const quoted = [summary.mostMoves, 100, everyLayer.length, parseInt(everyLayer.at(-1), 10)];
  assert.deepEqual(t("method.why-first").match(/\d{3}/g).map(Number), [
    ...quoted,
    100,
    summary.rounds.at(-1).moves,
  ]);
  assert.deepEqual(
    t("method.why-two").split(":")[1].match(/\d/g),
    planText(new Lab("#trick?n=2").now).match(/\d/g),
  );
});

test("a bad N stays in its box, with the reason", () => {
  const lab = new Lab("#trick").enter("size", "101");
  assertSays(lab.errorOf("size"), "read.bad-size", { found: 101 });
  assert.equal(lab.now.pendingInputs.size.text, "101");
  assert.equal(lab.picture.cells.length, 36);
});

test("the plan follows the strategy and the rules", () => {
  const lab = new Lab("#trick?n=3").send(chooseStrategy("fewest"));
  assert.equal(planText(lab.now), "3 1 3 7 9\n5 2 4 6 8\n");
  assert.equal(planText(new Lab(`${lab.link}&rules=neerc`).now), "7 1 3 7 9\n9 2 4 6 8\n");
});

test("a click leaves the plan alone, and a chosen end catches every spectator", () => {
  const lab = new Lab("#trick?fingers=30&round=2").tapPictures(8, 8);
  assert.deepEqual([lab.link, lab.now.cursor.picture], ["#trick?fingers=30&round=2", 8]);
  lab.send(endOn(8));
  assert.equal(lab.link, "#trick?end=8&fingers=30");
  assert.ok(lab.press("ArrowRight").pictures(({ fingers }) => fingers).length > 3);
  assert.deepEqual(standing(lab.press("End")), [8]);
  assert.equal(lab.picture.cells[7].fingers, 30);
});

test("where the odd K run out, the page says so with the numbers", () => {
  for (const lab of [new Lab("#trick?n=62&end=3844"), new Lab("#trick?n=62").send(endOn(3844))])
    assertSays(lab.notice, "end.odd-moves-run-out", {
      picture: 3844,
      needed: /12\d/,
      available: /11\d/,
    });
});

test("a round's colour never changes once it is drawn", () => {
  const floors = (lab) => lab.picture.cells.map(({ stands, fill }) => !stands && fill);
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
    assertSays(game.sentence, "magician.safe");
    return floors(game);
  });
  assertKept(played);
});
