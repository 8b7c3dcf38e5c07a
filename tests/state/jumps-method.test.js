// The lesson's chapters on the method and on other jumps, held against boards that this file moves itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../www/locales/words.ts";
import { makeJump } from "../../www/puzzles/jumps/game.ts";
import { chooseRule } from "../../www/puzzles/jumps/lesson/sweep.tsx";
import { claimImpossible, makeMove } from "../../www/puzzles/jumps/lesson/variant-game.tsx";
import { undo } from "../../www/store/actions.ts";
import { answer, goOn, showAnswer } from "../../www/store/lessons/actions.ts";
import { countOn, described, jumpsOn, traded } from "./boards.js";
import { anyKey, anyOf, assertContains, assertSays, Lab, phrase, randomOf } from "./lab.js";

const open = (step, work = "") => new Lab(`#jumps?mode=learn&step=${step}${work}`);
const signed = (number) => String(number).replace("-", "−");

const assertShows = (lab, board) =>
  assertContains(lab.puzzle.view.description(lab.now), described(board));

/** The distance from `goal` of every board that is at most `limit` moves away. */
function distancesFrom(goal, movesOn, limit) {
  const distances = new Map([[String(goal), 0]]);
  let ring = [goal];
  for (let far = 1; far <= limit; far++) {
    const boards = ring.flatMap(movesOn).map(({ next }) => next);
    ring = boards.filter((next) => !distances.has(`${next}`) && distances.set(`${next}`, far));
  }
  return distances;
}

test("split: each jump is judged as breadth-first search judges it", () => {
  const distances = distancesFrom([-2, 1, 3, 7], jumpsOn, 9);
  for (let seed = 0; seed < 15; seed++) {
    const random = randomOf(seed);
    const lab = open("split");
    let board = [0, 0, 5, 5, 5];
    for (let turn = 0; turn < 4; turn++) {
      const { jump, next } = random.pick(jumpsOn(board));
      const [before, left] = [board, next].map((each) => distances.get(String(each)));
      board = next;
      const { text } = lab.send(makeJump(jump)).reply;
      assertSays(text, left < before ? "jumps.split.closer" : "jumps.split.detour", { left });
    }
  }
});

test("each part of an argument shows the board that it speaks of, after any route", () => {
  const spreadOut = [-2, -1, 0, 1, 2];
  const pictures = [
    [
      open("split", "&try-game=L3,R4,R5,L-2,R-1"),
      [
        [-2, -1, 0, 5, 5, 5],
        [-2, 1, 5, 5, 5],
        [-2, 1, 3, 5, 6],
        [-2, 1, 3, 7],
      ],
    ],
    [
      open("sweep").do(showAnswer),
      [
        [-2, 1, 1, 2, 2, 4, 4],
        [-2, 0, 1, 1, 4, 5],
        [-2, 0, 1, 1, 6],
        [-2, 1, 2, 6],
        [-2, 3, 6],
      ],
    ],
    [
      open("shortest").do(showAnswer),
      [
        [-3, -2],
        [-2, -1, 0, 0, 0],
        [-2, 0, 0, 1],
        [-2, 0, 2],
      ],
    ],
    [
      open("carry").do(showAnswer),
      [
        [...Array(11).fill(0), 1],
        [0, 2, 3],
        [0, 2, 3],
      ],
    ],
    [open("spread").do(showAnswer), [[-1, 0, 0, 0, 1], spreadOut, spreadOut, spreadOut]],
  ];
  for (const [lab, boards] of pictures)
    for (const board of boards) assertShows(lab.do(goOn).playOut(), board);

  const towers = open("towers").do(showAnswer, goOn, goOn).playOut();
  for (const [square, count] of [
    [-4, 11],
    [0, 12],
    [2, 33],
  ])
    assertSays(towers.puzzle.view.description(towers.now), "jumps.stack", { square, count });
  assert.doesNotMatch(towers.do(goOn).playOut().svg, phrase("map.by-hand.second"));
  assertSays(towers.do(goOn).svg, "map.by-hand.second");
});

test("sweep: only the program's rule is accepted, and a refusal gives a true reason", () => {
  const lab = open("sweep");
  let board = [-2, 1, 1, 2, 2, 4, 4];
  const used = [];
  for (let p = 4; p >= -2; p--) {
    const rules = {
      merge: traded(board, [p, p + 1], [p + 2]),
      three: traded(board, [p, p, p], [p - 2, p + 2]),
      split: !board.includes(p - 1) && traded(board, [p, p], [p - 2, p + 1]),
    };
    const names = Object.keys(rules);
    const right = names.find((name) => rules[name]);
    if (!right) continue;
    assertShows(lab, board);
    assert.match(
      lab.reply.text,
      anyOf(
        phrase("jumps.sweep.start", { square: p }),
        phrase("jumps.sweep.back", { back: p }),
        phrase("jumps.sweep.back-and-on", { square: p }),
      ),
    );
    assert.equal(
      phrase("jumps.sweep.waits").test(lab.reply.text),
      countOn(board, p + 1) === 2 && p === 0,
    );
    for (const wrong of names.filter((name) => name !== right)) {
      const { text, isRight } = lab.send(chooseRule(wrong)).reply;
      const isEarlier = names.indexOf(wrong) < names.indexOf(right);
      assert.equal(isRight, false);
      assertSays(text, isEarlier ? `jumps.sweep.no-${wrong}` : `jumps.sweep.first-${right}`);
      assertShows(lab, board);
    }
    lab.send(chooseRule(right));
    assertShows(new Lab(lab.link).do(undo), board);
    board = rules[right];
    used.push(right);
    p += right === "split" ? 2 : 3;
  }
  assert.equal(used.join(), "split,three,merge,merge,merge");
  assert.ok(lab.reply.isRight);
  assertContains(lab.reply.text, board.map(signed).join(", "));
  assertSays(open("sweep", "&try-rules=merge").notice, "link.damaged", { key: "rules" });
});

const VARIANTS = {
  carry: {
    squares: [0, 1, 2, 3, 4],
    gives: (p) => [p + 1],
    start: Array(13).fill(0),
    goal: [0, 2, 3],
    impossible: [4],
    fitting: (first, _, index) => first * 2 ** index,
  },
  spread: {
    squares: [-2, -1, 0, 1, 2, 3],
    gives: (p) => [p - 1, p + 1],
    start: Array(5).fill(0),
    goal: [-2, -1, 0, 1, 2],
    impossible: [-1, 0, 1, 2, 3],
    fitting: (first, step, index) => first + step * index,
  },
};

for (const [name, { squares, gives, start, goal, impossible, fitting }] of Object.entries(
  VARIANTS,
)) {
  const movesOn = (board) =>
    squares
      .flatMap((p) => [
        { word: `F${p}`, next: traded(board, [p, p], gives(p)) },
        { word: `B${p}`, next: traded(board, gives(p), [p, p]) },
      ])
      .filter(({ next }) => next);

  test(`${name}: any play is told its true distance, and the answer goes on from there`, () => {
    const distances = distancesFrom(goal, movesOn, 10);
    for (let seed = 0; seed < 8; seed++) {
      const random = randomOf(seed);
      const lab = open(name);
      let board = start;
      let hasWon = false;
      for (let turn = 0; turn < 14; turn++) {
        const { word, next } = random.pick(movesOn(board));
        board = next;
        hasWon ||= String(board) === String(goal);
        assertShows(lab.send(makeMove({ word })), board);
        assert.equal(lab.reply.isRight, undefined);
        if (hasWon)
          assert.match(
            lab.reply.text,
            anyKey([`jumps.${name}.weigh`, `jumps.${name}.fits`, "jumps.other.counting"]),
          );
        else
          assertSays(lab.reply.text, "jumps.other.to-go", { left: distances.get(String(board)) });
      }
      assertShows(new Lab(lab.link), board);
      assertShows(lab.do(showAnswer), goal);
    }
    assertSays(open(name, "&try-rules=B0").notice, "link.damaged", { key: "rules" });
  });

  test(`${name}: a claim is accepted only with weights that prove it`, () => {
    const random = randomOf(1);
    const won = `&try-rules=${open(name).do(showAnswer).now.rules}`;
    const seen = new Set();
    for (let round = 0; round < 40; round++) {
      const first = random.below(5) - 1;
      const step = random.below(4) - 1;
      const weights = squares.map((_, index) => fitting(first, step, index));
      const isSpoilt = random.below(4) === 0;
      if (isSpoilt) weights[random.below(weights.length)] += 1;
      const lab = open(name, won);
      for (const [index, square] of squares.entries())
        lab.enter(`weight-${square}`, `${weights[index]}`);
      assert.equal(lab.reply.isRight, undefined);

      const weigh = (board) => board.reduce((sum, at) => sum + weights[squares.indexOf(at)], 0);
      const [ours, theirs] = [start, impossible].map(weigh);
      const isProof = !isSpoilt && (name === "carry" ? ours < theirs : ours !== theirs);
      const { text, isRight } = lab.send(claimImpossible).reply;
      assert.equal(isRight, isProof);
      assert.equal(phrase("jumps.other.unbalanced").test(text), isSpoilt);
      if (isProof) assertSays(text, `jumps.${name}.right`, { board: ours, goal: theirs });
      assert.deepEqual(new Lab(lab.link).reply, lab.reply);
      seen.add(isProof);
    }
    assert.equal(seen.size, 2);
  });
}

test("spread: weights of 1 fit, and the reply says that they only count", () => {
  const lab = open("spread").tapSquares(0, 0, -1, 1, 0);
  assertSays(lab.reply.text, "jumps.other.counting");
});

test("cost: any guess is answered, and the chart grows to the pass that the words name", () => {
  const lab = open("cost").do(answer("40000000"));
  assert.equal(lab.reply.text, t("jumps.cost.right", { passes: 43 }));
  for (const [pass, pieces] of [
    [1, 500_050_009_984],
    [10, 985_422_406],
    [43, 20_036],
  ]) {
    const { texts, shapes } = lab.do(goOn).picture;
    assert.ok(texts.includes(t("jumps.cost.after", { pass, pieces })), String(texts));
    assert.equal(shapes.filter(({ height }) => height > 1).length, pass + 1);
  }
  assertShows(lab.do(goOn, goOn, goOn), [0, 0, 0, 0, 0, 3, 3, 3]);
  assert.match(lab.scene.argument.at(-1).text(lab.now), /-4\s+-1\s+1\s+3\s+5/);
});
