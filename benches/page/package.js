// The npm package in Node.js: its import, and a first picture.

import { execFileSync } from "node:child_process";
import { isWanted, LARGEST_INPUT, maximumRow, percentile, repeats } from "./rows.js";

const IMPORT = `const lab = await import("${new URL("../../pkg/index.js", import.meta.url)}");`;

/** Each is timed in a new process, after the import. `input` is the largest contest input. */
const PICTURES = {
  "the sample board": `new lab.JumpsTimeline("0:5,3:3").svg(4)`,
  "the largest contest input": "new lab.JumpsTimeline(input).svg(10 ** 11)",
  "N = 6": "new lab.TrickTimeline(6, lab.planTrick(6).text).svg(3)",
  "N = 100": "new lab.TrickTimeline(100, lab.planTrick(100).text).svg(50)",
};

/**
 * @param {string} before is not timed
 * @param {string} code
 */
function medianMs(before, code) {
  const script = `
    import { readFileSync } from "node:fs";
    const input = readFileSync(0, "utf8");
    ${before}
    const start = performance.now();
    ${code};
    process.stdout.write(String(performance.now() - start));`;
  const run = () =>
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { input: LARGEST_INPUT });
  return percentile(
    Array.from({ length: repeats(3, 11) }, () => Number(run())),
    0.5,
  );
}

export function* packageRows() {
  if (isWanted("npm: import")) yield maximumRow("npm: import", medianMs("", IMPORT), 100, "ms");
  for (const [picture, code] of Object.entries(PICTURES)) {
    const name = `npm: a timeline and its first svg(), ${picture}`;
    if (isWanted(name)) yield maximumRow(name, medianMs(IMPORT, code), 100, "ms");
  }
}
