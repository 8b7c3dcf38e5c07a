// The controls of the lesson on Jumps that depend on where things are on a phone.

import { expect, test } from "./lab.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

test("weights are typed under their squares, and judged as they are typed", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?mode=learn&step=weights&try-move=3&try-weights=9,9,9,9,9");
  await expect(page.locator("#totals")).toContainText("36 → 27 → 18 → 9");
  const { labels } = await lab.painted();
  for (const [square, weight] of [2, 1, 3, 4, 7].entries()) {
    const { x, y } = labels.find(({ text }) => text === String(square));
    const box = await page.locator(`#weight-${square}`).boundingBox();
    expect(Math.abs(box.x + box.width / 2 - x)).toBeLessThan(2);
    expect(box.y).toBeGreaterThan(y);
    await page.fill(`#weight-${square}`, String(weight));
  }
  await lab.press("Enter");
  await expect(page.locator("#totals")).toContainText("7 → 7 → 7 → 7");
  await expect(page.locator("#reply .good")).toContainText("2, 1, 3, 4, 7 work");
  await page.click("#lesson-next");
  await page.click("#lesson-next");
  await expect(page.locator("#question")).toContainText("a piece on −1 weighs −1");
  await expect(page.locator(".weight-box")).toHaveCount(0);
});

test("the golden ratio is as wide as a fingertip on the slider", async ({ lab, page }) => {
  await lab.open("#jumps?mode=learn&step=golden&try-x=1.62");
  const { x, y, width, height } = await page.locator("#base").boundingBox();
  const middle = x + 0.52 * width;
  for (const [offset, reply] of [
    [-40, "loses weight"],
    [-11, "golden ratio"],
    [40, "gains weight"],
    [11, "golden ratio"],
  ]) {
    await page.touchscreen.tap(middle + offset, y + height / 2);
    await expect(page.locator("#reply")).toContainText(reply);
  }
});

test("a merge or a split keeps its place, so a double click repeats it", async ({ lab, page }) => {
  await lab.open("#jumps?mode=learn&step=ending");
  const split = page.locator("#rule-S0");
  const place = await split.boundingBox();
  await page.click("#rule-S2");
  await expect(page.locator("#rule-S2")).toHaveCount(0);
  expect(await split.boundingBox()).toEqual(place);
  await split.dblclick();
  await lab.expectFragment("#jumps?mode=learn&step=ending&try-rules=S2,S0,S0");
});

test("the cost step counts the work of a stack beside that of the queue", async ({ lab, page }) => {
  await lab.open("#jumps?mode=learn&step=cost&try-part=5");
  const counter = page.locator("#race .stack strong");
  await expect(counter).toHaveText("85,474,570");
  await expect(page.locator("#race .queue strong")).toHaveText("271,026");
});
