import AxeBuilder from "@axe-core/playwright";
import { EVERY_MODE, expect, STILL, test } from "./lab.js";

test.use(STILL);

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** The page has no frames, so the quicker legacy mode misses nothing. */
async function violations(page, choose = (axe) => axe.withTags(WCAG_22_AA)) {
  const found = await choose(new AxeBuilder({ page }).setLegacyMode()).analyze();
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

/** A theme changes only colours, so the dark one needs only their rule. */
async function expectAccessible(page, place) {
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect.soft(await violations(page, (axe) => axe.withRules("color-contrast")), place).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  expect.soft(await violations(page), place).toEqual([]);
}

for (const puzzle of ["#jumps", "#trick"]) {
  test(`axe finds nothing in any mode of ${puzzle}, in either theme`, async ({ lab, page }) => {
    for (const fragment of EVERY_MODE.filter((link) => link.startsWith(puzzle))) {
      await lab.visit(fragment);
      await expectAccessible(page, fragment);
    }
  });
}

test("axe finds nothing in the dialogs, the menus or a notice", async ({ lab, page }) => {
  await lab.open("#jumps?move=x");
  const WAYS = ["#more", "#input", "#share", "#more #help", "#open-task", "#input #edit-board"];
  for (const way of WAYS) {
    for (const opener of way.split(" ")) await page.click(opener);
    await expect(page.locator("dialog[open], .menu:popover-open")).toBeVisible();
    await expectAccessible(page, way);
    await lab.press("Escape");
  }
});

test("axe finds nothing when presenting, embedded or on a phone", async ({ lab, page }) => {
  for (const fragment of ["#jumps?mode=learn&step=5&present=1", "#trick?embed=1&round=2"]) {
    await lab.open(fragment);
    expect(await violations(page), fragment).toEqual([]);
  }
  await page.setViewportSize({ width: 360, height: 740 });
  await lab.visit("#jumps?move=3&embed=0");
  expect(await violations(page)).toEqual([]);
});

test("a screen reader hears each step and the board, but no flood during play", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?speed=10");
  await lab.press("ArrowRight");
  await expect(page.locator("#announcer")).toContainText("Jump left. A piece from 0");
  await expect(lab.stage).toHaveAccessibleDescription(
    "The board: 1 on square −2; 1 on square −1; 4 on square 0; 3 on square 3.",
  );
  await page.evaluate(() => {
    window.heard = 0;
    new MutationObserver(() => window.heard++).observe(document.getElementById("announcer"), {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  await lab.press("Space");
  await expect(page.locator("#announcer")).toContainText("The answer is");
  expect(await page.evaluate(() => window.heard)).toBe(1);
});

test("under forced colours a pressed button stands out, and the scrubber has a track", async ({
  lab,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await lab.open("#jumps?show=invariant");
  const background = (selector) =>
    page.$eval(selector, (button) =>
      getComputedStyle(button).backgroundColor.match(/\d+/g).slice(0, 3),
    );
  expect(await background("#mode-watch")).not.toEqual(await background("#mode-play"));
  expect(await background("#reveal-invariant")).not.toEqual(await background("#reveal-code"));

  // A strip through the middle of the track must differ from a blank one at the slider's edge.
  const { x, y, width, height } = await page.locator("#scrubber").boundingBox();
  const strip = (top) =>
    page.screenshot({ clip: { x: x + width / 2, y: top, width: 20, height: 2 } });
  expect((await strip(y + height / 2)).equals(await strip(y))).toBe(false);
});

test("Tab reaches every control, with a visible focus", async ({ lab, page }) => {
  await lab.open("#jumps?move=2&show=result,steps");
  const controls = await page
    .locator("#app :is(button, input, [tabindex]):visible")
    .evaluateAll((all) => all.map(({ id }) => [id, "solid"]));
  const reached = [];
  for (const _ of controls) {
    await lab.press("Tab");
    const focused = ({ activeElement }) => [
      activeElement.id,
      getComputedStyle(activeElement).outlineStyle,
    ];
    reached.push(await page.evaluate(`(${focused})(document)`));
  }
  expect(reached).toEqual(controls);
});
