// Each mode keeps its own work, and a message lasts only while it is true.

import assert from "node:assert/strict";
import { test } from "node:test";
import { closeLadder, goToRung, openLadder } from "../../www/base/ladder.ts";
import { editOutput } from "../../www/base/texts.ts";
import { t } from "../../www/locales/words.ts";
import { branch, deal, finish, hint, startOver } from "../../www/puzzles/jumps/game.ts";
import { choosePreset, chooseTool } from "../../www/puzzles/jumps/input.ts";
import { ladder } from "../../www/puzzles/jumps/ladder.ts";
import { setEditing } from "../../www/puzzles/trick/input.ts";
import { ladder as trickLadder } from "../../www/puzzles/trick/ladder.ts";
import { closeInput } from "../../www/store/inputs.ts";
import { openLink } from "../../www/store/link.ts";
import { openActivity, switchMode } from "../../www/store/navigation.ts";
import { togglePlay } from "../../www/store/player.ts";
import { assertContains, assertSays, Lab, phrase } from "./lab.js";

const GAME = "#jumps?mode=play&game=L-2,L1,R-2";
const PLAN = "3+1+3+7+9/5+2+4+6+8";
const REPLACED = t("loss.replaced", { mode: t("mode.play") });
const takeOffer = (lab) => lab.do(lab.state.notice.offer.action);
const goBackTo = (link) => openLink(link, { isRevisit: true });

test("Undo acts on the mode on show, and leaves a verdict in Check alone", () => {
  const lab = new Lab(GAME).do(switchMode("check")).paste("1 3 5").do(switchMode("play"));
  assert.equal(lab.press("Undo").sharedLink, "#jumps?mode=play&game=L-2,L1");
  assert.equal(lab.press(...Array(9).fill("Undo")).sharedLink, "#jumps?mode=play");
  assert.equal(lab.do(switchMode("check")).link, "#jumps?mode=check&answer=1+3+5");
});

test("a mode without work takes the new board, and one Undo brings its own back", () => {
  for (const choose of [choosePreset("pair"), deal("easy", "final", 7)]) {
    const lab = new Lab("#jumps?mode=play").send(choose);
    const { link } = lab;
    lab.do(switchMode("watch")).paste("0:7").do(switchMode("play"));
    assert.deepEqual([lab.link, lab.notice], ["#jumps?mode=play&board=0:7", ""]);
    assert.equal(lab.press("Undo").link, link);
  }
});

test("a board or grid that was built by hand is work in that mode, and so are undone moves", () => {
  const editGrid = (lab) => lab.send(setEditing(true)).tapPictures(9).send(setEditing(false));
  for (const [start, work] of [
    ["#jumps?mode=play", (lab) => lab.send(chooseTool("add")).tapSquares(1).press("Escape")],
    ["#jumps?mode=play", (lab) => lab.paste("0:4")],
    ["#jumps?mode=play", (lab) => lab.paste("0:4").do(goBackTo(lab.link))],
    ["#jumps?mode=play", (lab) => lab.enter("reach", "6")],
    ["#jumps?mode=play&game=L-2", (lab) => lab.press("Undo")],
    ["#trick?mode=play", editGrid],
    ["#trick?mode=play&role=magician", (lab) => lab.tapPictures(1).press("Undo")],
  ]) {
    const lab = work(new Lab(start));
    const { link, facts } = lab;
    lab.do(switchMode("watch"));
    if (facts.puzzle === "jumps") lab.send(choosePreset("ten"));
    else lab.enter("size", "5");
    assert.equal(lab.do(switchMode("play")).link, link, String(work));
    assert.deepEqual([lab.notice, lab.facts.redo], [t(`kept.${facts.puzzle}`), facts.redo]);
    // The board that the button brings was not built here, so the next one follows unasked.
    takeOffer(lab).do(switchMode("watch"));
    if (facts.puzzle === "jumps") lab.send(choosePreset("pair"));
    else lab.enter("size", "4");
    assert.equal(lab.do(switchMode("play")).notice, "");
  }
});

test("a test input leaves Check only by its button, and starts with an empty field", () => {
  for (const [each, own, key] of [
    [ladder, "#jumps?preset=ten", "answer"],
    [trickLadder, "#trick?n=7", "plan"],
  ])
    for (const isClosed of [false, true]) {
      const lab = new Lab(own).do(switchMode("check")).send(editOutput(key, "1 2"));
      assert.equal(lab.send(openLadder(each)).now.draft, null);
      assert.equal(lab.notice, t("ladder.loss"));
      assert.equal(lab.send(editOutput(key, "3"), goToRung(each, 4)).now.draft, null);
      const input = each.text(lab.now);
      if (isClosed) lab.send(closeLadder);
      assert.equal(lab.do(switchMode("play"), switchMode("watch")).link, own);
      if (isClosed) continue;
      assert.equal(lab.do(switchMode("check"), switchMode("watch")).link, own);
      assert.equal(lab.notice, t("kept.test"));
      assert.equal(each.text(takeOffer(lab).now), input);
    }
});

test("a notice names the change that ended a game", () => {
  const WALK = "#trick?mode=play&walk=RD";
  for (const [link, change, key] of [
    [GAME, (lab) => lab.paste("0:7"), "loss.game"],
    [GAME, (lab) => lab.enter("reach", "4"), "loss.goal"],
    [GAME, (lab) => lab.enter("goal", "0:1"), "loss.goal"],
    [WALK, (lab) => lab.enter("size", "5"), "loss.grid"],
    [WALK, (lab) => lab.send(() => ({ patch: { rules: "neerc" } })), "loss.rules"],
  ])
    assert.equal(change(new Lab(link)).notice, t(key));
  const built = new Lab("#jumps?mode=play").paste("0:4").do(switchMode("watch"));
  assert.equal(built.send(choosePreset("ten"), branch()).notice, REPLACED);
  assert.equal(takeOffer(built).link, "#jumps?mode=play&board=0:4");
});

test("after Start over, the page is not credited with the user's moves", () => {
  const lab = new Lab("#jumps?mode=play&board=0:2").send(hint, finish).playOut().send(startOver);
  assert.equal(lab.link, "#jumps?mode=play&board=0:2&hints=1");
  assert.equal(lab.press("Undo").now.helped, 2);
});

test("work, finished or not, stays on its own board or grid, and one button offers the new one", () => {
  const newBoard = (lab) => lab.paste("0:7");
  const newGrid = (lab) => lab.enter("size", "5");
  for (const [link, change, offered] of [
    [GAME, newBoard, "#jumps?mode=play&board=0:7"],
    ["#jumps?mode=check&answer=1+3+5", newBoard, "#jumps?mode=check&board=0:7"],
    ["#jumps?mode=play&board=0:2&game=L-2,R-1", newBoard, "#jumps?mode=play&board=0:7"],
    ["#jumps?mode=check&answer=-4+-1+1+3+5", newBoard, "#jumps?mode=check&board=0:7"],
    [`#trick?mode=play&role=magician&game=${PLAN}`, newGrid, "#trick?mode=play&role=magician&n=5"],
    [`#trick?mode=check&plan=${PLAN}`, newGrid, `#trick?mode=check&n=5&plan=${PLAN}`],
    ["#trick?mode=play&walk=RD", newGrid, "#trick?mode=play&n=5"],
    ["#trick?mode=play&role=magician&picked=2", newGrid, "#trick?mode=play&role=magician&n=5"],
    ["#trick?mode=check&draft=3+1", newGrid, "#trick?mode=check&n=5&draft=3+1"],
  ]) {
    const lab = new Lab(link);
    const { mode } = lab.now;
    const watched = change(lab.do(switchMode("watch"))).link;
    assert.equal(lab.do(switchMode(mode)).link, link);
    assert.equal(lab.do(switchMode("watch")).link, watched, "a glance at old work changes nothing");
    assert.equal(takeOffer(lab.do(switchMode(mode))).link, offered);
    assert.equal(lab.press("Undo").link, link);
  }
});

test("once the user plays on in the kept game, its board is the one that is carried over", () => {
  const lab = new Lab(GAME)
    .do(switchMode("watch"))
    .send(choosePreset("ten"))
    .do(switchMode("play"));
  assert.equal(lab.press("Undo").do(switchMode("watch")).link, "#jumps");
  assert.equal(lab.press("Undo").link, "#jumps?preset=ten");
});

test("each role of the trick keeps its own game", () => {
  const lab = new Lab("#trick?mode=play&walk=RD").do(openActivity({ role: "magician" }));
  lab
    .tapPictures(3)
    .enter("size", "4")
    .tapPictures(2)
    .do(openActivity({ role: "spectator" }));
  assert.equal(lab.link, "#trick?mode=play&walk=RD");
  assert.deepEqual(lab.do(openActivity({ role: "magician" })).now.picked, [2]);
});

test("Back and Forward replace no work", () => {
  const lab = new Lab(GAME).do(goBackTo("#jumps"), switchMode("play"));
  assert.equal(lab.link, GAME);
  assert.equal(lab.do(switchMode("watch"), goBackTo("#jumps?mode=play&game=L-2")).link, GAME);

  const earlier = "#jumps?mode=play&board=0:2&game=L-2";
  assert.equal(lab.do(goBackTo(earlier)).link, GAME);
  assert.equal(takeOffer(lab).link, earlier);
});

test("an address that holds work for several modes gives each its part", () => {
  const lab = new Lab("#trick?n=3&end=5&walk=RD&game=3+1+3&plan=3+1&plans=3+2&round=1");
  assert.equal(lab.link, "#trick?n=3&end=5&round=1");
  assert.equal(lab.do(switchMode("play")).link, "#trick?mode=play&walk=RD");
  assert.equal(lab.do(openActivity({ role: "magician" })).now.game, "3 1 3");
  assert.deepEqual([lab.do(switchMode("check")).now.plan, lab.now.plans], ["3 1", "3 2"]);
});

test("a drag in Watch says that it replaces a game, starts without hints, and is one Undo", () => {
  for (const steps of [0, 2]) {
    const link = `${GAME}&hints=2`;
    const lab = new Lab(link).do(switchMode("watch")).press(...Array(steps).fill("ArrowRight"));
    lab.drag(lab.picture.coinAt(3), lab.picture.squareAt(1));
    assert.deepEqual([lab.now.mode, lab.now.game, lab.now.hints], ["play", "L1", 0]);
    assert.equal(lab.notice, REPLACED);
    assert.equal(lab.press("Undo").link, link);
    assert.deepEqual([lab.press("Redo").now.game, lab.now.hints], ["L1", 0]);
  }
});

test("a goal belongs to its board: an edit keeps it, and another board drops it", () => {
  const dealt = () => new Lab("#jumps?mode=play").send(deal("easy", "board", 7));
  const { goal } = dealt().now;
  assert.notEqual(goal, null);
  assert.equal(dealt().send(chooseTool("add")).tapSquares(0).now.goal, goal);
  assert.equal(dealt().do(switchMode("watch")).now.goal, goal);
  for (const change of [
    (lab) => lab.paste("2\n0 5\n3 3"),
    (lab) => lab.enter("board", "0:5,3:3"),
    (lab) => lab.send(choosePreset("example")),
    (lab) =>
      takeOffer(lab.do(switchMode("check")).send(openLadder(ladder)).do(switchMode("watch"))),
  ]) {
    const lab = change(dealt().do(switchMode("watch")));
    assert.equal(lab.now.goal, null, String(change));
    assert.doesNotMatch(lab.sentence, phrase("proof.lead"));
  }
});

test("the notice's Undo takes back all the edits that ended a game, and closes the editor", () => {
  const lab = new Lab(GAME).send(chooseTool("add")).tapSquares(0, 1, 2);
  assert.equal(takeOffer(lab).link, GAME);
  const grid = new Lab("#trick?mode=play&walk=RD").send(setEditing(true)).tapPictures(9);
  assert.deepEqual([takeOffer(grid).now.walk, grid.now.isEditing], ["RD", false]);
});

test("a chosen last picture outlives a hole or other rules, and is never dropped in silence", () => {
  const chosen = () => new Lab("#trick?n=4&end=6");
  assert.equal(chosen().send(setEditing(true)).tapPictures(16).now.end, 6);
  assert.equal(chosen().send(() => ({ patch: { rules: "neerc" } })).now.end, 6);
  assertSays(chosen().enter("size", "5").notice, "loss.end");

  const lab = chosen().send(setEditing(true)).tapPictures(6).send(setEditing(false));
  assertSays(lab.sentence, "end.end-on-hole", { picture: 6 });
  assert.doesNotMatch(lab.press("Undo").sentence, phrase("end.end-on-hole"));
});

test("a refused K is no longer mentioned once it is corrected", () => {
  const lab = new Lab("#trick?mode=play&role=magician&n=4&game=5+1+16&picked=2");
  const offered = String(lab.facts.k);
  const refusal = phrase("plan.moves-repeated", { moves: 5 });
  assert.match(lab.enter("k", "5").press("Enter").sentence, refusal);
  assert.doesNotMatch(lab.type("k", offered).sentence, refusal);
});

test("a last picture that was refused is taken once the rules allow it", () => {
  const lab = new Lab("#trick?n=100").enter("end", "10000");
  assertContains(lab.errorOf("end"), "10000");
  lab.send(() => ({ patch: { rules: "neerc" } })).do(closeInput("end"));
  assert.deepEqual([lab.errorOf("end"), lab.notice, lab.now.end], ["", "", 10_000]);
});

test("a notice goes when the user steps or plays on", () => {
  for (const goOn of [(lab) => lab.press("ArrowRight"), (lab) => lab.do(togglePlay)]) {
    const lab = new Lab("#trick?n=4&holes=16").enter("size", "5");
    assertSays(lab.notice, "loss.holes");
    assert.equal(goOn(lab).notice, "");
  }
});

test("Find my bug reports no loss on a fresh page", () => {
  for (const each of [ladder, trickLadder]) {
    const lab = new Lab(`#${each.puzzle}`).do(switchMode("check"));
    assert.equal(lab.send(openLadder(each)).notice, "");
  }
});

test("a hint outlives a reload, and is not counted twice", () => {
  const before = new Lab("#jumps?mode=play").send(hint);
  const lab = before.reloaded();
  assert.equal(lab.sentence, before.sentence);
  assert.equal(lab.send(hint).now.hints, 1);
});
