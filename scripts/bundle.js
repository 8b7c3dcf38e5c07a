// Writes dist/index.html: the markup, styles, script and wasm in one file that makes no request.

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";

/** @type {import("esbuild").Plugin} Deflating more than makes up for what base64 adds. */
const deflatedWasm = {
  name: "deflated-wasm",
  setup(plugin) {
    const path = resolve("www/wasm/invariant_lab_bg.wasm");
    plugin.onResolve({ filter: /^embedded-wasm$/ }, () => ({ path }));
    plugin.onLoad({ filter: /\.wasm$/ }, async () => ({
      contents: deflateRawSync(await readFile(path), { level: 9 }),
      loader: "base64",
    }));
  },
};

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    charset: "utf8",
    target: ["chrome114", "firefox128", "safari17"],
    plugins: [deflatedWasm],
  });
  return outputFiles.map((file) => file.text).join("");
}

const [markup, style, script] = await Promise.all([
  readFile("www/index.html", "utf8"),
  bundle("www/styles/index.css"),
  bundle("www/main.js"),
]);

// The policy lets only this script run and lets nothing be fetched, whatever a link or file holds.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
].join("; ");

const page = markup
  .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- script -->", () => `<script type="module">${script}</script>`);

await mkdir("dist", { recursive: true });
await writeFile("dist/index.html", page);
console.log(`dist/index.html: ${Math.round(Buffer.byteLength(page) / 1000)} kB`);
