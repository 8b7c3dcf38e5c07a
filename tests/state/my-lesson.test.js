// Making a lesson: adding moments, editing, undoing, and keeping it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { connectStorage } from "../../www/browser/lesson-storage.ts";
import { followPasted, receive } from "../../www/browser/paste.ts";
import { openLesson, reveal, turnScene } from "../../www/store/lessons/actions.ts";
import {
  addMoment,
  copyToLessonDraft,
  deleteScene,
  editScene,
  endTyping,
  moveScene,
  openEditor,
  parseDraft,
  redoLessonDraft,
  runLessonDraft,
  undoLessonDraft,
  setDraftText as write,
} from "../../www/store/lessons/draft.ts";
import { openLink } from "../../www/store/link.ts";
import { switchMode } from "../../www/store/navigation.ts";
import { lessonOf, onStage } from "../../www/store/state.ts";
import { assertSays, inOrder, Lab, phrase, randomOf } from "./lab.js";

const KEY = "invariant-lab-lesson";
const MINE = "Mine\n#trick?n=4\nWhy?\n#jumps?board=0:3\n";
const THEIRS = "Theirs\n#jumps?board=0:2\n#trick?n=5\n";

const textOf = (lab) => lab.state.lessonDraft.text;

function storageWith(packed = null) {
  const items = new Map(packed === null ? [] : [[KEY, packed]]);
  return { getItem: (key) => items.get(key) ?? null, setItem: (...item) => items.set(...item) };
}

/** A tab of a browser with that storage. `hears` stands for the browser's storage event. */
function tabOn(storage) {
  const lab = new Lab();
  return Object.assign(lab, { hears: connectStorage(lab, () => storage) });
}

test("a moment of any mode comes back as it was", () => {
  const links = [
    "#jumps?board=0:7&strategy=shortest&move=2&show=invariant",
    "#jumps?mode=play&board=0:5&reach=4&game=L-2",
    "#jumps?mode=check&answer=1+3+5",
    "#jumps?mode=learn&step=2",
    "#trick?n=3x4&start=6&holes=2&round=1",
    "#trick?mode=play&walk=RD",
    "#trick?mode=play&role=room&moves=3",
    "#trick?mode=play&role=magician&picked=2",
    "#trick?mode=check&n=4&plan=4+1+3+7+9/5+2+4+6+8",
    "#trick?mode=learn&step=2",
  ];
  const lab = new Lab("#jumps?lang=zh&present=1");
  const pictures = links.map((link) => lab.do(openLink(link), addMoment).svg);
  assertSays(lab.notice, "mine.added", { number: 10 });
  assert.doesNotMatch(textOf(lab), /lang|present/);
  lab.do(runLessonDraft);
  for (const [index, picture] of pictures.entries()) {
    assert.equal(lab.svg, picture, links[index]);
    lab.do(turnScene(1));
  }
});

test("a moment of a built-in step keeps its check and its moves, also from a written lesson", () => {
  const link = "#jumps?mode=learn&step=final&try-game=R0\n";
  const lab = new Lab(link.trim()).do(addMoment);
  assert.equal(textOf(lab), link);
  const { reply } = lab;
  assert.deepEqual(lab.do(runLessonDraft).reply, reply);
  assert.equal(textOf(lab.do(addMoment)), `${link}\n${link}`);
});

test("a moment that no link can hold is refused, so no scene depends on storage", () => {
  const { below } = randomOf(1);
  const answer = Array.from({ length: 60_000 }, () => below(10_000)).join(" ");
  const lab = new Lab("#jumps?mode=check").send(() => ({ patch: { answer } })).do(addMoment);
  assertSays(lab.notice, "mine.too-large");
  assert.equal(textOf(lab), "");
});

test("an edit past a limit is refused by name", () => {
  const full = "#trick\n".repeat(200);
  const lab = new Lab().do(write(full), addMoment);
  assertSays(lab.notice, "lesson.too-many", { most: 200 });
  assertSays(lab.do(write("a".repeat(2 ** 20 + 1))).notice, "lesson.too-long", { most: 1 });
  assert.equal(textOf(lab), full);
});

test("typing in one field is one step to undo, and every other edit is a step of its own", () => {
  const type = (question, typing = "typing") => editScene(0, { question }, typing);
  const lab = new Lab().do(write(MINE), type("a"), type("ab"), type("", "erasing"), type("c"));
  lab.do(endTyping, type("d"), moveScene(0, 1), deleteScene(1));
  const versions = [];
  for (let steps = 0; steps < 7; steps++) {
    versions.push(
      parseDraft(lab.state).scenes.map(({ fragment, question }) => fragment[1] + question),
    );
    lab.do(undoLessonDraft);
  }
  assert.deepEqual(versions.map(String), ["j", "j,td", "td,j", "tc,j", "t,j", "tab,j", "tWhy?,j"]);
  assert.equal(textOf(lab.do(undoLessonDraft, redoLessonDraft)), MINE);

  lab.do(write(MINE), openLesson(THEIRS), copyToLessonDraft);
  assert.equal(textOf(lab), THEIRS);
  assert.equal(textOf(lab.do(lab.state.notice.offer.action)), MINE);
});

test("someone else's lesson opens on stage, and leaves mine alone", () => {
  const ways = [
    (lab) => followPasted(lab, THEIRS),
    (lab) => followPasted(lab, "- `#jumps?board=0:2`\n- `#trick?n=5`"),
    (lab) => lab.do(receive([{ name: "lesson.txt", text: THEIRS }])),
    (lab) => lab.do(openLink(new Lab().do(openLesson(THEIRS)).link)),
  ];
  for (const open of ways) {
    const lab = new Lab("#trick?mode=learn").do(write(MINE));
    open(lab);
    assert.deepEqual([lab.now.board, lessonOf(lab.state).scenes.length], ["0:2", 2]);
    assert.equal(textOf(lab), MINE);
  }
});

test("a copy of a built-in lesson has all of its steps", () => {
  const lab = new Lab("#jumps?mode=learn");
  const titles = () => lessonOf(lab.state).scenes.map((scene) => scene.title());
  const builtIn = titles();
  lab.do(copyToLessonDraft, runLessonDraft);
  assert.equal(lab.state.route, "lesson");
  assert.deepEqual(titles(), builtIn);
});

test("my lesson is always shown and shared as it is now", () => {
  const lab = new Lab().do(write(MINE), runLessonDraft, turnScene(1)).press("ArrowRight");
  const old = lab.link;
  lab.do(switchMode("play"), addMoment, switchMode("learn"));
  assert.deepEqual([lab.now.board, lab.track.position], ["0:3", 1]);
  const sceneCount = ({ state }) => lessonOf(state).scenes.length;
  assert.deepEqual([lab, new Lab(lab.sharedLink)].map(sceneCount), [3, 3]);
  assert.equal(sceneCount(lab.do(openLink(old, { isRevisit: true }))), 3);

  lab.do(openEditor, editScene(1, { question: "How?", answer: "So." }), moveScene(1, 0));
  assert.deepEqual([onStage(lab.state).scene.question(), lab.state.dialog], ["How?", "my-lesson"]);
  assert.equal(lab.do(reveal(true)).reply.text, "So.");
  assert.equal(lab.do(deleteScene(0)).now.n, "4");
  assert.equal(lab.do(deleteScene(0), deleteScene(0)).state.route, "jumps");
  assert.equal(
    lab.do(openLesson(THEIRS), undoLessonDraft).state.lessonProgress.lesson.text,
    THEIRS,
  );
});

test("my lesson on stage follows a change in another tab", () => {
  const storage = storageWith();
  const first = tabOn(storage).do(write(MINE), runLessonDraft);
  tabOn(storage).do(addMoment);
  first.hears();
  assert.equal(lessonOf(first.state).scenes.length, 3);
});

test("what is pasted in the editor is added to my lesson, with all its words", () => {
  const lab = new Lab().do(write(MINE), openEditor);
  assert.equal(followPasted(lab, "Compare #trick?n=3 with it."), false);
  followPasted(lab, "https://school.example/#trick?n=7");
  followPasted(lab, THEIRS);
  const added = parseDraft(lab.state).scenes.map(({ fragment, question }) => fragment + question);
  assert.deepEqual(added.slice(2), [
    "#trick?n=7",
    "#slideTheirs",
    "#jumps?board=0:2",
    "#trick?n=5",
  ]);
});

test("a lesson that the release stored opens whole, and is not rewritten until it is edited", () => {
  const text =
    "Week 1\nClass 9b\n\n1. Try `#jumps?board=0:2` now\n- = Left.\n\n\\ Why?\n#trick?n=999";
  const packed = JSON.stringify({ version: 1, text, past: [] });
  const storage = storageWith(packed);
  const lab = tabOn(storage).do(openEditor, runLessonDraft);
  assert.equal(storage.getItem(KEY), packed);
  assert.equal(
    textOf(lab.do(moveScene(0, 1))),
    "Week 1\nClass 9b\n\n#trick?n=999\n\n#jumps?board=0:2\nTry now\n\\ Why?\n= Left.\n",
  );
});

test("the stored format is pinned, and a deletion can be undone after the tab has closed", () => {
  const storage = storageWith('{"version":1,"text":"#trick","past":["#jumps"]}');
  assert.equal(textOf(tabOn(storage).do(write(""))), "");
  assert.equal(storage.getItem(KEY), '{"version":1,"text":"","past":["#jumps","#trick"]}');
  assert.equal(textOf(tabOn(storage).do(undoLessonDraft)), "#trick");
});

test("two tabs add to one lesson, and a change that one of them missed is an undo away", () => {
  const storage = storageWith();
  const [first, second] = [tabOn(storage), tabOn(storage)];
  first.do(openLink("#trick?n=4"), addMoment);
  second.hears();
  second.do(openLink("#trick?n=5"), addMoment);
  assert.equal(textOf(second), "#trick?n=4\n\n#trick?n=5\n");

  first.do(write(MINE));
  assertSays(first.notice, "mine.other-tab");
  assert.equal(textOf(tabOn(storage)), MINE);
  assert.equal(textOf(first.do(undoLessonDraft)), textOf(second));
});

test("storage that refuses is reported, and tried again", () => {
  const storage = storageWith();
  const { setItem } = storage;
  storage.setItem = () => assert.fail("full");
  const lab = tabOn(storage).do(addMoment);
  assert.match(lab.notice, inOrder(phrase("mine.added", { number: 1 }), phrase("mine.unsaved")));
  assert.equal(lab.state.lessonDraft.isUnsaved, true);
  storage.setItem = setItem;
  assert.equal(lab.do(write(MINE)).state.lessonDraft.isUnsaved, false);
  assert.equal(textOf(tabOn(storage)), MINE);
});

test("a later release's lesson is not overwritten, and a garbled one is shown as it is", () => {
  const later = '{"version":2,"pages":[]}';
  const storage = storageWith(later);
  assertSays(tabOn(storage).do(addMoment).notice, "mine.unsaved");
  assert.equal(storage.getItem(KEY), later);
  assert.equal(textOf(tabOn(storageWith('{"version":1,"text":"#tr'))), '{"version":1,"text":"#tr');
});
