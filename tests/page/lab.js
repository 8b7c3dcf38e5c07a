// The page under test, with what it last painted read back from the canvas's own calls.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { PAGE } from "../../scripts/chromium.js";
import { Picture } from "../picture.js";
import { recordPainting } from "./recorder.js";

export { expect, PAGE };

export const LARGEST_INPUT = `10000\n${Array.from({ length: 10_000 }, (_, square) => `${square} 100000000\n`).join("")}`;

/** A board that no packing fits into a link. */
export const LONG_INPUT = `30000\n${Array.from({ length: 30_000 }, (_, square) => `${square} ${((square * square * 7919) % 99_999_989) + 1}\n`).join("")}`;

export class Lab {
  constructor(page) {
    this.page = page;
    this.sentence = page.locator("#sentence");
    this.notice = page.locator("#notice");
    this.stage = page.locator("#stage");
  }

  /** Loads the page. The tab keeps its storage. */
  async open(fragment = "", address = PAGE) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(address + fragment);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.waitForFunction(() => window.pictures > 0);
  }

  /** Follows a link in the open page: quicker than loading it, but the looks and the undo steps stay. */
  async visit(fragment) {
    if (this.page.url() === "about:blank") return this.open(fragment);
    await this.page.evaluate(
      (link) =>
        new Promise((done) => {
          addEventListener("hashchange", () => setTimeout(done), { once: true });
          // The address may already be this link, and would then not change.
          if (location.hash === new URL(link, location.href).hash)
            history.replaceState(history.state, "", "#");
          location.hash = link;
        }),
      fragment,
    );
    await this.settled();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(selector, text) {
    await this.page.fill(selector, text);
    await this.page.press(selector, "Enter");
  }

  /** Waits for the animation to end. */
  settled() {
    return this.page.evaluate(async () => {
      do await new Promise(requestAnimationFrame);
      while (document.getElementById("stage").hasAttribute("data-moving"));
    });
  }

  /** The `Picture` on the stage, in the window's coordinates, once it is at rest. */
  async painted() {
    await this.settled();
    return new Picture(await this.page.evaluate(() => window.lastPainted()));
  }

  async texts() {
    return (await this.painted()).texts;
  }

  async squares() {
    return (await this.painted()).squares;
  }

  async stacks() {
    return (await this.painted()).stacks;
  }

  async pictures(test) {
    return (await this.painted()).pictures(test);
  }

  async squareAt(square) {
    return Object.values((await this.painted()).squareAt(square));
  }

  async coinAt(square) {
    return Object.values((await this.painted()).coinAt(square));
  }

  async pictureAt(picture) {
    return Object.values((await this.painted()).pictureAt(picture));
  }

  async clickSquare(square) {
    await this.page.mouse.click(...(await this.squareAt(square)));
  }

  async clickPicture(picture) {
    await this.page.mouse.click(...(await this.pictureAt(picture)));
  }

  /** Drags through some points by mouse, and calls `whileHeld` before it lets go. */
  async drag([from, ...way], whileHeld) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    for (const point of way) await mouse.move(...point, { steps: 2 });
    await whileHeld?.();
    await mouse.up();
  }

  /** The same by finger, in a test that has `hasTouch`. */
  async swipe([from, ...way], whileHeld) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    await touch("touchStart", from);
    for (const point of way) await touch("touchMove", point);
    await whileHeld?.();
    await touch("touchEnd");
    await session.detach();
  }

  /** What the transport's counter reads, as `3 of 11`. */
  counter() {
    return this.page
      .locator("#counter")
      .evaluate((counter) => (counter.querySelector("input")?.value ?? "") + counter.textContent);
  }

  expectCounter(expected) {
    return expect.poll(() => this.counter()).toBe(expected);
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

  /** Clicks `item` in the menu of the button `menu`, and leaves the menu closed. */
  async choose(menu, item) {
    await this.page.click(menu);
    await this.page.click(item);
    await this.page.evaluate(() => document.querySelector(":popover-open")?.hidePopover());
  }

  option(item) {
    return this.choose("#more", item);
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

/** For `test.use`: a test that is not about motion need not wait for it. */
export const STILL = { contextOptions: { reducedMotion: "reduce" } };

/** One link for each mode and role, with something to see in it. */
export const EVERY_MODE = [
  "#jumps?mode=learn&step=3&try-answer=different",
  "#jumps?move=4&show=invariant,result,bars",
  "#jumps?move=4&show=steps",
  "#jumps?preset=largest&move=500000000000&show=invariant",
  "#jumps?mode=play&game=L-2&square=0&show=remaining",
  "#jumps?mode=check&answer=1+3+5",
  "#trick?mode=learn&step=6&try-answer=100",
  "#trick?round=3&show=invariant,result",
  "#trick?round=3&show=steps",
  "#trick?mode=play&walk=RD",
  "#trick?mode=play&role=room&moves=3",
  "#trick?mode=play&role=magician&picked=1&show=aid",
  "#trick?mode=check",
  "#trick?mode=check&n=4&plan=4+1+3+7+9/5+2+4+6+8",
];

/** The moments of the games that take the most room. */
export const GAMES = [
  "#jumps?mode=play",
  "#jumps?mode=play&board=1000:2,1001:1&square=1000&game=L999",
  "#jumps?mode=play&board=0:2&game=L-2x2,R-2,R-1&hints=2&helped=2",
  "#jumps?mode=play&goal=-4:1,-1:1,1:1,3:1,5:1&game=L-2,L1&move=1",
  "#jumps?mode=play&board=0:2&goal=2:1&claim=1",
  "#jumps?mode=play&reach=6&hints=1&show=invariant",
  "#jumps?mode=play&tool=add",
  "#trick?mode=play",
  "#trick?mode=play&walk=RDRLUDLR",
  "#trick?mode=play&role=room&round=1",
  "#trick?mode=play&role=magician&n=30&game=31+1",
  "#trick?mode=play&role=magician&game=4+2+4",
];
