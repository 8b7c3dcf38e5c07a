import { expect, STILL, test } from "./lab.js";
import { layoutFaults } from "./layout-faults.js";

test.use(STILL);

const SAMPLES = {
  jumps: ["2 0 5 3 3", "-4 -1 1 3 5"],
  trick: ["3", "3 1 3 7 9 5 2 4 6 8"],
};

test("the task is one press from every mode, and fits a projector in large type", async ({
  lab,
  page,
}) => {
  for (const [puzzle, sample] of Object.entries(SAMPLES)) {
    for (const keys of ["mode=learn", "mode=play", "mode=check", "present=1", "lang=zh"]) {
      await lab.visit(`#${puzzle}?${keys}`);
      await page.click("#open-task");
      await expect(page.locator("#statement pre")).toHaveText(sample);
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      const [hidden, type] = await page.$eval("dialog", (dialog) => [
        dialog.scrollHeight - dialog.clientHeight,
        Number.parseFloat(getComputedStyle(dialog).fontSize),
      ]);
      expect(hidden).toBe(0);
      expect(type).toBeGreaterThanOrEqual(22);
      await page.click("#close");
    }
  }
});

test("one button plays the sample, whatever was on stage, and one leads to Check", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?mode=play&role=magician&n=5&game=5+25");
  await lab.choose("#open-task", "#task-watch");
  await expect(page.locator("#play")).toHaveAccessibleName(/^Pause/);
  await lab.expectFragment(/n=3&strategy=fewest/);
  await page.click("#mode-play");
  await lab.expectFragment(/n=5.*game=5\+25/);

  await lab.visit("#jumps?board=0:9&reach=4&move=1&view=40,9");
  await lab.choose("#open-task", "#task-watch");
  await lab.press("Home");
  expect(await lab.stacks()).toBe("0:5,3:3");
  // The second time, Check is already open.
  for (const _ of [1, 2]) {
    await lab.choose("#open-task", "#task-check");
    await expect(page.locator("dialog")).toHaveCount(0);
    await expect(page.locator("#answer")).toBeVisible();
  }
});
