import { expect, test } from "./lab.js";

const VERDICTS = [
  ["3 1 3 7 9 / 5 2 4 6 8", "Every finger ends on picture 5, in 2 rounds: the fewest possible."],
  ["2 2", "Wrong in round 1. moves-out-of-range"],
  ["3 1 / 3 2", "Wrong in round 2. moves-repeated"],
  ["4 2 4 6 8 / 5 1", "Wrong in round 2. finger-stuck"],
  ["3", "Wrong in round 1. nothing-removed"],
  ["3 / 3 1 3 7 9 / 5 2 4 6 8", "The first line looks like N."],
  ["3 10", "There is no picture 10"],
  ["3 1 / 4 1", "Picture 1 was already removed in round 1."],
  ["3 2", "Wrong in round 1. finger-removed"],
  ["3 1", "8 pictures are left at the end"],
  ["3,1,3,7,9 / 5,2,4,6,8", "Wrong format."],
];

test("each kind of plan gets its verdict", async ({ lab, page }) => {
  await lab.open("#trick?mode=check");
  for (const [plan, verdict] of VERDICTS) {
    await page.fill("#plan", plan);
    await page.click("#plan-submit");
    await expect(page.locator("#verdict")).toContainText(verdict);
    await lab.press("End");
    await expect(lab.sentence).toContainText(/^(Wrong|Round 2: 4 pictures go)/);
  }
});

test("a long counterexample is written short, and walked to the fault", async ({ lab, page }) => {
  await lab.open("#trick?mode=check&rules=neerc");
  await lab.paste("7 1\n10000 6\n");
  await expect(page.locator("#walk li").last()).toHaveText(/^R2 6 \(→ \d → 6\) × 5000$/);
  await expect(lab.sentence).toContainText("Picture 6 is removed");
  expect(await lab.pictures(({ fingers }) => fingers)).toEqual([6]);
  await page.click("#first");
  expect(await lab.pictures(({ fingers }) => fingers)).toEqual([1]);
  await page.click("#step-0");
  expect(await lab.pictures(({ round }) => round)).toEqual([1]);
});

test("the page suggests N from the plan", async ({ lab, page }) => {
  await lab.open("#trick?mode=check&n=5");
  await lab.drop("plan.txt", Buffer.from("\ufeff3 1 3 7 9\r\n5 2 4 6 8\r\n", "utf16le"));
  await expect(page.locator("#verdict")).toContainText("a plan for N = 3");
  await page.click("#use-size");
  await expect(page.locator("#verdict")).toContainText("Accepted.");
});
