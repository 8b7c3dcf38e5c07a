// Making a lesson: adding moments, editing, undoing, and keeping it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { connectStorage } from "../../www/browser/lesson-storage.ts";
import { followPasted, receive } from "../../www/browser/paste.ts";
import { openLesson, turnScene } from "../../www/store/lessons/actions.ts";
import {
  addMoment,
  closeEditor,
  copyToLessonDraft,
  editLessonDraft,
  openEditor,
  redoLessonDraft,
  showLessonDraft,
  underCaret,
  undoLessonDraft,
} from "../../www/store/lessons/draft.ts";
import { openLink } from "../../www/store/link.ts";
import { switchMode } from "../../www/store/navigation.ts";
import { lessonOf, onStage } from "../../www/store/state.ts";
import { Lab, randomOf } from "./lab.js";

const KEY = "invariant-lab-lesson";
const MINE = "Mine\n#trick?n=4\nWhy?\n#jumps?board=0:3\n";
const THEIRS = "Theirs\n#jumps?board=0:2\n#trick?n=5\n";

const write = (text) => editLessonDraft(text, text.length);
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
  assert.match(lab.notice, /as scene 10/);
  assert.doesNotMatch(textOf(lab), /lang|present/);
  lab.do(showLessonDraft);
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
  assert.deepEqual(lab.do(showLessonDraft).reply, reply);
  assert.equal(textOf(lab.do(addMoment)), `${link}\n${link}`);
});

test("a moment that no link can hold is refused, so no scene depends on storage", () => {
  const { below } = randomOf(1);
  const answer = Array.from({ length: 60_000 }, () => below(10_000)).join(" ");
  const lab = new Lab("#jumps?mode=check").send(() => ({ patch: { answer } })).do(addMoment);
  assert.match(lab.notice, /too large for a link/);
  assert.equal(textOf(lab), "");
});

test("an edit past a limit is refused by name", () => {
  const full = "#trick\n".repeat(200);
  const lab = new Lab().do(write(full), addMoment);
  assert.match(lab.notice, /200 scenes/);
  assert.match(lab.do(write("a".repeat(2 ** 20 + 1))).notice, /1 MiB/);
  assert.equal(textOf(lab), full);
});

test("typing is one step to undo, and what deletes or replaces is another", () => {
  const lab = new Lab().do(write(MINE), write(`${MINE}a`), write(`${MINE}ab`), write("x"));
  assert.equal(textOf(lab.do(undoLessonDraft)), `${MINE}ab`);
  assert.equal(textOf(lab.do(undoLessonDraft)), MINE);
  assert.equal(textOf(lab.do(redoLessonDraft, redoLessonDraft)), "x");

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
  lab.do(copyToLessonDraft, showLessonDraft);
  assert.equal(lab.state.route, "lesson");
  assert.deepEqual(titles(), builtIn);
});

test("the editor opens at the scene on show, and the stage takes up the changes", () => {
  const lab = new Lab().do(write(MINE), showLessonDraft);
  const numbers = [0, 5, 15, 20, 21].map(
    (at) => underCaret(lab.do(editLessonDraft(MINE, at)).state).number,
  );
  assert.deepEqual(numbers, [1, 1, 1, 1, 2]);
  assert.equal(underCaret(lab.do(openEditor).state).number, 1);
  lab.do(write(`${MINE}How?`), closeEditor(true));
  assert.equal(onStage(lab.state).scene.question(), "How?");
  assert.equal(lab.do(switchMode("watch"), openEditor, closeEditor(false)).link, "#jumps");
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
  assert.match(first.notice, /another tab/);
  assert.equal(textOf(tabOn(storage)), MINE);
  assert.equal(textOf(first.do(undoLessonDraft)), textOf(second));
});

test("storage that refuses is reported, and tried again", () => {
  const storage = storageWith();
  const { setItem } = storage;
  storage.setItem = () => assert.fail("full");
  const lab = tabOn(storage).do(addMoment);
  assert.match(lab.notice, /scene 1.*would not store/);
  assert.equal(lab.state.lessonDraft.isUnsaved, true);
  storage.setItem = setItem;
  assert.equal(lab.do(write(MINE)).state.lessonDraft.isUnsaved, false);
  assert.equal(textOf(tabOn(storage)), MINE);
});

test("a later release's lesson is not overwritten, and a garbled one is shown as it is", () => {
  const later = '{"version":2,"pages":[]}';
  const storage = storageWith(later);
  assert.match(tabOn(storage).do(addMoment).notice, /would not store/);
  assert.equal(storage.getItem(KEY), later);
  assert.equal(textOf(tabOn(storageWith('{"version":1,"text":"#tr'))), '{"version":1,"text":"#tr');
});
