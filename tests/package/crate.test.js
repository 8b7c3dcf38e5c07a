// The crate, installed as its users would install it.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { emptyFolder, ROOT, run } from "./support.js";

// One unoptimized build of the dependencies serves both installs, and later runs.
const target = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "install");
const quick = { CARGO_PROFILE_DEV_OPT_LEVEL: "0", CARGO_PROFILE_DEV_DEBUG: "false" };
const cargo = (...words) =>
  run("cargo", words, { env: { ...process.env, ...quick, CARGO_TARGET_DIR: target } });

function assertInstalls(...source) {
  const root = emptyFolder();
  cargo("install", "--debug", "--locked", "--root", root, ...source);
  const program = join(root, "bin", "invariant-lab");
  assert.match(run(program, ["--help"], { cwd: root }), /Examples:\n {2}.*invariant-lab jumps/);
  assert.equal(run(program, ["jumps", "solve"], { cwd: root, input: "0:2" }), "-2 1\n");
}

/** A repository of the files as they are now, committed or not. */
function snapshot() {
  // Cargo keeps a copy for each address and commit, so neither changes without need.
  const cwd = join(target, "repository");
  rmSync(cwd, { recursive: true, force: true });
  const files = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(cwd, file), { recursive: true });
  }
  // Neither the user's settings nor a hook's GIT_DIR may reach these commands.
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  for (const role of ["AUTHOR", "COMMITTER"]) {
    env[`GIT_${role}_NAME`] = "test";
    env[`GIT_${role}_EMAIL`] = "test@example.invalid";
    env[`GIT_${role}_DATE`] = "2000-01-01T00:00:00Z";
  }
  for (const words of ["init", "add --all", "commit --message snapshot"]) {
    run("git", words.split(" "), { cwd, env });
  }
  return pathToFileURL(cwd).href;
}

test("cargo install --git gives a working command", () => {
  assertInstalls("--git", snapshot());
});

test("so does the crate that cargo package builds", () => {
  const [packages, folder] = [join(target, "package"), emptyFolder()];
  rmSync(packages, { recursive: true, force: true });
  cargo("package", "--locked", "--allow-dirty", "--no-verify");
  const crate = readdirSync(packages).find((file) => file.endsWith(".crate"));
  // With -m the files are new, so that Cargo cannot mistake an earlier build for theirs.
  run("tar", ["-xzmf", join(packages, crate), "-C", folder, "--strip-components", "1"]);
  assertInstalls("--path", folder);
});

test("without default features the library builds, with no command-line dependency", () => {
  const dependencies = (...flags) =>
    cargo("tree", "--locked", "--edges", "normal", "--depth", "1", "--prefix", "none", ...flags)
      .match(/^\S+/gm)
      .slice(1);
  assert.ok(dependencies().includes("clap"));
  assert.deepEqual(dependencies("--no-default-features"), [
    "color",
    "derive_more",
    "encoding_rs_io",
    "fastrand",
    "itoa",
    "strum",
    "thiserror",
  ]);
  cargo("check", "--locked", "--no-default-features");
});
