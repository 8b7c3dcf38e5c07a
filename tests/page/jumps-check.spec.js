import { expect, test } from "./lab.js";

const VERDICTS = [
  ["-4 -1 1 3 5", "Accepted."],
  ["1 3 5", "The negative squares are missing."],
  ["6 9 11 13 15", "All squares are shifted by 10."],
  ["-4 -1 1 3 3 5", "Square 3 is listed twice."],
  ["-4 -1 1 3 4", "Squares 3 and 4 both hold a piece."],
  ["-4, -1, 1, 3, 5", "Wrong format."],
  ["0", "Wrong. different-weight"],
  ["", "The output is empty."],
];

test("each kind of answer gets its verdict", async ({ lab, page }) => {
  await lab.open("#jumps?mode=check");
  for (const [answer, verdict] of VERDICTS) {
    await page.fill("#answer", answer);
    await page.click("#answer-submit");
    await expect(page.locator("#verdict")).toContainText(verdict);
  }
});

test("both boards are shown at the first difference, however far off it is", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?mode=check&board=0:1,5000:2");
  await lab.drop("SKO.OUT", "0 4998 5002\r\n");
  await expect(lab.sentence).toContainText("square 5001, which should hold a piece");
  const { shapes } = await lab.painted();
  const rows = (await lab.squares())
    .filter(({ square }) => square === 5001)
    .sort((a, b) => a.y - b.y);
  const coins = shapes.filter(({ kind, x }) => kind === "polygon" && Math.abs(x - rows[0].x) < 1);
  expect(coins.map(({ y }) => y > rows[0].y && y < rows[1].y)).toEqual([true]);
  await lab.drop("SKO.IN", "3\n0 1\n4998 1\n5002 1\n");
  await expect(page.locator("#verdict")).toContainText("Accepted.");
});

test("a half-typed answer outlives a change of board, and a reload", async ({ lab, page }) => {
  await lab.open("#jumps?mode=check");
  await page.fill("#answer", "-2 1");
  await page.selectOption("#preset", "pair");
  await lab.expectFragment(/preset=pair/);
  await page.reload();
  await page.click("#answer-submit");
  await expect(page.locator("#verdict")).toContainText("Accepted.");
});

test("a verdict never stands unmarked beside another text", async ({ lab, page }) => {
  await lab.open("#jumps?mode=check&answer=-4+-1+1+3+5");
  await page.fill("#answer", "-4 -1 1O 3");
  await expect(page.locator("#edited")).toBeVisible();
  await page.click("#answer-submit");
  await expect(page.locator("#answer-error")).toContainText("“1O” is not a number");
  await expect(page.locator("#answer")).toHaveValue("-4 -1 1O 3");
  await expect(page.locator("main")).not.toContainText("Accepted");
});

test("an input given as the answer is recognized", async ({ lab, page }) => {
  await lab.open("#jumps?mode=check");
  await lab.drop("input.txt", "1\n2 4\n");
  await page.click("#use-as-input");
  await expect.poll(() => lab.stacks()).toBe("2:4");
});
