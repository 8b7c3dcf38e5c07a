import { expect, PAGE, test } from "./lab.js";

// The contest's example, after each move of the by-hand solution's first unloading.
const BOARDS = ["0:5,3:3", "-2:1,-1:1,0:4,3:3", "-2:1,0:3,1:1,3:3", "-2:1,0:2,2:1,3:3"];
const FINAL = "-4:1,-1:1,1:1,3:1,5:1";

test("the first screen shows the example, one key from playing to the end", async ({
  lab,
  page,
}) => {
  await lab.open();
  expect(await lab.stacks()).toBe(BOARDS[0]);
  await expect(page.locator("#final-board, #weight, #step-list")).toHaveCount(0);
  expect(await lab.texts()).not.toContain("φ");
  await lab.press("Space", "+", "+", "+");
  await expect(page.locator("#final-board")).toHaveText("-4 -1 1 3 5");
  expect(await lab.stacks()).toBe(FINAL);
  await expect(lab.sentence).toContainText("The board is now final.");
});

test("the buttons, the scrubber, the box and the list each move the picture", async ({
  lab,
  page,
}) => {
  await lab.open();
  await page.click("#forward");
  expect(await lab.stacks()).toBe(BOARDS[1]);
  await expect(lab.sentence).toContainText("Jump left: 0 → −2, −1. Unloading the tower on 0");
  await page.click("#last");
  expect(await lab.stacks()).toBe(FINAL);
  await page.hover("#step-list");
  await page.mouse.wheel(0, -500);
  await page.click("#step-2");
  expect(await lab.stacks()).toBe(BOARDS[3]);
  await page.click("#back");
  expect(await lab.stacks()).toBe(BOARDS[2]);
  await page.click("#first");
  expect(await lab.stacks()).toBe(BOARDS[0]);
  await page.fill("#scrubber", "3");
  expect(await lab.stacks()).toBe(BOARDS[3]);
  await lab.enter("#go-to", "1");
  expect(await lab.stacks()).toBe(BOARDS[1]);
  await lab.enter("#go-to", "12");
  await expect(page.locator("#go-to-error")).toHaveText(
    "There is no move 12: moves go from 0 to 11.",
  );
  await expect(lab.counter).toHaveValue("12");
  expect(await lab.stacks()).toBe(BOARDS[1]);
});

test("fast key presses drop no step", async ({ lab }) => {
  await lab.open();
  await lab.press(...Array(9).fill("ArrowRight"), ...Array(6).fill("ArrowLeft"));
  await expect(lab.counter).toHaveValue("3");
  expect(await lab.stacks()).toBe(BOARDS[3]);
  await lab.press("End");
  expect(await lab.stacks()).toBe(FINAL);
  await lab.press("Home");
  expect(await lab.stacks()).toBe(BOARDS[0]);
});

test("pieces fly left on a jump left, and right when it is stepped back", async ({ lab, page }) => {
  await page.clock.install();
  await lab.open();
  await page.clock.pauseAt(Date.now() + 600_000);
  const flight = async (key) => {
    await lab.press(key);
    const places = [];
    for (let look = 0; look < 3; look++) {
      await page.clock.runFor(200);
      const { shapes } = await page.evaluate(() => window.painted);
      const flying = shapes.filter(({ kind, fill }) => kind === "polygon" && fill === "#ee9560");
      expect(flying).toHaveLength(2);
      places.push(Math.min(...flying.map(({ x }) => x)));
    }
    await page.clock.runFor(1000);
    return places;
  };
  const [a, b, c] = await flight("ArrowRight");
  expect(a > b && b > c).toBe(true);
  const [d, e, f] = await flight("ArrowLeft");
  expect(d < e && e < f).toBe(true);
});

test("with reduced motion nothing flies", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.open();
  await lab.painted();
  const before = await page.evaluate(() => window.pictures);
  await lab.press("ArrowRight");
  expect(await lab.stacks()).toBe(BOARDS[1]);
  expect((await page.evaluate(() => window.pictures)) - before).toBeLessThanOrEqual(2);
});

test("a paused page paints nothing", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Space");
  await expect(lab.counter).not.toHaveValue("0");
  await lab.press("Space");
  await lab.painted();
  const before = await page.evaluate(() => window.pictures);
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => window.pictures)).toBe(before);
});

test("shortcuts keep out of text fields, and leave Space to a focused button", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?move=2");
  await lab.counter.focus();
  await lab.press("ArrowLeft", "Home", "i");
  await lab.expectFragment("#jumps?move=2");
  await lab.open("#jumps?move=2");
  await page.focus("#reveal-invariant");
  await lab.press("Space");
  await expect(page.locator("#weight")).toContainText("8 + 6φ");
  await expect(page.locator("#reveal-invariant")).toBeFocused();
  await expect(page.locator("#play")).toHaveAccessibleName(/^Play/);
});

test("a start that fails shows a message", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.instantiate = () => Promise.reject(new Error("wasm is switched off"));
  });
  await page.goto(PAGE);
  await expect(page.locator("#failure")).toBeVisible();
  await expect(page.locator("#failure-cause")).toContainText("wasm is switched off");
});

test("Space plays after a click on a tab or a strategy", async ({ lab, page }) => {
  await lab.open("#trick");
  await page.click("#puzzle-jumps");
  await page.click("#strategy-shortest");
  await lab.expectFragment("#jumps?strategy=shortest");
  await lab.press("Space");
  await expect(lab.counter).not.toHaveValue("0");
});

test("a remote's step wins over a half-typed move", async ({ lab, page }) => {
  await lab.open();
  await page.click("#go-to");
  await lab.press("End", "7", "PageDown");
  await expect(lab.counter).toHaveValue("1");
  expect(await lab.stacks()).toBe(BOARDS[1]);
});
