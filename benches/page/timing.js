// How long the page takes to start, to take an input, to seek and to draw a map.

import { installProbe } from "./probe.js";
import {
  boardText,
  isWanted,
  LARGEST_INPUT,
  maximumRow,
  medianOfFreshPages,
  openPage,
  percentile,
  repeats,
  SLOWDOWN,
} from "./rows.js";

/** @import { Browser, Page } from "@playwright/test" */

const RUNS = repeats(3, 11);
const SEEKS = repeats(101, 300);

/**
 * The time from pasting a board to its picture.
 * @param {Page} page
 * @param {string} text
 */
function paste(page, text) {
  return page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const start = performance.now();
    const before = probe.painted.length;
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    while (!location.hash.includes("board=") || probe.painted.length === before)
      await new Promise((resolve) => setTimeout(resolve));
    return (probe.painted.at(-1) ?? Number.NaN) - start;
  }, text);
}

/**
 * The time from pressing Map to its picture, once `text` is on stage.
 * @param {Page} page
 * @param {string} text
 */
async function openMap(page, text) {
  await paste(page, text);
  await page.waitForTimeout(500);
  return page.evaluate(async () => {
    const start = performance.now();
    const before = probe.painted.length;
    document.getElementById("reveal-map")?.click();
    while (probe.painted.length === before) await new Promise((resolve) => setTimeout(resolve));
    if (!location.hash.includes("show=map")) throw new Error("the map did not open");
    return (probe.painted.at(-1) ?? Number.NaN) - start;
  });
}

/**
 * The longest that a timer has to wait while a board is pasted, drawn and stored.
 * @param {Page} page
 * @param {string} text
 */
function longestHold(page, text) {
  return page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    setTimeout(() => dispatchEvent(new ClipboardEvent("paste", { clipboardData })), 50);
    let longest = 0;
    // Watching goes on for a hundred turns after the board has opened, to include storing it.
    for (let turns = 0; turns < 100; turns += Number(location.hash.includes("board="))) {
      const start = performance.now();
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - start);
    }
    return longest;
  }, text);
}

/**
 * The time to handle a move of the scrubber, plus the whole frame that draws it.
 * @param {Page} page
 */
function seekTimes(page) {
  return page.evaluate(async (seeks) => {
    const { frameTimes } = probe;
    const scrubber = /** @type {HTMLInputElement} */ (document.getElementById("scrubber"));
    const times = [];
    for (let seek = 0; seek < seeks; seek++) {
      // Wait for the browser to finish painting the last seek, so that this one has the processor.
      await new Promise((resolve) => setTimeout(resolve, 60));
      // Every other seek starts from an end, because a long seek costs more than a short one.
      const fraction = seek % 2 === 0 ? (seek / 2) % 2 : (seek * 0.618_034) % 1;
      scrubber.value = String(Math.round(fraction * Number(scrubber.max)));
      frameTimes.length = 0;
      const start = performance.now();
      scrubber.dispatchEvent(new Event("input"));
      // The handler's microtasks count too.
      await null;
      const handled = performance.now() - start;
      while (frameTimes.length === 0) await new Promise((resolve) => setTimeout(resolve, 4));
      times.push(handled + (frameTimes[0] ?? 0));
    }
    return times;
  }, SEEKS);
}

/** @param {Browser} browser */
export async function* timingRows(browser) {
  /**
   * @param {string} name
   * @param {number} limit
   * @param {(page: Page) => Promise<number>} measure
   * @param {number} [slowdown]
   */
  async function* medianRow(name, limit, measure, slowdown) {
    if (!isWanted(name)) return;
    const open = () => openPage(browser, "", installProbe, slowdown);
    yield maximumRow(name, await medianOfFreshPages(RUNS, open, measure), limit, "ms");
  }

  /** @param {Page} page */
  const firstPicture = (page) => page.evaluate(() => probe.painted[0] ?? Number.NaN);
  yield* medianRow("first picture", 300, firstPicture);
  yield* medianRow("slowed: first picture", 500, firstPicture, SLOWDOWN);
  yield* medianRow("largest contest input, from paste to picture", 100, (page) =>
    paste(page, LARGEST_INPUT),
  );

  for (const [strategy, panel] of [
    ["by-hand", "invariant"],
    ["shortest", "invariant"],
    ["by-hand", "steps"],
    ["shortest", "steps"],
  ]) {
    const name = `the 99th percentile of seeks, ${strategy}, show=${panel}`;
    if (!isWanted(name)) continue;
    const fragment = `#jumps?preset=largest&strategy=${strategy}&show=${panel}`;
    const page = await openPage(browser, fragment, installProbe);
    const times = await seekTimes(page);
    const median = percentile(times, 0.5).toFixed(1);
    const slowest = percentile(times, 1).toFixed(1);
    const spread = `(median ${median}, slowest ${slowest})`;
    yield maximumRow(`${name} ${spread}`, percentile(times, 0.99), 12, "ms");
    await page.close();
  }

  const wide = boardText(1_000_000, (square) => (square * 7919) % 100_000_000);
  yield* medianRow("the longest hold on the page while 10^6 squares open", 400, (page) =>
    longestHold(page, wide),
  );
  for (const [name, text] of Object.entries({
    "the largest contest input": LARGEST_INPUT,
    "10^6 squares": wide,
  })) {
    yield* medianRow(`the map of ${name}, from press to picture`, 300, (page) =>
      openMap(page, text),
    );
  }
}
