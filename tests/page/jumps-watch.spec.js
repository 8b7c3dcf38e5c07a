import { expect, LARGEST_INPUT, test } from "./lab.js";

test("both strategies show their counts, and end on the same board", async ({ lab, page }) => {
  await lab.open("#jumps?move=1");
  await expect(page.locator("#strategy button")).toHaveText([
    "By hand 11 moves",
    "Shortest 9 moves",
  ]);
  await expect(page.locator("#method [aria-current]")).toContainText("unload: 3k on p");
  await expect(page.locator("#queue b")).toHaveText(["0", "3"]);
  await page.click("#strategy-shortest");
  await page.click("#reveal-steps");
  await expect(page.locator("#step-list [role=option]")).toHaveText([
    "0 → −2, −1×2",
    "−2 → −4, −3",
    "−3, −2 → −1",
    "−1, 0 → 1×2",
    "0, 1 → 2",
    "2, 3 → 4",
    "3, 4 → 5",
  ]);
  await lab.option("#by", "run");
  await page.click("#forward");
  expect(await lab.stacks()).toBe("-2:2,-1:2,0:3,3:3");
  await page.click("#last");
  expect(await lab.stacks()).toBe("-4:1,-1:1,1:1,3:1,5:1");
});

test("the invariant, once shown, holds at every step, and so does the bars' length", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?show=bars");
  await lab.press("i");
  for (let move = 1; move <= 11; move++) {
    await page.fill("#scrubber", String(move));
    await expect(page.locator("#weight")).toHaveText("8 + 6φ ≈ 17.708");
    const bars = (await lab.painted()).shapes.filter(({ fill }) => fill === "#fbeecb");
    const { width } = await page.locator("#stage").boundingBox();
    expect(bars.reduce((sum, bar) => sum + bar.width, 0)).toBeCloseTo(width - 48, 0);
  }
  await expect(page.locator("#numeral code")).toHaveText("101010.1001");
});

test("one click shows the final board, to copy or save", async ({ lab, page }) => {
  await lab.open();
  await page.click("#reveal-result");
  await page.click("#copy-answer");
  await expect.poll(() => lab.clipboard()).toBe("-4 -1 1 3 5");
  const { name, bytes } = await lab.download("#save-answer");
  expect([name, String(bytes)]).toEqual(["SKO.OUT", "-4 -1 1 3 5\n"]);
});

test("the largest input is pasted, solved, and exact at a typed move", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(LARGEST_INPUT);
  await expect(page.locator("#strategy-shortest")).toContainText("1,000,055,273,649");
  await lab.enter("#go-to", "1000");
  // The first run is 33,333,333 left jumps from square 0.
  expect(await lab.stacks()).toMatch(/^-2:1000,-1:1000,0:99999000,1:100000000,/);
  await page.click("#strategy-shortest");
  await lab.enter("#go-to", "1,000,055,273,648");
  await expect(page.locator("#final-board")).toHaveCount(0);
  await page.click("#forward");
  const squares = String((await lab.download("#save-answer")).bytes)
    .trim()
    .split(" ")
    .map(Number);

  // Any sequence with the Fibonacci rule weighs a board as the jumps do.
  const weights = [0n, 1n];
  while (weights.length < 10_200) weights.push(weights.at(-1) + weights.at(-2));
  const weigh = (list) => list.reduce((sum, square) => sum + weights[square + 100], 0n);
  expect(weigh(squares)).toBe(
    100_000_000n * weigh(Array.from({ length: 10_000 }, (_, square) => square)),
  );
  expect(squares.every((square, index) => index === 0 || square > squares[index - 1] + 1)).toBe(
    true,
  );

  await lab.expectFragment(/^#jumps\?board=~1[\w-]+&strategy=shortest&move=1000055273649$/);
  await page.reload();
  await expect(lab.counter).toHaveValue("1,000,055,273,649");
});

test("the largest input plays to its end, and its list holds only what is in view", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?preset=largest&show=steps");
  const last = page.locator("#step-list [role=option]").last();
  const size = Number(await last.getAttribute("aria-setsize"));
  expect(size).toBeGreaterThan(500_000);
  await page.locator("#step-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(last).toHaveAttribute("aria-posinset", String(size));
  expect(await page.locator("#step-list [role=option]").count()).toBeLessThan(20);
  const fastest = await page.locator("#speed option").last().getAttribute("value");
  await page.selectOption("#speed", fastest);
  await page.click("#play");
  await expect(page.locator("#final-board")).toBeVisible({ timeout: 150_000 });
});

test("panning pauses following, and one button resumes it", async ({ lab, page }) => {
  await lab.open("#jumps?preset=long-ripple&strategy=shortest&move=3000");
  const inView = async () => (await lab.squares()).map(({ square }) => square);
  const action = async () => Number((await lab.sentence.textContent()).match(/: (\d+)/)[1]);
  expect(await inView()).toContain(await action());
  const before = await inView();
  await page.mouse.move(800, 400);
  await page.mouse.down();
  await page.mouse.move(100, 400, { steps: 4 });
  await page.mouse.up();
  expect(Math.min(...(await inView()))).toBeGreaterThan(Math.min(...before) + 7);
  await page.fill("#scrubber", "9000");
  expect(await inView()).not.toContain(await action());
  await page.click("#follow");
  expect(await inView()).toContain(await action());
  await expect(page.locator("#follow")).toHaveCount(0);
});

test("the wheel, the keys and the overview move the view", async ({ lab, page }) => {
  await lab.open("#jumps?preset=largest");
  const close = (await lab.squares()).length;
  await page.mouse.move(470, 400);
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await lab.squares()).length).toBeGreaterThan(close);
  await lab.press("z", "z");
  expect((await lab.squares()).length).toBeLessThan(close);
  await page.mouse.click(...(await lab.onPage({ x: 362, y: 28 })));
  expect(Math.abs((await lab.squares())[0].square - 5000)).toBeLessThan(100);
  await lab.press("0");
  expect(await lab.texts()).toEqual(expect.arrayContaining(["0", "5000", "10000", "10", "8"]));
});

test("a board too long by hand falls back to the shortest solution, and says why", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.paste(Array.from({ length: 40_000 }, (_, square) => `${square} 1000000000`).join("\n"));
  await expect(page.locator("#strategy-by-hand")).toContainText("too long to show");
  await expect(page.locator("#strategy-shortest")).toHaveAttribute("aria-pressed", "true");
  await page.click("#strategy-by-hand");
  await expect(lab.notice).toContainText("2,000,000 runs");
});
