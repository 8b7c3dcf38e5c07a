import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a program that must succeed, and returns its standard output. */
export function run(program, words, options = {}) {
  const result = spawnSync(program, words, { cwd: ROOT, encoding: "utf8", ...options });
  const said = result.error ?? result.stdout + result.stderr;
  assert.equal(result.status, 0, `${program} ${words.join(" ")}\n${said}`);
  return result.stdout;
}

/** A folder outside the checkout, which goes when the tests end. */
export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "invariant-lab-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Packs pkg/ and installs it in an empty folder, which it returns. */
export function installPackage() {
  const cwd = emptyFolder();
  const offline = ["--offline", "--cache", emptyFolder()];
  const archive = run("npm", ["pack", "--silent", join(ROOT, "pkg"), ...offline], { cwd }).trim();
  run("npm", ["install", "--prefix", cwd, "--no-audit", "--no-fund", ...offline, archive], { cwd });
  return cwd;
}

/** The exports of the installed package. */
export function importPackage() {
  const entry = createRequire(join(installPackage(), "consumer.js")).resolve("invariant-lab");
  return import(pathToFileURL(entry).href);
}
