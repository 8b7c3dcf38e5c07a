// Turns wasm-pack's output into the npm package in pkg/: one module that holds its own wasm, so
// that it needs no set-up call and no second request in Node.js, in a page or in a bundler.
// usage: node scripts/package.js WASM_FOLDER

import { execFileSync } from "node:child_process";
import { readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";
import { noticesText } from "./notices.js";

/** One top-level declaration in wasm-bindgen's .d.ts file, with the comment above it. */
const DECLARATION =
  /(?:^\/\*\*(?:(?!\*\/).)*\*\/\n)?^export (?:default )?(\w+) (\w+).*?(?=^\/\*\*|^export |$(?!.))/gms;

const INIT_FUNCTIONS = ["initSync", "__wbg_init"];

/** @typedef {{ kind: string, name: string, text: string }} Declaration */

/**
 * The package's functions and classes, and the types that they need. That leaves out the set-up
 * functions and the types that only the page uses.
 * @param {string} source
 * @returns {Declaration[]}
 */
function publicDeclarations(source) {
  const all = [...source.matchAll(DECLARATION)].map(([text, kind = "", name = ""]) => ({
    kind,
    name,
    text,
  }));
  const kept = new Set(all.filter((each) => isValue(each) && !INIT_FUNCTIONS.includes(each.name)));
  // A loop over a Set also visits the items added during it, so this finds indirect uses too.
  for (const { text } of kept) {
    const words = new Set(text.replace(/\/\*\*.*?\*\//gs, "").match(/\w+/g));
    for (const each of all) if (!isValue(each) && words.has(each.name)) kept.add(each);
  }
  return [...kept];
}

/** @param {Declaration} declaration */
function isValue({ kind }) {
  return kind === "function" || kind === "class";
}

const folder = process.argv[2];
/** @param {string} file */
const read = (file) => readFile(`${folder}/${file}`, "utf8");

/** @param {string} name */
function guardedExport(name) {
  return `export const ${name} = guard(memory, "${name}", bound.${name});`;
}

const declarations = publicDeclarations(await read("invariant_lab.d.ts"));
const exported = declarations.filter(isValue).map(({ name }) => name);
const metadata = execFileSync("cargo", ["metadata", "--format-version", "1", "--no-deps"]);
/** @type {{ name: string, version: string, description: string, keywords: string[] }[]} */
const crates = JSON.parse(String(metadata)).packages;
const { name, version, description, keywords } =
  crates.find((crate) => crate.name === "invariant-lab") ?? {};

await rm("pkg", { recursive: true, force: true });
await build({
  stdin: {
    contents: `
      import { guard } from ${JSON.stringify(resolve("scripts/guards.js"))};
      import * as bound from "./invariant_lab.js";
      import bytes from "./invariant_lab_bg.wasm";
      const { memory } = bound.initSync({ module: bytes });
      ${exported.map(guardedExport).join("\n")}`,
    resolveDir: folder,
  },
  bundle: true,
  keepNames: true,
  format: "esm",
  target: ["node20", "chrome115", "firefox128", "safari17"],
  loader: { ".wasm": "binary" },
  outfile: "pkg/index.js",
});

// Classes declare `Symbol.dispose`, which a consumer's own settings may not know.
const types = [
  '/// <reference lib="esnext.disposable" />',
  ...declarations.map(({ text }) => text),
];
await writeFile("pkg/index.d.ts", `${types.map((text) => text.trim()).join("\n\n")}\n`);

const manifest = {
  name,
  version,
  description,
  keywords,
  type: "module",
  main: "./index.js",
  types: "./index.d.ts",
  exports: { ".": { types: "./index.d.ts", default: "./index.js" } },
  files: ["index.js", "index.d.ts", "NOTICES.txt"],
  engines: { node: ">=20" },
};
await writeFile("pkg/package.json", `${JSON.stringify(manifest, null, 2)}\n`);
// The rest of the manual is not in the package, so links to it become plain text.
const manual = await readFile("docs/libraries.md", "utf8");
await writeFile("pkg/README.md", manual.replace(/\[([^\]]+)\]\([\w-]+\.md[^)]*\)/g, "$1"));
await writeFile("pkg/NOTICES.txt", noticesText(JSON.parse(await read("notices.json"))));
