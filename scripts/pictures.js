// Remakes the README's pictures from the built page: a screenshot, and a GIF by its own export.

import { chromium } from "@playwright/test";
import { LAUNCH, PAGE } from "./chromium.js";

const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });

await page.goto(`${PAGE}#jumps?board=0:100&move=99&show=map,code&code=method`);
await page.waitForSelector("#method [aria-current]");
await page.waitForSelector("#stage:not([data-moving])");
await page.screenshot({ path: "docs/images/jumps.png" });

await page.goto(`${PAGE}#trick?n=4`);
await page.waitForSelector("main[data-shape=square]");
await page.click("#share");
const download = page.waitForEvent("download", { timeout: 120_000 });
await page.click("#export-gif");
await (await download).saveAs("docs/images/trick.gif");
await browser.close();
