// The format of a lesson's text, and the link that holds one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unpacked } from "../../www/base/lessons/progress.ts";
import { parseLesson, tidied, writeLesson } from "../../www/base/lessons/text.ts";
import { readLesson } from "../../www/base/lessons/written.ts";
import { packSession, resume } from "../../www/browser/session.ts";
import { formatMessage, t } from "../../www/locales/words.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { branch } from "../../www/puzzles/jumps/game.ts";
import { answer, openLesson, reveal, turnScene } from "../../www/store/lessons/actions.ts";
import { openLink } from "../../www/store/link.ts";
import { switchMode, switchPuzzle } from "../../www/store/navigation.ts";
import { lessonOf, modeOf, onStage } from "../../www/store/state.ts";
import { assertSays, Lab, phrase, randomOf } from "./lab.js";

const SAMPLE = `Invariants, first hour

#jumps?mode=play&board=0:2
Can you part these two?
= They must go left before they can go right.

#trick?n=6&round=3
Which pictures can go next?
`;
const SAMPLE_LINK =
  "#lesson?text=Invariants,+first+hour//%23jumps%3Fmode%3Dplay%26board%3D0:2/Can+you+part+these+two%3F/" +
  "%3D+They+must+go+left+before+they+can+go+right.//%23trick%3Fn%3D6%26round%3D3/Which+pictures+can+go+next%3F/";

const split = (text) => parseLesson(text, Object.keys(PUZZLES));
const scenesOf = (text) => readLesson(PUZZLES, text).scenes.map(unpacked);
const opened = (text) => new Lab().do(openLesson(text));

test("the documented sample has a title, two scenes and one hidden answer", () => {
  for (const lineEnd of ["\n", "\r\n", "\r"]) {
    const text = `\ufeff${SAMPLE.replaceAll("\n", lineEnd)}`;
    assert.equal(readLesson(PUZZLES, text).title, "Invariants, first hour");
    const scenes = scenesOf(text).map((scene) => [
      scene.line,
      scene.puzzle.name,
      scene.keys,
      scene.question(),
      scene.answer?.(),
    ]);
    assert.deepEqual(scenes, [
      [
        3,
        "jumps",
        { mode: "play", board: "0:2" },
        "Can you part these two?",
        "They must go left before they can go right.",
      ],
      [7, "trick", { round: "3" }, "Which pictures can go next?", undefined],
    ]);
  }
});

test("a link starts a scene however it is wrapped", () => {
  const link = "#trick?n=4&round=1";
  const lines = [
    link,
    `  \`${link}\`  `,
    `- ${link}`,
    `* \`https://school.example/lab/index.html${link}\``,
    `12. file:///home/me/课件/lab.html${link}`,
    `3) <index.html${link}>`,
    `• localhost:8000/${link}`,
    `+ http://localhost:8000${link.replace("&", "&amp;")}`,
  ];
  const { title, scenes } = split(lines.join("\n"));
  assert.equal(title, "");
  const bare = lines.map((_, at) => ({ line: at + 1, fragment: link, question: "", answer: "" }));
  assert.deepEqual(scenes, bare);
});

test("other words are kept as they are, and are never markup", () => {
  const { title, scenes } = split(
    "# <b>Week #1</b>\nall about #jumps\nTry `#jumps?board=0:3` at home\n- one\n\n= a\n**two**\n＝ see #trick?n=3\n#trick",
  );
  assert.equal(title, "# <b>Week #1</b>\nall about #jumps");
  assert.deepEqual(scenes, [
    {
      line: 3,
      fragment: "#jumps?board=0:3",
      question: "Try at home\n- one",
      answer: "a\n**two**\nsee #trick?n=3",
    },
    { line: 9, fragment: "#trick", question: "", answer: "" },
  ]);
});

test("a damaged link spoils its own scene only, and the message names its line", () => {
  const damaged = [
    ["#trick?n=101", phrase("lesson.damaged", { line: 3, key: "n" })],
    ["#jumps?board=~1!!", phrase("lesson.damaged", { line: 3, key: "board" })],
    ["#jumsp?board=0:2", phrase("lesson.damaged", { line: 3, key: "#jumsp" })],
    ["#constructor?a=1", phrase("lesson.damaged", { line: 3, key: "#constructor" })],
    ["#lesson?text=%23jumps", phrase("lesson.damaged", { line: 3, reason: t("lesson.nested") })],
    ["#jumps?board=~sabc", phrase("lesson.damaged", { line: 3, reason: t("lesson.stored") })],
    ["#jumps?mode=learn&step=none", phrase("lesson.damaged", { line: 3, key: "step" })],
  ];
  for (const [link, cause] of damaged) {
    const lab = opened(`#jumps?board=0:2\n\n${link}\nWhy?\n#trick?n=4`).do(turnScene(1));
    const { linkError, question } = onStage(lab.state).scene;
    assert.match(formatMessage(linkError), cause);
    assert.equal(question(), "Why?");
    assert.equal(lab.press("PageDown").now.n, "4");
  }
});

test("a text past a limit is refused by name, and the stage stays", () => {
  const scenes = (count) => "#trick?n=2\n".repeat(count);
  const sized = (bytes) => `#trick\n${"题".repeat(1000)}${"a".repeat(bytes - 3007)}`;
  assert.equal(lessonOf(opened(scenes(200)).state).scenes.length, 200);
  assert.equal(opened(sized(2 ** 20)).state.route, "lesson");
  for (const [text, cause] of [
    [scenes(201), phrase("lesson.too-many", { most: 200, count: 201 })],
    [sized(2 ** 20 + 1), phrase("lesson.too-long", { most: 1 })],
    ["A title alone", phrase("lesson.no-scene")],
  ]) {
    const lab = new Lab("#trick?n=5").do(openLesson(text));
    assert.match(lab.notice, cause);
    assert.equal(lab.link, "#trick?n=5");
  }
  assertSays(new Lab("#lesson").notice, "link.damaged", {
    key: "text",
    reason: t("lesson.no-scene"),
  });
});

test("only the scene on show is unpacked", (context) => {
  const lesson = readLesson(PUZZLES, "#trick?n=7\n#trick?n=8\n#trick?n=9");
  const spies = lesson.scenes.map((scene) => context.mock.method(scene, "unpack"));
  const lab = new Lab("#lesson?text=%23trick%3Fn%3D7/%23trick%3Fn%3D8/%23trick%3Fn%3D9&scene=2");
  assert.match(lab.link, /scene=2$/);
  assert.deepEqual(
    spies.map(({ mock }) => mock.callCount() > 0),
    [false, true, false],
  );
});

test("a lesson's link holds its text, its scene, and what was tried there", () => {
  assert.equal(opened(SAMPLE).link, `${SAMPLE_LINK}&v=1`);
  const lab = new Lab(`${SAMPLE_LINK}&scene=2`);
  assert.deepEqual([lab.puzzle.name, lab.now.round, lab.notice], ["trick", 3, ""]);
  lab.press("ArrowRight", "ArrowRight");
  assert.equal(lab.sharedLink, `${SAMPLE_LINK}&scene=2&try-round=4`);
  assert.equal(new Lab(lab.link).svg, lab.svg);
  const reloaded = new Lab().do(resume(packSession(lab.state, lab.link), lab.link));
  assert.equal(reloaded.link, lab.link);
});

test("damage beside the text costs only what it must", () => {
  const past = new Lab(`${SAMPLE_LINK}&scene=3`);
  assertSays(past.notice, "link.damaged", {
    key: "scene",
    reason: phrase("link.not-in-range", { least: 1, most: 2 }),
  });
  assert.equal(past.now.board, "0:2");
  const tried = new Lab(`${SAMPLE_LINK}&scene=2&try-round=x`);
  assertSays(tried.notice, "link.damaged", { key: "round" });
  assert.equal(tried.now.round, 3);
});

test("a scene changes neither the looks nor the user's own work", () => {
  const lab = new Lab("#jumps?board=1:7&theme=dark");
  const { display } = lab.state;
  lab
    .do(openLesson("#jumps?board=0:2&code=python&lang=zh&theme=light&present=1&embed=x"))
    .press("End");
  assert.deepEqual(lab.state.display, display);
  assert.equal(lab.now.board, "0:2");
  assert.equal(lab.do(switchMode("watch")).link, "#jumps?board=1:7&theme=dark");
});

test("it lives under Learn, which returns to it after another mode", () => {
  const lab = new Lab(`${SAMPLE_LINK}&scene=2`).press("ArrowRight");
  const { link } = lab;
  assert.equal(modeOf(lab.state), "learn");
  assert.equal(lab.do(switchMode("play")).link, "#trick?mode=play");
  assert.equal(lab.do(switchMode("check"), switchMode("learn")).link, link);
  lab.do(switchPuzzle("jumps"), openLink("#jumps?mode=learn"));
  assert.equal(lab.do(switchMode("watch"), switchMode("learn")).link, "#jumps?mode=learn");
});

test("an included step keeps its check, under the writer's words", () => {
  const step = PUZZLES.trick.lesson.scenes.find(({ asks }) => asks instanceof Function);
  const link = `#trick?mode=learn&step=${step.name}`;
  const replies = (lab) => step.asks().map(([value]) => lab.do(answer(value)).reply);
  const builtIn = replies(new Lab(link));
  assert.deepEqual(replies(opened(link)), builtIn);

  const lab = opened(`${link}\nHands up!\n= Mine.`);
  assert.equal(onStage(lab.state).scene.question(lab.now), "Hands up!");
  const reworded = builtIn.map((reply) => (reply.isRight ? { ...reply, text: "Mine." } : reply));
  assert.deepEqual(replies(lab), reworded);
  assert.equal(builtIn.filter(({ isRight }) => isRight).length, 1);
});

test("a list mark may stand before an answer, and a hashtag before a link", () => {
  const text = "- #jumps?board=0:2\n- Why?\n- = Because.\n#jumps warm-up: #jumps?board=0:7";
  const [first, second] = parseLesson(text, ["jumps"]).scenes;
  assert.deepEqual([first.question, first.answer], ["- Why?", "Because."]);
  assert.equal(second.fragment, "#jumps?board=0:7");
});

test("a program with a comment like a link is no lesson", () => {
  const lab = new Lab("#trick?mode=check").paste("#trick\nn = int(input())\nprint(n)");
  assert.equal(modeOf(lab.state), "check");
  assert.match(lab.notice, /Python/);
});

test("until a scene's answer is revealed, a picture tells nothing and a click changes nothing", () => {
  const lab = new Lab().do(openLesson("#trick?n=6&round=3\nWhich can go?\n= The next diagonal."));
  const { link } = lab;
  assert.equal(lab.tapPictures(5).now.cursor, null);
  assert.equal(lab.link, link);
});

test("a tab leaves a written lesson only for the other puzzle, and the way back returns to it", () => {
  const lab = new Lab("#trick").do(openLesson("#jumps?board=0:2"), switchPuzzle("jumps"));
  assert.equal(lab.state.route, "lesson");
  assert.equal(lab.do(switchPuzzle("trick")).state.route, "trick");
  assert.equal(lab.do(switchMode("learn")).state.route, "trick");
  assert.equal(lab.do(switchPuzzle("jumps")).state.route, "lesson");
});

test("an answer gives way to a later move, and a wrong one to the answer", () => {
  const lab = new Lab().do(openLesson("#trick?mode=play&role=room\nHow?\n= Parity."), reveal(true));
  assert.equal(lab.reply.text, "Parity.");
  assert.equal(lab.press("ArrowRight").reply, undefined);
  const step = new Lab("#trick?mode=learn&step=odd&try-answer=light").do(reveal(true));
  assert.doesNotMatch(step.link, /try-answer/);
});

test("after play with a solution's board, the remote goes back to the solution", () => {
  const lab = new Lab().do(openLesson("#jumps?strategy=shortest")).press("PageDown", "PageDown");
  lab.send(branch());
  assert.equal(lab.now.mode, "play");
  assert.deepEqual([lab.press("PageDown").now.mode, lab.track.position], ["watch", 2]);
  assert.equal(lab.press("PageDown").track.position, 3);
});

const wordsOf = (text) =>
  split(text).scenes.map(({ fragment, question, answer }) => [fragment, question, answer]);

test("lines directly below an answer belong to it, up to a blank line", () => {
  const link = "#jumps?mode=play&board=0:2";
  const text = `Quiz\n${link}\nWhere do they end?\n= They go left first, and end\non squares -2 and 1.`;
  const hidden = "They go left first, and end\non squares -2 and 1.";
  assert.deepEqual(wordsOf(text), [[link, "Where do they end?", hidden]]);
  assert.deepEqual(wordsOf(`${text}\n\nWhy?`), [[link, "Where do they end?\nWhy?", hidden]]);
});

test("punctuation after a link belongs to the words round it", () => {
  for (const [line, fragment, question] of [
    ["Look at #trick?n=4. Which go?", "#trick?n=4", "Look at. Which go?"],
    ["See #trick?n=5, then answer.", "#trick?n=5", "See, then answer."],
    ["看 #jumps?board=0:2，能分开吗？", "#jumps?board=0:2", "看，能分开吗？"],
    ["请看https://a.example/#trick?n=4。K是几？", "#trick?n=4", "请看。K是几？"],
    ["#trick?n=4里哪些能拿走", "#trick?n=4", "里哪些能拿走"],
    ["Ready for `#jumps?board=0:5,3:3`?", "#jumps?board=0:5,3:3", "Ready for?"],
    ["#jumps?board=0:5,3:3...", "#jumps?board=0:5,3:3", ""],
    ["#trick?n=4; #trick?n=5!", "#trick?n=4", "#trick?n=5!"],
  ]) {
    assert.deepEqual(wordsOf(line), [[fragment, question, ""]]);
    assert.equal(scenesOf(line)[0].linkError, undefined, line);
  }
});

test("any words go through the cards, and any text does, without losing a word", () => {
  const { below, pick } = randomOf(24);
  const links = ["#jumps?board=0:2", "#trick", "#slide", "#jumsp?a=1", "#trick?n=4&amp;round=1"];
  const marks = [
    "=",
    "＝",
    "- =",
    "-",
    "1.",
    "\\",
    "\\ ",
    "`",
    "<b>",
    "，",
    ".",
    "\n",
    "\n",
    "\n\n",
  ];
  let count = 0;
  const piece = () => [pick(links), pick(marks), pick(marks), `word${count++}x`][below(4)];
  const words = (most) => Array.from({ length: below(most) }, piece).join(" ");
  const routes = Object.keys(PUZZLES);
  const plain = ({ title, scenes }) => ({ title, scenes: scenes.map(({ line, ...rest }) => rest) });
  const found = (text) => (text.match(/word\d+x/g) ?? []).sort();
  for (let round = 0; round < 1000; round++) {
    const scenes = Array.from({ length: below(4) }, () => ({
      fragment: pick(links.slice(0, 4)),
      question: tidied(words(8)),
      answer: tidied(words(8)),
    }));
    const typed = { title: tidied(words(5)), scenes };
    assert.deepEqual(plain(split(writeLesson(typed, routes))), typed);

    const text = words(40);
    const written = writeLesson(split(text), routes);
    assert.deepEqual(plain(split(written)), plain(split(text)), text);
    assert.deepEqual(found(written), found(text), text);
  }
  assert.equal(writeLesson(split(SAMPLE), routes), SAMPLE);
});

test("a slide has words and no picture, under the tab of the scenes beside it", () => {
  const lab = new Lab().paste("#slide\nWelcome\n#trick?n=4\n#slide\nHomework\n= Two rounds.");
  const shown = () => [lab.puzzle.name, lab.svg, onStage(lab.state).scene.question()];
  assert.deepEqual(shown(), ["trick", undefined, "Welcome"]);
  assert.equal(lab.press("End", "g", "i", " ", "l", "PageDown").now.n, "4");
  assert.equal(lab.do(turnScene(1)).reply, undefined);
  assert.deepEqual(shown(), ["trick", undefined, "Homework"]);
  assert.equal(lab.press("PageDown").reloaded().reply.text, "Two rounds.");
  assert.equal(onStage(new Lab(lab.link).state).scene.question(), "Homework");
  assert.equal(split("#trick\nThe next #slide is hard.").scenes.length, 1);
});
