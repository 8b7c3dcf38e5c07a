// The licence notices in the page, the npm package and the released command line.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { noticesIn } from "../../scripts/notices.js";
import { emptyFolder, installPackage, ROOT, run } from "./support.js";

function assertNames(notices, bundled, absent) {
  for (const name of bundled) assert.match(notices, new RegExp(`(^|, )${name} \\d`, "m"));
  for (const name of absent) assert.doesNotMatch(notices, new RegExp(`(^|, )${name} \\d`, "m"));
  assert.match(notices, /^Rust's standard library\n.*The Rust Project Developers/m);
  assert.equal(notices.match(/THE SOFTWARE IS PROVIDED/g).length, 1, "MIT's terms stand once");
}

test("the page names what it bundles, and no tool that built it", () => {
  const page = readFileSync(join(ROOT, "dist/index.html"), "utf8");
  const [, notices] = page.match(/<pre id="notices"[^>]*>([^<]*)<\/pre>/);
  assertNames(notices, ["gifenc", "web-sys", "fastrand"], ["esbuild", "clap", "syn", "proptest"]);
  assert.match(notices, /^gifenc \S+\n {2}Copyright .*Matt DesLauriers$/m);
});

test("so does the installed npm package", () => {
  const file = join(installPackage(), "node_modules/invariant-lab/NOTICES.txt");
  assertNames(readFileSync(file, "utf8"), ["wasm-bindgen", "fastrand"], ["gifenc", "clap"]);
});

test("and the command line", () => {
  const words = ["scripts/crate-notices.js", "cli", "x86_64-unknown-linux-musl"];
  assertNames(run(process.execPath, words), ["clap", "fastrand"], ["clap_derive", "wasm-bindgen"]);
});

test("every licence that applies needs its file, and of a choice one is enough", () => {
  const folder = emptyFolder();
  for (const file of ["LICENSE-MIT", "LICENSE-APACHE"]) writeFileSync(join(folder, file), file);
  const texts = (licence) => noticesIn("sample", folder, licence).map(({ text }) => text);
  assert.deepEqual(texts("Apache-2.0 OR MIT"), ["LICENSE-MIT"]);
  assert.deepEqual(texts("MIT AND Apache-2.0"), ["LICENSE-MIT", "LICENSE-APACHE"]);
  assert.throws(() => texts("(MIT OR Apache-2.0) AND Zlib"), /sample has no file .* Zlib/);
  assert.throws(() => texts(undefined), /sample names no licence/);
});
