// Lets Node import what esbuild does for the page: TypeScript, JSX, and files as text.

import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { transform } from "esbuild";
import { SOURCES } from "../../scripts/sources.js";

export async function load(url, context, nextLoad) {
  const { loader: loaders, ...options } = SOURCES;
  const loader = { ...loaders, ".ts": "ts", ".tsx": "tsx" }[extname(url)];
  if (!loader) return nextLoad(url, context);
  const text = await readFile(new URL(url), "utf8");
  const { code } = await transform(text, { ...options, loader, format: "esm" });
  return { format: "module", source: code, shortCircuit: true };
}
