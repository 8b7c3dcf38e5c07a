import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../www/locales/words.ts";
import { showExample } from "../../www/puzzles/trick/input.ts";
import { planText, summaryOf, walkOf } from "../../www/puzzles/trick/model.ts";
import { legText } from "../../www/puzzles/trick/sentences.ts";
import { watchWalk } from "../../www/puzzles/trick/track.ts";
import { switchMode, switchPuzzle } from "../../www/store/navigation.ts";
import { assertContains, Lab } from "./lab.js";

const VERDICTS = [
  [
    "3 1 3 7 9 / 5 2 4 6 8",
    undefined,
    "Accepted. Every finger ends on picture 5, in 2 rounds: the fewest possible.",
  ],
  ["2 2", "moves-out-of-range", "Wrong in round 1. K = 2, but the rules allow 3 to 299."],
  ["3 1 / 3 2", "moves-repeated", "Wrong in round 2. K = 3 was already used in round 1."],
  ["4 2 4 6 8 / 5 1", "finger-stuck", "Wrong in round 2. The finger can be on picture 1, which"],
  [
    "3",
    "nothing-removed",
    "Wrong in round 1. The round removes no picture. The first line looks like N. A plan starts with its first round.",
  ],
  ["3 10", "no-such-picture", "Wrong in round 1. There is no picture 10"],
  ["3 1 / 4 1", "removed-twice", "Wrong in round 2. Picture 1 was already removed in round 1."],
  ["3 2", "finger-removed", "Wrong in round 1. Picture 2 is removed, but the finger can be on it."],
  ["3 1", "pictures-left", "Wrong at the end. 8 pictures are left at the end"],
];

test("each kind of plan gets its own verdict", () => {
  const lab = new Lab("#trick?mode=check");
  for (const [plan, code, sentence] of VERDICTS) {
    assertContains(lab.paste(plan).playOut().sentence, sentence);
    assert.equal(summaryOf(lab.now).code, code, plan);
    assertContains(lab.press("Home", "End").sentence, sentence);
  }
  assertContains(lab.paste("3,1,3,7,9 / 5,2,4,6,8").sentence, "Wrong format.");
});

test("a picture that a round lists twice is called that, with no guess at another N", () => {
  const lab = new Lab("#trick?mode=check&plan=3+1+1+3");
  const fault = t("plan.listed-twice", { picture: "1" });
  assert.equal(lab.sentence, `${t("plan.wrong-in", { round: 1 })} ${fault}`);
});

test("a long counterexample is written short, and walked to the fault", () => {
  const lab = new Lab("#trick?mode=check&rules=neerc").paste("7 1\n10000 6\n").playOut();
  const fingers = () => lab.pictures((cell) => cell.fingers);
  assert.match(legText(walkOf(lab.now).at(-1)), /^6 \(→ \d → 6\) × 5000$/);
  assertContains(lab.sentence, "Picture 6 is removed");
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
    assertContains(lab.do(switchMode("check")).paste(plan).sentence, "Accepted.");
    assertContains(new Lab(lab.sharedLink).sentence, "Accepted.");
  }
  assert.equal(new Lab("#trick?mode=check").picture.cells.length, 9);
  assert.equal(new Lab("#trick?mode=check").do(switchMode("watch")).link, "#trick?n=3");
});

test("a puzzle opens first in the mode that the other is in, and an example starts afresh", () => {
  const lab = new Lab("#trick?mode=check&n=5&walk=RRR").send(showExample("right"));
  assert.equal(lab.link, "#trick?mode=check&plan=3+1+3+7+9/5+2+4+6+8");
  assert.equal(lab.do(switchPuzzle("jumps")).link, "#jumps?mode=check");
});
