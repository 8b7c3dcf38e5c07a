// Serves dist/index.html on loopback, and opens a browser where there is one.

import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const HOST = "127.0.0.1";
const USUAL_PORT = 8109;

const server = createServer(async (request, response) => {
  const isPage = /^\/(index\.html)?(\?|$)/.test(request.url ?? "");
  const page = isPage ? await readFile("dist/index.html").catch(() => undefined) : undefined;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  response.writeHead(page ? 200 : 404, headers).end(page ?? "Not found");
});

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && !process.env.PORT) return server.listen(0, HOST);
  console.error(`Cannot serve the page: ${error.message}`);
  process.exit(1);
});

server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const address = `http://${HOST}:${port}/`;
  console.log(`Invariant Lab is at ${address} (Ctrl+C stops it)`);
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (BROWSER === "none") return;
  if (process.platform === "linux" && !DISPLAY && !WAYLAND_DISPLAY) return;
  const openers = new Map([
    ["darwin", "open"],
    ["win32", "explorer"],
  ]);
  const opener = openers.get(process.platform) ?? "xdg-open";
  spawn(opener, [address], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in a browser."))
    .unref();
});

server.listen(Number(process.env.PORT || USUAL_PORT), HOST);
