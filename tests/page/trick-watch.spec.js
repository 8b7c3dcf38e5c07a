import { expect, test } from "./lab.js";

test("a round is two steps: the positions spread, then pictures go", async ({ lab }) => {
  await lab.open("#trick");
  expect(await lab.pictures(({ ring }) => ring)).toEqual([1]);
  await lab.press("ArrowRight");
  await expect(lab.sentence).toContainText("Which can go?");
  expect(await lab.pictures(({ ring }) => ring)).toEqual([
    1, 3, 5, 8, 10, 12, 13, 15, 17, 20, 22, 25, 27, 32,
  ]);
  expect(await lab.pictures(({ round }) => round)).toEqual([]);
  await lab.press("ArrowRight");
  await expect(lab.sentence).toContainText("Too far");
  expect(await lab.pictures(({ round }) => round === "R1")).toEqual([
    18, 23, 24, 28, 29, 30, 33, 34, 35, 36,
  ]);
  await lab.press("ArrowRight", "ArrowRight");
  await expect(lab.sentence).toContainText("Wrong colour");
  await lab.press("End");
  const cells = await lab.cells();
  expect(cells.filter(({ round }) => !round).map(({ picture }) => picture)).toEqual([1]);
  expect(new Set(cells.map(({ round, fill }) => `${round} ${fill}`)).size).toBe(8);
  expect(new Set(cells.map(({ fill }) => fill)).size).toBe(8);
});

test("inside a round the positions spread and then blink", async ({ lab }) => {
  await lab.open("#trick?n=3&strategy=fewest&by=move");
  for (const rings of [
    [2, 4],
    [1, 3, 5, 7],
    [2, 4, 6, 8],
  ]) {
    await lab.press("ArrowRight");
    expect(await lab.pictures(({ ring }) => ring)).toEqual(rings);
  }
  await lab.expectFragment(/round=0&moves=3$/);
});

test("the switches show the sum, the chessboard, the map and the numbers", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?round=3");
  const colours = async () => new Set((await lab.cells()).slice(0, 2).map(({ fill }) => fill)).size;
  expect(await colours()).toBe(1);
  await lab.press("i");
  await expect(page.locator("#parity")).toHaveText("6 + 7 + 9 = 22, even");
  expect(await colours()).toBe(2);
  await lab.option("#show-map");
  expect((await lab.cells())[1].round).toBe("R7");
  expect(await lab.texts()).toContain("36");
  await lab.option("#show-numbers");
  expect(await lab.texts()).not.toContain("36");
});

test("N = 100 is crisp, and neighbouring rounds differ", async ({ lab, page }) => {
  await lab.open("#trick");
  await lab.enter("#size", "100");
  await expect(page.locator("#total")).toHaveText("of 101");
  await page.click("#last");
  await lab.painted();
  const runs = await page.evaluate(() => {
    const canvas = document.getElementById("stage");
    const row = new Uint32Array(
      canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1).data.buffer,
    );
    const edges = [...row.keys()].filter((x) => row[x] !== row[x - 1]);
    return edges.slice(1).map((x, index) => x - edges[index]);
  });
  // Half way down, some fifty rounds lie side by side, each a whole cell wide with no blend between.
  expect(runs.filter((length) => length === 4).length).toBeGreaterThanOrEqual(50);
  await lab.press("z", "z", "z", "z");
  expect((await lab.texts()).length).toBeGreaterThan(100);
});

test("a bad N stays in its box, with the reason", async ({ lab, page }) => {
  await lab.open("#trick");
  await lab.enter("#size", "101");
  await expect(page.locator("#size-error")).toContainText("N must be from 2 to 100, found 101");
  await expect(page.locator("#size")).toHaveValue("101");
  expect(await lab.cells()).toHaveLength(36);
});

test("the plan is copied, under both rules", async ({ lab, page }) => {
  await lab.open("#trick?n=3");
  await page.click("#strategy-fewest");
  await lab.expectFragment(/fewest/);
  await page.click("#copy-plan");
  await expect.poll(() => lab.clipboard()).toBe("3 1 3 7 9\n5 2 4 6 8\n");
  await page.selectOption("#rules", "neerc");
  await lab.expectFragment(/neerc/);
  await page.click("#copy-plan");
  await expect.poll(() => lab.clipboard()).toBe("7 1 3 7 9\n9 2 4 6 8\n");
});

test("a picture tells its story to the pointer and to the keys", async ({ lab, page }) => {
  await lab.open("#trick");
  await page.mouse.move(...(await lab.pictureAt(36)));
  await expect(page.locator("#inspector")).toContainText(
    /Picture 36.*Round 1 removes it\. Too far/,
  );
  await page.mouse.move(0, 0);
  await lab.press("Shift+ArrowRight", "Shift+ArrowRight");
  await expect(page.locator("#inspector")).toContainText(
    /Picture 2.*Round 7 removes it\. Wrong colour/,
  );
});

test("the trick ends on a clicked picture, with every spectator on it", async ({ lab, page }) => {
  await lab.open("#trick?fingers=30");
  await lab.clickPicture(8);
  await lab.expectFragment("#trick?fingers=30&strategy=fewest&end=8");
  await page.fill("#scrubber", "1");
  expect((await lab.pictures(({ fingers }) => fingers)).length).toBeGreaterThan(3);
  await page.click("#last");
  expect(await lab.pictures(({ round }) => !round)).toEqual([8]);
  expect((await lab.cells())[7].fingers).toBe(30);
});

test("where the odd K run out, the page says so with the numbers", async ({ lab, page }) => {
  await lab.open("#trick?n=62&end=3844");
  await expect(page.locator("#strategy-fewest")).toContainText("Fewest");
  await expect(lab.notice).toContainText(
    /No plan ends on picture 3844\..* 12\d moves.* 11\d odd K/,
  );
});
