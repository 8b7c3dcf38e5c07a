// The answers of "Six exercises", against searches that know only the rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { exercisesText } from "../../www/features/lessons/exercises.ts";
import { setLanguage, t } from "../../www/locales/words.ts";
import { togglePick } from "../../www/puzzles/trick/games.ts";
import {
  positionOf,
  remainingAt,
  summaryOf as trickSummaryOf,
} from "../../www/puzzles/trick/model.ts";
import { anyKey, assertSays, Lab, phrase } from "./lab.js";

const SEEDS = Array.from({ length: 15 }, (_, seed) => seed);

function scenesOf(name, seed) {
  const [, ...scenes] = exercisesText(name, seed).trim().split("\n\n");
  assert.equal(scenes.length, 6);
  return scenes.map((scene) => {
    const [link, question, answer] = scene.split("\n");
    const lab = new Lab(link);
    assert.equal(lab.notice, "");
    assert.equal(lab.now.mode, "play");
    assert.match(answer, /^= /);
    return { lab, question, answer };
  });
}

const numbersIn = (text) => (text.replaceAll("−", "-").match(/-?\d+/g) ?? []).map(Number);
const rising = (numbers) => [...numbers].sort((a, b) => a - b);

/** A board as its pieces' squares, rising. */
const piecesOf = (text) =>
  rising(text.split(",").flatMap((stack) => Array(numbersIn(stack)[1]).fill(numbersIn(stack)[0])));

function jumped(pieces, taken, put) {
  const left = [...pieces];
  for (const square of taken) {
    assert.ok(left.includes(square), `no piece on ${square}`);
    left.splice(left.indexOf(square), 1);
  }
  return rising([...left, ...put]);
}

/** Merges neighbours and parts pairs, one jump at a time, until nothing is crowded. */
function finalOf(pieces) {
  const low = pieces.findLast((square) => pieces.includes(square + 1));
  if (low !== undefined) return finalOf(jumped(pieces, [low, low + 1], [low + 2]));
  const pair = pieces.findLast((square, index) => pieces[index + 1] === square);
  return pair === undefined ? pieces : finalOf(jumped(pieces, [pair], [pair - 2, pair - 1]));
}

test("the answers on Jumps follow from making the jumps", () => {
  for (const seed of SEEDS) {
    const verdicts = new Set();
    for (const { lab, question, answer } of scenesOf("jumps", seed)) {
      const { board, goal, reach } = lab.now;
      const final = finalOf(piecesOf(board));
      const route = answer.match(phrase("exercises.board-yes", { route: /([^.]+)/ }))?.[1];
      const isYes = route !== undefined || phrase("exercises.yes").test(answer);
      if (isYes) verdicts.add("yes");
      if (anyKey(["exercises.no", "exercises.board-no"]).test(answer)) verdicts.add("no");
      if (goal && isYes) {
        let [pieces, moves] = [piecesOf(board), 0];
        for (const run of route.split("; ")) {
          const [from, to, times = [1]] = run.split(/→|×/).map(numbersIn);
          const [low] = rising([...from, ...to]);
          const [pair, single] = from.length === 2 ? [from, to] : [to, from];
          assert.deepEqual([pair, single], [[low, low + 1], [low + 2]]);
          for (let made = 0; made < times[0]; made++, moves++) pieces = jumped(pieces, from, to);
        }
        assert.deepEqual([pieces, moves], [piecesOf(goal), numbersIn(answer)[0]]);
      } else if (goal) {
        assert.notDeepEqual(final, finalOf(piecesOf(goal)));
        assert.deepEqual(numbersIn(answer), [...final, ...finalOf(piecesOf(goal))]);
      } else if (anyKey(["exercises.far", "exercises.flag"]).test(question)) {
        const phi = (1 + Math.sqrt(5)) / 2;
        const weight = piecesOf(board).reduce((sum, square) => sum + phi ** square, 0);
        const furthest = Math.floor(Math.log(weight) / Math.log(phi) + 1e-9);
        assert.deepEqual(numbersIn(answer), [furthest, ...final]);
        if (reach !== null) assert.equal(isYes, reach <= furthest);
        else assert.equal(question, t("exercises.far"));
      } else assert.deepEqual(numbersIn(answer).slice(0, -1), final);
    }
    assert.equal(verdicts.size, 2, `seed ${seed}`);
  }
});

/** The pictures that remain but that no walk ends on, move by move. */
function safeByWalking({ n, holes, start, game, k }) {
  const [rows, columns = rows] = numbersIn(n);
  const all = Array.from({ length: rows * columns }, (_, index) => index + 1);
  const place = (picture) => [Math.floor((picture - 1) / columns), (picture - 1) % columns];
  const touch = (one, other) =>
    Math.hypot(...place(one).map((at, i) => at - place(other)[i])) === 1;
  let [left, fingers] = [all.filter((picture) => !holes.includes(picture)), [start]];
  for (const [moves, ...removed] of [...game.split("\n").filter(Boolean).map(numbersIn), [k]]) {
    for (let move = 0; move < moves; move++)
      fingers = left.filter((picture) => fingers.some((finger) => touch(finger, picture)));
    left = left.filter((picture) => !removed.includes(picture));
  }
  return left.filter((picture) => !fingers.includes(picture));
}

test("the safe pictures are those that no walk ends on", () => {
  for (const seed of SEEDS) {
    for (const [index, { lab, question, answer }] of scenesOf("trick", seed).entries()) {
      const { start, game, k } = lab.now;
      assertSays(answer, "exercises.safe-answer", { pictures: safeByWalking(lab.now).join(", ") });
      const earlier = game.split("\n").flatMap((round) => numbersIn(round).slice(0, 1));
      assert.deepEqual(numbersIn(question), [start, ...earlier, k]);
      assert.equal(phrase("exercises.too-far").test(answer), index >= 4);
      assertSays(lab.sentence, "magician.ask");
      assert.doesNotMatch(lab.puzzle.view.description(lab.now), phrase("trick.grid-possible"));
      // The task as worded: mark the answer, and Hint rings just the pictures that are not marked.
      assertSays(question, "exercises.safe");
      lab.send(...safeByWalking(lab.now).map(togglePick)).press("h");
      assert.deepEqual(lab.now.picked, safeByWalking(lab.now));
      const unmarked = remainingAt(lab.now, positionOf(lab.now)).filter(
        (one) => !lab.now.picked.includes(one),
      );
      assert.deepEqual(
        lab.pictures(({ ring }) => ring),
        unmarked,
      );
    }
  }
});

test("the plans end in Check, and their homework's answers hold", () => {
  const homework = (name) => t(`teaching.${name}`).trim().split("\n").slice(-3);
  const [link, , answer] = homework("jumps");
  assert.deepEqual([link, homework("trick")[0]], ["#jumps?mode=check", "#trick?mode=check&n=4"]);
  assert.deepEqual(numbersIn(answer), finalOf([0, 0, 0, 0, 0, 3, 3, 3]));

  const rounds = homework("trick")[2].split("K =").slice(1);
  const plan = rounds.map((round) => numbersIn(round).join("+")).join("/");
  const { now } = new Lab(`#trick?mode=check&n=4&plan=${plan}`);
  assert.equal(trickSummaryOf(now).verdict.kind, "accepted");
});

test("the boards grow from the first exercise to the last", () => {
  for (const seed of SEEDS.slice(0, 5)) {
    const sizes = scenesOf("jumps", seed).map(({ lab }) => piecesOf(lab.now.board).length);
    assert.ok(Math.max(...sizes.slice(0, 3)) < Math.min(sizes[3], sizes[4]));
    assert.ok(Math.max(sizes[3], sizes[4]) < sizes[5]);
  }
});

test("each seed gives other exercises, and the same ones in Chinese", (context) => {
  context.after(() => setLanguage("en"));
  const links = (text) => text.match(/^#.*/gm);
  for (const name of ["jumps", "trick"]) {
    setLanguage("en");
    const texts = SEEDS.map((seed) => exercisesText(name, seed));
    assert.equal(new Set(texts).size, SEEDS.length);
    setLanguage("zh");
    const chinese = exercisesText(name, 0);
    assert.deepEqual(links(chinese), links(texts[0]));
    assert.doesNotMatch(chinese.replace(/^#.*/gm, ""), /[a-z]{2}/);
  }
});
