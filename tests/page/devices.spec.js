// Input and screens other than a mouse on a desk: pens, remotes, input methods and the keyboard alone.

import { expect, STILL, test } from "./lab.js";

test.use(STILL);

/** A pen and a palm, which can be on the screen at the same time. */
async function penAndPalm(page) {
  const session = await page.context().newCDPSession(page);
  const pen = (type, [x, y]) =>
    session.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      pointerType: "pen",
      button: "left",
      buttons: type === "mouseReleased" ? 0 : 1,
      clickCount: 1,
    });
  const palm = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  return { pen, palm };
}

async function editGrid(lab) {
  await lab.open("#trick?n=3x4");
  await lab.choose("#input", "#edit-grid");
}

test.describe("a pen wins over a palm", () => {
  test.use({ hasTouch: true });

  for (const palmEnd of ["touchEnd", "touchCancel"])
    test(`that lands during a drag, and leaves by ${palmEnd}`, async ({ lab, page }) => {
      await lab.open("#jumps?mode=play&board=0:2,1:1");
      const { pen, palm } = await penAndPalm(page);
      const [x, y] = await lab.coinAt(0);
      const [target] = await lab.squareAt(-1);
      await pen("mousePressed", [x, y]);
      await pen("mouseMoved", [x, y - 30]);
      await palm("touchStart", [x + 200, y]);
      await palm("touchMove", [x + 260, y]);
      await palm(palmEnd);
      await pen("mouseMoved", [target, y - 30]);
      await pen("mouseReleased", [target, y - 30]);
      await lab.expectFragment("#jumps?mode=play&board=0:2,1:1&game=L-2");
    });

  test("that landed first, and what the palm painted is taken back", async ({ lab, page }) => {
    await editGrid(lab);
    const { pen, palm } = await penAndPalm(page);
    await palm("touchStart", await lab.pictureAt(11));
    await palm("touchMove", await lab.pictureAt(12));
    await lab.expectFragment("#trick?n=3x4&holes=11,12");
    await pen("mousePressed", await lab.pictureAt(3));
    await palm("touchMove", await lab.pictureAt(8));
    await pen("mouseMoved", await lab.pictureAt(4));
    await pen("mouseReleased", await lab.pictureAt(4));
    await palm("touchEnd");
    await lab.expectFragment("#trick?n=3x4&holes=3,4");
    await page.touchscreen.tap(...(await lab.pictureAt(9)));
    await lab.expectFragment("#trick?n=3x4&holes=3,4,9");
  });
});

test("Esc puts back a dragged coin and a panned view", async ({ lab }) => {
  await lab.open("#jumps?mode=play&board=0:2,1:1");
  const [x, y] = await lab.coinAt(0);
  const [target] = await lab.squareAt(-1);
  for (const start of [
    [x, y],
    [x + 150, y - 120],
  ]) {
    await lab.drag([start, [target, y - 30]], () => lab.press("Escape"));
    expect(await lab.stacks()).toBe("0:2,1:1");
    // The strip pans only sideways. Its height may give way to the words about the drag.
    expect((await lab.coinAt(0))[0]).toBe(x);
    await expect(lab.sentence).toContainText("Your move.");
    await lab.expectFragment("#jumps?mode=play&board=0:2,1:1");
  }
});

test("Esc takes back a painting stroke, and leaves the tool and Redo as they were", async ({
  lab,
  page,
}) => {
  await editGrid(lab);
  await lab.clickPicture(4);
  await lab.press("Control+z");
  await lab.drag([await lab.pictureAt(11), await lab.pictureAt(12)], async () => {
    await lab.expectFragment("#trick?n=3x4&holes=11,12");
    await lab.press("Escape");
    await page.mouse.move(...(await lab.pictureAt(8)));
  });
  await lab.expectFragment("#trick?n=3x4");
  await lab.press("Control+y");
  await lab.clickPicture(9);
  await lab.expectFragment("#trick?n=3x4&holes=4,9");
});

test("F5 goes to full screen in Present, and is left to the browser elsewhere", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?present=1");
  // A headless browser never reloads on F5, so the test asks whether the page prevented it.
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => {
      if (event.key === "F5") window.prevented.push(event.defaultPrevented);
    });
  });
  await lab.press("g");
  await expect(page.locator("#go-to")).toBeFocused();
  await lab.press("F5", "Shift+F5");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.click("#present");
  await lab.press("F5");
  expect(await page.evaluate(() => window.prevented)).toEqual([true, true, false]);
});

test("Present is blanked, and the key or click that ends it does nothing else", async ({
  lab,
  page,
}) => {
  const blank = page.locator("#blank-screen");
  await lab.open("#jumps?move=2");
  await lab.press("b");
  await expect(blank).toHaveCount(0);
  await lab.press("p");
  await page.waitForFunction(() => document.fullscreenElement);
  const back = await page.locator("#back").boundingBox();
  for (const [key, wake] of [
    ["b", () => lab.press("PageDown")],
    [".", () => lab.press(".")],
    [".", () => page.mouse.click(back.x + 9, back.y + 9)],
    ["b", () => page.evaluate(() => document.exitFullscreen())],
  ]) {
    await lab.press(key);
    await expect(blank).toHaveCount(1);
    await wake();
    await expect(blank).toHaveCount(0);
    await lab.expectCounter("2 of 11");
  }
  await lab.press("?");
  await expect(page.locator("dialog")).toContainText("blank the screen");
});

test("the canvas follows a change of the pixel ratio alone", async ({ lab, page }) => {
  await lab.open("#jumps");
  const session = await page.context().newCDPSession(page);
  const ratio = () =>
    lab.stage.evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
  for (const deviceScaleFactor of [2, 1.5]) {
    const metrics = { ...page.viewportSize(), deviceScaleFactor, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
    // A real change of screen makes the browser evaluate its media queries again. An emulated one does not.
    await session.send("Emulation.setEmulatedMedia", { media: "screen" });
    await session.send("Emulation.setEmulatedMedia", { media: "" });
    await expect.poll(ratio).toBeCloseTo(deviceScaleFactor, 2);
  }
});

test("an Enter that confirms composed text submits no field", async ({ lab, page }) => {
  async function compose(field, text) {
    await page.fill(field, text);
    for (const marks of [{ keyCode: 229 }, { isComposing: true }])
      await page.dispatchEvent(field, "keydown", { key: "Enter", ...marks });
    await lab.settled();
    await expect(page.locator(field)).toBeFocused();
  }
  await lab.open("#jumps");
  await lab.press("g");
  await compose("#go-to", "3");
  await lab.expectFragment("#jumps");
  await lab.press("Enter");
  await lab.expectFragment("#jumps?move=3");

  await page.click("#share");
  await page.click("#open-paste");
  await compose("#open-link", "#trick");
  await lab.expectFragment("#jumps?move=3");
});

test("the focus stays nearby when its control is removed or hidden", async ({ lab, page }) => {
  await lab.open("#jumps?mode=learn&step=ending");
  const offers = page.locator(".offers button");
  await offers.first().focus();
  while ((await offers.count()) > 0) {
    await expect(page.locator(".offers :focus")).toHaveCount(1);
    await lab.press("Enter");
  }
  await expect(page.locator("main button:focus")).toBeVisible();

  await page.focus("#mode-watch");
  await lab.press("p");
  await expect(page.locator("#mode-watch")).toBeHidden();
  await expect(page.locator("button:focus")).toBeVisible();
});

test("a click, or Enter in a box, leaves no control focused, so that Space still plays", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?mode=learn&step=ending");
  await page.locator(".offers button").first().click();
  await expect(page.locator("body")).toBeFocused();
  await page.click("#share");
  await page.click("#close");
  await expect(page.locator("body")).toBeFocused();

  await lab.visit("#jumps");
  for (const leave of [() => lab.press("Enter"), () => lab.sentence.click()]) {
    await lab.press("g");
    await page.fill("#go-to", "3");
    await leave();
    await expect(page.locator("#go-to")).toHaveCount(0);
    await expect(page.locator("body")).toBeFocused();
  }
});
