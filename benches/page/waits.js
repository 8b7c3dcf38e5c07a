// How long a teacher waits for an export, a printout or a long lesson.

import { stat } from "node:fs/promises";
import { isWanted, maximumRow, medianOfFreshPages, openPage, repeats } from "./rows.js";

/** @import { Browser, Page } from "@playwright/test" */

const LONGEST_WAIT_MS = 300_000;

const PICTURES = {
  "the opening trick": "#trick",
  "N = 100": "#trick?n=100",
  "the opening Jumps board": "#jumps",
  "the largest contest input": "#jumps?preset=largest",
};

const EXPORTS = [
  { format: "PNG", button: "#export-png", limit: 1000 },
  { format: "SVG", button: "#export-svg", limit: 1000 },
  { format: "GIF", button: "#export-gif", limit: 5000, megabytes: 1.5 },
  { format: "This page", button: "#download-page", limit: 1000 },
];

/**
 * A lesson that takes turns between the puzzles, in which no two scenes are alike.
 * @param {number} scenes
 */
const lessonOf = (scenes) =>
  Array.from({ length: scenes }, (_, index) => {
    const link =
      index % 2 === 0
        ? `#trick?n=${2 + ((index * 19) % 99)}&round=1`
        : `#jumps?board=0:${index ** 3 + 1},3:3&move=1`;
    return `${link}\nWhat comes next?\n= Answer ${index}.\n`;
  }).join("\n");

/**
 * @param {Page} page
 * @param {string} text
 */
const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);

/**
 * The median time of `work` on fresh pages, and what it returned last.
 * @template T
 * @param {Browser} browser
 * @param {string} fragment
 * @param {(page: Page) => Promise<void>} prepare is not timed
 * @param {(page: Page) => Promise<T>} work
 */
async function time(browser, fragment, prepare, work) {
  /** @type {T | undefined} */
  let result;
  const open = () => openPage(browser, fragment);
  const ms = await medianOfFreshPages(repeats(1, 5), open, async (page) => {
    page.setDefaultTimeout(LONGEST_WAIT_MS);
    await prepare(page);
    const start = performance.now();
    result = await work(page);
    return performance.now() - start;
  });
  return { ms, result: /** @type {T} */ (result) };
}

/** @param {Browser} browser */
async function* exportRows(browser) {
  for (const { format, button, limit, megabytes } of EXPORTS) {
    for (const [picture, fragment] of Object.entries(PICTURES)) {
      const name = `export: ${format}, ${picture}`;
      if (!isWanted(name)) continue;
      /** @param {Page} page */
      const save = async (page) => {
        const [download] = await Promise.all([
          page.waitForEvent("download"),
          page.dispatchEvent(button, "click"),
        ]);
        return (await stat(await download.path())).size / 1e6;
      };
      const { ms, result } = await time(browser, fragment, (page) => page.click("#share"), save);
      yield maximumRow(`${name} (${result.toFixed(2)} MB)`, ms, limit, "ms");
      if (megabytes) yield maximumRow(`${name}, its size`, result, megabytes, "MB");
    }
  }
}

/**
 * From the browser's Print to the finished PDF.
 * @param {Browser} browser
 * @param {number} scenes
 */
async function printLesson(browser, scenes) {
  /** @param {Page} page */
  const chooseWorksheet = async (page) => {
    await paste(page, lessonOf(scenes));
    await page.evaluate(() => Object.assign(window, { print() {} }).name);
    await page.click("#teach");
    await page.click("#print-worksheet");
  };
  const { ms } = await time(browser, "", chooseWorksheet, async (page) => {
    await page.pdf();
    const printed = await page.locator("#paper .answers li").count();
    if (printed !== scenes) throw new Error(`${printed} of ${scenes} scenes were printed`);
  });
  return ms;
}

/**
 * From pasting a lesson into the editor to the picture on its last card.
 * @param {Browser} browser
 * @param {number} scenes
 */
async function openCards(browser, scenes) {
  /** @param {Page} page */
  const openEditor = async (page) => {
    await page.click("#teach");
    await page.click("#open-mine");
  };
  const { ms } = await time(browser, "", openEditor, async (page) => {
    await paste(page, lessonOf(scenes));
    await page.waitForFunction((last) => document.querySelector(last), `#card-${scenes} canvas`);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  });
  return ms;
}

/** @param {Browser} browser */
export async function* waitRows(browser) {
  yield* exportRows(browser);
  for (const scenes of [6, 200]) {
    const printing = `lesson: printing ${scenes} scenes`;
    if (isWanted(printing))
      yield maximumRow(printing, await printLesson(browser, scenes), 5000, "ms");
    const opening = `lesson: opening ${scenes} cards`;
    if (isWanted(opening)) yield maximumRow(opening, await openCards(browser, scenes), 1000, "ms");
  }
}
