// The lesson on Jumps. Its replies are held against a board that this file moves itself.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { isOn } from "../../www/base/switches.ts";
import { sheetOf } from "../../www/features/print/sheet.ts";
import { t } from "../../www/locales/words.ts";
import { claimImpossible, hint, makeJump } from "../../www/puzzles/jumps/game.ts";
import { applyRule } from "../../www/puzzles/jumps/lesson/ending.tsx";
import { slideJump, slideTo } from "../../www/puzzles/jumps/lesson/golden.tsx";
import { lesson } from "../../www/puzzles/jumps/lesson/index.ts";
import { snapshotOf } from "../../www/puzzles/jumps/model.ts";
import { switchesOf } from "../../www/puzzles/jumps/picture.ts";
import { redo, undo } from "../../www/store/actions.ts";
import { commit } from "../../www/store/inputs.ts";
import { answer, goOn, showAnswer } from "../../www/store/lessons/actions.ts";
import { play, seek } from "../../www/store/player.ts";
import { described, jumpsOn, traded } from "./boards.js";
import { anyKey, assertSays, Lab, randomOf } from "./lab.js";

const PHI = (1 + Math.sqrt(5)) / 2;

const open = (step, work = "") => new Lab(`#jumps?mode=learn&step=${step}${work}`);
const verdictOf = ({ reply }) =>
  reply ? ({ true: "right", false: "wrong" }[reply.isRight] ?? "guide") : "none";
const formatInteger = (number) => String(number).replace("-", "−");

const partText = (lab) => lab.scene.argument[lab.now.part - 1].text(lab.now);
const labelsOf = ({ svg }) => [...svg.matchAll(/>([^<>]+)<\/text>/g)].map(([, text]) => text);
const weightOf = (...squares) => squares.reduce((sum, p) => sum + PHI ** p, 0).toFixed(2);

// A board is the sorted list of its pieces' squares.
const piecesOf = (state) =>
  snapshotOf(state).pieces.flatMap(([square, count]) => Array(count).fill(square));
const isFinal = (board) => board.every((square, at) => !(board[at + 1] - square < 2));

/** Jumps, undoes and redoes at random. `look` gets the moves made, and every board on the way. */
function playAtRandom(step, { games, turns, longest = turns }, look) {
  for (let seed = 0; seed < games; seed++) {
    const random = randomOf(seed);
    const lab = open(step);
    const start = piecesOf(lab.now);
    let made = [];
    let undone = [];
    for (let turn = 0; turn < turns; turn++) {
      const dice = random.below(6);
      if (made.length === longest || (dice === 0 && made.length > 0)) {
        undone.push(made.pop());
        lab.do(undo);
      } else if (dice === 1 && undone.length > 0) {
        made.push(undone.pop());
        lab.do(redo);
      } else {
        const moves = jumpsOn(made.at(-1)?.next ?? start);
        const merges = moves.filter(({ jump }) => jump.direction === "right");
        const move = random.pick(dice > 2 && merges.length > 0 ? merges : moves);
        [made, undone] = [[...made, move], []];
        lab.send(makeJump(move.jump));
      }
      const boards = [start, ...made.map(({ next }) => next)];
      assert.deepEqual(piecesOf(lab.now), boards.at(-1));
      look(lab, made, boards);
    }
  }
}

test("steps are linked by name, in the order of the chapters", () => {
  assert.equal(
    lesson.scenes.map(({ name }) => name).join(" "),
    "moves final routes fibonacci weights golden impossible lighter unique ending recap split towers sweep cost shortest carry spread",
  );
  assert.equal(open(7).link, "#jumps?mode=learn&step=towers");
});

test("moves: the reply names the kind of jump that is still missing", () => {
  playAtRandom("moves", { games: 20, turns: 6 }, (lab, made) => {
    const kinds = new Set(made.map(({ jump }) => jump.direction));
    assert.equal(verdictOf(lab), kinds.size === 2 ? "right" : "guide");
    if (kinds.size === 1)
      assertSays(
        lab.reply.text,
        kinds.has("right") ? "jumps.moves.now-left" : "jumps.moves.now-right",
      );
  });
});

test("final: the reply names what is in the way", () => {
  const seen = new Set();
  playAtRandom("final", { games: 40, turns: 12 }, (lab, made, boards) => {
    const board = boards.at(-1);
    if (made.length === 0) return;
    const hasNeighbours = board.some((square) => board.includes(square + 1));
    const truth = isFinal(board) ? "right" : hasNeighbours ? "neighbours" : "shared";
    assertSays(lab.reply.text, `jumps.final.${truth}`);
    assert.equal(verdictOf(lab), isFinal(board) ? "right" : "guide");
    seen.add(truth);
  });
  assert.equal(seen.size, 3);
});

test("routes: a prediction starts both, and is judged only when both have ended", () => {
  for (const [given, verdict] of Object.entries({ same: "right", different: "wrong" })) {
    const lab = open("routes").do(answer(given));
    assert.ok(lab.state.playing);
    for (let move = 0; move <= 11; move++) {
      lab.do(seek(move));
      assert.equal(verdictOf(lab), move === 11 ? verdict : "guide");
      assert.equal(lab.svg.includes(t("jumps.routes.ended", { name: "B", moves: 9 })), move >= 9);
    }
    assertSays(lab.reply.text, "jumps.routes.right", { squares: "−4, −1, 1, 3, 5" });
  }
});

test("weights: the first jump that changes the total is named, and no other", () => {
  const random = randomOf(1);
  const seen = new Set();
  for (let round = 0; round < 150; round++) {
    const weights = [random.below(9) - 1, random.below(9) - 1];
    while (weights.length < 5) weights.push(weights.at(-2) + weights.at(-1));
    if (random.below(2)) weights[random.below(5)] += 1;
    const lab = open("weights");
    const made = 1 + random.below(3);
    for (const [square, weight] of weights.entries()) lab.type(`weight-${square}`, `${weight}`);
    lab.do(seek(made));

    const p = [0, 1, 2].slice(0, made).find((p) => weights[p] + weights[p + 1] !== weights[p + 2]);
    const isFound = made === 3 && weights.some((weight) => weight !== 0);
    assert.equal(verdictOf(lab), p !== undefined ? "wrong" : isFound ? "right" : "guide");
    seen.add(verdictOf(lab));
    assert.deepEqual(new Lab(lab.link).reply, lab.reply);
    if (p !== undefined)
      assertSays(lab.reply.text, "jumps.weights.broken", { jump: `${p}, ${p + 1} → ${p + 2}` });
    if (verdictOf(lab) !== "right") continue;
    const longer = [...weights];
    while (longer.every((weight) => weight > 0)) longer.unshift(longer[1] - longer[0]);
    const at = longer.findLastIndex((weight) => weight <= 0);
    const square = formatInteger(at + 5 - longer.length);
    const left = formatInteger(weights[1] - weights[0]);
    assertSays(partText(lab.do(goOn, goOn)), "jumps.weights.2", { left });
    assertSays(partText(lab.do(goOn)), "jumps.weights.3", { square, weight: longer[at] });
    // The picture's last label is the weight furthest to the left.
    const leftmost = longer.length > 5 ? formatInteger(longer[0]) : left;
    assert.equal(labelsOf(lab).at(-1), leftmost);
    assertSays(
      partText(lab.do(goOn)),
      longer[at] === 0 ? "jumps.weights.4" : "jumps.weights.negative",
    );
  }
  assert.equal(seen.size, 3);
});

test("weights: zeros are no discovery, and what is no weight is refused", () => {
  assert.equal(verdictOf(open("weights", "&try-weights=0,0,0,0,0&try-move=3")), "guide");
  for (const text of ["1000", "1.5", "two"]) {
    const lab = open("weights").type("weight-2", text).do(commit("weight-2"));
    assert.ok(lab.now.pendingInputs["weight-2"].error);
    assert.deepEqual(lab.now.weights, [1, 1, 1, 1, 1]);
  }
  for (const list of ["1,2", "1,1,1,1,1.5", "1,1,1,1,1000"])
    assertSays(open("weights", `&try-weights=${list}`).notice, "link.damaged", { key: "weights" });
});

test("golden: ten places of the slider rest on φ, and elsewhere the reply is true", () => {
  let hits = 0;
  for (let hundredths = 120; hundredths <= 200; hundredths++) {
    const lab = open("golden").send(slideTo(hundredths / 100));
    const { x } = lab.now;
    assert.equal(verdictOf(lab), x === 1.62 ? "right" : "guide");
    if (x === 1.62) hits += 1;
    else assertSays(lab.reply.text, x < PHI ? "jumps.golden.low" : "jumps.golden.high");
  }
  assert.equal(hits, 10);
});

test("golden: the jump balances wherever it is slid, and a rounded result is marked", () => {
  const lab = open("golden").do(showAnswer);
  assert.ok(labelsOf(lab).includes("1.62 × 1.62 ≈ 2.62"));
  assert.ok(labelsOf(open("golden")).includes("2.00 × 2.00 = 4.00"));
  lab.do(goOn, goOn);
  for (let p = -3; p <= 3; p++) {
    const sum = `${weightOf(p)} + ${weightOf(p + 1)} ${p === -2 ? "=" : "≈"} ${weightOf(p + 2)}`;
    assert.ok(labelsOf(lab.send(slideJump(p))).includes(sum), sum);
    assert.equal(lab.now.part, 2);
  }
  assert.equal(lab.do(goOn).svg, open("golden", "&try-part=3").svg);
});

test("lighter: the figures are the sums of the powers", () => {
  const { text, isRight } = open("lighter").do(answer("lighter")).reply;
  assert.ok(isRight);
  assert.deepEqual(text.match(/\d+\.\d+/g), [weightOf(0, 2, 4, 6), weightOf(7)]);
  for (const given of ["equal", "heavier"])
    assert.equal(verdictOf(open("lighter").do(answer(given))), "wrong");
});

test("lighter: the question speaks of the pieces on the stage", () => {
  const lab = open("lighter");
  assert.match(lab.scene.question(lab.now), /five pieces can merge into one on square 7.* on −1/);
  assert.deepEqual(piecesOf(lab.now), [-1, 0, 2, 4, 6]);
  assert.deepEqual(piecesOf(lab.do(play()).playOut().now), [7]);
});

test("unique: only the rightmost difference is right, and the argument weighs it against the rest", () => {
  const { board, goal } = open("unique").now;
  const [a, b] = [board, goal].map((text) => text.split(",").map((at) => Number.parseInt(at, 10)));
  assert.ok(isFinal(a) && isFinal(b));
  const differences = [...a, ...b].filter((square) => a.includes(square) !== b.includes(square));
  const labels = labelsOf(open("unique", "&try-part=3"));
  for (const bar of [5, 4, 2, 0]) assert.ok(labels.includes(weightOf(bar)));
  assert.ok(!labels.includes(weightOf(7)) && labels.includes(t("jumps.figure.gap")));
  for (let square = -4; square <= 10; square++) {
    const lab = open("unique").do(answer(String(square)));
    const isRight = square === Math.max(...differences);
    assert.equal(lab.reply.isRight, isRight);
    if (isRight) assert.match(lab.reply.text, new RegExp(`(?<![\\d−.])${square}(?!\\.?\\d)`));
    else if (differences.includes(square))
      assertSays(lab.reply.text, "jumps.unique.outweighed", { given: square });
    else assertSays(lab.reply.text, "jumps.unique.agree", { given: square });
  }
});

test("ending: every game of merges and splits ends, and just when the board is final", () => {
  for (let seed = 0; seed < 25; seed++) {
    const random = randomOf(seed);
    const lab = open("ending");
    let board = piecesOf(lab.now);
    while (!isFinal(board)) {
      const p = random.pick(board);
      const isSplit = random.below(2) === 0;
      const next = isSplit
        ? traded(board, [p, p], [p - 2, p + 1])
        : traded(board, [p, p + 1], [p + 2]);
      const before = lab.link;
      lab.send(applyRule({ word: `${isSplit ? "S" : "M"}${p}` }));
      assert.equal(lab.link !== before, next !== undefined);
      if (!next) continue;
      board = next;
      assert.equal(lab.puzzle.view.description(lab.now), described(board));
      assert.equal(verdictOf(lab), isFinal(board) ? "right" : "guide");
      const reply = isSplit ? "jumps.ending.after-split" : "jumps.ending.after-merge";
      if (!isFinal(board)) assertSays(lab.reply.text, reply, { pieces: board.length });
      assert.ok(labelsOf(lab).includes(`${t("jumps.figure.pieces")} ${board.length}`));
      // The buttons have columns from −4 on, and the wall stands before 5.
      assert.ok(board[0] >= -4 && board.at(-1) < 5);
      assert.equal(new Lab(lab.link).do(undo).sharedLink, before);
    }
  }
  assertSays(open("ending", "&try-rules=M0").notice, "link.damaged", { key: "rules" });
});

test("impossible: no play wins, and the claim leads to the word invariant", () => {
  playAtRandom("impossible", { games: 10, turns: 20 }, (lab, _, boards) => {
    assert.ok(!boards.at(-1).includes(4));
    assert.equal(lab.reply?.isRight, undefined);
  });
  const lab = open("impossible", "&try-game=L-2,R-1");
  assert.doesNotMatch(lab.scene.question(lab.now), /invariant/);
  lab.send(claimImpossible);
  assert.ok(lab.reply.isRight);
  assert.deepEqual(lab.reply.text.match(/\d+(\.\d+)?/g), ["6", "4", weightOf(4)]);
  assert.ok(partText(lab.do(goOn, goOn)).includes(weightOf(4)));
  assert.ok(labelsOf(lab).some((label) => label.endsWith(weightOf(4))));
  assert.match(partText(lab.do(goOn, goOn)), /invariant/);
});

test("every step that can be failed has a hint and an answer", () => {
  for (const { name, check, isPrediction, hint, answer } of lesson.scenes)
    assert.ok(!check || (answer && (hint || isPrediction)), name);
});

test("each part of an argument changes the picture, or draws a conclusion from it", () => {
  for (const name of ["weights", "golden", "impossible", "lighter", "unique", "ending", "recap"]) {
    const lab = open(name);
    if (lab.scene.answer) lab.do(showAnswer);
    const pictures = lab.scene.argument.map(() => lab.do(goOn).svg);
    assert.equal(new Set(pictures.slice(0, -1)).size, pictures.length - 1, name);
  }
});

test("a worksheet argues about weights that work, and not about those it starts with", () => {
  const { items } = sheetOf(open("weights").state, "worksheet");
  const { answer } = items[lesson.scenes.findIndex(({ name }) => name === "weights")];
  assertSays(answer, "jumps.weights.right", { weights: "1, 2, 3, 5, 8" });
  assertSays(answer, "jumps.weights.1", { a: 1, b: 2, c: 3 });
  assertSays(answer, "jumps.weights.3", { square: -2, weight: 0 });
});

test("fibonacci and towers: one number is right, and nothing tells it beforehand", () => {
  const truths = { fibonacci: 5 + 8, towers: Math.floor(100 / 3) };
  for (const [step, truth] of Object.entries(truths)) {
    assert.ok(!open(step).svg.includes(`>${truth}<`));
    assert.ok(
      open(step)
        .do(answer(`${truth}`))
        .playOut()
        .svg.includes(`>${truth}<`),
    );
    for (let given = -1; given <= 40; given++)
      assert.equal(open(step).do(answer(`${given}`)).reply.isRight, given === truth);
  }
});

test("shortest: each jump is judged as breadth-first search judges it", () => {
  const longest = 5;
  const par = 3;
  const end = [-2, 0, 2];
  const distances = new Map([[String(end), 0]]);
  let ring = [end];
  for (let far = 1; far <= longest + par; far++) {
    const nexts = ring.flatMap(jumpsOn).map(({ next }) => next);
    ring = nexts.filter((next) => !distances.has(`${next}`) && distances.set(`${next}`, far));
  }
  const seen = new Set();
  playAtRandom("shortest", { games: 60, turns: 10, longest }, (lab, made, boards) => {
    if (made.length === 0) return;
    const [before, left] = boards.slice(-2).map((board) => distances.get(String(board)));
    const isPar = left === 0 && made.length === par;
    assert.equal(verdictOf(lab), left > before ? "wrong" : isPar ? "right" : "guide");
    const best = made.length + left;
    const onCourse = anyKey(["jumps.shortest.on-track", "jumps.shortest.right"]);
    const offCourse = ["detour", "closer", "late"].map((reply) => `jumps.shortest.${reply}`);
    assert.match(lab.reply.text, best === par ? onCourse : anyKey(offCourse, { moves: best }));
    seen.add(verdictOf(lab));
  });
  assert.equal(seen.size, 3);
});

test("shortest: after a detour, the hinted jumps are not called wrong", () => {
  const lab = open("shortest", "&try-game=L-2x2");
  for (let next = { direction: "right", square: -2 }; next; next = lab.send(hint).now.preview)
    assert.equal(verdictOf(lab.send(makeJump(next))), "guide");
  assertSays(lab.reply.text, "jumps.shortest.late", { moves: 5 });
});

test("a remote's one button runs the whole lesson, and each answer fits its picture", () => {
  const lab = new Lab("#jumps?mode=learn&present=1");
  const answered = new Set();
  for (let press = 0; press < 200; press++) {
    const scene = lab.press("PageDown").playOut().scene;
    assert.match(lab.svg, /^<svg/);
    assert.doesNotMatch(scene.question(lab.now) + (lab.reply?.text ?? ""), /undefined|NaN/);
    if (!lab.reply?.isRight) continue;
    answered.add(scene.name);
    if (!scene.asks) assert.equal(scene.check(lab.now, null).text, lab.reply.text);
  }
  assert.deepEqual(
    [...answered],
    lesson.scenes.filter(({ check }) => check).map(({ name }) => name),
  );
  for (let press = 0; press < 250; press++) lab.press("PageUp");
  assert.equal(lab.scene.name, "moves");
});

test("released links open their steps with their work", () => {
  const fixture = new URL("../fixtures/released-links.json", import.meta.url);
  const { links } = JSON.parse(fs.readFileSync(fixture, "utf8"));
  const ours = links.filter(({ link }) => link.startsWith("#jumps?mode=learn"));
  assert.ok(ours.length > 30);
  for (const { link, step, damaged, x, pieces, move, strategy, square, on, reply } of ours) {
    const lab = new Lab(link);
    if (damaged) {
      assert.ok(lab.state.notice.isError && lab.notice.includes(damaged), link);
      continue;
    }
    assert.equal(lab.scene.name, lesson.numbered[step - 1], link);
    if (x)
      assertSays(lab.puzzle.view.description(lab.now), "jumps.golden.sides", { x: x.toFixed(2) });
    else {
      const board = snapshotOf({ ...lab.now, strategy: strategy ?? lab.now.strategy }).pieces;
      assert.equal(board.map((piece) => piece.join(":")).join(), pieces, link);
      assert.deepEqual([lab.track.position, lab.now.square], [move, square ?? null], link);
      const shown = Object.entries(switchesOf(lab.now)).filter((one) => isOn(lab.now, ...one));
      // The two routes now withhold the invariant, which is what they are to make a learner seek.
      if (step !== 3) assert.equal(shown.map(([name]) => name).join(), on, link);
    }
    // They also withhold their verdict until they have ended.
    if (step === 3) lab.do(play()).playOut();
    // The first step now says how to move before the first move.
    const expected = step === 1 && move === 0 ? "guide" : reply;
    assert.equal(verdictOf(lab), expected, link);
  }
});
