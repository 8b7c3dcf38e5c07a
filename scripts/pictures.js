// Remakes the README's pictures from the built page: a screenshot, and a GIF by its own export.

import { chromium } from "@playwright/test";
import { LAUNCH, PAGE } from "./chromium.js";

const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });

await page.clock.install();
await page.goto(`${PAGE}#jumps?strategy=shortest&move=4&show=invariant,steps`);
await page.waitForSelector("#step-list");
await page.clock.pauseAt(Date.now() + 60_000);
await page.keyboard.press("ArrowRight");
await page.clock.runFor(400);
await page.screenshot({ path: "docs/images/jumps.png" });
await page.clock.resume();

await page.click("#puzzle-trick");
await page.waitForSelector("#size");
await page.keyboard.press("i");
await page.click("#export");
const download = page.waitForEvent("download", { timeout: 120_000 });
await page.click("#export-gif");
await (await download).saveAs("docs/images/trick.gif");
await browser.close();
