// The page as one file.

import { download } from "../ui/output.js";

export const PAGE_FILE = "invariant-lab.html";

let source = "";

/** A page opened from a file cannot fetch itself, so this is called before anything is rendered. */
export function keepPageSource() {
  source = `<!doctype html>\n${document.documentElement.outerHTML}`;
}

export const downloadPage = () => download(PAGE_FILE, new Blob([source], { type: "text/html" }));
