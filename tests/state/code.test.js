// The highlighted line is executed with the values beside it, and must do what the picture does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as jumpsModel from "../../www/puzzles/jumps/model.ts";
import { coreFrame } from "../../www/puzzles/jumps/picture.ts";
import * as jumps from "../../www/puzzles/jumps/program.ts";
import { listingOf } from "../../www/puzzles/listing.ts";
import { planText } from "../../www/puzzles/trick/model.ts";
import * as trick from "../../www/puzzles/trick/program.ts";
import { switchPuzzle } from "../../www/store/navigation.ts";
import { seek } from "../../www/store/player.ts";
import { Lab, randomOf } from "./lab.js";

const LANGUAGES = { cpp: "cpp", python: "py" };

function litLine(lab, language) {
  const { name } = lab.puzzle;
  const { lines } = listingOf(name, language, { jumps, trick }[name].traceOf(lab.now));
  const [lit, another] = lines.filter(({ isLit }) => isLit);
  assert.equal(another, undefined);
  const pairs = lit?.values.split(", ").map((value) => value.split(" = "));
  return (
    lit && {
      text: lit.text.trim(),
      values: Object.fromEntries(pairs.map(([name, value]) => [name, Number(value)])),
    }
  );
}

function piecesOf(lab) {
  const pairs = jumpsModel.textOf(lab.now, "board").split(",");
  return new Map(pairs.map((pair) => pair.split(":").map(Number)));
}

for (const [language, extension] of Object.entries(LANGUAGES)) {
  test(`Jumps in ${language}: each lit line makes the page's next board`, () => {
    const random = randomOf(1997);
    const boards = [2, 3, 9, 40].map((tallest) =>
      Array.from({ length: 7 }, (_, square) => `${square}:${1 + random.below(tallest)}`).join(),
    );
    const seen = new Set();
    for (const board of ["0:1,1:1,3:1", "0:2", "0:5,3:3", "0:2,2:2", ...boards]) {
      const lab = new Lab(`#jumps?board=${board}&by=move`);
      assert.equal(litLine(lab, language), undefined);
      const a = new Proxy(Object.fromEntries(piecesOf(lab)), { get: (all, p) => all[p] ?? 0 });
      while (lab.track.position < lab.track.end) {
        const lit = litLine(lab.press("ArrowRight"), language);
        const { p, k = 1 } = lit.values;
        if ("k" in lit.values) assert.equal(k, Math.floor(a[p] / 3));
        const before = Object.values(a).reduce((sum, count) => sum + count);
        // These lines mean the same in JavaScript.
        new Function("a", "p", "k", lit.text)(a, p, k);
        const lost = before - Object.values(a).reduce((sum, count) => sum + count);
        // A merge is one jump, a split is two and loses no piece, and each unloading is three.
        const moves = lost === 0 ? 2 : lit.text.includes("p - 2") ? 3 * k : 1;
        for (let move = 1; move < moves; move++)
          assert.deepEqual(litLine(lab.press("ArrowRight"), language), lit);
        const pieces = Object.entries(a).filter(([, count]) => count !== 0);
        assert.deepEqual(
          new Map(jumpsModel.snapshotOf(lab.now).pieces),
          new Map(pieces.map(([square, count]) => [Number(square), count])),
        );
        seen.add(lit.text);
      }
    }
    assert.equal(seen.size, 4);
  });

  test(`the trick in ${language}: each lit line prints the round's K, or picks its pictures`, () => {
    for (const n of [3, 4, 5, 6, 17]) {
      const lab = new Lab(`#trick?n=${n}`);
      assert.equal(litLine(lab, language), undefined);
      for (const round of planText(lab.now).trim().split("\n")) {
        const [moves, ...pictures] = round.split(" ").map(Number);
        const printing = litLine(lab.press("ArrowRight"), language);
        assert.equal(printing.values[printing.text.match(/^(?:cout << |line = \[)(\w)/)[1]], moves);

        const { text, values } = litLine(lab.press("ArrowRight"), language);
        const [[name, value]] = Object.entries(values);
        const condition = text.replace(/^if|:$/g, "").replace(name, value);
        const goes = new Function("i", "j", `return ${condition}`);
        const all = Array.from({ length: n * n }, (_, index) => index + 1);
        const picked = all.filter((picture) =>
          goes(Math.ceil(picture / n), ((picture - 1) % n) + 1),
        );
        assert.deepEqual(picked, pictures);
      }
      assert.equal(lab.track.position, lab.track.end);
    }
  });

  test(`the trick in ${language}: N = 2 lights its own line, and a single move its round's`, () => {
    const lab = new Lab("#trick?n=2");
    for (let tick = 1; tick <= lab.track.end; tick++)
      assert.match(litLine(lab.do(seek(tick)), language).text, /"3 4\\n5 2 3/);
    assert.deepEqual(litLine(new Lab("#trick?n=6&round=3&moves=1"), language).values, { k: 11 });
  });

  test(`Copy gives the whole file in ${language}`, () => {
    for (const puzzle of ["jumps", "trick"]) {
      const file = new URL(`../../programs/${puzzle}.${extension}`, import.meta.url);
      assert.equal(listingOf(puzzle, language, {}).source, readFileSync(file, "utf8"));
    }
  });
}

test("where no program applies the picture has none of its marks, and one step leads to it", () => {
  // Only Jumps marks the program's place in its picture.
  const isMarked = (lab) => coreFrame({ state: lab.now, surface: lab.surface }).extras.cursor;
  const others = {
    jumps: ["strategy=shortest", "goal=0:1", "reach=4"],
    trick: ["strategy=fewest", "end=8", "rules=neerc", "n=3x4", "start=2", "holes=8"],
  };
  for (const [name, program] of Object.entries({ jumps, trick }))
    for (const keys of others[name]) {
      const lab = new Lab(`#${name}?${keys}&show=code`);
      for (const isExpected of [false, true]) {
        assert.equal(program.hasProgram(lab.now), isExpected, keys);
        if (name === "jumps") assert.equal(isMarked(lab), isExpected, keys);
        lab.send(program.showProgram);
      }
    }
});

test("the panel opens on the method, unless a link or the user has chosen a program", () => {
  assert.equal(new Lab().press("c").link, "#jumps?show=code&code=method");
  assert.equal(new Lab("#jumps?code=cpp").press("c").link, "#jumps?show=code&code=cpp");
  assert.equal(new Lab("#jumps?show=code").press("i").state.display.code, null);
});

test("each picture of a rule shows what the page does to those pieces", () => {
  const boardOf = (counts) =>
    [...counts].flatMap((count, square) => (count === "0" ? [] : `${square}:${count}`)).join();
  for (const [name, pictures] of Object.entries(jumps.RULE_PICTURES)) {
    const [before, after] = pictures.map(boardOf);
    const isJump = name === "left" || name === "right";
    const lab = new Lab(`#jumps?board=${before}${isJump ? `&goal=${after}` : ""}`).press("End");
    assert.equal(lab.stacks, after, name);
    if (isJump) assert.equal(jumpsModel.modelOf(lab.now).step(0).run.jump.direction, name);
    assert.equal(lab.track.end, { three: 3, split: 2 }[name] ?? 1, name);
  }
});

test("the link keeps the language, from one puzzle to the other", () => {
  const lab = new Lab("#jumps?show=code&code=python").do(switchPuzzle("trick"));
  assert.equal(lab.link, "#trick?code=python");
});
