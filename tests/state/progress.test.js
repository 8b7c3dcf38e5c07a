// A pupil's place and ticks outlast the browser, and a shared step gives what the stage shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { plainText } from "../../www/base/phrases.ts";
import { connectProgress } from "../../www/browser/progress-storage.ts";
import { captionOf, drawFrame, gifFrames } from "../../www/features/export/frames.ts";
import { sheetOf } from "../../www/features/print/sheet.ts";
import { makeJump } from "../../www/puzzles/jumps/game.ts";
import { moveFinger } from "../../www/puzzles/trick/games.ts";
import { undo } from "../../www/store/actions.ts";
import { goOn, restart, showAnswer } from "../../www/store/lessons/actions.ts";
import { addMoment, runLessonDraft } from "../../www/store/lessons/draft.ts";
import { switchMode, switchPuzzle } from "../../www/store/navigation.ts";
import { Lab } from "./lab.js";

const KEY = "invariant-lab-progress";

function browserWith(packed = null) {
  const storage = { packed, getItem: () => storage.packed };
  storage.setItem = (key, value) => {
    assert.equal(key, KEY);
    storage.packed = value;
  };
  storage.open = (link) => {
    const lab = new Lab(link);
    return Object.assign(lab, { reload: connectProgress(lab, () => storage) });
  };
  return storage;
}

const doneIn = (lab, route) => lab.state.lessonProgress[route]?.done ?? [];
const STORED = '{"version":1,"lessons":{"jumps":{"scene":"routes","done":["final"]}}}';

test("Learn goes on from the last place, and a link opens the step that it names", () => {
  const browser = browserWith();
  browser.open("#jumps");
  assert.equal(browser.packed, null);
  browser.open("#jumps?mode=learn&step=final").do(showAnswer, goOn);
  assert.equal(browser.packed, STORED);
  assert.equal(browser.open("#jumps").do(switchMode("learn")).scene.name, "routes");
  const linked = browser.open("#jumps?mode=learn&step=golden");
  assert.deepEqual([linked.scene.name, doneIn(linked, "jumps")], ["golden", ["final"]]);
});

test("two tabs keep each other's ticks and places", () => {
  const browser = browserWith();
  const [first, second] = ["#jumps?mode=learn&step=final", "#trick?mode=learn"].map(browser.open);
  first.reload();
  first.do(showAnswer, goOn);
  second.reload();
  second.do(showAnswer, goOn);
  assert.deepEqual(JSON.parse(browser.packed).lessons, {
    jumps: { scene: "routes", done: ["final"] },
    trick: { scene: "marks", done: ["caught"] },
  });
});

test("starting afresh clears both lessons, and can be undone", () => {
  const browser = browserWith(STORED);
  const lab = browser.open("#trick?mode=learn").do(showAnswer, goOn, restart);
  const next = browserWith(browser.packed).open("#jumps").do(switchMode("learn"));
  assert.deepEqual(
    [next.scene.name, doneIn(next, "jumps"), doneIn(next, "trick")],
    ["moves", [], []],
  );
  lab.do(lab.state.notice.offer.action);
  assert.equal(lab.scene.name, "marks");
  assert.equal(lab.do(switchPuzzle("jumps")).scene.name, "routes");
});

test("damaged progress is replaced, and a later release's is left alone", () => {
  for (const packed of ["{", "null", '{"version":1,"lessons":{"jumps":{"scene":7,"done":7}}}']) {
    const browser = browserWith(packed);
    browser.open("#jumps?mode=learn&step=final").do(showAnswer, goOn);
    assert.equal(browser.packed, STORED);
  }
  const later = browserWith('{"version":2}');
  later.open("#jumps?mode=learn&step=final").do(showAnswer, goOn);
  assert.equal(later.packed, '{"version":2}');
});

for (const link of ["#jumps?mode=learn&step=unique", "#trick?mode=learn&step=peel"])
  test(`${link} is shared with its answer and its argument so far`, () => {
    const lab = new Lab(link).do(showAnswer);
    const said = [lab.reply.text];
    assert.ok(captionOf(lab.state).endsWith(said[0]));
    for (const { text } of lab.scene.argument) {
      said.push(plainText(text(lab.do(goOn).playOut().now)));
      const shared = new Lab(lab.sharedLink);
      assert.deepEqual([shared.reply, shared.svg], [lab.reply, lab.svg]);
      assert.equal(captionOf(lab.state), said.at(-1));
      assert.deepEqual(sheetOf(lab.state, "handout").items[0].notes.slice(-said.length), said);
    }
    const frames = gifFrames(lab.state);
    const stills = frames.filter(({ before }) => !before);
    assert.deepEqual(
      stills.slice(1).map(({ state }) => captionOf(state)),
      said.slice(1),
    );
    assert.ok(new Set(stills.map((frame) => drawFrame(frame))).size >= said.length - 1);
    assert.ok(frames.reduce((sum, { delay }) => sum + delay, 0) <= 30_000);
  });

test("a teacher's own answer stays hidden, whatever the link says", () => {
  const text = encodeURIComponent("#jumps?mode=learn&step=unique\n= On square five.");
  const lab = new Lab(`#lesson?text=${text}`).do(showAnswer);
  assert.equal(lab.reply.text, "On square five.");
  for (const link of [lab.sharedLink, `${lab.sharedLink}&try-revealed=1`])
    assert.equal(new Lab(link).reply, undefined);
});

test("a moment that is added after Undo plays its undone moves", () => {
  const jumps = new Lab("#jumps?mode=play&board=0:2").send(
    makeJump({ direction: "left", square: -2 }),
    makeJump({ direction: "right", square: -1 }),
  );
  const trick = new Lab("#trick?mode=play&n=3").send(moveFinger(2)).playOut().send(moveFinger(5));
  for (const lab of [jumps, trick.playOut()]) {
    lab.do(undo, undo, addMoment, runLessonDraft);
    assert.equal(lab.track.position, 0);
    assert.equal(lab.press("PageDown").playOut().press("PageDown").playOut().track.position, 2);
  }
});
