// What the page's benchmarks share: inputs, statistics and the rows of the table.

import { PAGE } from "../../scripts/chromium.js";

/** @import { Browser, Page } from "@playwright/test" */

/**
 * @param {number} squares
 * @param {(square: number) => number} count
 */
export const boardText = (squares, count) =>
  `${squares}\n${Array.from({ length: squares }, (_, square) => `${square} ${count(square)}\n`).join("")}`;

const FILTER = (process.env.BENCH_FILTER ?? "").toLowerCase();
const IS_FULL = Boolean(process.env.BENCH_FULL);

/**
 * Whether to measure a row. An extra one needs a filter that names it, or the full benchmark.
 * @param {string} name
 */
export const isWanted = (name, isExtra = false) =>
  FILTER ? name.toLowerCase().includes(FILTER) : IS_FULL || !isExtra;

/**
 * @param {number} usual
 * @param {number} full
 */
export const repeats = (usual, full) => (IS_FULL ? full : usual);

export const SLOWDOWN = 4;

/** A new context opens a new window. The page waits this long, so that it has the processor alone. */
const WINDOW_START_MS = 1000;

export const LARGEST_INPUT = boardText(10_000, () => 100_000_000);

/**
 * @param {number[]} values
 * @param {number} fraction 0.5 for the median
 */
export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.floor(fraction * (values.length - 1))] ?? Number.NaN;
}

/**
 * @param {string} measure
 * @param {number} value
 * @param {number} limit
 * @param {string} unit
 */
export function maximumRow(measure, value, limit, unit) {
  const result = value.toFixed(Math.abs(value) < 100 ? 1 : 0);
  return `| ${measure} | ${result} ${unit} | under ${limit} ${unit} | ${value < limit ? "met" : "**missed**"} |`;
}

/**
 * @param {string} measure
 * @param {number} value
 * @param {number} minimum
 * @param {string} unit
 */
export const minimumRow = (measure, value, minimum, unit) =>
  `| ${measure} | ${value.toFixed(1)} ${unit} | ${minimum} | ${value >= minimum ? "met" : "**missed**"} |`;

/**
 * Opens the page in a new browser context, and waits for its first picture.
 * @param {Browser} browser
 * @param {string} fragment
 * @param {() => void} [probe] runs in the page before its own script
 * @param {number} [slowdown] of the processor
 */
export async function openPage(browser, fragment, probe, slowdown = 1) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  if (probe) await page.addInitScript(probe);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.waitForTimeout(WINDOW_START_MS);
  await page.goto(PAGE + fragment);
  // Polling any sooner would slow the page's start.
  await page.waitForTimeout(300 * slowdown);
  await page.waitForSelector("#sentence strong");
  return page;
}

/**
 * @param {number} runs
 * @param {() => Promise<Page>} open
 * @param {(page: Page) => Promise<number>} measure
 */
export async function medianOfFreshPages(runs, open, measure) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const page = await open();
    times.push(await measure(page));
    await page.close();
  }
  return percentile(times, 0.5);
}
