// The map of Jumps, on small boards and on very long ones.

import { expect, test } from "./lab.js";

test("the Map button opens the map, and a drag in it moves the board", async ({ lab, page }) => {
  await lab.open("#jumps?preset=ten");
  await page.click("#reveal-map");
  await expect(page).toHaveURL(/show=map/);
  expect(await lab.texts()).toContain("1 Lower the towers");
  const { left, top, width, height } = (await lab.painted()).floor;
  await page.mouse.move(left + width / 2, top + 2);
  await page.mouse.down();
  await page.mouse.move(left + width / 2, top + height - 2, { steps: 4 });
  await page.mouse.up();
  await expect(page.locator("#board-text")).toContainText("move 18 of 18");
  await lab.press("ArrowLeft");
  await expect(page.locator("#board-text")).toContainText("move 17 of 18");
});

test("a very long board opens when it is pasted, and from its link", async ({ lab, page }) => {
  await lab.open("#jumps?show=map");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    const lines = Array.from({ length: 200_000 }, (_, square) => `${square} 87654321\n`);
    clipboardData.setData("text/plain", lines.join(""));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(page).toHaveURL(/board=~s/);
  const link = new URL(page.url()).hash;
  const reopenings = [
    () => {},
    () => lab.reload(),
    async () => {
      await lab.visit("#jumps?preset=ten");
      await lab.visit(link);
    },
  ];
  for (const reopen of reopenings) {
    await reopen();
    await expect(page.locator("#board-text")).toContainText(/87,654,321.*a map of all the moves/);
  }
});
