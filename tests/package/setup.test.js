// How build.sh gets its tools. The tools and `cargo install` are stand-ins.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { emptyFolder, ROOT, run } from "./support.js";

const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
const [, BINDGEN] = lock.match(/name = "wasm-bindgen"\nversion = "(.*)"/);

const scratch = emptyFolder();
const newFolder = () => mkdtempSync(join(scratch, "case-"));

/** Logs the crate, and installs a program that only prints its version. */
const WORKING_CARGO = `
  echo "install $2"
  while [ $# -gt 0 ]; do
    case $1 in --version) number=$2 ;; --bin) name=$2 ;; --root) root=$2 ;; esac
    shift
  done
  mkdir -p "$root/bin"
  printf '#!/bin/sh\\necho %s %s\\n' "$name" "$number" >"$root/bin/$name"
  chmod +x "$root/bin/$name"`;

/**
 * Gets both tools with the given versions on the path, where `null` is a tool that does not run.
 * Returns what was installed, and then the versions that a build would use.
 */
function setUp(pack, bindgen, { cache = newFolder(), cargo = WORKING_CARGO } = {}) {
  const bin = newFolder();
  for (const [name, version] of Object.entries({ "wasm-pack": pack, "wasm-bindgen": bindgen })) {
    const body = version ? `echo ${name} ${version}` : "exit 127";
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const script = `
    set -euo pipefail
    . scripts/setup.sh
    cargo() { ${cargo}; }
    need_wasm_pack
    need_wasm_bindgen
    version_of wasm-pack
    version_of wasm-bindgen`;
  const PATH = bin + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, XDG_CACHE_HOME: join(cache, "a cache") };
  return run("bash", ["-c", script], { env }).trim().split("\n");
}

const BOTH_INSTALLED = ["install wasm-pack", "install wasm-bindgen-cli", "0.14.0", BINDGEN];

test("suitable tools on the path are used", () => {
  for (const pack of ["0.14.0", "0.14.2", "0.15.0", "0.100.0", "1.0.0"])
    assert.deepEqual(setUp(pack, BINDGEN), [pack, BINDGEN]);
});

test("an older wasm-pack and any other wasm-bindgen are passed over", () => {
  assert.deepEqual(setUp("0.13.1", "0.2.100"), BOTH_INSTALLED);
  assert.deepEqual(setUp("0.9.1", "0.3.0"), BOTH_INSTALLED);
});

test("missing tools are installed once", () => {
  const cache = newFolder();
  assert.deepEqual(setUp(null, null, { cache }), BOTH_INSTALLED);
  assert.deepEqual(setUp(null, null, { cache }), ["0.14.0", BINDGEN]);
});

test("when the install fails, the message names the tool", () => {
  assert.throws(() => setUp(null, BINDGEN, { cargo: "false" }), /Could not compile wasm-pack 0/);
});
