import { expect, test } from "./lab.js";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test("a board comes from a preset, typing, a picked file and a dropped file", async ({
  lab,
  page,
}) => {
  await lab.open();
  await page.selectOption("#preset", "pair");
  await expect.poll(() => lab.stacks()).toBe("0:2");
  await page.click("#edit-board");
  await expect(page.locator("#board")).toHaveValue("1\n0 2\n");
  await page.fill("#board", "2 / 1 4 / 2 1");
  await page.click("#board-submit");
  await expect.poll(() => lab.stacks()).toBe("1:4,2:1");
  await page.click("#edit-board");
  await page.setInputFiles("#board-file", {
    name: "SKO.IN",
    mimeType: "text/plain",
    buffer: utf16("1\r\n3 3\r\n"),
  });
  await expect.poll(() => lab.stacks()).toBe("3:3");
  await lab.drop("board.csv", "square;count\n-1;2\n");
  await expect.poll(() => lab.stacks()).toBe("-1:2");
  await expect(lab.notice).toContainText("Line 1 was skipped: “square;count”.");
  await expect(lab.notice).toContainText("the contest uses only squares 0 to 10,000");
});

test("a bad board keeps its text and the last good board", async ({ lab, page }) => {
  await lab.open("#jumps?board=0:4");
  await page.click("#edit-board");
  await page.fill("#board", "2\n0 5\nO 3");
  await page.click("#board-submit");
  await expect(page.locator("#board-error")).toHaveText(
    "Line 3: “O” is not a number; expected a whole number.",
  );
  await lab.press("Escape");
  expect(await lab.stacks()).toBe("0:4");
  await page.click("#edit-board");
  await expect(page.locator("#board")).toHaveValue("2\n0 5\nO 3");
});

test("a bad paste opens the field on it, as text", async ({ lab, page }) => {
  await lab.open();
  await lab.paste("1\n0 <img>");
  await expect(page.locator("#board-error")).toContainText("“<img>” is not a number");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a file past the limit, or one that is not text, is refused", async ({ lab, page }) => {
  await lab.open();
  await lab.drop("photo.png", [0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff, 0xc0]);
  await expect(page.locator("#board-error")).toContainText("not text");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(65 * 2 ** 20)], "huge.in"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(page.locator("#board-error")).toContainText("limit of 64 MiB");
});
