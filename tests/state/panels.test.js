// The panels are tabs, of which one is open at a time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unlockedViews } from "../../www/base/switches.ts";
import { Lab } from "./lab.js";

const opened = ({ puzzle, now }) => unlockedViews(puzzle, now).openPanel?.name;

test("a panel takes the place of the open one, and its key closes it again", () => {
  const lab = new Lab("#jumps?show=result");
  const seen = [..."icssi"].map((key) => opened(lab.press(key)));
  assert.deepEqual(seen, ["invariant", "code", "steps", undefined, "invariant"]);
  assert.deepEqual(lab.now.switchedOn, ["result", "invariant"]);
});

test("the trick's plan is open in Watch while no other panel is, until it is closed", () => {
  const lab = new Lab("#trick");
  assert.equal(opened(lab), "steps");
  assert.equal(opened(lab.press("i")), "invariant");
  assert.equal(opened(lab.press("i")), "steps");
  assert.equal(lab.press("i", "s").link, "#trick");
  assert.equal(lab.press("s").link, "#trick?hide=steps");
  assert.equal(opened(lab.press("i", "i")), undefined);
  assert.equal(lab.press("s").link, "#trick");
});

test("a link that turns on several panels opens the first that the mode has", () => {
  assert.equal(opened(new Lab("#jumps?show=steps,invariant")), "steps");
  assert.equal(opened(new Lab("#trick?show=code,steps")), "code");
  assert.equal(opened(new Lab("#jumps?mode=play&show=code,invariant")), "invariant");
  assert.equal(new Lab("#jumps?show=invariant,code,steps").press("i").link, "#jumps");
});

test("the key of a panel that the mode lacks leaves the open one alone", () => {
  assert.equal(opened(new Lab("#jumps?mode=play&show=invariant").press("c")), "invariant");
});
