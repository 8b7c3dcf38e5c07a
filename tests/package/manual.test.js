// The examples in docs/libraries.md, run against the installed npm package.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { readSvg } from "../picture.js";
import { installPackage, ROOT, run } from "./support.js";

const cwd = installPackage();
const manual = readFileSync(join(ROOT, "docs/libraries.md"), "utf8");

function blocks(language) {
  const found = [...manual.matchAll(/^```(\w+)\n(.*?)^```/gms)];
  const code = found.filter((block) => block[1] === language).map((block) => block[2]);
  assert.ok(code.length > 0, `the manual has no ${language} example`);
  return code;
}

// The comment after each `console.log` is what it must print.
const examples = blocks("js").map((code, index) => {
  const name = `example-${index + 1}`;
  for (const ending of ["mjs", "mts"]) writeFileSync(join(cwd, `${name}.${ending}`), code);
  const prints = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((line) => line[1]);
  return { name, prints };
});

test("the examples print what the manual says, in Node.js", () => {
  for (const { name, prints } of examples) {
    const env = { ...process.env, FORCE_COLOR: "0" };
    const output = run(process.execPath, [`${name}.mjs`], { cwd, env });
    assert.deepEqual(output.trimEnd().split("\n"), prints);
  }
});

async function openManualPage(context) {
  writeFileSync(join(cwd, "index.html"), blocks("html")[0]);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.route("**/*", (route) =>
    route.fulfill({ path: join(cwd, new URL(route.request().url()).pathname) }),
  );
  await page.goto("http://localhost/index.html");
  return page;
}

test("the manual's figure follows its slider", async (context) => {
  const page = await openManualPage(context);
  const shown = async () => readSvg(await page.innerHTML("#picture")).pictures(({ ring }) => ring);
  assert.deepEqual(await shown(), [1]);
  assert.equal(await page.textContent("output"), "Round 0. Pictures left: 36.");
  await page.fill("input", "1");
  assert.equal((await shown()).length, 14);
  assert.equal(await page.textContent("output"), "Round 1. Pictures left: 26.");
  await page.press("input", "End");
  assert.equal(await page.textContent("output"), "Round 7. Pictures left: 1.");
});

test("the examples print the same in a plain page", async (context) => {
  const page = await openManualPage(context);
  for (const { name, prints } of examples) {
    const printed = await page.evaluate(async (path) => {
      const lines = [];
      console.log = (...values) => lines.push(values.join(" "));
      await import(path);
      return lines;
    }, `./${name}.mjs`);
    assert.deepEqual(printed, prints);
  }
});

test("strict TypeScript accepts the examples and rejects misuse", () => {
  const misuse = [
    "lab.solveBoard(5)",
    "lab.solveBoard('0:5').squares[0]?.length",
    "lab.planTrick(3, { strategy: 'shortest' })",
    "lab.planTrick(3).rounds[0]?.pictures[0]?.length",
    "new lab.JumpsTimeline('0:5', { strategy: 'fewest' })",
    "new lab.JumpsTimeline('0:5').jump(1).direction === 'up'",
    "new lab.TrickTimeline(3, '').possibleAfter(0)[0]?.length",
    "lab.judgeTrick(3, '').verdict.round",
    "lab.checkAnswer('0:5', '').verdict.kind === 'right'",
  ];
  const lines = misuse.map((line) => `// @ts-expect-error\n${line};\n`);
  writeFileSync(
    join(cwd, "misuse.mts"),
    `import * as lab from "invariant-lab";\n${lines.join("")}`,
  );
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    noEmit: true,
    target: "es2022",
    module: "nodenext",
    types: [],
  };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  run("npx", ["--no", "--", "tsc", "--project", cwd]);
});

test("the types hold no `any`", () => {
  const types = readFileSync(join(cwd, "node_modules/invariant-lab/index.d.ts"), "utf8");
  assert.match(types, /export function solveBoard/);
  assert.doesNotMatch(types.replace(/\/\*\*.*?\*\//gs, ""), /\bany\b/);
});
