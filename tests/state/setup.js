// Loaded before the tests. To run one file: `node --import ./tests/state/setup.js --test FILE`.

import { readFileSync } from "node:fs";
import { register } from "node:module";
import { initSync } from "../../www/wasm/invariant_lab.js";

register("./hooks.js", import.meta.url);
initSync({
  module: readFileSync(new URL("../../www/wasm/invariant_lab_bg.wasm", import.meta.url)),
});
