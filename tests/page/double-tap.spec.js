import { expect, STILL, test } from "./lab.js";

const MAGICIAN = "#trick?mode=play&role=magician";
const DEVICES = {
  mouse: { viewport: { width: 1280, height: 720 } },
  finger: { viewport: { width: 375, height: 553 }, hasTouch: true },
};

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(`with a ${name}`, () => {
    test.use({ ...STILL, ...device });

    async function pressTwice(page, selector) {
      await page.locator(selector).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      const centre = [x + width / 2, y + height / 2];
      if (!device.hasTouch) return page.mouse.dblclick(...centre);
      await page.touchscreen.tap(...centre);
      await page.touchscreen.tap(...centre);
    }

    test("Remove, pressed twice, plays one round and keeps its outcome", async ({ lab, page }) => {
      await lab.open(`${MAGICIAN}&k=4&picked=9`);
      await pressTwice(page, "#remove");
      await expect(page.locator("#walk")).toHaveText(/→ 9$/);
      await lab.expectFragment(`${MAGICIAN}&game=4+9`);

      await lab.open(`${MAGICIAN}&picked=9`);
      await pressTwice(page, "#remove");
      await expect(lab.sentence).toContainText("Safe so far.");
    });

    test("a menu item's second press does not reach what lay under it", async ({ lab, page }) => {
      const ITEMS = [
        ["#trick?n=9", "#input", "#edit-grid"],
        ["#trick?mode=play", "#role", "#role-magician"],
        ["#jumps?mode=play", "#more", "#help"],
        ["#jumps?mode=play", "#teach", "#add-moment"],
      ];
      for (const [link, menu, item] of ITEMS) {
        await lab.open(link);
        await page.click(menu);
        await page.evaluate(() => {
          window.pressed = [];
          const note = ({ target }) => window.pressed.push(`#${target.closest("[id]").id}`);
          for (const type of ["pointerdown", "click"]) document.addEventListener(type, note, true);
        });
        await pressTwice(page, item);
        expect(await page.evaluate(() => window.pressed)).toEqual([item, item]);
      }
    });

    test("both presses count on a control that stays put", async ({ lab, page }) => {
      await lab.open("#jumps");
      await pressTwice(page, "#forward");
      await lab.expectCounter("2 of 11");
    });
  });
}

test("the magician's buttons keep their places through a losing round", async ({ lab, page }) => {
  const places = () =>
    page
      .locator("#remove, #undo, #restart")
      .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect()))
      .then((boxes) => boxes.map(({ x, y }) => [x, y]));
  await lab.open(`${MAGICIAN}&k=4&picked=9`);
  const before = await places();
  await page.click("#remove");
  await expect(page.locator("#transport")).toBeVisible();
  expect(await places()).toEqual(before);
});

test.describe("on a phone", () => {
  test.use({ ...STILL, ...DEVICES.finger });

  test("a tapped picture's details leave the sentence free, and close", async ({ lab, page }) => {
    const inspector = page.locator("#inspector");
    await lab.open("#trick?round=2");
    for (const close of [() => page.tap("#close-inspector"), () => lab.press("Escape")]) {
      await page.touchscreen.tap(...(await lab.pictureAt(9)));
      await expect(inspector).toContainText("Picture 9");
      const sentence = await lab.sentence.boundingBox();
      const { y, height } = await inspector.boundingBox();
      expect(y + height).toBeLessThanOrEqual(sentence.y);
      await close();
      await expect(inspector).toBeEmpty();
    }
  });
});
