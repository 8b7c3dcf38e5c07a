// Remakes the README's pictures from the built page: a screenshot, and a GIF by its own export.

import { chromium } from "@playwright/test";
import { LAUNCH, PAGE } from "./chromium.js";

const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });

await page.goto(`${PAGE}#jumps`);
await page.waitForSelector("#sentence");
// From the stack on square 0 to above square −1.
await page.mouse.move(590, 420);
await page.mouse.down();
await page.mouse.move(500, 270, { steps: 5 });
await page.getByText("Let go to jump left.").first().waitFor();
await page.screenshot({ path: "docs/images/jumps.png" });
await page.mouse.up();

await page.goto(`${PAGE}#trick?show=chessboard`);
await page.waitForSelector("main[data-shape=square]");
await page.click("#share");
const download = page.waitForEvent("download", { timeout: 120_000 });
await page.click("#export-gif");
await (await download).saveAs("docs/images/trick.gif");
await browser.close();
