// What the installed npm package exports, and what it does with good and bad arguments.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importPackage } from "./support.js";

const lab = await importPackage();
const { JumpsTimeline, TrickTimeline, checkAnswer, judgeTrick, planTrick, solveBoard } = lab;

test("the exports are the documented ones", () => {
  const names = [
    "JumpsTimeline",
    "TrickTimeline",
    "checkAnswer",
    "findRoute",
    "furthestSquare",
    "judgeTrick",
    "planTrick",
    "solveBoard",
  ];
  assert.deepEqual(Object.keys(lab), names);
});

test("a file's bytes are decoded, and a skipped line gets a note", () => {
  const { squares, notes } = solveBoard(Buffer.from("\ufeffSKO.IN\r\n0 2\r\n", "utf16le"));
  assert.deepEqual([squares, notes], [[-2, 1], ['line 1 was skipped: "SKO.IN"']]);
  assert.deepEqual(solveBoard(Buffer.from("\ufeff0 2", "utf16le").swap16()).squares, [-2, 1]);
  assert.ok(checkAnswer("0:2", "\ufeff-2 1").accepted);
  assert.throws(() => solveBoard(Buffer.from("0 2", "utf16le")), /save it as UTF-8/);
});

test("an answer is judged as text or as squares", () => {
  assert.ok(checkAnswer("0:2", [-2, 1]).accepted && checkAnswer([], []).accepted);
  assert.match(checkAnswer("0:2", "-2, 1").message, /^wrong: format: /);
  assert.equal(checkAnswer("0:2", [2 ** 32 - 2, 1]).verdict.fault.code, "not-rising");
});

test("each step of a timeline is the jump that it names", () => {
  const timeline = new JumpsTimeline("0:5,3:3");
  assert.equal(timeline.moves, 11);
  for (let move = timeline.moves; move > 0; move--) {
    const { direction, square } = timeline.jump(move);
    const [before, after] = [move - 1, move].map((moves) => new Map(timeline.boardAfter(moves)));
    const change = [0, 1, 2].map(
      (k) => (after.get(square + k) ?? 0) - (before.get(square + k) ?? 0),
    );
    assert.deepEqual(change, direction === "left" ? [1, 1, -1] : [-1, -1, 1]);
  }
});

test("moves past 2^32 are exact on the largest contest input", () => {
  const board = Array.from({ length: 10_000 }, (_, square) => [square, 1e8]);
  const timeline = new JumpsTimeline(board, { strategy: "shortest" });
  const final = solveBoard(board).squares.map((square) => [square, 1]);
  assert.ok(timeline.moves > 2 ** 32);
  assert.deepEqual(timeline.boardAfter(timeline.moves), final);
  assert.notDeepEqual(timeline.boardAfter(timeline.moves - 1), final);
});

test("plans follow their options", () => {
  const { rounds, text } = planTrick(6, { rules: "neerc", end: 8 });
  assert.equal(judgeTrick(6, text, { rules: "neerc" }).verdict.last, 8);
  assert.ok(rounds[0].moves >= 12);
  assert.ok(!judgeTrick(6, planTrick(6).rounds, { rules: "neerc" }).accepted);
});

test("a bad argument throws an Error that names it, and the package works on", () => {
  const timeline = new JumpsTimeline("0:5,3:3");
  const trick = new TrickTimeline(3, "3 1");
  for (const [call, start] of [
    [() => solveBoard(), "board: expected a string, a Uint8Array or an array, found undefined"],
    [() => solveBoard(5), "board: expected a string"],
    [() => solveBoard("2\n0 5\n3 1O"), 'board: line 3: "1O" is not a number'],
    [() => solveBoard(" ".repeat(2 ** 26 + 1)), "board: the input is longer than the limit"],
    [() => solveBoard([0, 5]), "board[0]: expected [square, count], found 0"],
    [() => solveBoard([[0, 1.5]]), "board[0][1]: expected a whole number"],
    [() => solveBoard([[2 ** 32, 1]]), "board[0]: square 4294967296 is past the limit"],
    [() => solveBoard([[0, 2 ** 32 + 1]]), "board[0]: square 0 would hold more than the limit"],
    [() => checkAnswer("0:1", [0, Number.NaN]), "answer[1]: expected a whole number"],
    [() => checkAnswer("0:1", [-(2 ** 63)]), "answer[0]: expected a whole number"],
    [() => new JumpsTimeline("0:1", "shortest"), 'options: expected an object, found "shortest"'],
    [() => new JumpsTimeline("0:1", { strategy: "fewest" }), "options.strategy: unknown variant"],
    [() => new JumpsTimeline("0:1").jump(1), "number: there is no move 1: the solution has 0"],
    [() => timeline.jump(0), "number: there is no move 0: the solution has 11"],
    [() => timeline.boardAfter(12), "moves: expected a whole number from 0 to 11, found 12"],
    [() => timeline.boardAfter(-1), "moves: expected a whole number from 0 to 11, found -1"],
    [() => timeline.svg(12), "moves: expected a whole number from 0 to 11, found 12"],
    [() => new TrickTimeline(3), "plan: expected a string, a Uint8Array or an array"],
    [() => new TrickTimeline(3, [], { end: 5 }), 'options: unknown key "end"'],
    [() => trick.possibleAfter(2), "round: expected a whole number from 0 to 1, found 2"],
    [() => trick.remainingAfter(-1), "round: expected a whole number from 0 to 1, found -1"],
    [() => trick.svg(), "round: expected a whole number from 0 to 1, found undefined"],
    [() => planTrick(2 ** 32 + 3), "n: expected a whole number from 2 to 100"],
    [() => planTrick(Number.POSITIVE_INFINITY), "n: expected a whole number from 2 to 100"],
    [() => planTrick("3"), 'n: expected a whole number from 2 to 100, found "3"'],
    [() => planTrick(3n), "n: expected a whole number from 2 to 100, found bigint"],
    [() => planTrick(3, { rule: "neerc" }), 'options: unknown key "rule"'],
    [() => planTrick(3, { end: 10 }), "options.end: there is no picture 10"],
    [() => planTrick(3, { end: 5, strategy: "diagonal" }), "options.end: conflicts"],
    [() => planTrick(62, { end: 3844 }), "options.end: no plan ends on picture 3844"],
    [() => judgeTrick(3, [null]), "plan[0]: expected an object, found null"],
    [() => judgeTrick(3, [{ moves: 3 }]), "plan[0].pictures: expected an array"],
    [() => judgeTrick(3, [{ moves: 3, pictures: [1, "3"] }]), "plan[0].pictures[1]: expected"],
  ]) {
    assert.throws(call, (error) => {
      assert.equal(error.constructor, Error);
      assert.equal(error.message.slice(0, start.length), start);
      return true;
    });
  }
  assert.deepEqual(timeline.boardAfter(0).flat(), [0, 5, 3, 3]);
});
