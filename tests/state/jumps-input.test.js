import assert from "node:assert/strict";
import { test } from "node:test";
import { answerAsBoard, choosePreset } from "../../www/puzzles/jumps/input.ts";
import { summaryOf } from "../../www/puzzles/jumps/model.ts";
import { assertContains, Lab } from "./lab.js";

test("a board comes from a preset, typing, a paste and a file", () => {
  const lab = new Lab();
  assert.equal(lab.send(choosePreset("pair")).stacks, "0:2");
  assert.equal(lab.enter("board", "2 / 1 4 / 2 1").stacks, "1:4,2:1");
  assert.equal(lab.paste("1\r\n3 3\r\n").stacks, "3:3");
  assert.equal(lab.dropFiles({ "board.csv": "square;count\n-1;2\n" }).stacks, "-1:2");
  assertContains(lab.notice, "Line 1 was skipped: “square;count”.");
  assertContains(lab.notice, "the contest uses only squares 0 to 10,000");
});

test("a bad board keeps its text and the last good board", () => {
  const lab = new Lab("#jumps?board=0:4").enter("board", "2\n0 5\nO 3").press("ArrowRight", "Home");
  assert.equal(lab.errorOf("board"), "Line 3: “O” is not a number; expected a whole number.");
  assert.equal(lab.now.pendingInputs.board.text, "2\n0 5\nO 3");
  assert.equal(lab.stacks, "0:4");
});

test("a refused file is named, and leaves the board's text alone", () => {
  const lab = new Lab("#jumps?board=0:4").dropFiles({ "SKO.IN": "1\n0 x\n" });
  assertContains(lab.notice, "SKO.IN: Line 2: “x” is not a number");
  assert.deepEqual([lab.now.pendingInputs, lab.stacks], [{}, "0:4"]);
  lab.type("board", "1\n0 ").dropFiles({ "SKO.IN": "nonsense" });
  assert.equal(lab.now.pendingInputs.board.text, "1\n0 ");
});

const VERDICTS = [
  ["-4 -1 1 3 5", "Accepted.", undefined],
  ["1 3 5", "Wrong.", "negatives-missing"],
  ["6 9 11 13 15", "Wrong.", "shifted"],
  ["-4 -1 1 3 3 5", "Square 3 is listed twice.", undefined],
  ["-4 -1 1 3 4", "Squares 3 and 4 both hold a piece, so this board is not final.", undefined],
  ["-4, -1, 1, 3, 5", "Wrong format.", undefined],
  ["0", "Wrong. No jumps lead from the input to this board.", undefined],
];

test("each kind of answer gets its verdict", () => {
  const lab = new Lab("#jumps?mode=check");
  for (const [answer, sentence, slip] of VERDICTS) {
    assertContains(lab.paste(answer).sentence, sentence);
    assert.equal(summaryOf(lab.now).verdict.slip?.kind, slip, answer);
  }
});

test("the input and both answers are shown at the first difference, however far off it is", () => {
  const lab = new Lab("#jumps?mode=check&board=0:1,5000:2");
  lab.dropFiles({ "SKO.OUT": "0 4998 5002\r\n" });
  assertContains(lab.sentence, "square 5001, which should hold a piece");
  const { labels, shapes } = lab.picture;
  const [, given, right] = labels.filter(({ text }) => text === "5001").sort((a, b) => a.y - b.y);
  const coins = shapes.filter(
    ({ kind, x, dashed }) => kind === "ellipse" && !dashed && Math.abs(x - given.x) < 1,
  );
  assert.deepEqual(
    coins.map(({ y }) => y > given.y && y < right.y),
    [true],
  );
});

test("a new board is not judged against the old board's answer, which is an undo away", () => {
  const CHANGES = [
    (lab) => lab.dropFiles({ "SKO.IN": "1\n0 2\n" }),
    (lab) => lab.enter("board", "0:2"),
    (lab) => lab.send(choosePreset("pair")),
  ];
  for (const change of CHANGES) {
    const lab = change(new Lab("#jumps?mode=check&answer=-4+-1+1+3+5"));
    assertContains(lab.sentence, "This is the input.");
    assertContains(lab.notice, "your answer was cleared");
    assertContains(lab.press("Undo").sentence, "Accepted.");
  }
});

test("an input and its answer are dropped together, in either order and any mode", () => {
  const input = { "SKO.IN": "3\n0 1\n4998 1\n5002 1\n" };
  const answer = { "SKO.OUT": "0 4998 5002" };
  assertContains(new Lab().dropFiles({ ...input, ...answer }).sentence, "Accepted.");
  const lab = new Lab("#jumps?mode=check&answer=1").dropFiles({ ...answer, ...input });
  assertContains(lab.sentence, "Accepted.");
  assertContains(lab.dropFiles({ ...answer, "other.out": "1" }).notice, "Drop one file");
});

test("an input given as the answer is recognized", () => {
  const lab = new Lab("#jumps?mode=check").paste("1\n2 4\n");
  assert.equal(summaryOf(lab.now).verdict.slip.kind, "is-input");
  assert.equal(lab.send(answerAsBoard).stacks, "2:4");
  assert.equal(new Lab("#jumps?mode=check").dropFiles({ "input.txt": "1\n2 4\n" }).stacks, "2:4");
});
