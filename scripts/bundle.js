// Writes dist/index.html: the markup, styles, script and wasm in one file that makes no request.
// usage: node scripts/bundle.js PROFILE

import { createHash } from "node:crypto";
import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { noticesText, packageNotices } from "./notices.js";
import { SOURCES } from "./sources.js";

const WASM = "www/wasm/invariant_lab_bg.wasm";
const MAX_GZIPPED_BYTES = 450_000;

const isQuick = process.argv[2] === "wasm-quick";

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    ...SOURCES,
    loader: { ...SOURCES.loader, ".gz": "binary" },
    entryPoints: [entry],
    bundle: true,
    minify: !isQuick,
    write: false,
    format: "esm",
    target: ["chrome114", "firefox128", "safari17"],
    metafile: true,
  });
  return { text: outputFiles.map((file) => file.text).join(""), notices: packageNotices(metafile) };
}

/** @param {number} bytes */
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;

// Zopfli writes ordinary gzip that is 5% smaller, but it takes seconds, so its result is kept.
const packed = await stat(`${WASM}.gz`).catch(() => undefined);
if (!packed || packed.mtimeMs <= (await stat(WASM)).mtimeMs) {
  const wasm = await readFile(WASM);
  await writeFile(
    `${WASM}.gz`,
    isQuick ? gzipSync(wasm) : await gzipAsync(wasm, { numiterations: 5 }),
  );
}

const [markup, crates, styles, script] = await Promise.all([
  readFile("www/index.html", "utf8"),
  readFile("www/wasm/notices.json", "utf8").then(JSON.parse),
  bundle("www/styles/index.css"),
  bundle("www/shell/main.ts"),
]);

// The file is all ASCII, because a server that names the wrong charset would otherwise change the
// script, and with it the hash. esbuild escapes strings, but not regular expressions.
const code = script.text.replace(
  /[\u0080-\uffff]/g,
  (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
);
const hash = createHash("sha256").update(code).digest();

// The policy lets only this script run and lets nothing be fetched, whatever a link or file holds.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${hash.toString("base64")}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
].join("; ");

const notices = noticesText([...script.notices, ...styles.notices, ...crates])
  .replaceAll("&", "&amp;")
  .replaceAll("<", "&lt;");

// A replacement is a function wherever its text may hold `$&`, which `replace` would expand.
const page = markup
  .replace("<html ", `<html data-build="${hash.toString("hex", 0, 8)}" `)
  .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
  .replace("<!-- style -->", () => `<style>${styles.text}</style>`)
  .replace("<!-- notices -->", () => `<pre id="notices" lang="en" hidden>${notices}</pre>`)
  .replace("<!-- script -->", () => `<script type="module">${code}</script>`)
  .replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);

await mkdir("dist", { recursive: true });
await writeFile("dist/index.html", page);
const gzippedBytes = gzipSync(page).length;
console.log(`dist/index.html: ${kilobytes(page.length)}, ${kilobytes(gzippedBytes)} gzipped`);
if (gzippedBytes > MAX_GZIPPED_BYTES && !isQuick) {
  console.error(`Gzipped, the page is ${gzippedBytes} bytes. The limit is ${MAX_GZIPPED_BYTES}.`);
  process.exitCode = 1;
}
