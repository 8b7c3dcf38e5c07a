// Writes dist/index.html: the markup, styles, script and wasm in one file that makes no request.
// usage: node scripts/bundle.js PROFILE

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";
import { noticesText, packageNotices } from "./notices.js";

/** Without its ending, which may be .js or .jsx. */
const ENTRY = "./www/main";
const MOST_BYTES = 500_000;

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
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    charset: "utf8",
    target: ["chrome114", "firefox128", "safari17"],
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".cpp": "text", ".py": "text", ".txt": "text" },
    metafile: true,
    plugins: [deflatedWasm],
  });
  return { text: outputFiles.map((file) => file.text).join(""), notices: packageNotices(metafile) };
}

const [markup, crates, style, script] = await Promise.all([
  readFile("www/index.html", "utf8"),
  readFile("www/wasm/notices.json", "utf8").then(JSON.parse),
  bundle("www/styles/index.css"),
  bundle(ENTRY),
]);

// The policy lets only this script run and lets nothing be fetched, whatever a link or file holds.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script.text).digest("base64")}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
].join("; ");

const notices = noticesText([...script.notices, ...style.notices, ...crates])
  .replaceAll("&", "&amp;")
  .replaceAll("<", "&lt;");

const page = markup
  .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
  .replace("<!-- style -->", () => `<style>${style.text}</style>`)
  .replace(
    "<!-- script -->",
    () =>
      `<pre id="notices" lang="en" hidden>${notices}</pre><script type="module">${script.text}</script>`,
  );

await mkdir("dist", { recursive: true });
await writeFile("dist/index.html", page);
const bytes = Buffer.byteLength(page);
console.log(`dist/index.html: ${Math.round(bytes / 1000)} kB`);
if (bytes >= MOST_BYTES && process.argv[2] !== "wasm-quick") {
  console.error(`The page is ${bytes} bytes. It must stay under ${MOST_BYTES}.`);
  process.exitCode = 1;
}
