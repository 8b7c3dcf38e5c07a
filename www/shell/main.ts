// The entry point. It loads the WebAssembly core and starts the page, or shows why it could not.

import { openingFragment } from "../features/share/page-file.ts";
import { PUZZLES } from "../puzzles/index.ts";
import startCore from "../wasm/invariant_lab.js";
import gzippedWasm from "../wasm/invariant_lab_bg.wasm.gz";
import { start } from "./start.tsx";

const byId = (id: string) => document.getElementById(id) as HTMLElement;

try {
  const wasm = new Response(gzippedWasm).body?.pipeThrough(new DecompressionStream("gzip"));
  await startCore({ module_or_path: new Response(wasm).arrayBuffer() });
  byId("app").hidden = false;
  await start(PUZZLES, byId("app"), openingFragment());
  byId("failure").hidden = true;
} catch (error) {
  byId("app").hidden = true;
  byId("failure").classList.add("certain");
  byId("failure-cause").textContent = String(error);
}
