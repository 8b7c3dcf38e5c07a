// Work is never more than an Undo away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { editOutput } from "../../www/base/texts.ts";
import { startOver } from "../../www/puzzles/jumps/game.ts";
import { choosePreset, chooseTool } from "../../www/puzzles/jumps/input.ts";
import { startOver as newTrick } from "../../www/puzzles/trick/games.ts";
import { setEditing } from "../../www/puzzles/trick/input.ts";
import { execute, setDisplay, undo } from "../../www/store/actions.ts";
import { openLink } from "../../www/store/link.ts";
import { switchMode, switchPuzzle } from "../../www/store/navigation.ts";
import { anyKey, assertSays, Lab } from "./lab.js";

const MAGICIAN = "#trick?mode=play&role=magician&n=4";

test("every edit and jump of a game is undone in turn, and redone", () => {
  const lab = new Lab("#jumps?mode=play&board=0:2").send(chooseTool("add"));
  const boards = [lab.stacks, lab.tapSquares(0).stacks, lab.tapSquares(0).stacks];
  lab.send(chooseTool("jump")).tapSquares(0);
  for (const key of "112") boards.push(lab.press(key).stacks);
  assert.equal(new Set(boards).size, 6);
  for (const board of boards.toReversed().slice(1)) assert.equal(lab.press("Undo").stacks, board);
  for (const board of boards.slice(1)) assert.equal(lab.press("Redo").stacks, board);
});

test("undoing an edit brings back the game that it replaced", () => {
  const lab = new Lab("#jumps?mode=play&board=0:2&game=L-2").send(chooseTool("add"));
  assert.equal(lab.tapSquares(3).stacks, "0:2,3:1");
  assert.equal(lab.press("Undo", "Escape").stacks, "-2:1,-1:1,0:1");
});

test("a magician's undo gives the picks back in one press, and there is a redo", () => {
  for (const game of ["5+1+16", "5+1+16/", "5+1+16//"]) {
    const lab = new Lab(`${MAGICIAN}&game=${game}`);
    assert.equal(lab.press("Undo").link, `${MAGICIAN}&k=5&picked=1,16`);
    assertSays(lab.press("Redo").sentence, "finger.round", { round: 2 });
  }
});

test("what ends a game says so, and one undo brings it back", () => {
  const GAMES = ["#trick?mode=play&n=4&walk=RD", `${MAGICIAN}&game=5+1+16`, `${MAGICIAN}&picked=2`];
  const TRICK_CHANGES = [
    (lab) => lab.enter("size", "5"),
    (lab) => lab.send(() => ({ patch: { rules: "neerc" } })),
    (lab) => lab.send(setEditing(true)).tapPictures(4),
  ];
  const JUMPS_CHANGES = [
    (lab) => lab.send(choosePreset("pair")),
    (lab) => lab.dropFiles({ "SKO.IN": "1\n0 2" }),
    (lab) => lab.enter("reach", "4"),
    (lab) => lab.paste("0:9"),
  ];
  const cases = [
    ...GAMES.flatMap((link) => TRICK_CHANGES.map((change) => [link, change])),
    ...JUMPS_CHANGES.map((change) => ["#jumps?mode=play&game=L-2,L1", change]),
  ];
  const newGame = anyKey(["loss.game", "loss.goal", "loss.grid", "loss.rules"]);
  for (const [link, change] of cases) {
    const lab = change(new Lab(link));
    assert.match(lab.notice, newGame, `${link}: ${change}`);
    assert.equal(lab.do(lab.state.notice.offer.action).sharedLink, link, String(change));
    assert.equal(change(new Lab(link)).press("Undo").link, link, String(change));
  }
});

test("the same board or grid again leaves the game alone", () => {
  const link = "#jumps?mode=play&game=L-2";
  for (const text of ["2\n0 5\n3 3\n", "3:3,0:5"])
    assert.equal(new Lab(link).enter("board", text).link, link);
  assert.equal(new Lab(link).send(choosePreset("example")).link, link);
  const walk = "#trick?mode=play&n=4&holes=16&walk=RD";
  for (const text of ["4", "4x4"]) assert.equal(new Lab(walk).enter("size", text).link, walk);
});

test("undone moves stay undone after a visit to another mode", () => {
  const GAMES = [
    ["#jumps?mode=play&game=L-2,L1", startOver],
    ["#trick?mode=play&walk=RD", newTrick],
    [`${MAGICIAN}&game=5+1+16`, newTrick],
  ];
  for (const [link, restart] of GAMES) {
    for (const lab of [new Lab(link).send(restart), new Lab(link).press("Undo")]) {
      const { svg } = lab;
      assert.notEqual(svg, new Lab(link).svg);
      assert.equal(lab.do(switchMode("watch"), switchMode("play")).svg, svg, link);
      assert.equal(lab.do(switchMode("watch")).reloaded().do(switchMode("play")).svg, svg, link);
    }
  }
});

test("a link that is opened leaves the work that it replaces an undo away", () => {
  const lab = new Lab("#jumps?mode=play&game=L-2").do(openLink("#jumps?board=0:7"));
  assert.equal(lab.press("Undo").do(switchMode("play")).link, "#jumps?mode=play&game=L-2");
});

test("a reload keeps the other puzzle, a half-typed board, the undo steps and the switch for keys", () => {
  const before = new Lab(MAGICIAN).tapPictures(2).do(switchPuzzle("jumps"));
  before.tapSquares(0).press("1").type("board", "2\n0 ");
  const lab = before.do((state) => ({ ...state, hasLetterShortcuts: false })).reloaded();
  assert.equal(lab.now.pendingInputs.board.text, "2\n0 ");
  assert.equal(lab.state.hasLetterShortcuts, false);
  assert.equal(lab.press("Undo").stacks, "0:5,3:3");
  assert.equal(lab.do(switchPuzzle("trick")).link, `${MAGICIAN}&picked=2`);
});

test("a link that is loaded wins over what the tab has kept", () => {
  const lab = new Lab("#jumps?mode=play&game=L-2&present=1").reloaded("#jumps?board=0:2&move=1");
  assert.equal(lab.link, "#jumps?board=0:2&move=1");
});

test("a half-typed answer outlives a change of board, of language and of mode, and a reload", () => {
  const lab = new Lab("#jumps?mode=check").do(execute(editOutput("answer", "-2 1")));
  lab.send(choosePreset("pair")).do(setDisplay({ lang: "zh" }), switchMode("watch"));
  assert.equal(lab.do(switchMode("check")).reloaded().now.draft, "-2 1");
});

test("a typed plan is an Undo away after a paste, a link or Clear", () => {
  for (const change of [
    (lab) => lab.paste("3 2"),
    (lab) => lab.do(openLink("#trick?mode=check&plan=3+2")),
    (lab) => lab.send(editOutput("plan", "")),
  ]) {
    const lab = new Lab("#trick?mode=check");
    lab.send(...["3", "3 ", "3 1"].map((text) => editOutput("plan", text, true)));
    change(lab);
    assert.equal(lab.do(undo).now.draft, "3 1");
    assert.equal(lab.do(undo).now.draft, null);
  }
});

test("a link to a lesson leaves the user's own game alone", () => {
  const game = "#jumps?mode=play&board=0:5&game=L-2";
  const lab = new Lab(game).do(openLink("#jumps?mode=learn&step=routes"), switchMode("play"));
  assert.equal(lab.link, game);
});

test("Undo stops at a scene's opening, also after a second link to it", () => {
  const lab = new Lab("#trick?mode=learn&step=peel&try-picked=8");
  const { game } = lab.now;
  lab.do(openLink("#trick?mode=learn&step=peel&try-picked=11"));
  for (let presses = 0; presses < 6; presses++) assert.equal(lab.do(undo).now.game, game);
});

test("opening links keeps no more steps to undo than editing does", () => {
  const lab = new Lab("#jumps");
  for (let count = 1; count <= 1010; count++) lab.do(openLink(`#jumps?board=0:${count}`));
  for (let presses = 0; presses < 1010; presses++) lab.do(undo);
  assert.equal(lab.now.board, "0:10");
});
