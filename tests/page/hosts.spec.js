// The page where it is a guest: in a learning platform's sandboxed frame, and on iOS.

import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { EVERY_MODE, LONG_INPUT, PAGE } from "./lab.js";

async function openFramed(page, sandbox, fragment = "") {
  const path = test.info().outputPath("course.html");
  await writeFile(
    path,
    `<iframe sandbox="${sandbox}" src="${PAGE}${fragment}" width="1200" height="690"></iframe>`,
  );
  await page.goto(pathToFileURL(path).href);
  return page.frameLocator("iframe");
}

test("with only allow-scripts a lesson works, nothing throws, and what is blocked says so", async ({
  page,
}) => {
  const [errors, downloads] = [[], []];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("download", (download) => downloads.push(download));
  const frame = await openFramed(page, "allow-scripts", "#jumps?mode=learn&step=7&embed=1");
  await frame.locator("#lesson-answer").fill("33");
  await page.keyboard.press("Enter");
  await expect(frame.locator("#reply")).toContainText("✓");

  await frame.locator("#leave-embed").click();
  await frame.locator("#share").click();
  await expect(frame.locator("#share-status")).toContainText("is copied");
  await frame.locator("#export-svg").click();
  await expect(frame.locator("#notice")).toContainText("blocks downloads");
  await frame.locator("#open-paste").click();
  await frame.locator("#open-link").fill("#jumps?board=1:3");
  await page.keyboard.press("Enter");

  await frame.locator("#input").click();
  await frame.locator("#edit-board").click();
  await frame
    .locator("dialog [type=file]")
    .setInputFiles({ name: "SKO.IN", mimeType: "text/plain", buffer: Buffer.from(LONG_INPUT) });
  await expect(frame.locator("#board-text")).toContainText("31,677 on square 2");
  expect([errors, downloads]).toEqual([[], []]);
});

test("with scripts blocked, the message gives that cause", async ({ page }) => {
  const frame = await openFramed(page, "");
  await expect(frame.locator("noscript p").first()).toBeVisible();
  const message = await frame.locator("#failure").innerText();
  expect(message).toMatch(/Scripts are blocked.*allow-scripts.*禁止了脚本/s);
  expect(message).not.toContain("WebAssembly");
});

test.describe("as iOS needs", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("no field is under 16 px, and type is never inflated", async ({ page }) => {
    const sizes = new Map();
    async function measure() {
      const fields = await page.$$eval("input[type=text], textarea, select", (all) =>
        all.map((field) => [field.id, Number.parseFloat(getComputedStyle(field).fontSize)]),
      );
      for (const [id, size] of fields) sizes.set(id, Math.min(size, sizes.get(id) ?? size));
    }
    for (const link of [...EVERY_MODE, "#jumps?mode=learn&step=7"]) {
      await page.goto(PAGE + link);
      await page.locator(".menus .menu-button").last().tap();
      await measure();
      await page.keyboard.press("Escape");
    }
    await page.goto(`${PAGE}#jumps?mode=play`);
    await page.tap("#new");
    await measure();
    await page.keyboard.press("Escape");
    await page.tap("#share");
    await measure();
    expect([...sizes.keys()]).toEqual(
      expect.arrayContaining(["go-to", "k", "size", "reach", "lesson-answer", "open-link"]),
    );
    expect([...sizes].filter(([, size]) => size < 16)).toEqual([]);
    expect(await readFile("www/styles/base.css", "utf8")).toMatch(
      /-webkit-text-size-adjust: ?100%/,
    );
  });

  test("a menu closes at a tap outside, where the browser does not close it", async ({ page }) => {
    await page.goto(PAGE);
    await page.tap("#more");
    // The browser itself ignores an event that a script makes.
    await page.dispatchEvent("#help", "pointerdown");
    await expect(page.locator("#more-menu")).toBeVisible();
    await page.dispatchEvent("#sentence", "pointerdown", { clientX: 20, clientY: 500 });
    await expect(page.locator("#more-menu")).toBeHidden();
    await page.tap("#more");
    await page.tap("#more");
    await expect(page.locator("#more-menu")).toBeHidden();
  });
});
