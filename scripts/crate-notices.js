// Prints the notices for the Rust code in one build: its crates, and the standard library.
// usage: node scripts/crate-notices.js FEATURE TARGET [--json]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { noticesIn, noticesText } from "./notices.js";

const [feature = "", target = "", format] = process.argv.slice(2);

/** @param {string[]} args */
function cargo(...args) {
  const features = ["--locked", "--no-default-features", "--features", feature];
  return execFileSync("cargo", [...args, ...features], { encoding: "utf8", maxBuffer: 2 ** 26 });
}

// Only `tree` tells what is linked: `metadata` also lists what macros and tests use.
const edges = ["--edges", "normal,no-proc-macro"];
const tree = cargo("tree", "--target", target, "--prefix", "none", ...edges);
const linked = new Set(tree.match(/^\S+ v\S+/gm)?.slice(1));

/** @type {{ name: string, version: string, license?: string, manifest_path: string }[]} */
const packages = JSON.parse(
  cargo("metadata", "--format-version", "1", "--filter-platform", target),
).packages;
const crates = packages
  .filter(({ name, version }) => linked.has(`${name} v${version}`))
  .flatMap(({ name, version, license, manifest_path }) =>
    noticesIn(`${name} ${version}`, dirname(manifest_path), license),
  );

// Not every installation of Rust carries the library's notices, so they are kept here.
const standardLibrary = ["code", "unicode-tables"].map((part) => ({
  name: "Rust's standard library",
  text: readFileSync(new URL(`rust-notices/${part}.txt`, import.meta.url), "utf8"),
}));

const notices = [...crates, ...standardLibrary];
process.stdout.write(format === "--json" ? JSON.stringify(notices) : noticesText(notices));
