// Whole frames a second, with the processor slowed as on a school laptop.

import { probe as install } from "./probe.js";
import { atLeast, openPage, percentile, SLOWDOWN } from "./rows.js";

/** @import { Browser, Page } from "@playwright/test" */

const TARGET = 50;
const SECONDS = 6;
const RUNS = 3;

const PLAYS = {
  "the largest input at 10×": "#jumps?preset=largest&speed=10",
  "the largest input at 30,000×": "#jumps?preset=largest&speed=30000",
  "the largest input at 10×, every panel open":
    "#jumps?preset=largest&speed=10&show=invariant,code,steps",
  "N = 6 at 2×": "#trick?speed=2",
  "N = 20 at 2×": "#trick?n=20&speed=2",
  "N = 100 at 1×": "#trick?n=100",
  "N = 100 at 10×": "#trick?n=100&speed=10",
  "N = 100 at 10×, every panel open": "#trick?n=100&speed=10&show=invariant,code,steps",
};

/**
 * Counts the pictures that reach the screen. With a way, the pointer follows it, one move to a frame.
 * @param {Page} page
 * @param {{ x: number, y: number }[]} [way] on the page
 */
function framesPerSecond(page, way = []) {
  return page.evaluate(
    async ({ seconds, way }) => {
      const [start, before] = [performance.now(), probe.painted.length];
      const elapsed = () => (performance.now() - start) / 1000;
      for (let frame = 0; elapsed() < seconds; frame++) {
        const at = way[frame];
        if (way.length > 0 && !at) break;
        const move =
          at && new PointerEvent("pointermove", { pointerId: 1, clientX: at.x, clientY: at.y });
        if (move) document.getElementById("stage")?.dispatchEvent(move);
        await nextFrame();
      }
      return (probe.painted.length - before) / elapsed();
    },
    { seconds: SECONDS, way },
  );
}

/**
 * Drags over the stage, and fails unless that did what it should.
 * @param {Page} page
 * @param {(frame: number) => [number, number]} place as shares of the stage
 * @param {() => boolean} hasWorked runs in the page
 */
async function dragging(page, place, hasWorked) {
  const box = await page.locator("#stage").boundingBox();
  if (!box) throw new Error("no stage");
  const way = Array.from({ length: 60 * SECONDS }, (_, frame) => {
    const [x, y] = place(frame);
    return { x: box.x + x * box.width, y: box.y + y * box.height };
  });
  await page.mouse.move(way[0]?.x ?? 0, way[0]?.y ?? 0);
  await page.mouse.down();
  const rate = await framesPerSecond(page, way.slice(1));
  await page.waitForFunction(hasWorked);
  return rate;
}

/** From the stack on square 0, to and fro over three squares on each side. @param {Page} page */
const draggingCoin = (page) =>
  dragging(
    page,
    (frame) => [0.46 + 0.25 * Math.sin(frame / 20), frame === 0 ? 0.66 : 0.4],
    () => document.getElementById("stage")?.dataset.cursor === "grabbing",
  );

/** A spiral, which makes a new hole about every second frame and cuts nothing off. @param {Page} page */
async function paintingHoles(page) {
  await page.click("#input");
  await page.click("#edit-grid");
  return dragging(
    page,
    (frame) => {
      const radius = Math.sqrt(0.17 - 0.00046 * frame);
      return [0.5 + radius * Math.cos(radius * 63), 0.5 + radius * Math.sin(radius * 63)];
    },
    () => location.hash.includes("holes="),
  );
}

/** @param {Page} page */
async function playing(page) {
  await page.keyboard.press("Space");
  return framesPerSecond(page);
}

/** @param {Browser} browser */
export async function* frameRows(browser) {
  const cases = [
    ...Object.entries(PLAYS).map(([name, link]) => ({
      name: `playing ${name}`,
      link,
      use: playing,
    })),
    { name: "dragging a coin", link: "#jumps", use: draggingCoin },
    { name: "painting holes on 30×30", link: "#trick?n=30", use: paintingHoles },
  ].map((each) => ({ ...each, rates: /** @type {number[]} */ ([]) }));
  // The cases take turns, so that a slow minute of the machine spoils no more than one run of each.
  for (let run = 0; run < RUNS; run++) {
    for (const { link, use, rates } of cases) {
      const page = await openPage(browser, link, install, SLOWDOWN);
      rates.push(await use(page));
      await page.close();
    }
  }
  for (const { name, rates } of cases) {
    const [least, most] = [0, 1].map((share) => percentile(rates, share).toFixed(0));
    const measure = `slowed: ${name} (${least} to ${most})`;
    yield atLeast(measure, percentile(rates, 0.5), TARGET, "frames a second");
  }
}
