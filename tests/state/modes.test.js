// Each mode keeps its own work, and a message lasts only while it is true.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLadder } from "../../www/base/ladder.ts";
import { deal, hint } from "../../www/puzzles/jumps/game.ts";
import { choosePreset, chooseTool } from "../../www/puzzles/jumps/input.ts";
import { ladder } from "../../www/puzzles/jumps/ladder.ts";
import { setEditing } from "../../www/puzzles/trick/input.ts";
import { ladder as trickLadder } from "../../www/puzzles/trick/ladder.ts";
import { closeInput } from "../../www/store/inputs.ts";
import { openLink } from "../../www/store/link.ts";
import { openActivity, switchMode } from "../../www/store/navigation.ts";
import { togglePlay } from "../../www/store/player.ts";
import { assertContains, Lab } from "./lab.js";

const GAME = "#jumps?mode=play&game=L-2,L1,R-2";
const takeOffer = (lab) => lab.do(lab.state.notice.offer.action);
const goBackTo = (link) => openLink(link, { isRevisit: true });

test("Undo acts on the mode on show, and leaves a verdict in Check alone", () => {
  const lab = new Lab(GAME).do(switchMode("check")).paste("1 3 5").do(switchMode("play"));
  assert.equal(lab.press("Undo").sharedLink, "#jumps?mode=play&game=L-2,L1");
  assert.equal(lab.press(...Array(9).fill("Undo")).sharedLink, "#jumps?mode=play");
  assert.equal(lab.do(switchMode("check")).link, "#jumps?mode=check&answer=1+3+5");
});

test("a mode without unfinished work takes the new board, and one Undo brings its own back", () => {
  const won = "#jumps?mode=play&board=0:2&game=L-2,R-1";
  const lab = new Lab(won).do(switchMode("watch"));
  assert.equal(lab.link, "#jumps?board=0:2");
  assert.equal(lab.paste("0:7").do(switchMode("play")).link, "#jumps?mode=play&board=0:7");
  assert.equal(lab.press("Undo").link, won);
});

test("unfinished work stays on its own board or grid, and one button offers the new one", () => {
  const newBoard = (lab) => lab.paste("0:7");
  const newGrid = (lab) => lab.enter("size", "5");
  for (const [link, change, offered] of [
    [GAME, newBoard, "#jumps?mode=play&board=0:7"],
    ["#jumps?mode=check&answer=1+3+5", newBoard, "#jumps?mode=check&board=0:7"],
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
  const lab = new Lab(GAME).do(switchMode("watch")).paste("0:7").do(switchMode("play"));
  assert.equal(lab.press("Undo").do(switchMode("watch")).link, "#jumps");
  assert.equal(lab.press("Undo").link, "#jumps?board=0:7");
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
    assertContains(lab.notice, "new game has started");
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
    (lab) => lab.do(switchMode("check")).send(openLadder(ladder)).do(switchMode("watch")),
  ]) {
    const lab = change(dealt().do(switchMode("watch")));
    assert.equal(lab.now.goal, null, String(change));
    assert.doesNotMatch(lab.sentence, /Impossible/);
  }
});

test("the notice's Undo takes back all the edits that ended a game", () => {
  const lab = new Lab(GAME).send(chooseTool("add")).tapSquares(0, 1, 2);
  assert.equal(takeOffer(lab).press("Escape").link, GAME);
});

test("a chosen last picture outlives a hole or other rules, and is never dropped in silence", () => {
  const chosen = () => new Lab("#trick?n=4&end=6");
  assert.equal(chosen().send(setEditing(true)).tapPictures(16).now.end, 6);
  assert.equal(chosen().send(() => ({ patch: { rules: "neerc" } })).now.end, 6);
  assertContains(chosen().enter("size", "5").notice, "last picture");

  const lab = chosen().send(setEditing(true)).tapPictures(6).send(setEditing(false));
  assert.match(lab.sentence, /picture 6, which is a hole/);
  assert.doesNotMatch(lab.press("Undo").sentence, /No plan ends/);
});

test("a refused K is no longer mentioned once it is corrected", () => {
  const lab = new Lab("#trick?mode=play&role=magician&n=4&game=5+1+16&picked=2");
  const offered = String(lab.facts.k);
  assert.match(lab.enter("k", "5").press("Enter").sentence, /K = 5/);
  assert.doesNotMatch(lab.type("k", offered).sentence, /K = 5/);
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
    assertContains(lab.notice, "holes");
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
