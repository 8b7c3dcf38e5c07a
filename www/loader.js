// The first script to run. It unpacks the page's own script, and starts it.

import { inflated } from "./packed.js";

// The wasm is compiled while the script is.
const wasm = inflated("packed-wasm").arrayBuffer();
Object.assign(window, { compiledWasm: wasm.then((bytes) => WebAssembly.compile(bytes)) });

const script = document.createElement("script");
script.type = "module";
script.text = await inflated("packed-script").text();
// The script still runs, and the copy that the page saves of itself does not hold it twice.
document.body.appendChild(script).remove();
