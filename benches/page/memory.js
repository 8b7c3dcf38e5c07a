// Checks that a paused page uses no processor time, and that long use does not grow its memory.

import { isWanted, maximumRow, openPage, repeats } from "./rows.js";

/** @import { Browser, Page } from "@playwright/test" */

const BOARD_CHANGES = repeats(104, 1000);
const IDLE_MS = 5000;

/** Keeps the wasm memory where the benchmark can measure it. */
function exposeWasmMemory() {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    /**
     * @param {BufferSource} bytes
     * @param {WebAssembly.Imports} imports
     */
    async instantiate(bytes, imports) {
      const result = await instantiate(bytes, imports);
      Object.assign(window, { wasmMemory: result.instance.exports.memory });
      return result;
    },
  });
}

/** @param {Page} page */
async function metricsOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  /** @param {string} name */
  const metric = async (name) =>
    (await session.send("Performance.getMetrics")).metrics.find((found) => found.name === name)
      ?.value ?? Number.NaN;
  /** The script's heap after a collection, plus wasm memory, in MB. */
  const megabytes = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
    return ((await metric("JSHeapUsedSize")) + wasm) / 1e6;
  };
  return { metric, megabytes };
}

/**
 * @param {Page} page
 * @param {number} changes
 */
function changeBoards(page, changes) {
  return page.evaluate(async (changes) => {
    const presets = [
      "example",
      "pair",
      "ten",
      "tower",
      "fibonacci",
      "ripple",
      "long-ripple",
      "largest",
    ];
    for (let change = 0; change < changes; change++) {
      location.hash = `#jumps?preset=${presets[change % presets.length]}&show=steps`;
      // Browsers throttle a page that adds to the history faster than this.
      await new Promise((resolve) => setTimeout(resolve, 60));
    }
  }, changes);
}

/**
 * Plays, and starts again at each end.
 * @param {Page} page
 * @param {number} minutes
 */
async function play(page, minutes) {
  await page.evaluate(async (minutes) => {
    const button = () => /** @type {HTMLElement} */ (document.getElementById("play"));
    for (const end = Date.now() + 60_000 * minutes; Date.now() < end; ) {
      if (button().title.startsWith("Play")) button().click();
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    if (button().title.startsWith("Pause")) button().click();
  }, minutes);
}

/**
 * @param {Browser} browser
 * @param {number} minutes how long to play
 */
export async function* memoryRows(browser, minutes) {
  const playing = `memory growth over ${minutes} min of play`;
  const changing = `memory growth over ${BOARD_CHANGES} board changes`;
  const pausing = `script time in ${IDLE_MS / 1000} s paused`;
  if (![playing, changing, pausing].some((name) => isWanted(name))) return;
  const page = await openPage(
    browser,
    "#jumps?preset=largest&speed=30000&show=steps&lang=en",
    exposeWasmMemory,
  );
  const { metric, megabytes } = await metricsOf(page);
  /**
   * @param {string} name
   * @param {() => Promise<void>} use
   */
  const growth = async (name, use) => {
    const before = await megabytes();
    await use();
    return maximumRow(
      `${name} (from ${before.toFixed(1)} MB)`,
      (await megabytes()) - before,
      1,
      "MB",
    );
  };
  await play(page, repeats(0.1, 0.5));
  if (isWanted(playing)) yield await growth(playing, () => play(page, minutes));
  if (isWanted(changing)) {
    await changeBoards(page, 80);
    yield await growth(changing, () => changeBoards(page, BOARD_CHANGES));
  }
  if (isWanted(pausing)) {
    await page.waitForTimeout(2000);
    const before = await metric("ScriptDuration");
    await page.waitForTimeout(IDLE_MS);
    yield maximumRow(pausing, 1000 * ((await metric("ScriptDuration")) - before), 1, "ms");
  }
  await page.close();
}
