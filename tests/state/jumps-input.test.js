import assert from "node:assert/strict";
import { test } from "node:test";
import { joinSentences, t } from "../../www/locales/words.ts";
import { answerAsBoard, choosePreset } from "../../www/puzzles/jumps/input.ts";
import { summaryOf } from "../../www/puzzles/jumps/model.ts";
import { assertContains, assertSays, Lab } from "./lab.js";

const notANumber = (line, found) =>
  t("read.at-line", { line, cause: t("read.not-a-number", { found }) });

test("a board comes from a preset, typing, a paste and a file", () => {
  const lab = new Lab();
  assert.equal(lab.send(choosePreset("pair")).stacks, "0:2");
  assert.equal(lab.enter("board", "2 / 1 4 / 2 1").stacks, "1:4,2:1");
  assert.equal(lab.paste("1\r\n3 3\r\n").stacks, "3:3");
  assert.equal(lab.dropFiles({ "board.csv": "square;count\n-1;2\n" }).stacks, "-1:2");
  assertSays(lab.notice, "note.skipped-line", { line: 1, found: "square;count" });
  assertSays(lab.notice, "note.squares");
});

test("a bad board keeps its text and the last good board", () => {
  const lab = new Lab("#jumps?board=0:4").enter("board", "2\n0 5\nO 3").press("ArrowRight", "Home");
  assert.equal(lab.errorOf("board"), notANumber(3, "O"));
  assert.equal(lab.now.pendingInputs.board.text, "2\n0 5\nO 3");
  assert.equal(lab.stacks, "0:4");
});

test("a refused file is named, and leaves the board's text alone", () => {
  const lab = new Lab("#jumps?board=0:4").dropFiles({ "SKO.IN": "1\n0 x\n" });
  assertSays(lab.notice, "field.in-file", { name: "SKO.IN", reason: notANumber(2, "x") });
  assert.deepEqual([lab.now.pendingInputs, lab.stacks], [{}, "0:4"]);
  lab.type("board", "1\n0 ").dropFiles({ "SKO.IN": "nonsense" });
  assert.equal(lab.now.pendingInputs.board.text, "1\n0 ");
});

const VERDICTS = [
  ["-4 -1 1 3 5", t("check.accepted"), undefined],
  ["1 3 5", t("check.wrong"), "negatives-missing"],
  ["6 9 11 13 15", t("check.wrong"), "shifted"],
  ["-4 -1 1 3 3 5", t("answer.repeated", { square: 3 }), undefined],
  ["-4 -1 1 3 4", t("answer.neighbours", { square: 3, next: 4 }), undefined],
  ["-4, -1, 1, 3, 5", t("check.format"), undefined],
  ["0", joinSentences(t("check.wrong"), t("answer.different-weight")), undefined],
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
  assertSays(lab.sentence, "answer.missing", { square: 5001 });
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
    assertSays(lab.sentence, "answer.start-lead");
    assertSays(lab.notice, "loss.answer");
    assertSays(lab.press("Undo").sentence, "check.accepted");
  }
});

test("an input and its answer are dropped together, in either order and any mode", () => {
  const input = { "SKO.IN": "3\n0 1\n4998 1\n5002 1\n" };
  const answer = { "SKO.OUT": "0 4998 5002" };
  assertSays(new Lab().dropFiles({ ...input, ...answer }).sentence, "check.accepted");
  const lab = new Lab("#jumps?mode=check&answer=1").dropFiles({ ...answer, ...input });
  assertSays(lab.sentence, "check.accepted");
  assertSays(lab.dropFiles({ ...answer, "other.out": "1" }).notice, "field.one-pair");
});

test("an input given as the answer is recognized", () => {
  const lab = new Lab("#jumps?mode=check").paste("1\n2 4\n");
  assert.equal(summaryOf(lab.now).verdict.slip.kind, "is-input");
  assert.equal(lab.send(answerAsBoard).stacks, "2:4");
  assert.equal(new Lab("#jumps?mode=check").dropFiles({ "input.txt": "1\n2 4\n" }).stacks, "2:4");
});
