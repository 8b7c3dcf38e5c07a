import assert from "node:assert/strict";
import { test } from "node:test";
import { keyName } from "../../www/browser/keys.ts";
import { t } from "../../www/locales/words.ts";
import { seek } from "../../www/store/player.ts";
import { readSvg } from "../picture.js";
import { assertSays, Lab } from "./lab.js";

// The contest's example, after each move of the contest method's first unloading.
const BOARDS = ["0:5,3:3", "-2:1,-1:1,0:4,3:3", "-2:1,0:3,1:1,3:3", "-2:1,0:2,2:1,3:3"];
const FINAL = "-4:1,-1:1,1:1,3:1,5:1";

test("the first screen shows the example, one key from playing to the end", () => {
  const lab = new Lab();
  assert.equal(lab.stacks, BOARDS[0]);
  assert.ok(!lab.picture.texts.includes("φ"));
  lab.press(" ").playOut();
  assert.equal(lab.stacks, FINAL);
  assertSays(lab.sentence, "jumps.answer-lead", { squares: "−4, −1, 1, 3, 5" });
});

test("the keys step, and go to either end", () => {
  const lab = new Lab().press(...Array(9).fill("ArrowRight"), ...Array(6).fill("ArrowLeft"));
  assert.equal(lab.stacks, BOARDS[3]);
  assert.equal(lab.press("End").stacks, FINAL);
  assert.equal(lab.press("Home").stacks, BOARDS[0]);
});

test("Go to takes a number however it is written, and keeps one that it refuses", () => {
  const lab = new Lab().enter("go-to", "1").enter("go-to", "12");
  assert.equal(lab.errorOf("go-to"), t("player.no-move", { value: 12, total: 11 }));
  assert.equal(lab.now.pendingInputs["go-to"].text, "12");
  assert.equal(lab.stacks, BOARDS[1]);
  const long = new Lab("#jumps?preset=largest");
  for (const text of ["2.5e9", "2,500,000,000", "2 500 000 000", " 2500000000 "])
    assert.equal(long.do(seek(0)).enter("go-to", text).track.position, 2_500_000_000, text);
});

test("a remote's step wins over a half-typed move", () => {
  const lab = new Lab().type("go-to", "77").press("PageDown");
  assert.equal(lab.stacks, BOARDS[1]);
  assert.deepEqual(lab.now.pendingInputs, {});
});

test("pieces fly left on a jump left, and right when it is stepped back", () => {
  const lab = new Lab();
  const flight = (key) => {
    const { puzzle, now, surface, state } = lab.press(key);
    return [0.25, 0.5, 0.75].map((fraction) => {
      const svg = puzzle.view.draw({ state: now, before: state.motion.before, fraction, surface });
      const flying = readSvg(svg).striped.filter(({ square }) => square === undefined);
      return Math.min(...flying.map(({ x }) => x));
    });
  };
  const [a, b, c] = flight("ArrowRight");
  assert.ok(a > b && b > c);
  const [d, e, f] = flight("ArrowLeft");
  assert.ok(d < e && e < f);
});

test("a shortcut goes by its letter, or by its place in a layout without Latin letters", () => {
  const KEYS = [
    [{ key: "я", code: "KeyZ" }, "z"],
    [{ key: "я", code: "KeyZ", ctrlKey: true }, "Undo"],
    [{ key: "Я", code: "KeyZ", metaKey: true, shiftKey: true }, "Redo"],
    [{ key: "η", code: "KeyH" }, "h"],
    [{ key: "z", code: "KeyY" }, "z"],
    [{ key: "é", code: "Digit2" }, "2"],
    [{ key: "?", code: "Digit7", shiftKey: true }, "?"],
    [{ key: " ", code: "Space" }, " "],
    [{ key: "r", code: "KeyR", ctrlKey: true }, undefined],
    [{ key: "ArrowLeft", code: "ArrowLeft", altKey: true }, undefined],
  ];
  for (const [event, name] of KEYS) assert.equal(keyName(event), name, JSON.stringify(event));
});

test("the keys for speed and Go to work where their controls are left out", () => {
  const lab = new Lab().press("+", "+", "-", "g");
  assert.equal(lab.link, "#jumps?speed=2");
  assert.equal(lab.now.pendingInputs["go-to"].text, "");
});
