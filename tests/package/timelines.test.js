// The installed package's timelines: the trick's rounds, and the pictures of both puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readSvg } from "../picture.js";
import { importPackage } from "./support.js";

const { JumpsTimeline, TrickTimeline, planTrick } = await importPackage();

const rising = (pictures) => [...new Set(pictures)].sort((first, second) => first - second);

/** Plays the rounds one move at a time. Yields the start, and then the state after each round. */
function* replay([rows, columns], rounds, { start = 1, holes = [] }) {
  const all = Array.from({ length: rows * columns }, (_, index) => index + 1);
  const rowOf = (picture) => Math.floor((picture - 1) / columns);
  const columnOf = (picture) => (picture - 1) % columns;
  const areNeighbours = (one, other) =>
    Math.abs(rowOf(one) - rowOf(other)) + Math.abs(columnOf(one) - columnOf(other)) === 1;
  let remaining = all.filter((picture) => !holes.includes(picture));
  let possible = [start];
  yield { possible, remaining };
  for (const { moves, pictures } of rounds) {
    for (let move = 0; move < moves; move++)
      possible = remaining.filter((to) => possible.some((from) => areNeighbours(from, to)));
    remaining = remaining.filter((picture) => !pictures.includes(picture));
    yield { possible, remaining };
  }
}

test("a trick's lists and pictures agree with a replay, move by move", () => {
  for (const [size, options, strategy] of [
    [[6, 6], {}, "diagonal"],
    [[5, 5], { rules: "neerc" }, "fewest"],
    [[3, 4], { start: 6, holes: [2, 7] }, "fewest"],
  ]) {
    const { rounds } = planTrick(size, { ...options, strategy });
    const timeline = new TrickTimeline(size, rounds, options);
    assert.equal(timeline.rounds, rounds.length);
    for (const [round, { possible, remaining }] of [...replay(size, rounds, options)].entries()) {
      assert.deepEqual(timeline.possibleAfter(round), possible);
      assert.deepEqual(timeline.remainingAfter(round), remaining);
      const drawn = (isWanted) => rising(readSvg(timeline.svg(round)).pictures(isWanted));
      assert.deepEqual(
        [drawn(({ ring }) => ring), drawn(({ stands }) => stands)],
        [possible, remaining],
      );
    }
  }
});

test("a trick's picture has the plan beside it only if asked", () => {
  const timeline = new TrickTimeline(3, "3 1 3 7 9\n5 2 4 6 8");
  const [plain, refused, wide] = [undefined, { legend: false }, { legend: true }].map((options) =>
    timeline.svg(1, options),
  );
  assert.equal(plain, refused);
  assert.match(plain, /^<svg [^>]*width="728" height="728"/);
  assert.match(readSvg(wide).texts.join(" "), /Pictures that go 1 3 1 3 7 9 2 A finger/);
  assert.throws(
    () => timeline.svg(1, { legend: 1 }),
    /options.legend: expected true or false, found 1/,
  );
});

test("a wrong plan is played as far as it is right", () => {
  const timeline = new TrickTimeline(3, "3 1 3 7 9\n6 2 4 6 8");
  assert.equal(timeline.rounds, 1);
  assert.deepEqual(timeline.remainingAfter(1), [2, 4, 5, 6, 8]);
});

test("each picture of Jumps shows the board after its move, in any order", () => {
  const timeline = new JumpsTimeline("0:5,3:3");
  for (const moves of [11, 0, 4, 10, 1]) {
    const stacks = timeline.boardAfter(moves).map((stack) => stack.join(":"));
    assert.equal(readSvg(timeline.svg(moves)).stacks, stacks.join(","));
  }
});

test("a trick's timeline says so when it is used after free()", () => {
  const timeline = new TrickTimeline(3, []);
  timeline.free();
  assert.throws(() => timeline.svg(0), /this TrickTimeline cannot be used after free\(\)/);
});
