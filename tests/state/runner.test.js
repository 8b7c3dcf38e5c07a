// The lesson runner's arguments, hints and predictions, on a small lesson of this file's own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { builtInLesson } from "../../www/base/lessons/scene.ts";
import { phrasesOf } from "../../www/base/phrases.ts";
import { sheetOf } from "../../www/features/print/sheet.ts";
import { LANGUAGES } from "../../www/locales/words.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import {
  answer,
  chooseLanguage,
  goBack,
  goOn,
  openLesson,
  showAnswer,
} from "../../www/store/lessons/actions.ts";
import { openLink } from "../../www/store/link.ts";
import { onStage } from "../../www/store/state.ts";
import { Lab } from "./lab.js";

const { puzzle } = PUZZLES.jumps;
const scene = (name, more) => ({
  name,
  puzzle,
  keys: { board: "0:2" },
  title: () => name,
  question: () => "?",
  until: () => 0,
  ...more,
});
const asking = {
  asks: "number",
  check: (_, given) => (given === null ? undefined : { text: given, isRight: given === "2" }),
  answer: () => "Two.",
};
const argument = [
  { text: () => "One." },
  { text: () => "[blue:Two].", until: () => 1 },
  { text: () => "Three.", until: () => 2 },
];
const scenes = [
  scene("proof", { ...asking, argument, lockedUntilSolved: ["bars"] }),
  scene("guess", { ...asking, isPrediction: true, demonstrate: () => ({ playUntil: true }) }),
];
const library = {
  jumps: {
    puzzle,
    lesson: builtInLesson({ chapters: [["lesson.further", scenes]], numbered: [] }),
  },
};

const open = (link = "#jumps?mode=learn") =>
  new Lab().do((state) => ({ ...state, library }), openLink(link));
const placeOf = (lab) => `${lab.scene.name} ${lab.now.part} ${lab.track.position}`;
const isDone = (lab, name) => lab.state.lessonProgress.jumps.done.includes(name);

const PLACES = ["proof 0 0", "proof 1 0", "proof 2 1", "proof 3 2", "guess 0 0"];

for (const [name, forward, back] of [
  ["Continue and Back", (lab) => lab.do(goOn), (lab) => lab.do(goBack)],
  ["a remote", (lab) => lab.press("PageDown"), (lab) => lab.press("PageUp")],
]) {
  test(`an argument comes a part at a time, with its picture, by ${name}`, () => {
    const lab = open().do(answer("2"));
    for (const place of PLACES.slice(1)) assert.equal(placeOf(forward(lab).playOut()), place);
    for (const place of PLACES.toReversed().slice(1)) assert.equal(placeOf(back(lab)), place);
    assert.equal(lab.reply.isRight, true);
  });
}

test("an unsolved scene is skipped whole, and is done only at the end of its argument", () => {
  const lab = open().do(answer("3"), goOn);
  assert.deepEqual([placeOf(lab), isDone(lab, "proof")], ["guess 0 0", false]);
  lab.do(goBack, showAnswer, goOn, goOn).playOut();
  assert.deepEqual([lab.now.lockedByLesson, isDone(lab, "proof")], [[], false]);
  assert.equal(isDone(lab.do(goOn, goBack), "proof"), true);
});

test("a link holds the part, and one past the end opens the last", () => {
  const { sharedLink } = open().do(showAnswer, goOn, goOn).playOut();
  assert.equal(placeOf(open(sharedLink)), "proof 2 1");
  assert.equal(open("#jumps?mode=learn&try-part=99").now.part, 3);
  assert.equal(open("#jumps?mode=learn&try-part=x").now.part, 0);
});

test("any prediction is put to the test, and finishes its scene", () => {
  const lab = open("#jumps?mode=learn&step=guess").do(answer("3")).playOut();
  assert.deepEqual([placeOf(lab), isDone(lab, "guess")], ["guess 0 2", true]);
});

test("a worksheet's answer holds the whole argument, without its marks", () => {
  assert.equal(sheetOf(open().state, "worksheet").items[0].answer, "Two.\nOne.\nTwo.\nThree.");
});

test("a marked phrase gets its colour, and other brackets stay text", () => {
  assert.deepEqual(
    phrasesOf("[blue:A] < [orange:B] [1]").filter(({ text }) => text),
    [
      { text: "A", colour: "blue" },
      { text: " < ", colour: undefined },
      { text: "B", colour: "orange" },
      { text: " [1]", colour: undefined },
    ],
  );
});

test("a plan for a class follows the language, and keeps its place", () => {
  const lab = new Lab()
    .do(openLesson(LANGUAGES.en["teaching.jumps"]))
    .press("PageDown", "PageDown");
  const { scene: shown, now } = onStage(lab.do(chooseLanguage("zh")).state);
  assert.ok(LANGUAGES.zh["teaching.jumps"].includes(shown.question(now)));
  assert.match(shown.question(now), /\p{Script=Han}/u);
  assert.equal(lab.track.position, 1);
});
