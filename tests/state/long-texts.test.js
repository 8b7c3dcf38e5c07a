// Texts of millions of characters, in the undo steps and across a reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { editOutput } from "../../www/base/texts.ts";
import { packSession, resume } from "../../www/browser/session.ts";
import { switchMode, switchPuzzle } from "../../www/store/navigation.ts";
import { Lab } from "./lab.js";

const PLANS = "3 1 3 7 9\n".repeat(200_000);

/** A game of the trick with one move undone, and then a long output for every N. */
const withGameAndPlans = () =>
  new Lab("#trick?mode=play&walk=RD")
    .press("Undo")
    .do(switchMode("check"))
    .send(() => ({ patch: { plans: PLANS } }));

test("a reload keeps a long text, the games and the undo steps, on either tab", () => {
  for (const tab of ["trick", "jumps"]) {
    const lab = withGameAndPlans().do(switchPuzzle(tab)).reloaded().do(switchPuzzle("trick"));
    assert.equal(lab.now.plans, PLANS);
    assert.equal(lab.press("Undo").now.plans, null);
    assert.equal(lab.do(switchMode("play")).sharedLink, "#trick?mode=play&walk=R");
    assert.equal(lab.press("Undo").sharedLink, "#trick?mode=play");
  }
});

test("a session that is too large is refused, and fits with fewer undo steps", () => {
  const lab = withGameAndPlans();
  for (const draft of ["1", "2", "3"]) lab.send(editOutput("plan", draft));
  assert.throws(() => packSession(lab.state, lab.link), RangeError);
  for (const [steps, draft] of [
    [1, "2"],
    [0, "3"],
  ]) {
    const resumed = new Lab().do(resume(packSession(lab.state, lab.link, steps), lab.link));
    assert.equal(resumed.press("Undo", "Undo").now.draft, draft);
    assert.equal(resumed.now.plans, PLANS);
  }
});

test("the steps to undo are bounded by size, and the last is always kept", () => {
  const stepsKept = (length) => {
    const lab = new Lab("#jumps?mode=check");
    for (const digit of "012345") lab.send(editOutput("answer", digit.repeat(length)));
    const drafts = new Set();
    for (let presses = 0; presses < 10; presses++) drafts.add(lab.press("Undo").now.draft?.[0]);
    return [...drafts];
  };
  assert.deepEqual(stepsKept(1000), ["4", "3", "2", "1", "0", undefined]);
  assert.deepEqual(stepsKept(12_000_000), ["4", "3"]);
  assert.deepEqual(stepsKept(31_000_000), ["4"]);
});
