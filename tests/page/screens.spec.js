import { EVERY_MODE, expect, GAMES, STILL, test } from "./lab.js";
import { layoutFaults, outOfView } from "./layout-faults.js";

test.use(STILL);

const CONTROLS = "#app :is(button, input, textarea, summary, a[href])";

// On a phone the panels come last, and the page may scroll to them.
for (const [width, height] of [
  [1280, 720],
  [1024, 768],
  [390, 720],
  [360, 740],
  [844, 390],
]) {
  test(`stage, words and controls are in view together at ${width}×${height}`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const faults = [];
    for (const lang of ["en", "zh"]) {
      for (const link of [...EVERY_MODE, ...GAMES].map((each) => `${each}&lang=${lang}`)) {
        await lab.visit(link);
        await page.$eval(".content", (content) => content.scrollTo(0, 0));
        await page.$eval(".stage", (stage) => stage.scrollIntoView());
        const found = [
          ...(await page.evaluate(layoutFaults)),
          ...(await page.evaluate(
            outOfView,
            width > height ? "#sentence, .lesson" : ".stage, #sentence, .lesson",
          )),
        ];
        if (found.length > 0) faults.push(`${link}: ${found.join(", ")}`);
      }
    }
    expect(faults).toEqual([]);
  });
}

test("the stage gives way to a longer sentence, but never bounces back", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const link of ["#jumps", "#trick"]) {
    await lab.visit(link);
    const heights = [];
    for (const key of [...Array(11).fill("ArrowRight"), "Home"]) {
      await lab.press(key);
      await lab.settled();
      heights.push((await lab.stage.boundingBox()).height);
    }
    expect(heights).toEqual(heights.toSorted((one, other) => other - one));
    expect(new Set(heights).size).toBeLessThanOrEqual(3);
  }
});

test("the stage holds still under a drag, however the words grow", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await lab.open("#jumps?mode=play");
  const before = await lab.stage.boundingBox();
  const [x, y] = await lab.coinAt(0);
  await lab.drag(
    [
      [x, y],
      [x - 20, y - 30],
    ],
    async () => {
      await page.addStyleTag({ content: "#sentence, #jump-cards { padding-bottom: 5rem }" });
      await lab.settled();
      expect(await lab.stage.boundingBox()).toEqual({
        ...before,
        height: expect.closeTo(before.height, 1),
      });
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    },
  );
  expect((await lab.stage.boundingBox()).height).toBeLessThan(before.height);
});

test("a panel opens at its top, and what it concludes is in view", async ({ lab, page }) => {
  for (const [width, height] of [
    [1280, 720],
    [667, 320],
    [375, 553],
  ]) {
    await page.setViewportSize({ width, height });
    for (const puzzle of ["jumps", "trick"]) {
      await lab.visit(`#${puzzle}?hide=steps`);
      for (const key of "ics") {
        await lab.press(key);
        await lab.settled();
        await expect(page.locator(".panel")).toHaveCount(1);
        const faults = await page.evaluate(outOfView, ".panel > :first-child");
        expect.soft(faults, `${puzzle} ${key} ${width}`).toEqual([]);
        await page.locator(".panel > :last-child").scrollIntoViewIfNeeded();
      }
    }
  }
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const link of ["#jumps?move=11", "#jumps?reach=9", "#trick?round=7"]) {
    for (const present of [0, 1]) {
      await lab.visit(`${link}&show=invariant&present=${present}`);
      expect.soft(await page.evaluate(outOfView, "#invariant > *"), link).toEqual([]);
    }
  }
});

test("a first screen has at most 20 controls, and none that is of no use yet", async ({
  lab,
  page,
}) => {
  const links = ["jumps", "trick"].flatMap((puzzle) =>
    ["learn", "watch", "play", "check"].map((mode) => `#${puzzle}?mode=${mode}`),
  );
  for (const link of [...links, "#trick?mode=play&role=room", "#trick?mode=play&role=magician"]) {
    await lab.visit(link);
    const ids = await page
      .locator(`${CONTROLS}:visible`)
      .evaluateAll((all) => all.map(({ id }) => id));
    expect.soft(ids.length, `${link}: ${ids}`).toBeLessThanOrEqual(20);
    expect(ids.filter((id) => ["in", "out", "speed", "go-to"].includes(id))).toEqual([]);
    expect(await page.innerText("main"), link).not.toContain("0 of 0");
  }
});

test("an error's bubble stays on a phone's screen", async ({ lab, page }) => {
  const BOXES = [
    ["#trick?mode=play&role=magician", "#k"],
    ["#jumps?preset=tower", "#go-to"],
    ["#trick", "#size", "#input"],
    ["#jumps?mode=play", "#reach", "#new"],
  ];
  for (const [width, height] of [
    [390, 720],
    [667, 320],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [link, box, menu] of BOXES) {
      await lab.visit(link);
      if (menu) await page.click(menu);
      await lab.enter(box, "123456789012");
      const error = page.locator(`${box}-error`);
      await expect.soft(error, `${box} ${width}`).toBeInViewport({ ratio: 0.99, timeout: 2000 });
      await lab.press("Escape");
    }
  }
});

test("on a 4K display the picture and the type grow with it", async ({ lab, page }) => {
  await page.setViewportSize({ width: 3840, height: 2160 });
  await lab.open("#jumps?mode=play");
  expect((await lab.squares()).length).toBeLessThan(20);
  await lab.clickSquare(3);
  await expect(lab.sentence).toContainText("Square 3.");
});
