// How long the page takes to start, to take an input, to seek and to draw a frame.

import { boardText, LARGEST_INPUT, openPage, percentile, under } from "./rows.js";

/** @import { Browser, Page } from "@playwright/test" */

/** @typedef {Window & { painted: number[], frameTimes: number[] }} Probed */

const RUNS = 11;
const SEEKS = 300;
const PLAY_MS = 8000;

/** Notes when each picture is finished, and the script time of each animation frame. */
function probe() {
  const probed = Object.assign(window, {
    painted: /** @type {number[]} */ ([]),
    frameTimes: /** @type {number[]} */ ([]),
  });
  const { setTransform } = CanvasRenderingContext2D.prototype;
  /** @this {CanvasRenderingContext2D} @param {unknown[]} values */
  CanvasRenderingContext2D.prototype.setTransform = function (...values) {
    // Painting starts with this call, and is over by the time that a microtask runs.
    queueMicrotask(() => probed.painted.push(performance.now()));
    Reflect.apply(setTransform, this, values);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      probed.frameTimes.push(performance.now() - start);
    });
}

/** @param {Browser} browser @param {(page: Page) => Promise<number>} measure */
async function medianOfFreshPages(browser, measure) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await openPage(browser, "", probe);
    times.push(await measure(page));
    await page.close();
  }
  return percentile(times, 0.5);
}

/**
 * Pastes a board, and waits for its picture.
 * @param {Page} page
 * @param {string} text
 * @returns {Promise<{ total: number, longestHold: number }>}
 */
async function paste(page, text) {
  await page.waitForTimeout(300);
  return page.evaluate(async (text) => {
    const { painted } = /** @type {Probed} */ (/** @type {unknown} */ (window));
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const preset = () => /** @type {HTMLSelectElement} */ (document.getElementById("preset")).value;
    const start = performance.now();
    let [longestHold, turn, total] = [0, start, 0];
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    while (!location.hash.includes("board=")) {
      await new Promise((resolve) => setTimeout(resolve));
      longestHold = Math.max(longestHold, performance.now() - turn);
      turn = performance.now();
      if (total === 0 && preset() === "") total = (painted.at(-1) ?? 0) - start;
    }
    return { total, longestHold };
  }, text);
}

/** The time to handle a move of the scrubber, plus the frame that draws it. @param {Page} page */
function seekTimes(page) {
  return page.evaluate(async (seeks) => {
    const { frameTimes } = /** @type {Probed} */ (/** @type {unknown} */ (window));
    const scrubber = /** @type {HTMLInputElement} */ (document.getElementById("scrubber"));
    const times = [];
    for (let seek = 0; seek < seeks; seek++) {
      // The browser finishes painting the last seek, so that this one has the processor.
      await new Promise((resolve) => setTimeout(resolve, 60));
      // Every other seek starts from an end, as far is dearer than near.
      const share = seek % 2 === 0 ? (seek / 2) % 2 : (seek * 0.618_034) % 1;
      scrubber.value = String(Math.round(share * Number(scrubber.max)));
      frameTimes.length = 0;
      const start = performance.now();
      scrubber.dispatchEvent(new Event("input"));
      // The handler's microtasks count too.
      await null;
      const handled = performance.now() - start;
      while (frameTimes.length === 0) await new Promise((resolve) => setTimeout(resolve));
      times.push(handled + (frameTimes[0] ?? 0));
    }
    return times;
  }, SEEKS);
}

/** @param {Page} page */
async function playFrames(page) {
  await page.keyboard.press("Space");
  await page.waitForTimeout(PLAY_MS);
  return page.evaluate(() => /** @type {Probed} */ (/** @type {unknown} */ (window)).frameTimes);
}

/** @param {Browser} browser */
export async function* timingRows(browser) {
  const firstPicture = (/** @type {Page} */ page) =>
    page.evaluate(
      () => /** @type {Probed} */ (/** @type {unknown} */ (window)).painted[0] ?? Number.NaN,
    );
  yield under("first picture", await medianOfFreshPages(browser, firstPicture), 300, "ms");

  const pasted = await medianOfFreshPages(
    browser,
    async (page) => (await paste(page, LARGEST_INPUT)).total,
  );
  yield under("largest contest input, from paste to first picture", pasted, 100, "ms");

  for (const strategy of ["by-hand", "shortest"]) {
    const page = await openPage(
      browser,
      `#jumps?preset=largest&strategy=${strategy}&show=invariant,steps`,
      probe,
    );
    const times = await seekTimes(page);
    const [median, slowest] = [0.5, 1].map((share) => percentile(times, share).toFixed(1));
    yield under(
      `seek and draw, ${strategy}, 99th percentile (median ${median}, slowest ${slowest})`,
      percentile(times, 0.99),
      16,
      "ms",
    );
    await page.close();
  }

  const plays = {
    "largest input zoomed out, 30,000×": "#jumps?preset=largest&speed=30000&show=invariant,steps",
    "largest input zoomed out, 10×":
      "#jumps?preset=largest&speed=10&view=5000,11000&show=invariant,steps",
    "N = 100, 1×": "#trick?n=100&show=invariant,steps",
    "N = 100, 10×": "#trick?n=100&speed=10&show=invariant,steps",
  };
  for (const [name, fragment] of Object.entries(plays)) {
    const page = await openPage(browser, fragment, probe);
    yield under(
      `a frame's script, 95th percentile: ${name}`,
      percentile(await playFrames(page), 0.95),
      8,
      "ms",
    );
    await page.close();
  }

  const wide = boardText(1_000_000, (square) => (square * 7919) % 100_000_000);
  const hold = await medianOfFreshPages(
    browser,
    async (page) => (await paste(page, wide)).longestHold,
  );
  yield under("longest hold on the page while 10^6 squares open", hold, 200, "ms");
}
