import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../www/locales/words.ts";
import { summaryOf } from "../../www/puzzles/jumps/model.ts";
import { pan } from "../../www/puzzles/jumps/picture.ts";
import { seek } from "../../www/store/player.ts";
import { assertContains, assertSays, Lab, phrase } from "./lab.js";

const BAR = "#f7dfa7";
const inView = (lab) => lab.picture.squares.map(({ square }) => square);

test("both strategies end on the same board, by move or by run", () => {
  const lab = new Lab("#jumps?strategy=shortest&by=run").press("ArrowRight");
  assert.equal(lab.stacks, "-2:2,-1:2,0:3,3:3");
  for (const each of [lab, new Lab()])
    assert.equal(each.press("End").stacks, "-4:1,-1:1,1:1,3:1,5:1");
});

test("the invariant, once shown, holds at every step, and so does the bars' length", () => {
  const lab = new Lab().press("i");
  const weight = `≈ 17.708 ${t("weight.exactly", { exact: "8 + 6φ" })}`;
  const lengths = Array.from({ length: 12 }, (_, move) => {
    lab.do(seek(move));
    assert.equal(lab.puzzle.exports.footnote(lab.now), t("weight.footnote", { weight }));
    const bars = lab.picture.shapes.filter(({ fill }) => fill === BAR);
    return bars.reduce((sum, { width }) => sum + width, 0);
  });
  assert.ok(lengths[0] > 0.8 * lab.surface.width);
  for (const length of lengths) assert.ok(Math.abs(length - lengths[0]) < 0.5, String(lengths));
});

test("the largest input is solved, and exact at a typed move", () => {
  const lines = Array.from({ length: 10_000 }, (_, square) => `${square} 100000000\n`);
  const lab = new Lab().paste(`10000\n${lines.join("")}`).enter("go-to", "1000");
  // The first run is 33,333,333 left jumps from square 0.
  assert.match(lab.stacks, /^-2:1000,-1:1000,0:99999000,1:100000000,/);

  const squares = lab.puzzle.exports.files(lab.now)[1].text().trim().split(" ").map(Number);
  // Any sequence with the Fibonacci rule weighs a board as the jumps do.
  const weights = [0n, 1n];
  while (weights.length < 10_200) weights.push(weights.at(-1) + weights.at(-2));
  const weigh = (list) => list.reduce((sum, square) => sum + weights[square + 100], 0n);
  assert.equal(weigh(squares), 100_000_000n * weigh(lines.map((_, square) => square)));
  assert.ok(squares.every((square, index) => index === 0 || square > squares[index - 1] + 1));
});

test("the largest input plays to its end at the fastest speed", () => {
  const lab = new Lab("#jumps?preset=largest").press(...Array(20).fill("+"), " ").playOut();
  assertContains(lab.sentence, t("jumps.answer", { pieces: 5007 }));
});

test("panning pauses following, and one key resumes it", () => {
  const lab = new Lab("#jumps?preset=long-ripple&strategy=shortest&move=3000");
  const jump = phrase("jumps.does-right-run", { a: /(\d+)/ });
  const action = () => Number(lab.sentence.match(jump)[1]);
  const before = inView(lab);
  assert.ok(before.includes(action()));
  assert.ok(inView(lab.send(pan(-700)))[0] > before[0] + 4);
  assert.ok(!inView(lab.do(seek(9000))).includes(action()));
  assert.ok(inView(lab.press("f")).includes(action()));
});

test("the keys and the overview move the view", () => {
  const lab = new Lab("#jumps?preset=largest");
  const usual = inView(lab).length;
  assert.ok(inView(lab.press("z", "z")).length < usual);
  lab.tap({ x: lab.surface.width / 2, y: 28 });
  assert.ok(Math.abs(inView(lab)[0] - 5000) < 100);
  const { texts } = lab.press("0").picture;
  for (const text of ["0", "5000", "10000", "10", "8"]) assert.ok(texts.includes(text), text);
});

test("a board too long for the contest method gets the shortest solution, and the reason", () => {
  const lines = Array.from({ length: 40_000 }, (_, square) => `${square} 1000000000`);
  const lab = new Lab().paste(lines.join("\n"));
  assert.equal(summaryOf(lab.now).strategy, "shortest");
  assertSays(lab.sentence, "strategy.past-limit", { limit: 2_000_000 });
});
