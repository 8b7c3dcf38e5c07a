// The installed npm package on rectangles, with holes and from other starts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importPackage } from "./support.js";

const { judgeTrick, planTrick } = await importPackage();
const grid = { start: 6, holes: [2, 7] };

test("plans are accepted on their own grid, and end where they should", () => {
  for (const [n, options, choice, last] of [
    [[3, 4], grid, {}, 6],
    [[3, 4], { ...grid, rules: "neerc" }, { end: 12 }, 12],
    [4, { start: 16 }, { strategy: "fewest" }, 11],
    [[1, 2], {}, { end: 2 }, 2],
  ]) {
    const { rounds } = planTrick(n, { ...options, ...choice });
    assert.equal(judgeTrick(n, rounds, options).verdict.last, last);
  }
  assert.deepEqual(planTrick([6, 6], { start: 1, holes: [] }), planTrick(6));
});

test("the judge knows the start and the holes", () => {
  assert.deepEqual(judgeTrick([3, 4], "4 8", grid).verdict.walk[0].path, [6, 10, 11, 12, 8]);
  assert.match(judgeTrick([3, 4], "4 7", grid).message, /no picture 7; it is a hole$/);
});

test("a bad grid throws an Error that names the argument and the picture", () => {
  for (const [n, options, message] of [
    [[3], {}, /^n: expected \[rows, columns\], found an array of length 1/],
    [[3, 0], {}, /^n\[1\]: expected a whole number from 1 to 100/],
    [[1, 1], {}, /^n: picture 1 is the only one/],
    [[1, 2], { holes: [2] }, /^options.holes: picture 1 is the only one/],
    [3, { start: 2 ** 32 + 1 }, /^options.start: there is no picture 4294967297/],
    [3, { holes: [1] }, /^options.start: .* picture 1, which is a hole/],
    [3, { holes: "2,7" }, /^options.holes: expected an array/],
    [3, { holes: [2, 1.5] }, /^options.holes\[1\]: expected a whole number/],
    [3, { holes: [2, 4] }, /^options.holes: .* picture 3 is cut off/],
    [31, { holes: [5] }, /^options.holes: .* at most 900/],
  ]) {
    assert.throws(() => planTrick(n, options), { message });
    assert.throws(() => judgeTrick(n, [], options), { message });
  }
  assert.throws(() => planTrick([3, 4], { ...grid, end: 7 }), { message: /^options.end: .* hole/ });
});
