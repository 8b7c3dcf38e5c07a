// Texts of millions of characters, in the undo steps and across a reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { writeFragment } from "../../www/base/fragment.ts";
import { editOutput } from "../../www/base/texts.ts";
import { packSession, resume } from "../../www/browser/session.ts";
import { linkOf } from "../../www/store/link.ts";
import { switchMode, switchPuzzle } from "../../www/store/navigation.ts";
import { Lab } from "./lab.js";

const PLANS = "3 1 3 7 9\n".repeat(200_000);

/** A game of the trick with one move undone, and then a long output for every N. */
const withGameAndPlans = () =>
  new Lab("#trick?mode=play&walk=RD")
    .press("Undo")
    .do(switchMode("check"))
    .send(() => ({ patch: { plans: PLANS } }));

function reload(lab, stored) {
  const packed = packSession(lab.state, lab.link);
  assert.ok(packed.length < 100_000, "the session must fit the tab's storage");
  return new Lab().do(resume(packed, lab.link, stored, true));
}

test("a reload keeps a long text, the games and the undo steps, on either tab", () => {
  for (const tab of ["trick", "jumps"]) {
    const before = withGameAndPlans();
    const { stored } = writeFragment(linkOf(before.state));
    const lab = reload(before.do(switchPuzzle(tab)), stored).do(switchPuzzle("trick"));
    assert.equal(lab.now.plans, PLANS);
    assert.equal(lab.press("Undo").now.plans, null);
    assert.equal(lab.do(switchMode("play")).sharedLink, "#trick?mode=play&walk=R");
    assert.equal(lab.press("Undo").sharedLink, "#trick?mode=play");
  }
});

test("a long text that was never stored costs only the field or the step that holds it", () => {
  const typing = reload(new Lab("#jumps?mode=play&game=L-2").type("board", PLANS), {});
  assert.deepEqual(typing.now.pendingInputs, {});
  assert.equal(typing.press("Undo").stacks, "0:5,3:3");

  const undone = reload(withGameAndPlans().press("Undo"), {});
  assert.equal(undone.press("Redo").now.plans, null);
  assert.equal(undone.do(switchMode("play")).sharedLink, "#trick?mode=play&walk=R");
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
