import assert from "node:assert/strict";
import { test } from "node:test";
import { joinSentences, t } from "../../www/locales/words.ts";
import { showExample } from "../../www/puzzles/trick/input.ts";
import { planText, summaryOf, walkOf } from "../../www/puzzles/trick/model.ts";
import { legText } from "../../www/puzzles/trick/sentences.ts";
import { watchWalk } from "../../www/puzzles/trick/track.ts";
import { switchMode, switchPuzzle } from "../../www/store/navigation.ts";
import { assertContains, assertSays, Lab } from "./lab.js";

const wrongIn = (round, ...reasons) => joinSentences(t("plan.wrong-in", { round }), ...reasons);

const VERDICTS = [
  [
    "3 1 3 7 9 / 5 2 4 6 8",
    undefined,
    joinSentences(
      t("check.accepted"),
      t("plan.ends-on", { last: 5 }),
      t("plan.fewest", { rounds: 2 }),
    ),
  ],
  [
    "2 2",
    "moves-out-of-range",
    wrongIn(1, t("plan.moves-out-of-range", { moves: 2, least: 3, most: 299 })),
  ],
  ["3 1 / 3 2", "moves-repeated", wrongIn(2, t("plan.moves-repeated", { moves: 3, earlier: 1 }))],
  ["4 2 4 6 8 / 5 1", "finger-stuck", wrongIn(2, t("plan.finger-stuck", { picture: 1 }))],
  ["3", "nothing-removed", wrongIn(1, t("plan.nothing-removed"), t("slip.starts-with-n"))],
  ["3 10", "no-such-picture", wrongIn(1, t("plan.no-such-picture", { picture: 10, last: 9 }))],
  ["3 1 / 4 1", "removed-twice", wrongIn(2, t("plan.removed-twice", { picture: 1, earlier: 1 }))],
  ["3 2", "finger-removed", wrongIn(1, t("plan.finger-removed", { picture: 2 }))],
  [
    "3 1",
    "pictures-left",
    joinSentences(t("plan.wrong-at-end"), t("plan.pictures-left", { count: 8 })),
  ],
];

test("each kind of plan gets its own verdict", () => {
  const lab = new Lab("#trick?mode=check");
  for (const [plan, code, sentence] of VERDICTS) {
    assertContains(lab.paste(plan).playOut().sentence, sentence);
    assert.equal(summaryOf(lab.now).code, code, plan);
    assertContains(lab.press("Home", "End").sentence, sentence);
  }
  assertSays(lab.paste("3,1,3,7,9 / 5,2,4,6,8").sentence, "check.format");
});

test("a picture that a round lists twice is called that, with no guess at another N", () => {
  const lab = new Lab("#trick?mode=check&plan=3+1+1+3");
  assert.equal(lab.sentence, wrongIn(1, t("plan.listed-twice", { picture: 1 })));
});

test("a long counterexample is written short, and walked to the fault", () => {
  const lab = new Lab("#trick?mode=check&rules=neerc").paste("7 1\n10000 6\n").playOut();
  const fingers = () => lab.pictures((cell) => cell.fingers);
  assert.match(legText(walkOf(lab.now).at(-1)), /^6 \(→ \d → 6\) × 5000$/);
  assertSays(lab.sentence, "plan.finger-removed", { picture: 6 });
  assert.deepEqual(fingers(), [6]);
  lab.send(watchWalk);
  assert.deepEqual([lab.track.position, fingers()], [0, [1]]);
  lab.playOut();
  assert.deepEqual(fingers(), [6]);
  assert.deepEqual(lab.enter("go-to", "1").picture.badges, [1]);
});

test("N goes from mode to mode, so the page accepts its own plan", () => {
  for (const link of ["#trick", "#trick?n=5&rules=neerc", "#trick?n=3x4&start=6&holes=2,12"]) {
    const lab = new Lab(link);
    const plan = planText(lab.now);
    assertSays(lab.do(switchMode("check")).paste(plan).sentence, "check.accepted");
    assertSays(new Lab(lab.sharedLink).sentence, "check.accepted");
  }
  assert.equal(new Lab("#trick?mode=check").picture.cells.length, 9);
  assert.equal(new Lab("#trick?mode=check").do(switchMode("watch")).link, "#trick?n=3");
});

test("a puzzle opens first in the mode that the other is in, and an example starts afresh", () => {
  const lab = new Lab("#trick?mode=check&n=5&walk=RRR").send(showExample("right"));
  assert.equal(lab.link, "#trick?mode=check&plan=3+1+3+7+9/5+2+4+6+8");
  assert.equal(lab.do(switchPuzzle("jumps")).link, "#jumps?mode=check");
});
