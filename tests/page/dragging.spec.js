import { expect, STILL, test } from "./lab.js";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

for (const [name, way, device] of [
  ["mouse", "drag", {}],
  ["finger", "swipe", PHONE],
]) {
  test.describe(`by ${name}`, () => {
    test.use({ ...STILL, ...device });
    const carry = async (lab, from, to, whileHeld) => {
      const [[x, y], [across]] = [await lab.coinAt(from), await lab.squareAt(to)];
      const points = [x, y, x, y - 30, across, y - 30];
      await lab[way](
        [0, 2, 4].map((at) => points.slice(at, at + 2)),
        whileHeld,
      );
    };

    test("a coin is put back, refused, and dropped on a ghost; empty space pans", async ({
      lab,
    }) => {
      await lab.open("#jumps?mode=play&board=0:2,1:1");
      await carry(lab, 0, 0, async () => {
        expect((await lab.painted()).ghosts).toEqual([-2, -1, 2]);
        await expect(lab.sentence).toContainText("Drop it on a dashed outline");
      });
      await expect(lab.sentence).toContainText("Your move.");
      await carry(lab, 0, 1);
      await expect(lab.sentence).toContainText("It needs a piece on square −1");
      await carry(lab, 0, 3);
      await expect(lab.sentence).toContainText("Too far.");
      expect(await lab.stacks()).toBe("0:2,1:1");
      await lab.expectFragment("#jumps?mode=play&board=0:2,1:1");
      await carry(lab, 0, -1);
      expect(await lab.stacks()).toBe("-2:1,-1:1,0:1,1:1");

      const [x, y] = await lab.squareAt(2);
      await lab[way]([0, 20, 60].map((left) => [x - left, y - 120]));
      expect((await lab.squareAt(2))[0]).toBeCloseTo(x - 60, -1);
    });

    test("a jump in Watch carries on in Play, and Back returns; past the limits it stays", async ({
      lab,
      page,
    }) => {
      await lab.open("#jumps?move=2");
      await carry(lab, 3, 1);
      await lab.expectFragment("#jumps?mode=play&board=-2:1,0:3,1:1,3:3&game=L1");
      await page.goBack();
      await lab.expectCounter("2 of 11");
      expect(await lab.stacks()).toBe("-2:1,0:3,1:1,3:3");

      await lab.visit("#jumps?board=-1000000:5&move=1&view=-1000000,4");
      await carry(lab, -1_000_000, -1_000_001);
      await expect(lab.notice).toContainText("past the limit");
      await lab.expectFragment("#jumps?board=-1000000:5&move=1&view=-1000000,4");
    });

    test("a K that is only typed counts, and so does the first pick after it", async ({
      lab,
      page,
    }) => {
      await lab.open("#trick?mode=play&role=magician&n=4");
      const press = async (...pictures) => {
        const picture = await lab.painted();
        await lab[way](pictures.map((number) => Object.values(picture.pictureAt(number))));
      };
      await page.fill("#k", "3");
      await press(1);
      await expect(page.locator("#k-error")).toHaveText("K = 3, but the rules allow 4 to 299.");
      await expect(page.locator("#k")).toHaveValue("3");
      await page.fill("#k", "5");
      await press(16);
      await page[device.hasTouch ? "tap" : "click"]("#remove");
      await expect(lab.sentence).toContainText("Safe so far.");
      await page.fill("#k", "9");
      await press(2, 3);
      await lab.expectFragment(/game=5\+1\+16&k=9&picked=2,3$/);
    });

    test("holes are painted, and the start is dragged", async ({ lab }) => {
      await lab.open("#trick?n=3x4");
      await lab.choose("#input", "#edit-grid");
      await lab[way]([await lab.pictureAt(11), await lab.pictureAt(12)]);
      await lab[way]([await lab.pictureAt(1), await lab.pictureAt(6)]);
      await lab.expectFragment("#trick?n=3x4&holes=11,12&start=6");
    });
  });
}

test.describe("on a phone", () => {
  test.use({ ...STILL, ...PHONE, deviceScaleFactor: 2.625 });

  test("the canvas has the screen's pixels, taps play, and two fingers zoom", async ({
    lab,
    page,
    context,
  }) => {
    await lab.open("#jumps?mode=play&board=0:1,1:1");
    const ratio = await lab.stage.evaluate(
      (canvas) => canvas.width / canvas.getBoundingClientRect().width,
    );
    expect(ratio).toBeCloseTo(2.625, 2);
    await page.touchscreen.tap(...(await lab.squareAt(1)));
    await page.tap("#offer-2");
    expect(await lab.stacks()).toBe("2:1");

    await lab.visit("#jumps");
    const before = (await lab.squares()).length;
    const session = await context.newCDPSession(page);
    for (const [index, spread] of [30, 45, 60, 80].entries()) {
      const touchPoints = [-1, 1].map((side) => ({ x: 180 + side * spread, y: 330 }));
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect((await lab.squares()).length).toBeLessThan(before - 3);
  });

  test("a tap tells of a picture, and only its button ends on it", async ({ lab, page }) => {
    await lab.open("#trick");
    const place = await lab.pictureAt(9);
    await page.touchscreen.tap(...place);
    await expect(page.locator("#inspector")).toContainText("Picture 9");
    await lab.expectFragment("#trick");
    await page.tap("#end-here");
    await lab.expectFragment(/end=9/);
  });

  test("embedded, a swipe sideways pans, and one upwards is left to the page", async ({ lab }) => {
    await lab.open("#jumps?preset=tower&embed=1");
    await lab.swipe([400, 390, 370, 340].map((y) => [60, y]));
    await lab.settled();
    await lab.expectFragment("#jumps?preset=tower&embed=1");
    await lab.swipe([60, 70, 100, 140].map((x) => [x, 330]));
    await lab.expectFragment(/follow=0/);
  });
});
