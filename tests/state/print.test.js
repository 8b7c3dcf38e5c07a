// What goes on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { exercisesText } from "../../www/features/lessons/exercises.ts";
import { sheetOf } from "../../www/features/print/sheet.ts";
import { setLanguage, t } from "../../www/locales/words.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { answer, openLesson } from "../../www/store/lessons/actions.ts";
import { openEditor, setDraftText } from "../../www/store/lessons/draft.ts";
import { remote } from "../../www/store/lessons/remote.ts";
import { anyKey, assertSays, Lab, opening, phrase, TAUGHT } from "./lab.js";

const handout = (lab) => sheetOf(lab.state, "handout");
const worksheet = (text) => sheetOf(new Lab().do(openLesson(text)).state, "worksheet");
const wordsOf = ({ question, notes }) => [question, ...notes].filter(Boolean).join(" ");
const labelsOf = ({ picture }) =>
  [...picture.svg.matchAll(/>([^<>]+)<\/text>/g)].map(([, text]) => text.replace("−", "-"));

const SCREEN_WORDS =
  /\b(drag|press|click|tap|slide|paste|drop|undo|choose (a|its)|pick|step (forward|back)|type)\b|拖|点击|按下|滑动|粘贴|撤销/i;

test("a handout of any mode is light, and speaks of no screen", () => {
  for (const link of [
    "#jumps?move=0",
    "#jumps?mode=play&board=0:2&goal=-2:1,1:1",
    "#jumps?mode=play&board=0:2&goal=-2:1,1:1&game=L-2&claim=1",
    "#jumps?mode=play&tool=add",
    "#jumps?mode=check",
    "#trick?n=100&round=101",
    "#trick?mode=play",
    "#trick?mode=play&role=room&moves=3",
    "#trick?mode=play&role=magician",
    "#trick?mode=check",
  ]) {
    const lab = new Lab(`${link}&theme=dark`);
    assert.equal(lab.notice, "", link);
    const [item] = handout(lab).items;
    assert.match(item.picture.svg, /<rect [^>]*fill="#ffffff"/, link);
    assert.doesNotMatch(wordsOf(item), SCREEN_WORDS, link);
  }
});

test("a handout gives no sample's answer, and names a magician's K", () => {
  const { rules, items } = handout(new Lab("#jumps?mode=play"));
  assert.doesNotMatch([...rules, wordsOf(items[0])].join(" "), /[-−]4\W+[-−]1/);
  const [game] = handout(new Lab("#trick?mode=play&role=magician&game=3+1&k=7")).items;
  assertSays(wordsOf(game), "paper.earlier", { moves: 3 });
  assertSays(wordsOf(game), "paper.next", { moves: 7 });
});

test("a scene's handout holds its answer only once that is revealed", () => {
  const lab = new Lab().do(openLesson("#jumps?mode=play&board=0:2\nCan they part?\n= Left first."));
  assert.doesNotMatch(JSON.stringify(handout(lab)), /Left first/);
  assert.match(wordsOf(handout(lab.do(remote(1))).items[0]), /Can they part\?.*Left first\./);
});

test("a worksheet keeps each answer apart, and says which scene is damaged", () => {
  const { title, rules, items } = worksheet(
    "First hour\n#jumps?board=0:2\nPart them.\n= Left first.\n#trick?n=0\nLost?\n#trick?n=4",
  );
  assert.deepEqual([title, rules.length], ["First hour", 2]);
  assert.deepEqual(
    items.map((item) => item.answer),
    ["Left first.", "", ""],
  );
  assert.doesNotMatch(wordsOf(items[0]), /Left first/);
  assert.equal(items[1].picture, undefined);
  const reason = phrase("lesson.damaged", { line: 5 });
  assert.match(wordsOf(items[1]), opening(/Lost\?/, phrase("print.damaged", { reason })));
});

test("the bars that a scene shows have room on paper", () => {
  for (const keys of ["", "&mode=play&goal=0:1"]) {
    const link = `#jumps?show=bars,powers,crowding${keys}`;
    for (const { items } of [worksheet(link), handout(new Lab(link))])
      assert.ok(labelsOf(items[0]).filter((label) => label === "4.24").length >= 3, link);
  }
});

test("200 scenes print, each with its own board", () => {
  const links = Array.from({ length: 200 }, (_, index) => `#jumps?mode=play&board=${index * 50}:2`);
  const { items } = worksheet(links.join("\n"));
  assert.equal(items.length, 200);
  for (const [index, item] of items.entries()) assert.ok(labelsOf(item).includes(`${index * 50}`));
});

test("a worksheet's strip has room for the final board, and does not betray it", () => {
  const finalBoard = anyKey(["exercises.final-answer", "exercises.far-answer"], {
    squares: /([^.]+)/,
  });
  for (let seed = 0; seed < 20; seed++) {
    const { items } = worksheet(exercisesText("jumps", seed));
    assert.ok(items.some(({ answer }) => finalBoard.test(answer)));
    for (const item of items) {
      const squares = item.answer.match(finalBoard)?.slice(1).find(Boolean).split(", ") ?? [];
      for (const square of squares)
        assert.ok(labelsOf(item).includes(square.replace("−", "-")), `seed ${seed}: ${square}`);
    }
  }
  const [one, other] = worksheet(
    "#jumps?mode=play&board=0:2,1:1,3:1\n#jumps?mode=play&board=0:1,1:1,3:2",
  ).items;
  const ends = (item) => [Math.min, Math.max].map((end) => end(...labelsOf(item).map(Number)));
  assert.deepEqual(ends(one), ends(other));
});

for (const name of TAUGHT) {
  test(`the lesson on ${name} prints in words for paper, with an answer to each step`, (context) => {
    context.after(() => setLanguage("en"));
    for (const language of ["en", "zh"]) {
      setLanguage(language);
      const { items } = sheetOf(new Lab(`#${name}?mode=learn`).state, "worksheet");
      assert.equal(items.length, PUZZLES[name].lesson.scenes.length);
      for (const item of items) {
        assert.doesNotMatch(`${wordsOf(item)} ${item.answer}`, SCREEN_WORDS);
        assert.ok(item.answer, item.title);
        assert.doesNotMatch(item.answer, /diamond|菱形/);
        if (item.choices)
          assert.ok(item.choices.includes(item.answer.match(/^☑ (.*)/)[1]), item.title);
      }
    }
  });
}

test("the plans for teachers print in words for paper", () => {
  for (const name of TAUGHT) {
    const [task, ...scenes] = worksheet(t(`teaching.${name}`)).items;
    assert.ok(task.question);
    for (const item of scenes) {
      assert.ok(item.picture && item.question && item.answer, wordsOf(item));
      assert.doesNotMatch(`${wordsOf(item)} ${item.answer}`, SCREEN_WORDS);
    }
  }
});

test("what was tried in a lesson is not on its worksheet", () => {
  const lab = new Lab("#trick?mode=learn&step=colours");
  const pictures = () => sheetOf(lab.state, "worksheet").items.map(({ picture }) => picture?.svg);
  const untouched = pictures();
  lab.do(answer("dark")).playOut();
  assert.ok(lab.reply.isRight);
  assert.deepEqual(pictures(), untouched);
});

test("a handout's rules name no start and no task that its picture could contradict", () => {
  const printed = (link) => {
    const { rules, items } = handout(new Lab(link));
    return [...rules, wordsOf(items[0])].join(" ");
  };
  for (const keys of ["", "&round=1", "&mode=play", "&mode=play&role=magician", "&mode=check"]) {
    const words = printed(`#trick?n=3x4&start=5${keys}`);
    assertSays(words, "paper.start", { start: 5 });
    assert.doesNotMatch(words, /picture 1\b|N\s×\sN/);
  }
  const tasks = ["jumps.start", "play.goal-final", "paper.find-final"];
  const finalTask = anyKey(tasks);
  assert.match(printed("#jumps?mode=check"), finalTask);
  assert.doesNotMatch(printed("#jumps?mode=play&reach=4"), finalTask);
});

test("a slide is printed as its words, and the editor prints the draft", () => {
  const lab = new Lab().do(setDraftText("#slide\nHomework\n= Five.\n#slide\nBye"), openEditor);
  const { rules, items } = handout(lab);
  assert.deepEqual(rules, []);
  assert.deepEqual(items, [
    { question: "Homework", notes: [], needsAnswerLine: true, answer: "Five." },
    { question: "Bye", notes: [], needsAnswerLine: false, answer: "" },
  ]);
});

test("a step's handout agrees with the weights that were typed, and with the step's own rules", () => {
  const { items } = handout(new Lab("#jumps?mode=learn&step=weights&try-weights=2,3,7,9,11"));
  assert.ok(labelsOf(items[0]).includes("11"));
  assert.doesNotMatch(wordsOf(items[0]), /weighs? 1\b/);
  for (const step of ["carry", "spread"])
    assert.deepEqual(handout(new Lab(`#jumps?mode=learn&step=${step}`)).rules, []);
});
