// A scene with a hidden answer must not give it away. tests/page/my-lesson.spec.js checks the panels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { captionOf, gifRange } from "../../www/features/export/frames.ts";
import { sheetOf } from "../../www/features/print/sheet.ts";
import { t } from "../../www/locales/words.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import * as jumps from "../../www/puzzles/jumps/model.ts";
import { removePicked, togglePick } from "../../www/puzzles/trick/games.ts";
import * as trick from "../../www/puzzles/trick/model.ts";
import { answer, goOn, openLesson, reveal, showAnswer } from "../../www/store/lessons/actions.ts";
import { addMoment, editScene, runLessonDraft } from "../../www/store/lessons/draft.ts";
import { anyKey, assertContains, assertSays, Lab, phrase, TAUGHT } from "./lab.js";

const asked = (link, question = "") => new Lab().do(openLesson(`${link}\n${question}\n= Secret.`));

/** Everything that the class can see, hear or get on paper, apart from the panels. */
function shownBy(lab) {
  const printed = ["handout", "worksheet"].map((kind) => sheetOf(lab.state, kind).items[0]);
  const paper = printed.flatMap(({ notes, picture }) => [...notes, picture.svg]);
  const description = lab.puzzle.view.description(lab.now);
  return [lab.sentence, description, lab.svg, captionOf(lab.state), ...paper].join("\n");
}

const PAR = anyKey(["play.par", "play.at-par", "play.over-par", "play.helped-par"]);
const CAUGHT = anyKey(["finger.caught-lead", "room.reveal-lead", "trick.caught"]);

const VERDICTS = [
  ["#jumps?board=0:6&reach=4", phrase("proof.lead")],
  ["#jumps?board=0:2&goal=2:1", phrase("proof.lead")],
  ["#jumps?mode=play&board=0:6&reach=4&claim=1", phrase("proof.lead")],
  ["#jumps?mode=play&board=0:7&reach=4&claim=1", phrase("play.possible-lead")],
  ["#jumps?board=0:1,2:1", anyKey(["jumps.already-final", "play.already-there"])],
  ["#jumps?mode=play&board=0:2&game=L-2,R-1", PAR],
  ["#jumps?mode=check&answer=1+3+5", phrase("check.wrong")],
  ["#jumps?mode=check&answer=-4+-1+1+3+5", phrase("check.accepted")],
  ["#trick?mode=check&plan=3+1+3+7+9/5+2+4+6+8", phrase("check.accepted")],
  ["#trick?mode=check&plan=3+1+3+7+9/6+2+4+6+8", phrase("plan.wrong-in", { round: 2 })],
  ["#trick?mode=play&role=magician&game=4+1", phrase("plan.wrong-in", { round: 1 })],
  [
    "#trick?mode=play&role=magician&game=3+1+3+7+9/5+2+4+6+8",
    anyKey(["plan.fewest", "plan.not-fewest"]),
  ],
  ["#trick?n=3&round=4", CAUGHT],
  ["#trick?mode=play&walk=RDRLUDLR", CAUGHT],
  ["#trick?mode=play&role=room&round=2", CAUGHT],
  ["#trick?n=3&end=5&round=2", CAUGHT],
  ["#jumps?move=11&show=result", anyKey(["jumps.answer-lead", "jumps.answer", "jumps.final-lead"])],
  ["#jumps?mode=play&board=0:2&goal=-2:1,1:1&game=L-2,R-1", PAR],
];

test("a verdict waits for the answer, on screen, in exports and on paper", () => {
  for (const [link, verdict] of VERDICTS) {
    const own = new Lab(link);
    assert.match(own.sentence, verdict, link);
    const lab = asked(link);
    const before = shownBy(lab);
    assert.doesNotMatch(before, verdict, link);
    assert.equal(gifRange(lab.state), undefined, link);
    assert.equal(lab.press("PageDown").sentence, own.sentence, link);
    assert.equal(lab.svg, own.svg, link);
    assert.equal(shownBy(lab.press("PageUp", "PageUp")), before, link);
    assert.equal(new Lab().do(openLesson(`${link}\nWhy?`)).sentence, own.sentence, link);
  }
});

test("the facts that views get hold no verdict", () => {
  const SECRETS = {
    jumps: ["verdict", "impossible", "par", "goalWeight", "numeral", "isWon", "isFinal", "hint"],
    trick: ["verdict", "code", "noPlan", "isAtFault"],
  };
  const told = new Set();
  const secretsOf = ({ now, puzzle: { name } }) => {
    const { summaryOf, snapshotOf } = { jumps, trick }[name];
    const facts = { ...summaryOf(now), ...snapshotOf(now) };
    return SECRETS[name].filter((secret) => facts[secret]).map((secret) => `${name} ${secret}`);
  };
  for (const link of [...VERDICTS.map(([link]) => link), "#trick?n=3&end=10"]) {
    assert.deepEqual(secretsOf(asked(link)), [], link);
    for (const secret of secretsOf(asked(link).do(showAnswer))) told.add(secret);
  }
  assert.equal(told.size, Object.values(SECRETS).flat().length);
});

test("a link that is shared after the reveal opens with the answer hidden", () => {
  for (const link of [...VERDICTS.map(([link]) => link), "#jumps?mode=learn&step=impossible"]) {
    const lab = asked(link).do(showAnswer).playOut();
    for (const shared of [lab.link, lab.sharedLink])
      assert.equal(shownBy(new Lab(shared)), shownBy(asked(link)), link);
  }
});

test("an answer that is hidden again, and shown again, takes its verdict along", () => {
  for (const [link, verdict] of VERDICTS) {
    const lab = asked(link).do(showAnswer, reveal(false));
    assert.doesNotMatch(shownBy(lab), verdict, link);
    assert.doesNotMatch(shownBy(lab.press("Undo", "Redo")), verdict, link);
    assert.match(lab.do(showAnswer).sentence, verdict, link);
  }
});

test("Remove waits for the answer, whether the round in question is safe or not", () => {
  const MAGICIAN = "#trick?mode=play&role=magician";
  for (const keys of ["&game=4+1", "&k=4&picked=1", "&k=3&picked=1"]) {
    const lab = asked(MAGICIAN + keys).send(removePicked);
    assertContains(lab.sentence, t("teach.verdict-waits"));
    assert.equal(lab.now.game, "");
    assert.ok(lab.svg === lab.press("h").svg, "Hint would ring the answer");
  }
  // A game that the scene leaves to the pupil can be played, as far as it is sound.
  const game = asked(MAGICIAN).send(togglePick(1), removePicked).playOut();
  assert.equal(game.now.game, "3 1");
  assertContains(game.send(togglePick(5), removePicked).sentence, t("teach.verdict-waits"));
});

/** The ways in which a teacher can leave a step before adding it to a lesson. */
function solutionsOf(link) {
  const { asks } = new Lab(link).scene;
  const guesses = asks instanceof Function ? asks().map(([value]) => [answer(value)]) : [];
  const argued = new Lab(link).scene.argument ? [[showAnswer, goOn]] : [];
  return [[], [showAnswer], ...guesses, ...argued].map((actions) => new Lab(link).do(...actions));
}

test("every built-in step with a hidden answer opens unsolved, however it was left", () => {
  for (const name of TAUGHT)
    for (const step of PUZZLES[name].lesson.scenes) {
      const link = `#${name}?mode=learn&step=${step.name}`;
      const fresh = shownBy(asked(link));
      for (const solved of solutionsOf(link)) {
        const { sharedLink } = solved.playOut();
        const lab = solved.do(addMoment, editScene(0, { answer: "Secret." }), runLessonDraft);
        assert.notEqual(lab.reply?.isRight, true, sharedLink);
        assert.ok(shownBy(lab) === fresh, sharedLink);
        assert.equal(lab.do(showAnswer).reply.text, "Secret.");
      }
    }
});

test("the answer of a solved step brings the teacher's moment, and unfinished work stays", () => {
  const lab = asked("#jumps?mode=learn&step=impossible&try-game=L-2&try-claim=1");
  assert.deepEqual([lab.facts.move, lab.facts.proof], [0, undefined]);
  assert.deepEqual([lab.do(showAnswer).facts.move, lab.facts.proof], [1, "too-far"]);
  assert.equal(asked("#jumps?mode=learn&step=impossible&try-game=L-2").facts.move, 1);
});

test("a right output looks just like a wrong one", () => {
  for (const [link, ...outputs] of [
    ["#jumps?mode=check&answer=", "-4+-1+1+3+5", "1+3+5", "x"],
    ["#trick?mode=check&plan=", "3+1+3+7+9/5+2+4+6+8", "3+1+3+7+9/6+2+4+6+8", "x"],
  ])
    assert.equal(new Set(outputs.map((output) => shownBy(asked(link + output)))).size, 1, link);
});

test("a goal that can be reached looks like one that cannot, with the board and the flag", () => {
  for (const pieces of [6, 7]) {
    const lab = asked(`#jumps?board=0:${pieces}&reach=4`, "Can it be done?");
    assert.deepEqual([lab.stacks, lab.track.hasTransport], [`0:${pieces}`, false]);
    assertSays(lab.sentence, "play.goal-reach", { square: 4 });
  }
});

test("a revealed verdict can be stepped through", () => {
  const lab = asked("#trick?mode=check&plan=3+1+3+7+9/6+2+4+6+8").do(reveal(true));
  const { position } = lab.track;
  assert.ok(lab.press("ArrowLeft").track.position < position);
  assert.equal(lab.press("ArrowRight").track.position, position);
  assert.ok(position > 0);
});

test("a slow replay shows the last step again, and changes nothing", () => {
  for (const link of ["#jumps?move=2", "#trick?round=1", "#jumps?mode=play&game=L-2"]) {
    const lab = asked(link).do(reveal(true));
    const { now, track } = lab;
    const { before, seconds } = lab.press("l").state.motion;
    const from = lab.puzzle.timeline.track(before).position;
    assert.equal(from, track.position - 1);
    assert.equal(seconds, 4 * track.seconds(from, track.position));
    assert.deepEqual([lab.now, lab.reply.text], [now, "Secret."]);
  }
  assert.equal(new Lab("#jumps").press("l").state.motion, null);
});

test("a map that the scene asks about is shown, unless it is the route to a goal", () => {
  for (const link of ["#jumps?show=map", "#trick?show=map"])
    assert.equal(asked(link).svg, new Lab(link).svg);
  const goal = "#jumps?board=0:7&reach=4";
  assert.equal(asked(`${goal}&show=map`).svg, asked(goal).svg);
});
