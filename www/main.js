import { start } from "./app/start.jsx";
import { keepPageSource, openingFragment } from "./export/page-file.js";
import { PUZZLES } from "./puzzles.js";
import startCore from "./wasm/invariant_lab.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

keepPageSource();
try {
  // An adopted sheet is no element, so the copy that the page saves of itself does not hold it twice.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  document.adoptedStyleSheets = [sheet];
  await startCore({ module_or_path: compiledWasm });
  byId("app").hidden = false;
  await start(PUZZLES, byId("app"), openingFragment());
  byId("failure").hidden = true;
} catch (error) {
  byId("app").hidden = true;
  byId("failure").classList.add("certain");
  byId("failure-cause").textContent = String(error);
}
