import { expect, test } from "./lab.js";

test("a square offers its jumps, and an illegal one says why not", async ({ lab, page }) => {
  await lab.open("#jumps?mode=play&board=0:2");
  await lab.clickSquare(0);
  await expect(page.locator(".offers button")).toHaveText([/0 → −2, −1/, /−1, 0 → 1/, /0, 1 → 2/]);
  await page.click("#offer-3");
  await expect(lab.sentence).toHaveText(
    "0, 1 → 2 is not possible. It needs a piece on square 1, which is empty.",
  );
  expect(await lab.stacks()).toBe("0:2");
  await page.click("#offer-1");
  await page.click("#offer-2");
  expect(await lab.stacks()).toBe("-2:1,1:1");
  await expect(lab.sentence).toContainText("2 moves: exactly par");
});

test("a game is played by keys, undone, redone and reloaded", async ({ lab, page }) => {
  await lab.open("#jumps?mode=play&board=0:2");
  await lab.press("ArrowRight", "1", "1");
  expect(await lab.stacks()).toBe("-2:2,-1:2");
  await lab.press("Control+z", "Control+z", "Control+y");
  await lab.expectFragment("#jumps?mode=play&board=0:2&square=0&game=L-2,L-2&move=1");
  await page.reload();
  await expect.poll(() => lab.stacks()).toBe("-2:1,-1:1,0:1");
  await page.click("#redo");
  await page.click("#ask-remaining");
  await expect(page.locator("#remaining")).toHaveText("2 more moves at best.");
  await page.click("#finish");
  await expect(lab.sentence).toContainText("Finished for you, in 4 moves in all. Par is 2.");
  await lab.open("#jumps?mode=play&board=0:2&game=L-2x2,R-2,R-1");
  await expect(lab.sentence).toContainText("4 moves: 2 over the par of 2.");
});

test("another move in an undone one's place shows the new board", async ({ lab, page }) => {
  await lab.open("#jumps?mode=play&board=0:1,1:1&game=L-2&square=0");
  await page.click("#undo");
  await page.click("#offer-3");
  expect(await lab.stacks()).toBe("2:1");
  await expect(lab.sentence).toContainText("exactly par");
});

test("following the hints takes par moves", async ({ lab, page }) => {
  await lab.open("#jumps?mode=play");
  for (let move = 0; move < 9; move++) {
    await page.click("#hint");
    const [, jump] = (await lab.sentence.textContent()).match(/^Hint\. (.*) is on a shortest path/);
    await page.locator(".offers button", { hasText: jump }).click();
  }
  await expect(lab.sentence).toContainText("9 moves: exactly par");
});

test("pieces are added and removed under a pointer that stays put", async ({ lab, page }) => {
  await lab.open("#jumps?mode=play&board=0:1");
  await page.click("#tool-add");
  const place = await lab.squareAt(4);
  for (const board of ["0:1,4:1", "0:1,4:2"]) {
    await page.mouse.click(...place);
    await expect.poll(() => lab.stacks()).toBe(board);
  }
  await page.click("#tool-remove");
  await lab.clickSquare(0);
  await expect.poll(() => lab.stacks()).toBe("4:2");
  await lab.press("ArrowRight", "ArrowUp");
  await expect.poll(() => lab.stacks()).toBe("1:1,4:2");
});

test("a random board goes in the link as a board", async ({ lab, page }) => {
  await lab.open("#jumps?mode=play");
  await page.click("#random-hard");
  await lab.expectFragment(/^#jumps\?mode=play&board=\d+:\d+(,\d+:\d+)*$/);
  expect(
    Number((await page.textContent("#score small")).replace("par ", "")),
  ).toBeGreaterThanOrEqual(14);
});

test("undoing an edit brings back the game that it replaced", async ({ lab, page }) => {
  await lab.open("#jumps?mode=play&board=0:2&game=L-2");
  await page.click("#tool-add");
  await lab.clickSquare(3);
  await expect.poll(() => lab.stacks()).toBe("0:2,3:1");
  await page.click("#undo");
  await expect.poll(() => lab.stacks()).toBe("-2:1,-1:1,0:1");
});
