// Remakes the README's pictures from the built page: a screenshot, and two of its own exports.

import { chromium } from "@playwright/test";
import { LAUNCH, PAGE } from "./chromium.js";

const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });

await page.goto(`${PAGE}#jumps?board=0:7,2:4,5:3&move=13&show=map,code&code=method`);
await page.waitForSelector("#method [aria-current]");
await page.waitForSelector("#stage:not([data-moving])");
await page.screenshot({ path: "docs/images/jumps.png" });

for (const [link, kind] of [
  ["#trick?round=7", "svg"],
  ["#trick?n=4", "gif"],
]) {
  await page.goto("about:blank");
  await page.goto(PAGE + link);
  await page.click("#share");
  const download = page.waitForEvent("download", { timeout: 120_000 });
  await page.click(`#export-${kind}`);
  await (await download).saveAs(`docs/images/trick.${kind}`);
}
await browser.close();
