// A remote's two buttons, in written lessons, the built-in ones and the plans for a class.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unpacked } from "../../www/base/lessons/progress.ts";
import { parseLesson } from "../../www/base/lessons/text.ts";
import { LANGUAGES } from "../../www/locales/words.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { attemptIn, openLesson, restart } from "../../www/store/lessons/actions.ts";
import { lessonOf } from "../../www/store/state.ts";
import { Lab, TAUGHT } from "./lab.js";

const NAMES = Object.keys(PUZZLES);
/** Fourteen steps, the answer, five parts of an argument, and the turn to the next scene. */
const MOST_PRESSES = 21;

const presenting = (text) => new Lab("#jumps?present=1").do(openLesson(text));

/** The scene, the position, `=` once the answer is out, and the part of the argument after that. */
const placeOf = (lab) =>
  `${lab.scene.name}:${lab.track.position}${lab.now.part || lab.reply?.isRight ? "=" : ""}${lab.now.part || ""}`;

/** The places that a button goes through until it changes nothing. */
function walk(lab, key) {
  const places = [placeOf(lab)];
  for (;;) {
    const before = lab.link + placeOf(lab);
    // A second press cuts playing short, where the clock would take minutes of steps.
    if (lab.press(key).state.playing) lab.press(key);
    if (lab.link + placeOf(lab) === before) return places;
    places.push(placeOf(lab));
    assert.ok(places.length < 300, `${key} never ends: ${places.slice(-4)}`);
  }
}

test("it goes through the question, the motion, the answer and the next scene, and back", () => {
  const lab = presenting("#jumps?board=0:2\nWhere?\n= There.\n#jumps?mode=play\n= Home.");
  const forwards = walk(lab, "PageDown");
  assert.deepEqual(forwards, ["1:0", "1:1", "1:2", "1:2=", "2:0", "2:0="]);
  assert.equal(lab.reply.text, "Home.");
  assert.deepEqual(walk(lab, "PageUp"), forwards.toReversed());
  assert.deepEqual(walk(lab, "PageDown"), forwards);
});

test("a long solution shows four steps, and plays the rest on one press", () => {
  const lab = presenting("#jumps?board=0:40&by=move\n= Done.");
  const { end } = lab.track;
  assert.ok(end > 50);
  const forwards = walk(lab, "PageDown");
  assert.deepEqual(forwards, ["1:0", "1:1", "1:2", "1:3", "1:4", `1:${end}`, `1:${end}=`]);
  assert.deepEqual(walk(lab, "PageUp"), forwards.toReversed());
  assert.equal(lab.now.speed, 1);
  lab.press(...Array(5).fill("PageDown")).playOut();
  assert.equal(placeOf(lab), `1:${end}`);

  const fast = presenting("#jumps?board=0:40&by=move&speed=10").press("PageDown");
  assert.deepEqual([fast.state.playing, fast.now.speed], [{ until: end }, 10]);
});

test("the teacher can stop, play with the board, and go on", () => {
  const lab = presenting("#jumps?mode=play&board=0:2\n= Left first.\n#trick");
  lab.press("ArrowRight", "1");
  const { game } = lab.now;
  assert.notEqual(game, "");
  lab.press("ArrowRight");
  assert.equal(lab.puzzle.view.sentence(lab.now).kind, "reply");
  assert.equal(lab.press("PageDown").reply.text, "Left first.");
  assert.notEqual(lab.puzzle.view.sentence(lab.now).kind, "reply");
  assert.equal(lab.press("PageDown").puzzle.name, "trick");
  assert.equal(lab.press("PageUp").now.game, game);
  assert.deepEqual([placeOf(lab.do(restart)), lab.now.game], ["1:0", ""]);
});

test("a link from the middle of a scene's own game opens at that move", () => {
  const lab = presenting("#jumps?mode=play&board=0:2&game=L-2,R-1&move=0").press("PageDown");
  const shared = new Lab(lab.sharedLink);
  assert.deepEqual([shared.track.position, shared.track.end], [1, 2]);
});

/** Every scene is shown and answered in a few presses, and the way back leaves each as it opened. */
function assertRunsByRemote(lab) {
  const scenes = lessonOf(lab.state).scenes.map(unpacked);
  const forwards = walk(lab, "PageDown");
  const backwards = walk(lab, "PageUp");
  for (const scene of scenes) {
    assert.equal(scene.linkError, undefined);
    const [there, back] = [forwards, backwards].map((places) =>
      places.filter((place) => place.startsWith(`${scene.name}:`)),
    );
    assert.ok(there.length > 0 && Math.max(there.length, back.length) <= MOST_PRESSES, `${there}`);
    assert.doesNotMatch(there[0], /=/);
    assert.equal(there.at(-1).includes("="), Boolean(scene.answer ?? scene.argument), `${there}`);
    assert.equal(back.at(-1), there[0]);
    assert.equal(attemptIn(lab.state, scene).isRevealed, false);
  }
  assert.deepEqual(backwards, forwards.toReversed());
  assert.deepEqual(walk(lab, "PageDown"), forwards);
}

for (const name of TAUGHT) {
  test(`the built-in lesson on ${name} runs by remote`, () =>
    assertRunsByRemote(new Lab(`#${name}?mode=learn&present=1`)));

  const plans = Object.values(LANGUAGES).map((words) => words[`teaching.${name}`]);
  test(`the plan for ${name} runs by remote`, () => assertRunsByRemote(presenting(plans[0])));

  test(`the plan for ${name} has the same scenes in every language`, () => {
    const [first, ...others] = plans.map((text) =>
      parseLesson(text, NAMES).scenes.map(({ fragment, question, answer }) => [
        fragment,
        !question,
        !answer,
      ]),
    );
    assert.deepEqual(
      others,
      others.map(() => first),
    );
  });
}

test("the plan for Jumps plays its first board before the answer, and proves a goal impossible", () => {
  const lab = presenting(LANGUAGES.en["teaching.jumps"]);
  assert.deepEqual(walk(lab, "PageDown").slice(0, 5), ["1:0", "2:0", "2:1", "2:2", "2:2="]);
  const scenes = lessonOf(lab.state).scenes.map(unpacked);
  assert.ok(scenes.some(({ step }) => step?.name === "impossible"));
});

test("an embedded page gives a long motion a few presses, and then has nothing left to do", () => {
  for (const embed of ["figure", "1"]) {
    const lab = new Lab(`#jumps?preset=tower&embed=${embed}`);
    const { end, stops } = lab.track;
    assert.equal(lab.press(...Array(4).fill("PageDown")).track.position, stops.position(4));
    assert.deepEqual(lab.press("PageDown").state.playing, { until: end });
    assert.equal(lab.press("PageDown").track.position, end);
    assert.deepEqual(lab.state, lab.press("PageDown").state);
    assert.equal(lab.press("PageUp").track.position, 0);
  }
  const alone = new Lab("#jumps?preset=tower").press(...Array(6).fill("PageDown"));
  assert.equal(alone.track.position, alone.track.stops.position(6));
});
