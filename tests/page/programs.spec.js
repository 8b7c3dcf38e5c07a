// The Method panel and Find my bug, as far as they need a browser.

import { readFileSync } from "node:fs";
import { jumpsProgram, trickProgram } from "../contestants.js";
import { expect, test } from "./lab.js";

const programText = (name) =>
  readFileSync(new URL(`../../programs/${name}`, import.meta.url), "utf8");

test("the lit line stays in view, and Copy gives the chosen program", async ({ lab, page }) => {
  await lab.open("#jumps?show=code");
  await page.click("#code-language-python");
  const lit = page.locator("#listing [aria-current]");
  for (const key of ["ArrowRight", "End"]) {
    await lab.press(key);
    await expect(lit).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize({ width: 667, height: 320 });
  await lab.settled();
  await expect(lit).toBeInViewport({ ratio: 0.95 });
  await expect(lab.stage).toBeInViewport({ ratio: 0.99 });
  await page.click("#copy-code");
  expect(await lab.clipboard()).toBe(programText("jumps.py"));
});

test("a phone shows the lit part of each tab as soon as the panel opens", async ({ lab, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  for (const puzzle of ["jumps", "trick"]) {
    await lab.open(`#${puzzle}`);
    await page.click("#reveal-code");
    for (const tab of ["method", "cpp"]) {
      await lab.press("Home");
      await page.locator(`#code-language-${tab}`).dispatchEvent("click");
      for (const key of ["ArrowRight", "End", "ArrowLeft"]) {
        await lab.press(key);
        await expect(page.locator("#code [aria-current]")).toBeInViewport({ ratio: 0.95 });
      }
    }
  }
});

test("the method lights the rule on stage, whatever the route", async ({ lab, page }) => {
  const LIT = [
    ["#jumps?move=1", "Three"],
    ["#jumps?board=0:2&move=1", "Split"],
    ["#jumps?board=0:1,1:1&move=1", "Merge"],
    ["#jumps?strategy=shortest&move=1", "Jump left"],
    ["#jumps?board=0:1,1:1&reach=2&move=1", "Jump right"],
    ["#trick?round=1", /^Remove the outer pictures/],
    ["#trick?strategy=fewest&round=2", /^Remove the outer layer/],
  ];
  for (const [link, text] of LIT) {
    await lab.open(`${link}&show=code&code=method`);
    await expect(page.locator("#method [aria-current]")).toHaveText(text);
  }
});

test("the ladder is climbed by copy, paste and Enter, across a reload", async ({ lab, page }) => {
  async function pass(rung) {
    await expect(page.locator("#ladder-title")).toContainText(`input ${rung} of 8`);
    await expect(page.locator("#copy-input")).toBeFocused();
    await lab.press("Enter");
    await lab.paste(jumpsProgram(await lab.clipboard()));
    await expect(lab.sentence).toContainText("Accepted");
  }
  await lab.open("#jumps?mode=check");
  await page.click("#find-bug");
  await pass(1);
  await expect(page.locator("#next-rung")).toBeFocused();
  await lab.press("Enter");
  await expect(page.locator("#rung-input")).toHaveText("2 0 5 3 3");
  await lab.visit("#jumps?mode=check&rung=8");
  await page.click("#to-rung");
  await pass(8);
  await lab.reload();
  await expect(page.locator("#ladder-end")).toContainText(/passed all 8.*speed.*jumps stress/);
  await expect(page.locator("#ladder-end")).toBeInViewport({ ratio: 0.99 });
});

test("source code stays in the field as it is, with what to paste", async ({ lab, page }) => {
  await lab.open("#trick?mode=check");
  await page.focus("#plan");
  await lab.paste(programText("trick.cpp"));
  await expect(page.locator("#plan-error")).toContainText("paste what it prints");
  await expect(page.locator("#plan")).toHaveValue(programText("trick.cpp"));
  await expect(page.locator("#verdict")).toHaveCount(0);
});

test("a file for all N is judged, and outlives a reload", async ({ lab, page }) => {
  await lab.open("#trick?mode=check");
  await page.click("#every-size");
  await page.click("#copy-sizes");
  const buffer = Buffer.from(trickProgram(await lab.clipboard(), "even-first"));
  await page.setInputFiles("#plans-file", { name: "out.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("#sizes-verdict")).toContainText("50 of 99 plans are right");
  await page.click("#size-6");
  await expect(lab.sentence).toContainText("Wrong in round 2");
  await lab.expectFragment(/n=6.*plans=~s/);
  await lab.reload();
  await page.click("#every-size");
  await expect(page.locator("#size-8")).toHaveAccessibleName("N = 8: finger-removed");
});

test("a paste replaces a judged output in one step, and goes into a draft", async ({
  lab,
  page,
}) => {
  const field = page.locator("#plan");
  await lab.open("#trick?mode=check&rung=2");
  await expect(field).toHaveAttribute("placeholder", /^Paste/);
  await lab.paste("3 1 3 7 9\n5 2 4 6");
  await field.click();
  await lab.paste("3 1 3 7 9\n5 2 4 6 8");
  await expect(lab.sentence).toContainText("Accepted");
  await lab.press("ControlOrMeta+Z");
  await expect(field).toHaveValue("3 1 3 7 9\n5 2 4 6");
  await field.fill("3 1");
  await lab.paste(" 3");
  await expect(field).toHaveValue("3 1 3");
});

test("a phone has room for the ladder's field, a slip's button and the code", async ({
  lab,
  page,
}) => {
  async function expectBesideStage(selector) {
    // The page scrolls to its news in the next frame, which would undo an earlier scroll.
    await lab.settled();
    await page.locator(selector).evaluate((button) => button.scrollIntoView({ block: "center" }));
    await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
    await expect(lab.stage).toBeInViewport({ ratio: 0.99 });
  }
  await page.setViewportSize({ width: 667, height: 320 });
  await lab.open("#trick?mode=check&rung=2");
  await expectBesideStage("#plan-submit");
  await lab.paste("3 1 3 7 9\n5 2 4 6");
  await expect(page.locator("#verdict")).toBeAttached();
  await expectBesideStage("#plan-submit");
  await lab.visit("#jumps?mode=check&rung=2");
  await expectBesideStage("#answer-submit");
  await lab.paste("2\n0 5\n3 3");
  await expectBesideStage("#use-as-input");
  const linesShown = (list) =>
    list.clientHeight / Number.parseFloat(getComputedStyle(list).lineHeight);
  for (const link of ["#jumps?show=code&move=3", "#trick?show=code&round=2"]) {
    await lab.visit(link);
    for (const [width, height] of [
      [390, 720],
      [667, 320],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await page.locator("#listing").evaluate(linesShown)).toBeGreaterThan(6);
    }
  }
});
