import { expect, STILL, test } from "./lab.js";

test.use(STILL);

test("the grid is painted round by round, and its menus change the plan", async ({ lab, page }) => {
  await lab.open("#trick?round=1");
  const firstRound = [18, 23, 24, 28, 29, 30, 33, 34, 35, 36];
  expect(await lab.pictures(({ stands }) => !stands)).toEqual(firstRound);
  await lab.option("#show-map");
  expect((await lab.painted()).badges).toEqual([1, 2, 3, 4, 5, 6, 7]);
  await page.click("#step-2");
  await page.click("#reveal-invariant");
  await expect(page.locator("#parity")).toHaveText("6 + 7 + 9 = 22, even");

  await page.click("#reveal-steps");
  await page.click("#input");
  await lab.enter("#size", "101");
  await expect(page.locator("#size-error")).toContainText("N must be from 2 to 100, found 101");
  await expect(page.locator("#size")).toHaveValue("101");
  await page.click("#size-3");
  await lab.choose("#input", "#strategy-fewest");
  await page.click("#copy-plan");
  await expect.poll(() => lab.clipboard()).toBe("3 1 3 7 9\n5 2 4 6 8\n");
  // Only a contestant needs the other limits, so they are chosen in Check.
  await page.click("#input");
  await expect(page.locator("#strategy")).toBeVisible();
  await expect(page.locator("#rules")).toHaveCount(0);
  await lab.press("Escape");
  await page.click("#mode-check");
  await lab.choose("#input", "#rules-neerc");
  await page.click("#mode-watch");
  await expect(page.locator("#input")).toHaveText("3 × 3 · NEERC");
  await page.click("#copy-plan");
  await expect.poll(() => lab.clipboard()).toBe("7 1 3 7 9\n9 2 4 6 8\n");
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("the row counts a round's moves as they play", async ({ lab, page }) => {
    await page.clock.install();
    await lab.open("#trick?round=1");
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.keyboard.press("ArrowRight");
    for (const count of ["start", "1", "2", "3", "4", "5", "6", "7"]) {
      await page.clock.runFor(count === "start" ? 50 : 340);
      await expect(page.locator('#counting [data-time="now"]')).toHaveText(count);
    }
  });
});

test("at N = 100 the bands stay apart in grey, and a zoom brings the numbers", async ({ lab }) => {
  await lab.open("#trick?n=100");
  await lab.press("End");
  await lab.expectCounter("101 of 101");
  const greys = await lab.stage.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1);
    const grey = (x) => 0.3 * data[4 * x] + 0.59 * data[4 * x + 1] + 0.11 * data[4 * x + 2];
    return Array.from({ length: canvas.width }, (_, x) => grey(x));
  });
  // Half way down, some fifty rounds lie side by side, with a lighter line after each.
  const isLighter = (x) => greys[x] > Math.max(greys[x - 3], greys[x + 3]) + 10;
  const gaps = [...greys.keys()].filter((x) => isLighter(x) && !isLighter(x - 1));
  expect(gaps.length).toBeGreaterThanOrEqual(48);
  await lab.press(...Array(6).fill("z"));
  expect(await lab.texts()).toContain("5050");
});

test("the plan fills in, and a line and its band light each other", async ({ lab, page }) => {
  const lines = page.locator("#step-list [role=option]");
  await lab.open("#trick?round=2&moves=9");
  await expect(lines).toHaveText([
    "1 6 18 23 24 28 29 30 33 34 35 36",
    "2 7 12 17 22 27 32",
    "3 9 6 11 16 21 26 31",
    ...["4", "5", "6", "7"],
  ]);
  const strokes = async () =>
    (await lab.painted()).shapes.filter(({ kind }) => kind === "polygon").length;
  const unlit = await strokes();
  await page.hover("#step-1");
  await expect.poll(strokes).toBe(unlit + 1);
  await page.mouse.move(...(await lab.pictureAt(29)));
  await expect(page.locator("#step-list [data-lit]")).toHaveId("step-0");
  await page.click("#step-4");
  await lab.expectFragment("#trick?round=5");
  await lab.choose("#plan-strategy", "#steps-strategy-fewest");
  await lab.expectFragment("#trick?strategy=fewest");

  await lab.visit("#trick?n=100&round=1");
  await expect(lines.first()).toHaveText(/^1 100 300 399 .*… 10000 4851 in all$/);
  await lab.visit("#trick?mode=check&plan=3+1+3+7+9/5+2+9");
  await expect(page.locator("#step-1 mark")).toHaveText("9");
  await expect(page.locator("#sentence mark")).toBeInViewport();
});

test("a line of the plan that only just fits is not cut at the edge", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await lab.open("#trick");
  // The rounds get shorter by one picture each, so some line here is the longest that stays whole.
  for (const fragment of ["n=20&round=11", "n=40&round=33", "n=100&round=92"]) {
    await lab.visit(`#trick?${fragment}`);
    await expect(page.locator("#step-list")).toContainText("…");
    const hidden = await page
      .locator("#step-list")
      .evaluate((list) => list.scrollWidth - list.clientWidth);
    expect(hidden, fragment).toBe(0);
  }
});

test("a click shows a picture's details, which offer to end there", async ({ lab, page }) => {
  const inspector = page.locator("#inspector");
  await lab.open("#trick?round=2");
  await lab.press("Shift+ArrowRight", "Shift+ArrowRight");
  await expect(inspector).toContainText(/Picture 2.*Round 7 removes it\. It has the wrong colour/);
  await lab.clickPicture(36);
  await expect(inspector).toContainText(/Picture 36.*Round 1 removed it\. It is too far/);
  await page.mouse.dblclick(...(await lab.pictureAt(20)), { delay: 40 });
  await lab.expectFragment("#trick?round=2");
  await page.click("#end-here");
  await lab.expectFragment("#trick?end=20");
  await expect(inspector).toBeEmpty();
});

test("Check suggests N, and names the slip of a first line", async ({ lab, page }) => {
  const verdict = page.locator("#verdict");
  await lab.open("#trick?mode=check&n=5");
  await lab.drop("plan.txt", Buffer.from("\ufeff3 1 3 7 9\r\n5 2 4 6 8\r\n", "utf16le"));
  await expect(lab.sentence).toContainText("a plan for N = 3");
  await page.click("#use-size");
  await expect(verdict).toContainText("accepted");
  await page.fill("#plan", "3 / 3 1 3 7 9 / 5 2 4 6 8");
  await page.click("#plan-submit");
  await expect(verdict).toContainText("nothing-removed");
  await expect(lab.sentence).toContainText("The first line looks like N.");
});

test("a written walk shows its deciding last line, and is watched from its start", async ({
  lab,
  page,
}) => {
  const plan = "plan=4+16/5+11/7+15+12/9+8/11+14/13+1";
  for (const link of [
    `mode=check&${plan}`,
    `mode=play&role=magician&${plan.replace("plan", "game")}`,
  ]) {
    for (const [width, height] of [
      [1280, 720],
      [390, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await lab.visit("#trick");
      await lab.visit(`#trick?n=4&${link}`);
      // On a phone the walk is further down the page. This does not scroll the list itself.
      if (width < height) await page.locator("#walk").scrollIntoViewIfNeeded();
      const last = page.locator("#walk li").last();
      await expect.soft(last, `${link} ${width}`).toBeInViewport({ ratio: 0.9, timeout: 2000 });
    }
  }
  await page.click("#watch-walk");
  await expect(page.locator("#play")).toHaveAccessibleName(/^Pause/);
  await expect.poll(() => lab.counter()).toMatch(/^[01] of/);
  await expect(lab.stage).toBeInViewport({ ratio: 1 });
});

test("each role is played by its buttons", async ({ lab, page }) => {
  await lab.open("#trick?mode=play");
  await lab.press("ArrowRight");
  await lab.clickPicture(5);
  await expect(page.locator("#moves-made")).toContainText("2 of 3 moves");
  await lab.press("ArrowRight");
  // The removal plays by itself after the move, and a reload would stop that playback.
  await expect(lab.sentence).toContainText("Make 5 moves");
  await lab.reload();
  expect(await lab.pictures(({ fingers }) => fingers)).toEqual([6]);
  await expect(lab.sentence).toContainText("Make 5 moves");
  await page.click("#wander");
  await expect(lab.sentence).toContainText("Caught! Your finger is on picture 5.");

  await lab.choose("#role", "#role-room");
  for (const sign of ["Make 3 moves", "4 pictures are gone", "Make 5 moves", "is on picture 5"]) {
    await page.click("#room-next");
    await expect(lab.sentence).toContainText(sign);
  }

  await lab.choose("#role", "#role-magician");
  await lab.clickPicture(9);
  await page.fill("#k", "4");
  await page.click("#remove");
  await expect(page.locator("#walk")).toHaveText(/^Round 1 1( → \d){3} → 9$/);
  await page.click("#undo");
  await expect(page.locator("#remove")).toHaveText("Remove 1 picture");
  await page.click("#input");
  await page.fill("#size", "4");
  await page.click("#mode-watch");
  await lab.expectFragment("#trick?role=magician&n=4");
});
