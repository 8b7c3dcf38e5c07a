import { expect, test } from "./lab.js";

test("a spectator walks eight moves and is caught in the centre", async ({ lab, page }) => {
  await lab.open("#trick?mode=play");
  expect(await lab.pictures(({ ring }) => ring)).toEqual([]);
  await lab.press("ArrowUp");
  await expect(lab.sentence).toContainText("The grid ends there.");
  await lab.press("ArrowRight");
  await lab.clickPicture(5);
  await expect(page.locator("#moves-made")).toContainText("2 of 3 moves");
  await lab.press("ArrowRight");
  expect(await lab.pictures(({ round }) => round)).toEqual([1, 3, 7, 9]);
  await lab.press("ArrowDown");
  await expect(lab.sentence).toContainText("Picture 9 has been removed.");
  await page.reload();
  await expect.poll(() => lab.pictures(({ fingers }) => fingers)).toEqual([6]);
  await page.click("#wander");
  await expect(lab.sentence).toContainText("Caught! Your finger is on picture 5.");
  await expect(lab.counter).toHaveValue("8");
});

test("fast keys lose no move across a removal", async ({ lab }) => {
  await lab.open("#trick?mode=play");
  await lab.press(
    ...["Right", "Down", "Right", "Left", "Up", "Down", "Left", "Right"].map(
      (way) => `Arrow${way}`,
    ),
  );
  await expect(lab.sentence).toContainText("Caught!");
  await lab.expectFragment("#trick?mode=play&walk=RDRLUDLR");
});

test("a room hears K, waits, and gets the reveal, with no finger on screen", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?mode=play");
  await page.click("#role-room");
  for (const sign of ["3 moves", "Stay put", "5 moves", "You are on 5"]) {
    await page.click("#room-next");
    await expect(page.locator("#announcement")).toHaveText(sign);
    expect(await lab.pictures(({ fingers, ring }) => fingers || ring)).toEqual([]);
  }
});

test("a magician's bad removal is answered with the walk, and undone", async ({ lab, page }) => {
  await lab.open("#trick?mode=play&role=magician");
  await page.click("#remove");
  await expect(lab.sentence).toContainText("at least one picture");
  await lab.enter("#k", "2");
  await expect(page.locator("#k-error")).toHaveText("K = 2, but the rules allow 3 to 299.");
  await lab.enter("#k", "4");
  await lab.expectFragment(/k=4/);
  await page.click("#show-aid");
  expect(await lab.pictures(({ ring }) => ring)).toEqual([1, 3, 5, 7, 9]);
  await lab.clickPicture(9);
  await page.click("#remove");
  await expect(page.locator("#walk")).toHaveText(/^R1 1( → \d){3} → 9$/);
  await expect(lab.sentence).toContainText("Picture 9 is removed");
  expect(await lab.pictures(({ fingers }) => fingers)).toEqual([9]);
  await page.click("#undo");
  await expect(page.locator("#remove")).toHaveText("Remove 1 picture");
});

test("a magician picks by drag and by keys, and is compared with the fewest", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?mode=play&role=magician&n=2&game=3+4");
  await expect(page.locator("#k")).toHaveValue("5");
  await page.mouse.move(...(await lab.pictureAt(1)));
  await page.mouse.down();
  await page.mouse.move(...(await lab.pictureAt(2)));
  await page.mouse.up();
  await lab.expectFragment(/picked=1,2/);
  await lab.press("ArrowDown", "Space", "ArrowDown", "Space", "Enter");
  await expect(lab.sentence).toContainText(
    "The trick works! Every finger ends on picture 1, in 2 rounds: the fewest possible.",
  );
  await page.click("#copy-plan");
  await expect.poll(() => lab.clipboard()).toBe("3 4\n5 2 3\n");
});

test("a click that leaves a number box counts, and sees the new number", async ({ lab, page }) => {
  await lab.open("#trick?mode=play&role=magician&picked=1");
  await page.fill("#k", "5");
  await page.click("#remove");
  await lab.expectFragment(/game=5\+1/);
  await page.fill("#size", "4");
  await page.click("#mode-watch");
  await lab.expectFragment("#trick?role=magician&n=4");
});
