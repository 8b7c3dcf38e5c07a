// The page under test, with what it last painted read back from the canvas's own calls.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { PAGE } from "../../scripts/chromium.js";

export { expect, PAGE };

export const LARGEST_INPUT = `10000\n${Array.from({ length: 10_000 }, (_, square) => `${square} 100000000\n`).join("")}`;

function recordPainting() {
  const prototype = CanvasRenderingContext2D.prototype;
  let path = [];
  const spy = (name, record) => {
    const original = prototype[name];
    prototype[name] = function (...values) {
      if (this.canvas.id === "stage") record(this, ...values);
      return original.apply(this, values);
    };
  };
  window.pictures = 0;
  spy("setTransform", () => {
    window.pictures++;
    window.painted = { labels: [], shapes: [] };
  });
  spy("fillText", (context, text, x, y) =>
    window.painted.labels.push({ text, x, y, bold: /bold|700/.test(context.font) }),
  );
  spy("beginPath", () => {
    path = [];
  });
  spy("lineTo", (_, x, y) => path.push({ kind: "polygon", x, y }));
  spy("ellipse", (_, x, y) => path.push({ kind: "ellipse", x, y }));
  spy("roundRect", (_, x, y, width, height) =>
    path.push({ kind: "rect", x: x + width / 2, y: y + height / 2, width }),
  );
  spy("fill", (context) => {
    const middle = (axis) =>
      (Math.min(...path.map((at) => at[axis])) + Math.max(...path.map((at) => at[axis]))) / 2;
    window.painted.shapes.push({
      ...path[0],
      x: middle("x"),
      y: middle("y"),
      fill: context.fillStyle,
    });
  });
}

const GOLD = ["#e9b13a", "#dda531"];
const RING = "#fde5d3";
const FINGERTIP = "#1c2433";

class Lab {
  constructor(page) {
    this.page = page;
    this.sentence = page.locator("#sentence");
    this.notice = page.locator("#notice");
    this.counter = page.locator("#go-to");
  }

  async open(fragment = "", address = PAGE) {
    await this.page.goto("about:blank");
    await this.page.goto(address + fragment);
    await expect(this.sentence).not.toBeEmpty();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(selector, text) {
    await this.page.fill(selector, text);
    await this.page.press(selector, "Enter");
  }

  /** Waits for the animation to end. */
  async painted() {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await expect(this.page.locator("#stage")).not.toHaveAttribute("data-moving");
    return this.page.evaluate(() => window.painted);
  }

  async texts() {
    return (await this.painted()).labels.map(({ text }) => text);
  }

  async squares() {
    const { labels } = await this.painted();
    return labels
      .filter(({ bold, text }) => bold && /^−?\d+$/.test(text))
      .map((label) => ({ ...label, square: Number(label.text.replace("−", "-")) }));
  }

  /** The coins drawn on each square, as `0:5,3:3`. A tall stack counts as its label. */
  async stacks() {
    const squares = await this.squares();
    const { shapes, labels } = await this.painted();
    const stacks = squares.map(({ square, x, y }) => {
      const isOn = (item) => Math.abs(item.x - x) < 1 && item.y < y - 1;
      const coins = shapes.filter(
        (shape) => isOn(shape) && shape.kind === "polygon" && GOLD.includes(shape.fill),
      ).length;
      return [square, coins > 6 ? labels.find(isOn).text.replace(/\D/g, "") : coins];
    });
    return stacks
      .filter(([, count]) => count !== 0)
      .sort(([a], [b]) => a - b)
      .map((stack) => stack.join(":"))
      .join(",");
  }

  /** Each picture of a small grid, in order: its colour, its round's label, its ring and its fingers. */
  async cells() {
    const { shapes, labels } = await this.painted();
    const cells = shapes
      .filter(({ kind }) => kind === "rect")
      .sort((a, b) => Math.round(a.y - b.y) || a.x - b.x);
    return cells.map((cell, index) => {
      const isIn = (item) =>
        Math.max(Math.abs(item.x - cell.x), Math.abs(item.y - cell.y)) < cell.width / 2;
      const circles = (fill) =>
        shapes.filter((shape) => shape.kind === "ellipse" && shape.fill === fill && isIn(shape))
          .length;
      const round = labels.find((label) => label.text.startsWith("R") && isIn(label))?.text;
      return {
        ...cell,
        picture: index + 1,
        round,
        ring: circles(RING) > 0,
        fingers: circles(FINGERTIP),
      };
    });
  }

  async pictures(test) {
    return (await this.cells()).filter(test).map(({ picture }) => picture);
  }

  async onPage({ x, y }) {
    const box = await this.page.locator("#stage").boundingBox();
    const scale = await this.page.evaluate(
      () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
    );
    return [box.x + x * scale, box.y + y * scale];
  }

  async squareAt(square) {
    return this.onPage((await this.squares()).find((label) => label.square === square));
  }

  async pictureAt(picture) {
    return this.onPage((await this.cells())[picture - 1]);
  }

  async clickSquare(square) {
    await this.page.mouse.click(...(await this.squareAt(square)));
  }

  async clickPicture(picture) {
    await this.page.mouse.click(...(await this.pictureAt(picture)));
  }

  async paste(text) {
    await this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await this.press("ControlOrMeta+V");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(bytes)]],
    );
    await this.page.dispatchEvent("#stage", "drop", { dataTransfer });
  }

  async download(selector) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 120_000 }),
      this.page.click(selector),
    ]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async option(selector, value) {
    await this.page.click("#open-options");
    if (value === undefined) await this.page.click(selector);
    else await this.page.selectOption(selector, value);
    await this.press("Escape");
  }

  expectFragment(expected) {
    const fragment = expect.poll(() => this.page.evaluate(() => location.hash));
    return expected instanceof RegExp ? fragment.toMatch(expected) : fragment.toBe(expected);
  }
}

/** Every test also fails on a script error, a console error or a request beyond the page itself. */
export const test = base.extend({
  lab: async ({ page, context }, use) => {
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(String(error)));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on(
      "request",
      (request) =>
        request.isNavigationRequest() ||
        /^(blob|data):/.test(request.url()) ||
        troubles.push(request.url()),
    );
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await context.addInitScript(recordPainting);
    await use(new Lab(page));
    expect(troubles).toEqual([]);
  },
});

/** One link for each mode and role, with something to see in it. */
export const EVERY_MODE = [
  "#jumps?mode=learn&step=3&try-answer=different",
  "#jumps?move=4&show=invariant,steps,result,bars",
  "#jumps?preset=largest&move=500000000000&show=invariant",
  "#jumps?mode=play&game=L-2&square=0&show=remaining",
  "#jumps?mode=check&answer=1+3+5",
  "#trick?mode=learn&step=6&try-answer=100",
  "#trick?round=3&show=invariant,steps,result",
  "#trick?mode=play&walk=RD",
  "#trick?mode=play&role=room&moves=3",
  "#trick?mode=play&role=magician&picked=1&show=aid",
  "#trick?mode=check",
  "#trick?mode=check&n=4&plan=4+1+3+7+9/5+2+4+6+8",
];
