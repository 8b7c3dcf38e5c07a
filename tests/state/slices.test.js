// A very long board opens in slices, with the same result as in one go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { slices } from "../../www/base/slices.ts";
import { receive } from "../../www/browser/paste.ts";
import { reduce } from "../../www/store/store.ts";
import { assertContains, Lab } from "./lab.js";

const pairs = (count) => Array.from({ length: 80_000 }, (_, square) => [square, count]);
const table = (count) => pairs(count).map((pair) => `${pair.join(" ")}\n`);

function pasteInSlices(lab, text) {
  const action = receive([{ text }]);
  return slices(
    () => reduce(lab.state, action),
    () => lab.dispatch(action),
  );
}

test("a short board opens with no pause", () => {
  const lab = new Lab("#jumps");
  assert.equal([...pasteInSlices(lab, "0 7")].length, 0);
  assert.equal(lab.now.board, "0:7");
});

test("a long board takes a slice for each slow step, and the old board works until then", () => {
  const lab = new Lab("#jumps");
  let pauses = 0;
  for (const _ of pasteInSlices(lab, table(12_345_678).join(""))) {
    pauses++;
    assert.equal(lab.press("ArrowRight").track.position, pauses);
  }
  // The text and its link form each become bytes and a model, and the link form is written once.
  assert.equal(pauses, 5 + 1);
  const link = pairs(12_345_678).map((pair) => pair.join(":"));
  assert.ok(lab.now.board === link.join());
  assert.equal(lab.press("Undo").now.board, null);
});

test("a fault at the end of a long board is reported, and the old board stays", () => {
  const lab = new Lab("#jumps");
  Array.from(pasteInSlices(lab, `${table(87_654_321).join("")}5 x\n`));
  assertContains(lab.errorOf("board"), "80,001");
  assert.equal(lab.now.board, null);
});
