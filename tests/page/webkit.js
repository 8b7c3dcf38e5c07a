// WebKitGTK through plain WebDriver, with the few methods of a Playwright page that the flows use.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const KEYS = {
  Enter: "\ue007",
  Control: "\ue009",
  Escape: "\ue00c",
  End: "\ue010",
  ArrowRight: "\ue014",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the driver, under `wrapper` if there is no display. It gives a page, and the way to end it. */
export async function launchWebKit(driver, wrapper = []) {
  const port = await freePort();
  const [program, ...options] = [...wrapper, driver, `--port=${port}`];
  // A group of its own, so that the display and the browser end with it.
  const child = spawn(program, options, { detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const stop = () => process.kill(-child.pid);

  async function request(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => request("/status")).toPass({ intervals: [100], timeout: 60_000 });
    const { sessionId } = await request("/session", { capabilities: {} });
    const ask = (path, ...rest) => request(`/session/${sessionId}${path}`, ...rest);
    return { page: pageOf(ask), close: () => ask("", undefined, "DELETE").finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

function pageOf(ask) {
  const act = (type, ...actions) => ask("/actions", { actions: [{ type, id: type, actions }] });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const to = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const evaluate = (code, value = null) =>
    ask("/execute/sync", { script: `return (${code})(arguments[0])`, args: [value] });
  return {
    evaluate,
    goto: (url) => ask("/url", { url }),
    reload: () => ask("/refresh", {}),
    screenshot: async () => Buffer.from(await ask("/screenshot"), "base64"),
    async setViewportSize({ width, height }) {
      const [sides, bars] = await evaluate(() => [
        outerWidth - innerWidth,
        outerHeight - innerHeight,
      ]);
      await ask("/window/rect", { width: width + sides, height: height + bars });
    },
    keyboard: {
      down: (name) => act("key", key("keyDown", name)),
      up: (name) => act("key", key("keyUp", name)),
      press: (name) => act("key", key("keyDown", name), key("keyUp", name)),
    },
    mouse: {
      move: (x, y) => act("pointer", to(x, y)),
      down: () => act("pointer", down),
      up: () => act("pointer", up),
      click: (x, y) => act("pointer", to(x, y), down, up),
    },
  };
}
