// How build.sh gets a tool. The programs that would use the network are stand-ins.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { emptyFolder, run } from "./support.js";

const bin = join(emptyFolder(), "bin");
mkdirSync(bin);
writeFileSync(join(bin, "wasm-pack"), "#!/bin/sh\necho wasm-pack 99.0\n", { mode: 0o755 });

/** What each program does when it works. */
const STAND_INS = {
  curl: 'tar -czf "$folder/download.tar.gz" -C "$SAMPLE/.." bin',
  micromamba: 'mkdir -p "$folder" && cp -R "$SAMPLE" "$folder"',
  cargo: 'mkdir -p "$folder" && cp -R "$SAMPLE" "$folder"',
};

/** Asks twice for the tool, and returns the programs that were called. */
function tried(changes) {
  const functions = Object.entries({ ...STAND_INS, ...changes }).map(
    ([name, body]) => `${name}() { echo ${name}; ${body}; }`,
  );
  const need = "need_tool wasm-pack 99.0 tool_from_makers tool_from_conda tool_from_source";
  const absent = "mamba() { false; }; conda() { false; }";
  const script = ["set -euo pipefail", ". scripts/setup.sh", absent, ...functions, need, need];
  const env = { ...process.env, XDG_CACHE_HOME: join(emptyFolder(), "a cache"), SAMPLE: bin };
  return run("bash", ["-c", script.join("\n")], { env })
    .trim()
    .split("\n");
}

test("the makers' release comes first, and is kept", () => {
  assert.deepEqual(tried({}), ["curl"]);
});

test("a failed or damaged download falls back to conda-forge, then to the source", () => {
  assert.deepEqual(tried({ curl: "false" }), ["curl", "micromamba"]);
  const damaged = 'echo "<html>" >"$folder/download.tar.gz"';
  assert.deepEqual(tried({ curl: damaged, micromamba: "false" }), ["curl", "micromamba", "cargo"]);
});

test("when every way fails, the message names the tool", () => {
  const failing = { curl: "false", micromamba: "false", cargo: "false" };
  assert.throws(() => tried(failing), /Could not get wasm-pack 99\.0/);
});
