import wasm from "embedded-wasm";
import { App } from "./app.js";
import { keepPageSource } from "./export/page-file.js";
import { fromBase64, inflating } from "./links/deflate.js";
import { byId } from "./shell/dom.js";
import startCore from "./wasm/invariant_lab.js";

keepPageSource();
try {
  const bytes = await new Response(inflating(fromBase64(wasm))).arrayBuffer();
  await startCore({ module_or_path: bytes });
  await new App().start();
  byId("failure").hidden = true;
} catch (error) {
  byId("app").hidden = true;
  byId("failure").classList.add("certain");
  byId("failure-cause").textContent = String(error);
}
