// The page's wasm alone, reading and solving the largest contest input.

import { readFile } from "node:fs/promises";
import { LARGEST_INPUT, percentile } from "./rows.js";

/**
 * @param {import("@playwright/test").Browser} browser
 * @returns {Promise<number>} milliseconds
 */
export async function solveInWasm(browser) {
  const glue = await readFile("www/wasm/invariant_lab.js", "base64");
  const wasm = await readFile("www/wasm/invariant_lab_bg.wasm", "base64");
  const page = await browser.newPage();
  const times = await page.evaluate(
    async ({ glue, wasm, input }) => {
      /** @type {typeof import("../../www/wasm/invariant_lab.js")} */
      const core = await import(`data:text/javascript;base64,${glue}`);
      await core.default({ module_or_path: `data:application/wasm;base64,${wasm}` });
      /** @type {import("../../www/wasm/invariant_lab.js").JumpsSetup} */
      const setup = {
        activity: "check",
        preset: "example",
        strategy: "shortest",
        game: "",
        goal: undefined,
        reach: undefined,
        answer: undefined,
      };
      const bytes = new TextEncoder().encode(input);
      // The page's clock ticks in tenths of a millisecond, so solves are timed by the batch.
      const batch = 50;
      return Array.from({ length: 41 }, () => {
        const start = performance.now();
        for (let run = 0; run < batch; run++) new core.JumpsModel(setup, bytes).free();
        return (performance.now() - start) / batch;
      });
    },
    { glue, wasm, input: LARGEST_INPUT },
  );
  await page.close();
  return percentile(times, 0.5);
}
