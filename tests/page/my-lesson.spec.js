// What a teacher's own lesson needs a browser for: the editor, storage, files and a real remote.

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, Lab, test } from "./lab.js";

const MARKUP = '</script><img src=x onerror="document.title=1"><!-- &amp; {number}';
const LESSON = `${MARKUP}\n\n#jumps?board=0:2\n${MARKUP}\n= ${MARKUP}!\n\n#trick?n=4\nWhich?\n`;

test("moments become a lesson that is edited as text, and that all tabs keep", async ({
  lab,
  page,
  context,
}) => {
  const field = page.locator("#lesson-text");
  await lab.open("#jumps?board=0:2");
  await lab.option("#add-moment");
  await lab.visit("#trick?n=4");
  await lab.press("a");
  await page.click("#notice-offer");
  await page.keyboard.type("Which?");
  const text = "#jumps?board=0:2\n\n#trick?n=4\nWhich?";
  await expect(field).toHaveValue(text);
  await expect(page.locator("#preview")).toContainText("Scene 2 of 2Which?");
  await lab.press("ArrowUp", "ArrowUp");
  await expect(page.locator("#preview")).toHaveText("Scene 1 of 2");
  const { violations } = await new AxeBuilder({ page }).include("#dialog").analyze();
  expect(violations).toEqual([]);

  await lab.press("ControlOrMeta+A");
  await lab.paste("#trick?n=500");
  await expect(page.locator("#preview")).toContainText("line 1");
  await lab.press("ControlOrMeta+Z");
  await expect(field).toHaveValue(text);

  const other = new Lab(await context.newPage());
  await other.open("#trick?n=5");
  await other.press("a");
  await expect(field).toHaveValue(`${text}\n\n#trick?n=5\n`);
  await other.page.close();
  await page.click("#run-mine");
  await page.click("#lesson-next");
  await lab.reload();
  await expect(page.locator("#scenes")).toContainText("2 / 3");
  await lab.choose("#scenes", "#open-mine");
  await page.keyboard.type("&round=1\nFirst:");
  await lab.press("Escape");
  await expect(page.locator("#question")).toHaveText("First: Which?");
});

test("a lesson stays text as a link, a file and a downloaded page", async ({ lab, page }, info) => {
  async function expectLesson() {
    await expect(page.locator("#question")).toHaveText(MARKUP);
    await page.click("#lesson-reveal");
    await expect(page.locator("#reply")).toHaveText(`${MARKUP}!`);
    await expect(page).toHaveTitle(`${MARKUP} · Invariant Lab`);
    await expect(page.locator("img")).toHaveCount(0);
  }
  await lab.open("#trick?mode=learn");
  await lab.paste(LESSON);
  await expectLesson();
  await lab.choose("#scenes", "#copy-lesson");
  await page.click("#share-mine");
  const link = await page.inputValue("#share-link");
  const file = await lab.download("#share-file-0");
  expect([file.name, String(file.bytes)]).toEqual(["lesson.txt", LESSON]);
  await writeFile(info.outputPath("page.html"), (await lab.download("#download-page")).bytes);

  await lab.visit(link);
  await expectLesson();
  await lab.visit("#jumps?mode=learn");
  const picker = page.waitForEvent("filechooser");
  await lab.choose("#scenes", "#open-lesson-file");
  await (await picker).setFiles({ name: file.name, mimeType: "text/plain", buffer: file.bytes });
  await expectLesson();
  await lab.open("", pathToFileURL(info.outputPath("page.html")).href);
  await expectLesson();
});

test("a lesson past a link's limit is offered as files, and outlives a reload", async ({
  lab,
  page,
}) => {
  const noise = Array.from({ length: 40_000 }, (_, at) => String(Math.sin(at)).slice(-6)).join(" ");
  await lab.open();
  await lab.drop("long.txt", `#trick?n=4\nWhich?\n= ${noise}`);
  await lab.expectFragment(/^#lesson\?text=~s/);
  await lab.reload();
  await expect(page.locator("#question")).toHaveText("Which?");
  await page.click("#share");
  await expect(page.locator("#share-status")).toContainText("too long for a link");
  expect(String((await lab.download("#share-file-0")).bytes).endsWith(noise)).toBe(true);
});

test("a lesson in another code page is refused, and opens once saved as UTF-8", async ({
  lab,
  page,
}) => {
  const link = "#jumps?mode=play&board=0:2";
  await lab.open();
  // In GBK, these bytes are a question and an answer after a full-width "=".
  await lab.drop("gbk.txt", Buffer.from(`${link}\n\xc4\xdc\xc2\xf0\n\xa3\xbd \xc4\xdc`, "latin1"));
  await expect(lab.notice).toContainText(/gbk\.txt.*save it as UTF-8/);
  await expect(page.locator("#question")).toHaveCount(0);
  // A replacement character that was really saved is only a character.
  await lab.drop("utf-8.txt", `${link}\r\n能吗\ufffd\r\n＝ 能`);
  await expect(page.locator("#question")).toHaveText("能吗\ufffd");
});

for (const [puzzle, scenes] of Object.entries({ jumps: 11, trick: 10 }))
  test(`the plan for ${puzzle} fits Present, from first scene to last and back`, async ({
    lab,
    page,
  }) => {
    await lab.open(`#${puzzle}?mode=learn`);
    await lab.choose("#scenes", "#open-plan");
    await lab.press("p");
    // Pressed within the page, as a round trip for each of some 150 presses would take seconds.
    const { places, cut } = await page.evaluate(async () => {
      const [places, cut] = [[], new Set()];
      for (const key of ["PageDown", "PageUp"])
        for (let presses = 0; presses < 80; presses++) {
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          await Promise.resolve();
          const place = Number.parseInt(document.querySelector("#scenes").textContent, 10);
          if (place !== places.at(-1)) places.push(place);
          for (const box of document.querySelectorAll("html, .words, .lesson"))
            if (box.scrollHeight > box.clientHeight + 1)
              cut.add(`scene ${place}: ${box.className || "the page"}`);
        }
      return { places, cut: [...cut] };
    });
    const forwards = Array.from({ length: scenes }, (_, index) => index + 1);
    expect(places).toEqual([...forwards, ...forwards.toReversed().slice(1)]);
    expect(cut).toEqual([]);
  });
