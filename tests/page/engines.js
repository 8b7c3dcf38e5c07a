// Chromium, Firefox and WebKit behind one `Lab`, so that a flow is written once.

import { spawnSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { LAUNCH, PAGE } from "../../scripts/chromium.js";
import { Lab } from "./lab.js";
import { recordPainting } from "./recorder.js";
import { launchWebKit } from "./webkit.js";

const { FIREFOX, WEBKIT_DRIVER, DISPLAY } = process.env;
const hasXvfb = !spawnSync("xvfb-run", ["--help"]).error;

/** Each gives its page and the way to close it, unless it says what is `missing`. */
export const ENGINES = {
  Chromium: {
    async launch() {
      const browser = await chromium.launch(LAUNCH);
      return { page: await browser.newPage(), close: () => browser.close() };
    },
  },
  Firefox: {
    missing: !FIREFOX && "Firefox is not installed; FIREFOX names it",
    // Playwright drives only its own patched Firefox. Puppeteer drives the one that is installed.
    async launch() {
      const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: FIREFOX,
        timeout: 120_000,
      });
      // In the first tab the address bar keeps the focus, and the page gets no focus events.
      const page = await browser.newPage();
      page.setViewportSize = page.setViewport;
      return { page, close: () => browser.close() };
    },
  },
  WebKit: {
    missing:
      (!WEBKIT_DRIVER && "WebKitWebDriver is not installed; WEBKIT_DRIVER names it") ||
      (!hasXvfb && !DISPLAY && "WebKit needs a display, or xvfb-run"),
    launch: () =>
      launchWebKit(WEBKIT_DRIVER, hasXvfb ? ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24"] : []),
  },
};

/** Runs in the page. Errors and saved files are kept there, as the drivers differ in reporting them. */
function watchPage() {
  window.troubles = [];
  addEventListener("error", ({ message }) => window.troubles.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.troubles.push(String(reason)));
  URL.createObjectURL = (blob) => {
    window.saved = blob;
    return "blob:";
  };
  HTMLAnchorElement.prototype.click = () => {};
}

/** WebDriver cannot run a script ahead of a page's own, so the watchers go into a copy, above its policy. */
export async function watchedPage(path) {
  await mkdir(dirname(path), { recursive: true });
  const page = await readFile(new URL(PAGE), "utf8");
  const watchers = `<meta charset="utf-8"><script>(${recordPainting})();(${watchPage})()</script>`;
  await writeFile(
    path,
    page.replace("<head>", () => `<head>${watchers}`),
  );
  return pathToFileURL(path).href;
}

/** It uses only what all three drivers have: scripts, the mouse and the keyboard. */
export class AnyLab extends Lab {
  constructor(page, address) {
    super({ locator() {} });
    Object.assign(this, { page, address });
  }

  async open(fragment, address = this.address) {
    await this.page.goto("about:blank");
    await this.page.goto(address + fragment);
    await this.ready();
  }

  ready() {
    return this.until(() => window.pictures > 0).toBe(true);
  }

  until(read, value) {
    return expect.poll(() => this.page.evaluate(read, value), { intervals: [50] });
  }

  textOf(selector) {
    return this.until((query) => document.querySelector(query)?.textContent ?? "", selector);
  }

  boxOf(selector) {
    return this.page.evaluate(
      (query) => document.querySelector(query).getBoundingClientRect().toJSON(),
      selector,
    );
  }

  async click(selector) {
    await this.until((query) => document.querySelector(query)?.offsetWidth > 0, selector).toBe(
      true,
    );
    const { x, y, width, height } = await this.boxOf(selector);
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  /** Follows a link in the open page, which is quicker than loading it. */
  async visit(fragment) {
    await this.page.evaluate((link) => {
      window.hasArrived = false;
      addEventListener("hashchange", () => Object.assign(window, { hasArrived: true }));
      location.hash = link;
    }, fragment);
    await this.until(() => window.hasArrived).toBe(true);
    await this.settled();
  }

  /** Presses the system's key for pasting. */
  async pressPaste() {
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await this.page.keyboard.down(modifier);
    await this.press("v");
    await this.page.keyboard.up(modifier);
  }

  /** Drops a text as a file. */
  drop(name, text) {
    return this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = { files: [new File([text], name)] };
        dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
      },
      [name, text],
    );
  }

  /** Clicks a button that saves a file, which is then `window.saved`. */
  async save(selector) {
    await this.page.evaluate(() => delete window.saved);
    await this.click(selector);
    await this.until(() => window.saved?.size > 0).toBe(true);
  }
}
