// The page as a figure in someone's notes or slides, served from the same origin and from another.

import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { expect, PAGE, STILL, test } from "./lab.js";

const FIGURE = "#trick?n=2&embed=figure";

/** Two servers on loopback. Each has the page at /lab, and gives back any other path's `html`. */
const servers = [];
const originOf = (index) => `http://127.0.0.1:${servers[index].address().port}`;

test.beforeAll(async () => {
  const lab = await readFile(new URL(PAGE));
  for (const index of [0, 1]) {
    servers[index] = createServer(({ url }, response) => {
      const { pathname, searchParams } = new URL(url, originOf(index));
      response.setHeader("Content-Type", "text/html; charset=utf-8");
      response.end(pathname === "/lab" ? lab : searchParams.get("html"));
    });
    await new Promise((listening) => servers[index].listen(0, "127.0.0.1", listening));
  }
});

test.afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** Opens a host that notes the keys that it gets, as a slide deck would act on them. */
async function openHost(page, fragment, { origin = originOf(0), sandbox = "" } = {}) {
  const html = `<script>keys = []; onkeydown = (event) => keys.push(event.key)</script>
    <object data="about:blank" width="0" height="0"></object>
    <iframe ${sandbox} src="${origin}/lab${fragment}" width="960" height="600"></iframe>
    <div style="height: 3000px"></div>`;
  await page.goto(`${originOf(0)}/?${new URLSearchParams({ html })}`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#stage")).toBeVisible();
  return frame;
}

const HOSTS = {
  "of the same origin": () => ({}),
  "of another site": () => ({ origin: originOf(1).replace("127.0.0.1", "localhost") }),
  "with a sandbox": () => ({ origin: originOf(1), sandbox: 'sandbox="allow-scripts"' }),
};

for (const [name, host] of Object.entries(HOSTS)) {
  test.describe(`in a host ${name}`, () => {
    test.use(STILL);

    /** The presses in `keys` must stay in the frame, and the one after them must reach the host. */
    async function expectHandBack(page, keys) {
      for (const key of keys) await page.keyboard.press(key);
      await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
      await page.keyboard.press("n");
      expect(await page.evaluate(() => window.keys.splice(0))).toEqual(["n"]);
    }

    test("the keyboard goes back when the steps have run out", async ({ page }) => {
      for (const embed of ["figure", "1"]) {
        const frame = await openHost(page, `#trick?n=2&embed=${embed}`, host());
        await frame.locator("#forward").click();
        await expectHandBack(page, ["PageDown", "PageDown", "PageDown", "PageDown"]);
        await expect(frame.locator("#counter")).toHaveText("2 of 2");
        await frame.locator("#back").click();
        await expectHandBack(page, ["PageUp", "PageUp", "PageUp", "PageUp"]);
        await expect(frame.locator("#counter")).toHaveText("0 of 2");
        await frame.locator("#forward").click();
        await expectHandBack(page, ["Escape"]);
      }
    });

    test("a lesson keeps the keyboard to its last answer", async ({ page }) => {
      const text = "#trick?n=2&round=2\nWhere is it?\n= On picture 1.";
      const frame = await openHost(
        page,
        `#lesson?text=${encodeURIComponent(text)}&embed=1`,
        host(),
      );
      await frame.locator("#question").click();
      await expectHandBack(page, ["PageDown", "PageDown"]);
      await expect(frame.locator("#reply")).toContainText("On picture 1.");
    });

    test("new games add nothing to the history", async ({ page }) => {
      const frame = await openHost(page, "#jumps?mode=play&embed=1", host());
      const before = await page.evaluate(() => history.length);
      await frame.locator("#stage").evaluate(() => (window.open = () => null));
      await frame.locator("#leave-embed").click();
      for (const control of ["#puzzle-trick", "#mode-watch", "#input", "#size-4"])
        await frame.locator(control).click();
      await expect(frame.locator("#input")).toHaveText("4 × 4");
      expect(await page.evaluate(() => history.length)).toBe(before);
    });
  });
}

test("a frame takes no looks from another, and only a game or a lesson is resumed", async ({
  page,
}) => {
  const dark = await openHost(page, `${FIGURE}&theme=dark&lang=zh`);
  await expect(dark.locator("html")).toHaveAttribute("data-theme", "dark");
  const frame = await openHost(page, FIGURE);
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(frame.locator("html")).toHaveAttribute("lang", "en");
  await frame.locator("#forward").click();
  await page.reload();
  await expect(frame.locator("#counter")).toHaveText("0 of 2");

  const LESSON = "#jumps?mode=learn&step=towers&embed=1";
  await openHost(page, LESSON);
  await frame.locator("#lesson-answer").fill("33");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(frame.locator("#lesson-answer")).toHaveValue("33");
  await openHost(page, `${LESSON}&speed=2`);
  await expect(frame.locator("#lesson-answer")).toHaveValue("");
  await openHost(page, LESSON);
  await expect(frame.locator("#lesson-answer")).toHaveValue("33");
});

test("a frame is printed as it stands, and has pixels to spare for a scaled slide", async ({
  page,
}) => {
  const stage = (await openHost(page, FIGURE)).locator("#stage");
  await stage.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(stage).toBeVisible();
  await expect.poll(() => stage.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
});

test("a figure is the picture and one row of controls, from 320×200 up", async ({ lab, page }) => {
  for (const link of ["#jumps?show=steps", "#jumps?preset=largest", "#trick?n=100", "#trick?n=6"]) {
    await lab.visit(`${link}&embed=figure`);
    for (const [width, height] of [
      [320, 200],
      [320, 600],
      [640, 320],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      const stage = () => lab.stage.boundingBox();
      await expect.poll(stage).toMatchObject({ x: 0, y: 0, width });
      await expect.poll(async () => (await stage()).height).toBeGreaterThanOrEqual(height - 52);
      const overflow = await page.$eval(":root", (root) => [root.scrollWidth, root.scrollHeight]);
      expect(overflow, link).toEqual([width, height]);
      const ids = await page
        .locator("button:visible")
        .evaluateAll((all) => all.map(({ id }) => id));
      expect(ids).toEqual(["back", "play", "forward"]);
      expect((await page.locator("#scrubber").boundingBox()).width).toBeGreaterThan(60);
    }
  }
  await lab.clickPicture(8);
  await lab.press("s", "p", "ArrowRight", "ArrowRight");
  await lab.expectFragment("#trick?round=1&embed=figure");
});

test("a loop plays over and over while it is in view, until it is paused", async ({ page }) => {
  const frame = await openHost(page, `${FIGURE}&speed=10&loop=1`, HOSTS["of another site"]());
  const play = frame.locator("#play");
  const scrollTo = (y) => page.evaluate((top) => window.scrollTo(0, top), y);
  for (const counter of [/2 of 2/, /0 of 2/, /2 of 2/])
    await expect(frame.locator("#scrubber")).toHaveAttribute("aria-valuetext", counter);
  await scrollTo(2000);
  await expect(play).toHaveAccessibleName(/^Start/);
  await scrollTo(0);
  await expect(play).toHaveAccessibleName(/^Pause/);
  await play.click();
  for (const y of [2000, 0]) {
    await scrollTo(y);
    await page.waitForTimeout(300);
  }
  await expect(play).toHaveAccessibleName(/^Start/);
});

test.describe("under reduced motion", () => {
  test.use(STILL);

  test("a loop waits to be started, and plays once", async ({ lab, page }) => {
    await lab.open(`${FIGURE}&speed=10&loop=1`);
    await lab.settled();
    expect(await lab.counter()).toBe("0 of 2");
    await page.click("#play");
    await lab.settled();
    expect(await lab.counter()).toBe("2 of 2");
  });
});

test("Share previews the figure, and saves the file that its snippet embeds", async ({
  lab,
  page,
}, info) => {
  await lab.open("#trick?n=3&round=1");
  await page.click("#share");
  await page.click("#open-embed");
  const snippet = page.locator("#share-embed");
  const preview = page.frameLocator("#embed-preview");
  await expect(snippet).toHaveValue(/"trick-n-3-round-1-figure.html" width="400" height="440"/);
  await expect(preview.locator("#counter")).toHaveText("1 of 4");
  await expect(preview.locator("#sentence")).toBeHidden();
  await page.click("#embed-loop");
  await expect(snippet).toHaveValue(/figure-loop.html"/);
  await expect(page.locator("#embed-preview")).toBeInViewport({ ratio: 0.9 });
  await expect(preview.locator("#play")).toHaveAccessibleName(/^Pause/);
  await page.click("#embed-page");
  await expect(snippet).toHaveValue(/round-1.html" width="960" height="600"/);
  await lab.expectFragment("#trick?n=3&round=1");

  await page.click("#embed-figure");
  await page.click("#embed-loop");
  const { name, bytes } = await lab.download("#save-embed");
  await writeFile(info.outputPath(name), bytes);
  await writeFile(info.outputPath("notes.html"), await snippet.inputValue());
  await page.goto(pathToFileURL(info.outputPath("notes.html")).href);
  await expect(page.frameLocator("iframe").locator("#counter")).toHaveText("1 of 4");
  await expect(page.frameLocator("iframe").locator("#sentence")).toBeHidden();
});
