import AxeBuilder from "@axe-core/playwright";
import { EVERY_MODE, expect, test } from "./lab.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function violations(page) {
  const found = await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze();
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

for (const theme of ["light", "dark"]) {
  for (const fragment of EVERY_MODE) {
    test(`axe finds nothing in ${fragment}, ${theme}`, async ({ lab, page }) => {
      await page.emulateMedia({ colorScheme: theme });
      await lab.open(fragment);
      await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
      expect(await violations(page)).toEqual([]);
    });
  }

  test(`axe finds nothing in the dialogs, the menu or a notice, ${theme}`, async ({
    lab,
    page,
  }) => {
    await lab.open(`#jumps?theme=${theme}&move=x`);
    for (const opener of [
      "#share",
      "#export",
      "#help",
      "#open-rules",
      "#edit-board",
      "#open-options",
    ]) {
      await page.click(opener);
      await expect(page.locator("dialog[open], #options:popover-open")).toBeVisible();
      expect(await violations(page), opener).toEqual([]);
      await lab.press("Escape");
    }
  });
}

test("axe finds nothing when presenting, embedded or on a phone", async ({ lab, page }) => {
  for (const fragment of ["#jumps?mode=learn&step=5&present=1", "#trick?embed=1&round=2"]) {
    await lab.open(fragment);
    expect(await violations(page), fragment).toEqual([]);
  }
  await page.setViewportSize({ width: 360, height: 740 });
  await lab.open("#jumps?move=3");
  expect(await violations(page)).toEqual([]);
});

test("a screen reader hears each step and the board, but no flood during play", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?speed=4");
  await lab.press("ArrowRight");
  await expect(page.locator("#announcer")).toContainText("Jump left: 0 → −2, −1.");
  await expect(page.locator("#stage")).toHaveAccessibleDescription(
    "The board: 1 on square −2; 1 on square −1; 4 on square 0; 3 on square 3.",
  );
  await page.evaluate(() => {
    window.heard = 0;
    new MutationObserver(() => window.heard++).observe(document.getElementById("announcer"), {
      childList: true,
    });
  });
  await lab.press("Space");
  await expect(page.locator("#announcer")).toContainText("The board is now final.");
  expect(await page.evaluate(() => window.heard)).toBe(1);
});

test("Tab reaches every control, with a visible focus", async ({ lab, page }) => {
  await lab.open("#jumps?move=2&show=result");
  const controls = await page
    .locator("#app :is(button, select, input, [tabindex]):visible")
    .evaluateAll((all) => all.map(({ id }) => id));
  const reached = [];
  for (const _ of controls) {
    await lab.press("Tab");
    await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
    reached.push(await page.evaluate(() => document.activeElement.id));
  }
  expect(reached).toEqual(controls);
});
