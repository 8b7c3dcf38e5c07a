// Whole frames a second, with the processor slowed as on a school laptop.

import { installProbe } from "./probe.js";
import { isWanted, minimumRow, openPage, percentile, repeats, SLOWDOWN } from "./rows.js";

/** @import { Browser, Page } from "@playwright/test" */

const TARGET = 50;
const SECONDS = repeats(2, 6);
const RUNS = repeats(1, 3);
/** These range from grids with icons and beads, through those with rings, to those with only dots. */
const SIZES = [6, 8, 9, 14, 16, 20, 24, 25, 40, 60, 100];
/** The usual benchmark leaves out the other sizes. */
const USUAL_SIZES = [6, 24, 100];

const PLAYBACK_LINKS = {
  "the largest input at 10×": "#jumps?preset=largest&speed=10",
  "the largest input at 30,000×": "#jumps?preset=largest&speed=30000",
  "the largest input at 10×, with Method": "#jumps?preset=largest&speed=10&show=code",
  "the largest input at 10×, with the map": "#jumps?preset=largest&speed=10&show=map",
  "the largest input at 10×, with the map zoomed in":
    "#jumps?preset=largest&speed=10&show=map&view=0,13.3",
  "a tower of 1,000 at 2×, with the map": "#jumps?board=0:1000&speed=2&show=map",
  "N = 100 at 1×": "#trick?n=100",
  "N = 100 at 10×": "#trick?n=100&speed=10",
  "N = 100 at 10×, with Method": "#trick?n=100&speed=10&show=code",
};

/**
 * Counts the pictures that reach the screen. The pointer follows `path`, by one point in each frame.
 * @param {Page} page
 * @param {{ x: number, y: number }[]} [path] on the page
 */
function framesPerSecond(page, path = []) {
  return page.evaluate(
    async ({ seconds, path }) => {
      const start = performance.now();
      const before = probe.painted.length;
      const elapsed = () => (performance.now() - start) / 1000;
      for (let frame = 0; elapsed() < seconds; frame++) {
        const at = path[frame];
        if (path.length > 0 && !at) break;
        const move =
          at && new PointerEvent("pointermove", { pointerId: 1, clientX: at.x, clientY: at.y });
        if (move) document.getElementById("stage")?.dispatchEvent(move);
        await nextFrame();
      }
      return (probe.painted.length - before) / elapsed();
    },
    { seconds: SECONDS, path },
  );
}

/**
 * Drags over the stage, and fails unless that did what it should.
 * @param {Page} page
 * @param {(frame: number) => [number, number]} positionAt as fractions of the stage
 * @param {() => boolean} hasWorked runs in the page
 */
async function measureDrag(page, positionAt, hasWorked) {
  const box = await page.locator("#stage").boundingBox();
  if (!box) throw new Error("no stage");
  const path = Array.from({ length: 60 * SECONDS }, (_, frame) => {
    const [x, y] = positionAt(frame);
    return { x: box.x + x * box.width, y: box.y + y * box.height };
  });
  await page.mouse.move(path[0]?.x ?? 0, path[0]?.y ?? 0);
  await page.mouse.down();
  const rate = await framesPerSecond(page, path.slice(1));
  await page.waitForFunction(hasWorked);
  return rate;
}

/**
 * Drags from the stack on square 0, back and forth over three squares on each side.
 * @param {Page} page
 */
const dragCoin = (page) =>
  measureDrag(
    page,
    (frame) => [0.46 + 0.25 * Math.sin(frame / 20), frame === 0 ? 0.66 : 0.4],
    () => document.getElementById("stage")?.dataset.cursor === "grabbing",
  );

/**
 * Drags in a spiral, which makes a new hole about every second frame and cuts nothing off.
 * @param {Page} page
 */
async function paintHoles(page) {
  await page.click("#input");
  await page.click("#edit-grid");
  return measureDrag(
    page,
    (frame) => {
      const radius = Math.sqrt(0.17 - 0.00046 * frame);
      return [0.5 + radius * Math.cos(radius * 63), 0.5 + radius * Math.sin(radius * 63)];
    },
    () => location.hash.includes("holes="),
  );
}

/** @param {Page} page */
async function play(page) {
  await page.keyboard.press("Space");
  return framesPerSecond(page);
}

/** @param {Browser} browser */
export async function* frameRows(browser) {
  const sizes = SIZES.flatMap((n) => {
    const [name, link] = [`playing N = ${n} at 2×`, `#trick?n=${n}&speed=2`];
    return [
      { name, link, run: play, isExtra: !USUAL_SIZES.includes(n) },
      { name: `${name}, with the map`, link: `${link}&show=map`, run: play, isExtra: n !== 24 },
    ];
  });
  /** @type {{ name: string, link: string, run: typeof play, isExtra?: boolean }[]} */
  const all = [
    ...Object.entries(PLAYBACK_LINKS).map(([name, link]) => ({
      name: `playing ${name}`,
      link,
      run: play,
    })),
    ...sizes,
    { name: "dragging a coin", link: "#jumps", run: dragCoin },
    { name: "painting holes on 30×30", link: "#trick?n=30", run: paintHoles },
  ];
  const cases = all
    .map((each) => ({ ...each, name: `frames, slowed: ${each.name}` }))
    .filter(({ name, isExtra }) => isWanted(name, isExtra))
    .map((each) => ({ ...each, rates: /** @type {number[]} */ ([]) }));
  // The cases take turns, so that a slow minute of the machine spoils no more than one run of each.
  for (let round = 0; round < RUNS; round++) {
    for (const { link, run, rates } of cases) {
      const page = await openPage(browser, link, installProbe, SLOWDOWN);
      rates.push(await run(page));
      await page.close();
    }
  }
  for (const { name, rates } of cases) {
    const slowest = Math.min(...rates).toFixed(0);
    const fastest = Math.max(...rates).toFixed(0);
    const measure = `${name} (${slowest} to ${fastest})`;
    yield minimumRow(measure, percentile(rates, 0.5), TARGET, "frames a second");
  }
}
