// Serves dist/ on loopback, and opens it in the default browser.

import { context } from "esbuild";
import open from "open";

const HOST = "127.0.0.1";
/** Browsers keep a user's lesson by host and port, so the port changes only when it is taken. */
const DEFAULT_PORT = 8109;
const ANY_FREE_PORT = 0;

const { PORT, BROWSER } = process.env;
const esbuild = await context({ logLevel: "silent" });

/** @param {number} port */
const serve = (port) => esbuild.serve({ servedir: "dist", host: HOST, port });

const serving = PORT ? serve(Number(PORT)) : serve(DEFAULT_PORT).catch(() => serve(ANY_FREE_PORT));
const { port } = await serving.catch((error) => {
  console.error(`Cannot serve the page: ${error.message}`);
  process.exit(1);
});

const address = `http://${HOST}:${port}/`;
console.log(`Invariant Lab is at ${address} (Ctrl+C stops it)`);
if (BROWSER !== "none") await open(address).catch(() => console.log("Open it in a browser."));
