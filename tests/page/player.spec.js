// The transport, the clock, and where the keys go.

import { expect, STILL, test } from "./lab.js";

// The contest's example, after each move of the contest method's first unloading.
const BOARDS = ["0:5,3:3", "-2:1,-1:1,0:4,3:3", "-2:1,0:3,1:1,3:3", "-2:1,0:2,2:1,3:3"];
const FINAL = "-4:1,-1:1,1:1,3:1,5:1";

const frames = (page) => page.evaluate(() => window.pictures);

test("the first screen gives nothing away, and is one key from playing to the end", async ({
  lab,
  page,
}) => {
  await lab.open();
  expect(await lab.stacks()).toBe(BOARDS[0]);
  await expect(page.locator("#final-board, #weight, #step-list, #listing")).toHaveCount(0);
  await lab.press("Space", "+", "+", "+");
  await expect(lab.sentence).toContainText("The answer is −4, −1, 1, 3, 5.");
  expect(await lab.stacks()).toBe(FINAL);
});

test("a step is painted in motion, fast keys drop none, and a paused page paints nothing", async ({
  lab,
  page,
}) => {
  await lab.open();
  await page.evaluate(() => {
    window.places = new Set();
    const watch = () => {
      const flying = window.lastPainted().shapes.findLast(({ fill }) => fill === "#ee9560");
      window.places.add(flying?.points[0][0]);
      requestAnimationFrame(watch);
    };
    watch();
  });
  await lab.press("ArrowRight");
  await lab.settled();
  expect(await page.evaluate(() => window.places.size)).toBeGreaterThan(2);
  await lab.press(...Array(8).fill("ArrowRight"), ...Array(6).fill("ArrowLeft"));
  await lab.expectCounter("3 of 11");
  await lab.press("Space");
  await expect.poll(() => lab.counter()).not.toBe("3 of 11");
  await lab.press("Space");
  await lab.settled();
  const before = await frames(page);
  await page.waitForTimeout(300);
  expect(await frames(page)).toBe(before);
});

test("a room's K is announced, and playing leaves time to make the moves", async ({
  lab,
  page,
}) => {
  await page.clock.install();
  await lab.open("#trick?mode=play&role=room&round=1");
  await page.dblclick("#room-next");
  await expect(lab.sentence).toContainText("Make 5 moves.");
  await page.clock.pauseAt(Date.now() + 600_000);
  await lab.press("Space");
  await page.clock.runFor(5000);
  await expect(lab.sentence).toContainText("Make 5 moves.");
  await page.clock.runFor(2000);
  await expect(lab.sentence).toContainText("Caught");
});

test("at the room's reveal, Space starts over with the first instruction", async ({
  lab,
  page,
}) => {
  await page.clock.install();
  await lab.open("#trick?mode=play&role=room&round=2");
  await page.clock.pauseAt(Date.now() + 600_000);
  await lab.press("Space");
  await page.clock.runFor(2500);
  await expect(lab.sentence).toContainText("Start on 1.");
  await page.clock.runFor(1500);
  await expect(lab.sentence).toContainText("Make 3 moves.");
});

test.describe("with reduced motion", () => {
  test.use(STILL);

  test("nothing flies, and the buttons, the scrubber, the list and the box move the picture", async ({
    lab,
    page,
  }) => {
    await lab.open("#jumps?show=steps");
    await lab.settled();
    const before = await frames(page);
    await page.click("#forward");
    expect(await lab.stacks()).toBe(BOARDS[1]);
    expect((await frames(page)) - before).toBeLessThanOrEqual(2);
    await page.fill("#scrubber", "11");
    expect(await lab.stacks()).toBe(FINAL);
    await page.hover("#step-list");
    await page.mouse.wheel(0, -500);
    await page.click("#step-2");
    expect(await lab.stacks()).toBe(BOARDS[3]);
    await page.click("#back");
    expect(await lab.stacks()).toBe(BOARDS[2]);
    await lab.option("#open-go-to");
    await expect(page.locator("#go-to")).toBeFocused();
    await lab.press("1", "2", "Enter");
    await expect(page.locator("#go-to-error")).toContainText("There is no move 12");
    await expect(page.locator("#go-to")).toHaveValue("12");
    await lab.enter("#go-to", "1");
    expect(await lab.stacks()).toBe(BOARDS[1]);
  });

  test("Space plays after a click on any button, but presses one that has the keyboard", async ({
    lab,
    page,
  }) => {
    const play = page.locator("#play");
    await lab.open("#trick?speed=0.25");
    const WAYS = [
      "#forward",
      "#reveal-invariant",
      "#more #show-numbers",
      "#more #help #close",
      "#puzzle-jumps",
      "#input #strategy-shortest",
      "#input #preset-ten",
      "#open-task #close",
    ];
    for (const way of WAYS) {
      for (const control of way.split(" ")) await page.click(control);
      await lab.press("Space");
      await expect.soft(play, way).toHaveAccessibleName(/^Pause/, { timeout: 2000 });
      await lab.press("Home");
      if (await page.locator(":popover-open, dialog").count()) await lab.press("Escape");
    }
    await page.focus("#reveal-invariant");
    await lab.press("Space");
    await expect(page.locator("#weight")).toBeVisible();
    await expect(page.locator("#reveal-invariant")).toBeFocused();
    await expect(play).toHaveAccessibleName(/^Start/);
  });

  test("a box keeps the keys until Enter or Esc, and then hands them back", async ({
    lab,
    page,
  }) => {
    await lab.open("#trick?n=50");
    await page.click("#go-to");
    await lab.press("ArrowRight", "Home", "i", "Escape");
    await lab.expectFragment("#trick?n=50");
    await lab.press("ArrowRight", "ArrowRight");
    await lab.expectCounter("1 of 51");
    await lab.enter("#go-to", "7");
    await lab.press("ArrowRight", "ArrowRight");
    await lab.expectCounter("8 of 51");
    await page.click("#go-to");
    await lab.press("End", "7", "PageDown");
    await lab.expectCounter("9 of 51");

    await page.click("#input");
    await lab.enter("#size", "4");
    await lab.press("End");
    await lab.expectCounter("5 of 5");
    await page.click("#mode-check");
    await page.click("#plan");
    await lab.press("4", "Space", "2", "Control+Enter", "Escape", "i");
    await lab.expectFragment("#trick?mode=check&n=4&plan=4+2&show=invariant");
    await page.click("#plan");
    await lab.paste("`#jumps?move=2`");
    await lab.expectCounter("2 of 11");
  });

  test("the shortcuts work on a Cyrillic layout", async ({ lab, page }) => {
    await lab.open("#jumps?mode=play&game=L-2");
    await page.dispatchEvent("body", "keydown", { key: "я", code: "KeyZ", ctrlKey: true });
    await page.dispatchEvent("body", "keydown", { key: "ш", code: "KeyI" });
    await lab.expectFragment("#jumps?mode=play&game=L-2&move=0&show=invariant");
  });
});
