// Measures the built page in Chromium. docs/performance.md gives the method.
// usage: node benches/page.js NATIVE_SOLVE_MS    (PLAY_MINUTES=10 sets the length of the memory run)

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { LAUNCH, PAGE } from "../scripts/chromium.js";
import { frameRows } from "./page/frames.js";
import { memoryRows } from "./page/memory.js";
import { maximumRow } from "./page/rows.js";
import { solveInWasm } from "./page/solve.js";
import { timingRows } from "./page/timing.js";

const nativeMs = Number(process.argv[2]);
if (!(nativeMs > 0)) throw new Error("usage: node benches/page.js NATIVE_SOLVE_MS");

const browser = await chromium.launch(LAUNCH);
console.log(`Chromium ${browser.version()}, headless, 1280×720\n`);
console.log("| measure | result | target | |\n| --- | --- | --- | --- |");
const gzipped = gzipSync(await readFile(new URL(PAGE)));
console.log(maximumRow("dist/index.html, gzipped", gzipped.length / 1000, 450, "kB"));
const wasmMs = await solveInWasm(browser);
const compared = `${wasmMs.toFixed(2)} ms against ${nativeMs.toFixed(2)} ms`;
console.log(
  maximumRow(
    `largest contest input in wasm, against native (${compared})`,
    wasmMs / nativeMs,
    2.5,
    "×",
  ),
);
for await (const row of timingRows(browser)) console.log(row);
for await (const row of frameRows(browser)) console.log(row);
for await (const row of memoryRows(browser, Number(process.env.PLAY_MINUTES ?? 1)))
  console.log(row);
await browser.close();
