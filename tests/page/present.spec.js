import { expect, STILL, test } from "./lab.js";

test.use(STILL);

test("Present is light, large and spare, and a remote steps it after any click", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?theme=dark&speed=2");
  const typeSize = () =>
    lab.sentence.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  const usual = await typeSize();
  await page.click("#present");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(page.locator("#mode:visible, #input:visible")).toHaveCount(0);
  expect(await typeSize()).toBeGreaterThan(1.2 * usual);
  for (const [index, control] of ["#back", "#scrubber", "#go-to", "#speed"].entries()) {
    await page.focus(control);
    await lab.press("PageDown", "PageDown", "PageUp");
    await lab.expectCounter(`${index + 1} of 11`);
  }
  await lab.press("?");
  await expect(page.locator("dialog")).toContainText("PageDown");
  await page.click("#close");
  await page.click("#present");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("in Present each panel opens, the result shows at the end, and a game keeps its controls", async ({
  lab,
  page,
}) => {
  for (const [puzzle, result] of [
    ["jumps", "#copy-answer"],
    ["trick", "#ending"],
  ]) {
    await lab.visit(`#${puzzle}?hide=steps&present=1`);
    await expect(page.locator(`.panel, ${result}`)).toHaveCount(0);
    for (const panel of ["invariant", "code", "steps"]) {
      await page.click(`#reveal-${panel}`);
      await expect(page.locator(`#${panel}`)).toBeInViewport({ ratio: 0.99 });
      await lab.press(panel[0]);
      await expect(page.locator(".panel")).toHaveCount(0);
    }
    await lab.press("End");
    await expect(page.locator(result)).toBeInViewport({ ratio: 0.99 });
  }
  await lab.visit("#trick?mode=play&role=magician&present=1");
  await expect(page.locator("#remove")).toBeInViewport();
});

test("in Present, pointing tells nothing, one click changes nothing, and a pasted link stays in it", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?round=3&present=1");
  await page.mouse.move(...(await lab.pictureAt(8)));
  await expect(page.locator("#inspector")).toBeEmpty();
  await lab.clickPicture(8);
  await expect(page.locator("#inspector")).toContainText("Picture 8");
  await lab.expectFragment("#trick?round=3&present=1");
  await lab.paste("#jumps");
  await lab.expectFragment("#jumps?present=1");
});
