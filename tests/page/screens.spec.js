import { EVERY_MODE, expect, test } from "./lab.js";

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });

for (const lang of ["en", "zh"]) {
  test(`every mode fits a projector, and a phone's width, in ${lang}`, async ({ lab, page }) => {
    for (const fragment of EVERY_MODE) {
      await page.setViewportSize({ width: 1280, height: 720 });
      await lab.open(`${fragment}&lang=${lang}`);
      expect(await overflow(page), fragment).toEqual({ across: 0, down: 0 });
      for (const [width, height] of [
        [1024, 768],
        [844, 390],
      ]) {
        await page.setViewportSize({ width, height });
        expect(await overflow(page), fragment).toEqual({ across: 0, down: 0 });
      }
      await page.setViewportSize({ width: 360, height: 740 });
      await lab.painted();
      expect((await overflow(page)).across, fragment).toBe(0);
    }
  });
}

test("on a 4K display the picture and the type grow with it", async ({ lab, page }) => {
  await page.setViewportSize({ width: 3840, height: 2160 });
  await lab.open("#jumps?mode=play");
  expect((await lab.squares()).length).toBeLessThan(20);
  await lab.clickSquare(3);
  await expect(lab.sentence).toContainText("Square 3.");
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2.625,
  });

  test("the canvas has one pixel for each of the screen's", async ({ lab, page }) => {
    await lab.open();
    const ratio = await page
      .locator("#stage")
      .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
    expect(ratio).toBeCloseTo(2.625, 2);
  });

  test("a game is played by touch", async ({ lab, page }) => {
    await lab.open("#jumps?mode=play&board=0:1,1:1");
    await page.touchscreen.tap(...(await lab.squareAt(1)));
    await page.tap("#offer-2");
    expect(await lab.stacks()).toBe("2:1");
  });

  test("a first tap tells of a picture, and a second ends on it", async ({ lab, page }) => {
    await lab.open("#trick");
    await page.touchscreen.tap(...(await lab.pictureAt(9)));
    await expect(page.locator("#inspector")).toContainText("Picture 9");
    await lab.expectFragment("#trick");
    await page.touchscreen.tap(...(await lab.pictureAt(9)));
    await lab.expectFragment(/end=9/);
  });

  const toucher = async (context, page) => {
    const session = await context.newCDPSession(page);
    return async (...frames) => {
      for (const [index, touchPoints] of frames.entries()) {
        await session.send("Input.dispatchTouchEvent", {
          type: index === 0 ? "touchStart" : "touchMove",
          touchPoints,
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
  };

  test("two fingers zoom the strip", async ({ lab, page, context }) => {
    await lab.open();
    const before = (await lab.squares()).length;
    const touch = await toucher(context, page);
    await touch(
      ...[30, 45, 60, 80].map((spread) =>
        [-1, 1].map((side) => ({ x: 180 + side * spread, y: 330 })),
      ),
    );
    expect((await lab.squares()).length).toBeLessThan(before - 3);
  });

  test("a swipe sideways pans, and one upwards does not", async ({ lab, page, context }) => {
    await lab.open("#jumps?preset=tower");
    const touch = await toucher(context, page);
    await touch(...[400, 390, 370, 340].map((y) => [{ x: 180, y }]));
    await lab.painted();
    await lab.expectFragment("#jumps?preset=tower");
    // That swipe has scrolled the stage away.
    await lab.open("#jumps?preset=tower");
    await touch(...[180, 190, 220, 260].map((x) => [{ x, y: 330 }]));
    await lab.expectFragment(/follow=0/);
  });
});
