// Runs every test of the state in one process, since loading the page takes longer than most files do.

import { readdirSync } from "node:fs";
import { describe } from "node:test";
import "./setup.js";

for (const file of readdirSync(new URL(".", import.meta.url)).sort()) {
  if (file.endsWith(".test.js")) describe(file, () => import(`./${file}`));
}
