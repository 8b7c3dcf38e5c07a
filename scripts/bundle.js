// Writes dist/index.html: the markup, styles, script and wasm in one file that makes no request.
// usage: node scripts/bundle.js PROFILE

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";
import { BASE, ZERO } from "../www/packed.js";
import { noticesText, packageNotices } from "./notices.js";
import { SOURCES } from "./sources.js";

const MOST_BYTES = 500_000;

const isQuick = process.argv[2] === "wasm-quick";

/** Deflates `data` into an element, in the base 85 that www/packed.js reads. @param {string} id @param {string | Buffer} data */
function packed(id, data) {
  const deflated = deflateRawSync(data, { level: 9, memLevel: 9 });
  const padded = Buffer.concat([deflated, Buffer.alloc(3)]);
  let text = "";
  for (let start = 0; start < deflated.length; start += 4) {
    const word = padded.readUInt32LE(start);
    const digits = [4, 3, 2, 1, 0].map((place) => Math.floor(word / BASE ** place) % BASE);
    text += String.fromCharCode(...digits.map((digit) => ZERO + digit));
  }
  return `<script id="${id}" type="text/plain" data-bytes="${deflated.length}">${text.replaceAll("<", "~")}</script>`;
}

/** @param {string} code */
const hashSource = (code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

/** @param {string} entry @param {Record<string, string>} [define] */
async function bundle(entry, define) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: !isQuick,
    write: false,
    format: "esm",
    charset: "utf8",
    target: ["chrome114", "firefox128", "safari17"],
    ...SOURCES,
    define,
    metafile: true,
  });
  return { text: outputFiles.map((file) => file.text).join(""), notices: packageNotices(metafile) };
}

// The styles travel inside the script, and so are deflated with it.
const styles = await bundle("www/styles/index.css");
const [markup, wasm, crates, style, script, loader] = await Promise.all([
  readFile("www/index.html", "utf8"),
  readFile("www/wasm/invariant_lab_bg.wasm"),
  readFile("www/wasm/notices.json", "utf8").then(JSON.parse),
  bundle("www/styles/failure.css"),
  bundle("www/main.js", { STYLES: JSON.stringify(styles.text) }),
  bundle("www/loader.js"),
]);

// The policy lets only these two scripts run and lets nothing be fetched, whatever a link or file holds.
const policy = [
  "default-src 'none'",
  `script-src ${hashSource(loader.text)} ${hashSource(script.text)} 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
].join("; ");

const notices = noticesText([...script.notices, ...styles.notices, ...crates])
  .replaceAll("&", "&amp;")
  .replaceAll("<", "&lt;");

const ending = [
  `<pre id="notices" lang="en" hidden>${notices}</pre>`,
  packed("packed-wasm", wasm),
  packed("packed-script", script.text),
  `<script type="module">${loader.text}</script>`,
];

const page = markup
  .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
  .replace("<!-- style -->", () => `<style>${style.text}</style>`)
  .replace("<!-- script -->", () => ending.join("\n"))
  // One character past ASCII would make the browser hold the whole file at twice the size.
  .replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);

await mkdir("dist", { recursive: true });
await writeFile("dist/index.html", page);
const bytes = Buffer.byteLength(page);
console.log(`dist/index.html: ${Math.round(bytes / 1000)} kB`);
if (bytes >= MOST_BYTES && !isQuick) {
  console.error(`The page is ${bytes} bytes. It must stay under ${MOST_BYTES}.`);
  process.exitCode = 1;
}
