import puppeteer from "puppeteer-core";
import { expect, PAGE, test } from "./lab.js";

// Playwright drives only its own patched Firefox; Puppeteer drives the one that is installed.
test("both puzzles run in Firefox", async () => {
  test.skip(!process.env.FIREFOX, "Firefox is not installed");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.setViewport({ width: 1280, height: 720 });
    const text = (id) => page.evaluate((id) => document.getElementById(id)?.textContent ?? "", id);
    const pixelsOf = (colour) =>
      page.$eval(
        "#stage",
        (canvas, colour) => {
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          return new Uint32Array(data.buffer).filter((pixel) => pixel === colour).length;
        },
        colour,
      );
    const [gold, firstRound] = [0xff3ab1e9, 0xffd988b0];

    await page.goto(`${PAGE}#jumps?board=~1M7Ay1TG2MgYA&lang=en&theme=light`);
    await expect.poll(() => pixelsOf(gold)).toBeGreaterThan(1000);
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => text("sentence")).toContain("Jump left: 0 → −2, −1.");
    await page.keyboard.press("End");
    await expect.poll(() => text("final-board")).toBe("-4 -1 1 3 5");
    await page.click("#puzzle-trick");
    await expect.poll(() => text("total")).toBe("of 7");
    await page.click("#last");
    await expect.poll(() => pixelsOf(firstRound)).toBeGreaterThan(10_000);
    expect(await text("notice")).toBe("");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
