// The main flows, in every engine that is installed.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { GOLD } from "../picture.js";
import { AnyLab, ENGINES, watchedPage } from "./engines.js";
import { LONG_INPUT } from "./lab.js";
import { outOfView } from "./layout-faults.js";

const DESK = { width: 1280, height: 720 };
const LOOKS = "lang=en&theme=light";
/** The light theme's gold, as a pixel of `ImageData`. */
const GOLD_PIXEL = Buffer.from(`${GOLD[0].slice(1)}ff`, "hex").readUInt32LE();

async function answerLesson(lab) {
  await lab.click("#lesson-answer");
  await lab.press("3", "3", "Enter");
  await lab.textOf("#reply").toContain("✓");
  const question = await lab.page.evaluate(() => document.getElementById("question").textContent);
  await lab.click("#lesson-next");
  await lab.textOf("#question").not.toBe(question);
}

/** The size of the saved picture, and how many of its pixels have the coins' colour. */
const savedPicture = (lab) =>
  lab.page.evaluate(async (gold) => {
    const reader = new FileReader();
    reader.readAsDataURL(window.saved);
    await new Promise((done) => reader.addEventListener("load", done));
    const image = Object.assign(new Image(), { src: reader.result });
    await image.decode();
    const { width, height } = image;
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext(
      "2d",
    );
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    return { width, gold: pixels.filter((pixel) => pixel === gold).length };
  }, GOLD_PIXEL);

const FLOWS = {
  async "steps through both puzzles"(lab) {
    await lab.visit("#jumps?board=~1M7Ay1TG2MgYA");
    expect(await lab.stacks()).toBe("0:5,3:3");
    await lab.press("ArrowRight");
    await lab.textOf("#sentence").toContain("Jump left.");
    await lab.press("End");
    await lab.textOf("#sentence strong").toBe("The answer is −4, −1, 1, 3, 5.");
    expect(await lab.stacks()).toBe("-4:1,-1:1,1:1,3:1,5:1");
    await lab.click("#puzzle-trick");
    await lab.textOf("#counter").toContain("of 7");
    await lab.press("End");
    expect(await lab.pictures(({ stands }) => stands)).toHaveLength(1);
  },

  async "keeps the buttons at the bottom edge while the words scroll"(lab) {
    const gap = () => innerHeight - document.querySelector(".foot").getBoundingClientRect().bottom;
    await lab.visit("#trick?mode=check&plan=3+1+3+7+9/6+2+4+6+8&show=invariant");
    await lab.until(gap).toBeCloseTo(0, 0);
    const slide = `#slide\n${"A line.\n".repeat(20)}= The answer.`;
    await lab.visit(`#lesson?text=${encodeURIComponent(slide)}`);
    await lab.until(gap).toBeCloseTo(0, 0);
    await lab.click("#lesson-reveal");
    await lab.textOf("#reply").toContain("The answer.");
    await lab.until(outOfView, "#reply").toEqual([]);
  },

  async "drags a coin"(lab) {
    await lab.visit("#jumps?mode=play&board=0:2");
    await lab.drag([await lab.coinAt(0), await lab.squareAt(-1), await lab.squareAt(-2)]);
    expect(await lab.stacks()).toBe("-2:1,-1:1,0:1");
  },

  async "counts what is typed at the next tap"(lab) {
    await lab.visit("#trick?mode=play&role=magician&n=4");
    await lab.click("#k");
    await lab.press("5");
    await lab.clickPicture(1);
    await lab.clickPicture(16);
    await lab.click("#remove");
    await lab.expectFragment(/game=5\+1\+16\b/);
    await lab.textOf("#sentence").toContain("Round 2");
  },

  async "runs a lesson"(lab) {
    await lab.visit("#jumps?mode=learn&step=7");
    await answerLesson(lab);
  },

  async "fits a menu to its content, and closes it from outside"(lab) {
    await lab.visit("#jumps?move=1");
    await lab.click("#more");
    await lab.textOf("#more-menu").toContain("Theme");
    const [menu, last] = [
      await lab.boxOf("#more-menu"),
      await lab.boxOf("#more-menu > :last-child"),
    ];
    expect(menu.bottom - last.bottom).toBeLessThan(16);
    expect(menu.right).toBeLessThanOrEqual(DESK.width);
    await lab.click("#sentence");
    await lab.textOf("#more-menu").toBe("");
  },

  async "copies a link at once, just after a packed one was opened"(lab) {
    const board = Array.from({ length: 120 }, (_, square) => `${square}:${square + 1}`).join();
    await lab.visit(`#jumps?board=${board}&move=3`);
    await lab.click("#share");
    await lab.textOf("#share-status").toContain("is copied");
    await lab.visit("#trick");
    await lab.pressPaste();
    await lab.expectFragment(/^#jumps\?board=~1[\w-]+&move=3&/);
  },

  async "saves pictures"(lab) {
    await lab.visit("#jumps?move=1");
    const stage = await lab.boxOf("#stage");
    await lab.click("#share");
    const gif = Math.round(600 * Math.sqrt(stage.width / stage.height));
    for (const [kind, width] of Object.entries({ png: 1920, svg: stage.width, gif })) {
      await lab.save(`#export-${kind}`);
      const picture = await savedPicture(lab);
      expect(Math.abs(picture.width - width), kind).toBeLessThanOrEqual(Number(kind === "gif"));
      expect(picture.gold, kind).toBeGreaterThan(500);
    }
  },

  async "keeps a long board, the other puzzle and my lesson through a reload"(lab) {
    await lab.visit("#trick?n=4&round=2");
    await lab.press("a");
    await lab.click("#puzzle-jumps");
    await lab.drop("SKO.IN", LONG_INPUT);
    await lab.expectFragment(/board=~s/);
    const link = await lab.page.evaluate(() => location.hash);
    // Following the link reads the database, and so waits until the board is written.
    await lab.visit(`${link}&move=1`);
    // A link that differs wins over the tab's own storage, so the board comes from the database.
    await lab.open(`${link}&move=2`);
    await lab.click("#share");
    await lab.save("#share-file-0");
    expect((await lab.page.evaluate(() => window.saved.text())) === LONG_INPUT).toBe(true);
    await lab.click("#close");
    await lab.click("#puzzle-trick");
    await lab.expectFragment(/^#trick\?n=4&round=2/);
    for (const control of ["#mode-learn", "#teach", "#open-mine"]) await lab.click(control);
    await lab.until(() => document.querySelector("#card-1 canvas")?.ariaLabel).toContain("4");
    await lab.click("#run-mine");
    await lab.expectFragment(/n%3D4%26round%3D2/);
  },

  // The header sets the flags of a sandboxed frame, on a page that every driver can reach into.
  async "runs a lesson and Share in a sandbox that allows only scripts"(lab) {
    const page = await readFile(new URL(lab.address));
    const headers = {
      "content-type": "text/html",
      "content-security-policy": "sandbox allow-scripts",
    };
    const server = createServer((_, response) => response.writeHead(200, headers).end(page));
    await once(server.listen(0, "127.0.0.1"), "listening");
    try {
      await lab.open(
        `#jumps?mode=learn&step=7&${LOOKS}`,
        `http://127.0.0.1:${server.address().port}/`,
      );
      expect(await lab.page.evaluate(() => origin)).toBe("null");
      await answerLesson(lab);
      await lab.click("#share");
      await lab.textOf("#share-status").toMatch(/is copied|copy it yourself/);
    } finally {
      server.close().closeAllConnections();
    }
  },
};

for (const [name, { missing, launch }] of Object.entries(ENGINES)) {
  // The reporter gives no reason for a skip.
  if (missing && !process.env.TEST_WORKER_INDEX) console.log(`Skipping ${name}: ${missing}.`);
  test.describe(name, () => {
    // One browser serves all of an engine's flows, as starting it is the slow part.
    test.describe.configure({ mode: "default" });
    test.skip(Boolean(missing), String(missing));
    let browser;
    let lab;

    test.beforeAll(async () => {
      browser = await launch();
      await browser.page.setViewportSize(DESK);
      lab = new AnyLab(
        browser.page,
        await watchedPage(`${test.info().project.outputDir}/${name}.html`),
      );
      await lab.open(`#jumps?${LOOKS}`);
    });
    test.afterAll(() => browser?.close());

    for (const [title, flow] of Object.entries(FLOWS)) {
      test(title, async () => {
        await flow(lab);
        expect(await lab.page.evaluate(() => window.troubles)).toEqual([]);
      });
    }
  });
}
