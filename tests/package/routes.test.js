// Routes in the installed npm package, and its errors about memory.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { installPackage, run } from "./support.js";

const cwd = installPackage();
const entry = createRequire(join(cwd, "consumer.js")).resolve("invariant-lab");
const { JumpsTimeline, findRoute, furthestSquare } = await import(pathToFileURL(entry).href);

test("a route leads to a board or a square, and a timeline follows it", () => {
  const goal = [
    [-2, 1],
    [1, 1],
  ];
  const { possible, moves, proof, notes } = findRoute("0:2", { goal });
  assert.deepEqual([possible, moves, proof, notes], [true, 2, undefined, []]);
  assert.deepEqual(new JumpsTimeline("0:2", { goal }).boardAfter(2), goal);
  assert.deepEqual(new JumpsTimeline(goal, { goal: "0:2" }).boardAfter(2), [[0, 2]]);

  const timeline = new JumpsTimeline("0:5", { reach: 3 });
  assert.equal(timeline.moves, findRoute("0:5", { reach: 3 }).moves);
  assert.deepEqual(timeline.boardAfter(timeline.moves).at(-1), [3, 1]);
  assert.deepEqual([furthestSquare("0:5"), furthestSquare([])], [3, undefined]);
});

test("an impossible goal is a result, with its proof", () => {
  for (const [board, target, proof] of [
    ["0:2", { goal: "1:1" }, { kind: "different-weight", square: -2, heavier: "start" }],
    ["0:5", { reach: 4 }, { kind: "too-far", square: 4, furthest: 3 }],
    [[], { reach: 0 }, { kind: "no-pieces", square: 0 }],
  ]) {
    const found = findRoute(board, target);
    assert.deepEqual([found.possible, found.moves, found.proof], [false, undefined, proof]);
    assert.match(found.message, /^no route exists: /);
    assert.throws(() => new JumpsTimeline(board, target), /options\.(goal|reach): no route exists/);
  }
});

test("the notes on a goal leave out the contest's promises", () => {
  const { notes } = findRoute("0:2", { goal: "goal\n-2 1\n1 1" });
  assert.deepEqual(notes, ['line 1 was skipped: "goal"']);
});

test("a bad target throws an Error that names it", () => {
  for (const [call, message] of [
    [() => findRoute("0:1"), /^target: expected \{ goal \} or \{ reach \}/],
    [() => findRoute("0:1", { goal: "0:1", reach: 0 }), /^target\.reach: conflicts with goal/],
    [() => findRoute("0:1", { goal: [[0, -1]] }), /^target\.goal\[0\]: a count cannot be negative/],
    [() => findRoute("0:1", { reach: 0.5 }), /^target\.reach: expected a whole number/],
    [() => findRoute("0:1", { reach: 2 ** 32 }), /^target\.reach: square 4294967296 is past/],
    [() => new JumpsTimeline("0:1", { reach: 0, strategy: "by-hand" }), /^options\.reach: conf/],
  ]) {
    assert.throws(call, { message });
  }
});

test("a timeline says that it has been freed, and may be freed again", () => {
  const timeline = new JumpsTimeline("0:2");
  assert.ok(timeline instanceof JumpsTimeline && timeline.constructor === JumpsTimeline);
  timeline.free();
  timeline.free();
  for (const use of [() => timeline.moves, () => timeline.jump(1), () => timeline.boardAfter(0)]) {
    assert.throws(use, { message: /^this JumpsTimeline cannot be used after free\(\)/ });
  }
});

test("running out of memory is named, and the package works on once some is freed", () => {
  const script = `
    import { JumpsTimeline } from "invariant-lab";
    const wide = () => new JumpsTimeline("0:1,1000000:1");
    const kept = [];
    try {
      for (;;) kept.push(wide());
    } catch (error) {
      console.log(error.name, error.message.split(":")[0]);
    }
    for (const timeline of kept) timeline.free();
    console.log(String(wide().boardAfter(0).length));`;
  writeFileSync(join(cwd, "greedy.mjs"), script);
  const printed = run(process.execPath, ["--wasm-max-mem-pages=2000", "greedy.mjs"], { cwd });
  assert.equal(printed, "Error out of memory\n2\n");
});
