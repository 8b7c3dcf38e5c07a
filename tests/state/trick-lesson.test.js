// The lesson on the trick. Its replies are compared with walks made move by move, without the core.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hasWords, joinSentences, setLanguage, t } from "../../www/locales/words.ts";
import { moveFinger, removePicked, togglePick } from "../../www/puzzles/trick/games.ts";
import { lesson } from "../../www/puzzles/trick/lesson/index.ts";
import { planText, snapshotOf } from "../../www/puzzles/trick/model.ts";
import { commit } from "../../www/store/inputs.ts";
import { answer, goOn, showAnswer, turnScene } from "../../www/store/lessons/actions.ts";
import { assertContains, assertSays, inOrder, Lab, opening, phrase, randomOf } from "./lab.js";

const open = (step, more = "") => new Lab(`#trick?mode=learn&step=${step}${more}`);
const kindOf = (reply) =>
  !reply ? "none" : reply.isRight === undefined ? "guide" : reply.isRight ? "right" : "wrong";
const wordsOf = (lab) => [lab.scene.question(lab.now), lab.sentence, lab.reply?.text].join(" ");

const labelsOf = (lab) => [...lab.svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const gapsOf = (n, a, b) =>
  [Math.floor((a - 1) / n) - Math.floor((b - 1) / n), ((a - 1) % n) - ((b - 1) % n)].map(Math.abs);
const distance = (n, a, b) => gapsOf(n, a, b).reduce((down, across) => down + across);
const colourOf = (picture) => (distance(4, 1, picture) % 2 ? "dark" : "light");
/** Where a finger on one of `from` can be after `moves` moves on the pictures `left`. */
const after = (n, from, moves, left = range(1, n * n)) =>
  range(1, moves).reduce(
    (here) => left.filter((to) => here.some((at) => distance(n, at, to) === 1)),
    from,
  );

/** The middle of a picture on the test's paper. */
function spotOf({ surface: { width, height } }, n, picture) {
  const along = (index) => ((index - (n - 1) / 2) * height) / n;
  return {
    x: width / 2 + along((picture - 1) % n),
    y: height / 2 + along(Math.floor((picture - 1) / n)),
  };
}

test("the steps keep their names, in four chapters", () => {
  assert.deepEqual(
    lesson.chapters.map(([, scenes]) => scenes.map(({ name }) => name).join(" ")),
    [
      "caught marks colours odd parity",
      "peel greedy recap",
      "running-out far program",
      "cheat fewest pacing",
    ],
  );
});

for (const language of ["en", "zh"])
  test(`a remote runs each step's question, motion and answer, in ${language}`, (context) => {
    setLanguage(language);
    context.after(() => setLanguage("en"));
    const lab = open("caught", "&present=1");
    let heard = "";
    for (const scene of lesson.scenes) {
      assert.equal(lab.scene, scene);
      const opening = lab.svg;
      if (scene.name === "far")
        assert.doesNotMatch(heard + wordsOf(lab), /4851|half of the grid|一半的网格/i);
      if (scene.name === "parity") assert.doesNotMatch(heard, /parity|invariant|奇偶性|不变量/i);
      for (let presses = 0; scene.answer && !lab.reply; presses++) {
        assert.ok(presses < 12, scene.name);
        heard += wordsOf(lab);
        lab.press("PageDown");
        assert.ok(!(lab.state.playing && lab.reply), `${scene.name} answers before its motion`);
        lab.playOut();
      }
      heard += wordsOf(lab);
      if (scene.answer) assert.ok(lab.reply.isRight && lab.svg !== opening, scene.name);
      for (const { text } of scene.argument ?? []) {
        const last = lab.svg;
        heard += text(lab.press("PageDown").now);
        assert.ok(lab.svg !== last, `${scene.name} lights nothing new in part ${lab.now.part}`);
      }
      if (scene.check) heard += scene.hint(lab.now);
      lab.press("PageDown");
    }
    assert.doesNotMatch(heard, /undefined|NaN|[{}]/);
    for (let presses = 0; presses < 200; presses++) lab.press("PageUp");
    assert.deepEqual([lab.scene.name, lab.track.position], ["caught", 0]);
  });

test("the finger is called caught only when it is, and a remote finishes any walk", () => {
  for (let seed = 0; seed < 12; seed++) {
    const [lab, { pick, below }] = [open("caught"), randomOf(seed)];
    for (let turns = below(60); turns > 0; turns--) {
      lab.press(pick(["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown", "ArrowDown", "Undo"]));
      const { moment, remainingCount } = snapshotOf(lab.playOut().now);
      assert.equal(kindOf(lab.reply), remainingCount === 1 ? "right" : "none");
      if (lab.reply) assert.equal(moment.total, 3 + 5);
    }
    if (!lab.reply) lab.press("PageDown").playOut();
    const count = (letter) => lab.now.walk.split(letter).length - 1;
    const end = 1 + 3 * (count("D") - count("U")) + count("R") - count("L");
    assertSays(lab.reply.text, "trick.caught.right", { last: end });
  }
});

test("marks are judged by where walks end, and are kept as tags", () => {
  const seen = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const [lab, { next, pick }] = [open("marks"), randomOf(seed)];
    for (let [moves, turns] = [1, 0]; moves <= 3 && turns < 10; turns++) {
      const tags = range(1, 16)
        .map((picture) =>
          range(1, moves - 1).filter((made) => after(4, [6], made).includes(picture)),
        )
        .filter((made) => made.length > 0);
      assert.deepEqual(
        labelsOf(lab).slice(16),
        tags.map((made) => made.join(", ")),
      );
      const truth = after(4, [6], moves);
      const wanted = range(1, 16).filter((picture) => truth.includes(picture) !== next() < 0.06);
      for (const picture of range(1, 16))
        if (wanted.includes(picture) !== lab.now.marked.includes(picture))
          lab.tap(spotOf(lab, 4, picture), pick([true, false]));
      assert.deepEqual(new Lab(lab.sharedLink).now.marked, wanted);
      lab.press("Enter");
      const stray = wanted.find((picture) => !truth.includes(picture));
      const missing = truth.length - wanted.length;
      if (stray) assertSays(lab.reply.text, "trick.marks.wrong", { moves, stray });
      else if (missing) assertSays(lab.reply.text, "trick.marks.missing", { missing });
      else assert.deepEqual([lab.track.position, lab.now.marked], [moves++, []]);
      assert.equal(kindOf(lab.reply) === "right", moves > 3);
      seen.add(kindOf(lab.reply));
    }
  }
  assert.equal(seen.size, 4);
});

test("marks can be made by keys, undone and linked", () => {
  const lab = open("marks").press(" ", "ArrowUp", " ", "ArrowLeft", "ArrowDown", " ");
  assert.equal(lab.link, "#trick?mode=learn&step=marks&try-marked=2,5");
  assert.deepEqual(lab.press("Undo").now.marked, [2]);
  assert.deepEqual(open("marks", "&try-moves=1&try-marked=3,99,1,3").now.marked, [1, 3]);
  assert.equal(open("marks", "&try-round=4").track.position, 3);
});

test("a magician's rounds get the reply that is true of them", () => {
  const seen = new Set();
  for (let seed = 0; seed < 80; seed++) {
    const [lab, { next }] = [open("peel"), randomOf(seed)];
    let left = range(1, 16).filter((picture) => distance(4, 1, picture) <= 4);
    let fingers = after(4, [1], 4);
    for (let round = 0, isOver = false; !isOver; round++) {
      const slips = (seed % 4) / 2;
      const k = 5 + 2 * round + Number(next() < 0.2 * slips);
      fingers = after(4, fingers, k, left);
      const outermost = Math.max(...left.map((picture) => distance(4, 1, picture)));
      const chance = (at) =>
        fingers.includes(at)
          ? 0.02 * slips
          : distance(4, 1, at) === outermost
            ? 1 - 0.15 * slips
            : 0.2 * slips;
      const picked = left.filter((picture) => next() < chance(picture));
      if (picked.length === 0) break;
      lab
        .type("k", String(k))
        .send(...picked.map(togglePick), removePicked)
        .playOut();

      left = left.filter((picture) => !picked.includes(picture));
      const hit = picked.find((picture) => fingers.includes(picture));
      const stuck = left.length > 1 && fingers.find((at) => after(4, [at], 1, left).length === 0);
      const home = left.includes(1)
        ? [1, ...after(4, [1], 14, left), ...after(4, [1], 15, left)]
        : [];
      const rest = [8, 11, 14].filter((picture) => left.includes(picture));
      const colour = t(`colour.${colourOf(fingers[0])}`);
      const reason =
        k % 2
          ? phrase("trick.peel.odd", { moves: k, other: colour })
          : phrase("trick.peel.even", { moves: k, from: colour });
      const [, kind, key, values] = [
        [hit, "wrong", "plan.finger-removed", { picture: hit }],
        [stuck, "wrong", "plan.finger-stuck", { picture: stuck }],
        [left.length === 1, "right", "trick.peel.won", { last: left[0] }],
        [!left.includes(1), "guide", "trick.peel.gone", { start: 1 }],
        [left.some((picture) => !home.includes(picture)), "guide", "trick.peel.cut", { start: 1 }],
        [rest.length > 0, "guide", "trick.peel.partly", { pictures: rest.join(", ") }],
        [true, "right", "trick.peel.right"],
      ].find(([holds]) => holds);
      assert.equal(kindOf(lab.reply), kind, lab.link);
      assert.match(lab.reply.text, phrase(key, values), lab.link);
      if (hit) assert.match(lab.reply.text, opening(reason), lab.link);
      seen.add(key);
      isOver = hit || stuck || left.length === 1;
    }
  }
  assert.equal(seen.size, 7);
});

test("a grid cut in two is not praised, and a later slip is not blamed on K = 5", () => {
  const replyTo = (rounds) => open(4, `&try-game=4+12+15+16/${rounds}`).reply;
  assert.equal(kindOf(replyTo("5+1+6+8+11+14")), "guide");
  assertSays(replyTo("5+1+6+8+11+14").text, "trick.peel.gone", { start: 1 });
  assert.equal(kindOf(replyTo("5+6+8+11+14")), "right");
  assert.equal(
    replyTo("5+8+11+14/7+3").text,
    joinSentences(
      t("trick.peel.odd", { moves: 7, from: t("colour.dark"), other: t("colour.light") }),
      t("plan.finger-removed", { picture: 3 }),
      t("trick.peel.walk"),
      t("trick.peel.undo"),
    ),
  );
});

test("a plan's fault is described, with no verdict that the class could take for its own", () => {
  const lab = open("greedy", "&present=1").press("PageDown", "PageDown").playOut();
  assert.match(
    lab.sentence,
    opening(phrase("finger.round", { round: 2 }), phrase("plan.finger-stuck", { picture: /\d/ })),
  );
  assert.equal(lab.puzzle.view.sentence(lab.now).tone, undefined);
});

/** The pictures that are safe after three moves on 3×3, if one move may be diagonal. */
function safeFromCheats() {
  const all = range(1, 9);
  const slant = (from) => all.filter((to) => from.some((at) => gapsOf(3, at, to).join() === "1,1"));
  const ends = range(0, 2).flatMap((made) => after(3, slant(after(3, [1], made)), 2 - made));
  return all.filter((picture) => ![...ends, ...after(3, [1], 3)].includes(picture));
}

const colourAfter = (moves) => colourOf(after(4, [1], moves)[0]);
const beyond = range(1, 10_000).filter((picture) => distance(100, 1, picture) > 100).length;
/** Each step's answer, and the values in the reply to it. */
const QUESTIONS = {
  program: [range(6, 299).find((moves) => moves % 2 === 1), { second: 7 }],
  colours: [colourAfter(3), { to: t("colour.dark") }],
  odd: [colourAfter(4 + 5), { to: t("colour.dark"), moves: 5 }],
  greedy: [after(3, after(3, [1], 4), 1, [1, 3, 5, 7, 9]).length ? "fine" : "finger-stuck"],
  "running-out": [range(100, 299).filter((k) => k % 2).length, { next: 301, missing: 98 }],
  far: ["half", { count: beyond }],
  cheat: [safeFromCheats().length, { count: 9 }],
  parity: ["even"],
  fewest: [
    new Set(range(1, 25).map((picture) => distance(5, 13, picture))).size - 1,
    { fewest: 4 },
  ],
  pacing: [1, { gain: 1 }],
};

for (const [step, [truth, values]] of Object.entries(QUESTIONS))
  test(`${step} takes ${truth} and nothing else, whatever is done on stage`, () => {
    const [lab, { pick, below }] = [open(step), randomOf(step.length)];
    const { asks, question } = lab.scene;
    const asked = question(lab.now);
    for (let turn = 0; turn < 30; turn++) {
      lab.press(pick(["ArrowLeft", "ArrowRight", "ArrowDown", "Home", "End", "Undo", "i", "s"]));
      const guess = asks === "number" ? truth + below(7) - 3 : pick(asks())[0];
      const given = turn % 5 === 0 ? truth : guess;
      const { reply } = lab.do(answer(String(given)));
      assert.deepEqual([reply.isRight, question(lab.now)], [given === truth, asked]);
      if (reply.isRight || lab.scene.isPrediction)
        assertSays(reply.text, `trick.${step}.right`, values);
      else if (hasWords(`trick.${step}.high`))
        assertSays(reply.text, `trick.${step}.${given > truth ? "high" : "low"}`);
      assert.deepEqual(new Lab(lab.sharedLink).reply, reply);
    }
  });

test("the arguments name the numbers that are true", () => {
  const conclusions = {
    odd: [phrase("trick.odd.total", { earlier: 4, moves: 5, total: 9 })],
    "running-out": [
      phrase("trick.running-out.each", { first: 101, reached: 139 }),
      phrase("trick.running-out.half", { allowed: 200, completed: 100 }),
      phrase("trick.running-out.left", { missing: 98 }),
    ],
    far: [phrase("trick.far.enough", { diagonals: 100, last: 299 })],
    program: [/7, 9, 11, 13\D+15/, phrase("trick.program.print", { line: "5 15 19 20 23 24 25" })],
    pacing: [phrase("trick.pacing.shortest", { lead: 3, fewest: 4 })],
  };
  for (const [step, phrases] of Object.entries(conclusions)) {
    const lab = open(step);
    assert.match(
      lab.scene.argument.map(({ text }) => text(lab.now)).join(" "),
      inOrder(...phrases),
    );
  }
});

test("an argument's pictures are the same whatever was played, and leave that work alone", () => {
  const games = {
    peel: "&try-game=4+12+15+16/5+6+8+11+14",
    parity: "&try-walk=DDRRU&try-round=&try-answer=even",
  };
  for (const [step, game] of Object.entries(games)) {
    const played = open(step, game);
    const shown = open(step).do(showAnswer);
    const before = played.link;
    for (const _ of played.scene.argument) assert.equal(played.do(goOn).svg, shown.do(goOn).svg);
    assert.equal(played.link.replace(/&try-part=\d/, ""), before);
  }
});

test("the program that the lesson describes prints the plans that it shows", () => {
  for (const n of [2, 3, 4, 5, 99, 100]) {
    const at = (fits) => range(1, n * n).filter((picture) => fits(distance(n, 1, picture)));
    const firstOdd = n + 1 + (n % 2);
    const rounds = [
      [n, ...at((away) => away > n)],
      ...range(0, n - 1).map((done) => [firstOdd + 2 * done, ...at((away) => away === n - done)]),
    ];
    const lines = rounds.filter((round) => round.length > 1).map((round) => round.join(" "));
    assert.equal(planText(new Lab(`#trick?n=${n}`).now).trim(), lines.join("\n"));
  }
});

test("peel does not suggest its own answer, and asks for a K before it removes anything", () => {
  const lab = open("peel").send(togglePick(8), removePicked).playOut();
  assertContains(lab.sentence, t("magician.choose-first"));
  assert.equal(lab.now.game, open("peel").now.game);
});

test("an even K is answered with its reason", () => {
  const reason = opening(phrase("trick.peel.even", { moves: 6, from: t("colour.light") }));
  const lab = open("peel").enter("k", "6");
  assert.match(lab.sentence, reason);
  assert.match(lab.send(togglePick(8), removePicked).playOut().reply.text, reason);
});

test("a step whose grid has another size, or has been played on, opens by showing that", () => {
  const lab = open("caught");
  const changes = [];
  for (const scene of lesson.scenes.slice(1)) {
    const { n } = lab.now;
    const { motion } = lab.do(turnScene(1)).state;
    assert.equal(Boolean(motion), lab.now.n !== n || lab.track.position > 0, scene.name);
    if (!motion) continue;
    const frame = { ...motion, state: lab.now, surface: lab.surface };
    const pictures = [0, 0.3, 1].map((fraction) => lab.puzzle.view.draw({ ...frame, fraction }));
    assert.equal(new Set(pictures).size, 3, scene.name);
    assert.ok(pictures[2] === lab.svg, scene.name);
    changes.push(scene.name);
  }
  assert.equal(changes.join(" "), "marks odd peel greedy recap running-out program cheat fewest");
});

test("the parity step's sum stays even on any walk", () => {
  for (let seed = 0; seed < 10; seed++) {
    const [lab, { pick }] = [open("parity"), randomOf(seed)];
    for (let moves = 1; snapshotOf(lab.now).choices.length > 0; moves++) {
      const to = pick(snapshotOf(lab.now).choices);
      lab.send(moveFinger(to)).playOut();
      const [row, column] = gapsOf(4, 1, to).map((gap) => gap + 1);
      const shown = lab.sentence;
      assert.deepEqual(shown.match(/\d+/g).map(Number), [row, column, moves, row + column + moves]);
      assert.equal((row + column + moves) % 2, 0);
    }
  }
});

test("a round past the end does not tell how many there are, until that is answered", () => {
  for (const step of ["8", "running-out"]) {
    const lab = open(step).type("go-to", "999").do(commit("go-to"));
    assert.equal(lab.now.pendingInputs["go-to"].error.key, "player.no-such");
  }
  assert.ok(!open(8).do(answer("4")).now.lockedByLesson.includes("total"));
});
