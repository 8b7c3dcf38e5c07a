// The map of a whole solution: its switch, its gestures and its words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../www/locales/words.ts";
import { assertSays, Lab } from "./lab.js";

/** The middle of a row of the map. */
function rowAt(lab, row) {
  const { left, top, height, columns, colours } = lab.picture.floor;
  return { x: left + 5, y: top + ((row + 0.5) * height) / (colours.length / columns) };
}

test("a tap or a drag in the map goes to that move, and the keys carry on from there", () => {
  const lab = new Lab("#jumps?preset=ten&show=map");
  assert.equal(lab.tap(rowAt(lab, 7)).track.position, 7);
  assert.equal(lab.press("ArrowRight").track.position, 8);
  assert.equal(lab.drag(rowAt(lab, 8), rowAt(lab, 5), rowAt(lab, 2)).track.position, 2);
  assert.equal(lab.drag(rowAt(lab, 2), { x: 0, y: 9999 }).track.position, lab.track.end);
  assert.equal(lab.drag(rowAt(lab, 2), { x: 0, y: -50 }).track.position, 0);
  assert.equal(lab.now.mode, "watch");
});

test("the map opens on the whole board, and follows the strip's zoom", () => {
  assert.ok(new Lab("#jumps?preset=tower&show=map").picture.floor.columns > 70);
  assert.equal(
    new Lab("#jumps?preset=tower&show=map&view=0,8.5&follow=0").picture.floor.columns,
    9,
  );
});

test("a route has a map, but a proof, a game and a final board have none", () => {
  const { texts } = new Lab("#jumps?board=0:2&goal=-2:1,1:1&show=map").picture;
  assert.ok(texts.includes(t("map.shortest.first")));
  for (const keys of ["goal=9:1", "mode=play", "board=0:1"])
    assert.equal(new Lab(`#jumps?${keys}&show=map`).picture.floor, undefined, keys);
});

test("a lesson can withhold the map, or only the seeking in it", () => {
  const locking = (name) =>
    new Lab("#jumps?show=map").send(() => ({ patch: { lockedByLesson: [name] } }));
  assert.equal(locking("map").picture.floor, undefined);
  const lab = locking("transport");
  assert.equal(lab.tap(rowAt(lab, 3)).track.position, 0);
});

test("a screen reader hears the marked move and where each phase runs", () => {
  const lab = new Lab("#jumps?board=0:3,3:1&move=2&show=map");
  const words = lab.puzzle.view.description(lab.now);
  assertSays(words, "map.description", { move: 2, moves: 4 });
  assertSays(words, "map.phase", { name: t("map.by-hand.first"), first: 1, last: 3 });
  assertSays(words, "map.phase", { name: t("map.by-hand.second"), first: 4, last: 4 });
});
