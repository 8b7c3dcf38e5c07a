// Measures the built page in Chromium. docs/performance.md gives the method.
// usage: node benches/page.js NATIVE_SOLVE_MS
// BENCH_FILTER chooses rows, BENCH_FULL=1 measures more, and PLAY_MINUTES sets the memory run.

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { LAUNCH, PAGE } from "../scripts/chromium.js";
import { frameRows } from "./page/frames.js";
import { memoryRows } from "./page/memory.js";
import { packageRows } from "./page/package.js";
import { isWanted, maximumRow, repeats } from "./page/rows.js";
import { solveInWasm } from "./page/solve.js";
import { timingRows } from "./page/timing.js";
import { waitRows } from "./page/waits.js";

const nativeMs = Number(process.argv[2]);
if (!(nativeMs > 0)) throw new Error("usage: node benches/page.js NATIVE_SOLVE_MS");

const browser = await chromium.launch(LAUNCH);
console.log(`Chromium ${browser.version()}, headless, 1280×720\n`);
console.log("| measure | result | target | |\n| --- | --- | --- | --- |");
const size = "dist/index.html, gzipped";
if (isWanted(size)) {
  const gzipped = gzipSync(await readFile(new URL(PAGE)));
  console.log(maximumRow(size, gzipped.length / 1000, 450, "kB"));
}
const solving = "largest contest input in wasm, against native";
if (isWanted(solving)) {
  const wasmMs = await solveInWasm(browser);
  const compared = `${wasmMs.toFixed(2)} ms against ${nativeMs.toFixed(2)} ms`;
  console.log(maximumRow(`${solving} (${compared})`, wasmMs / nativeMs, 2.5, "×"));
}
for (const row of packageRows()) console.log(row);
for await (const row of waitRows(browser)) console.log(row);
for await (const row of timingRows(browser)) console.log(row);
for await (const row of frameRows(browser)) console.log(row);
const minutes = Number(process.env.PLAY_MINUTES ?? repeats(0.1, 1));
for await (const row of memoryRows(browser, minutes)) console.log(row);
await browser.close();
