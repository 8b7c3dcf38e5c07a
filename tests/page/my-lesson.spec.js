// What a teacher's own lesson needs a browser for: the editor, storage, files and a real remote.

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, Lab, PAGE, test } from "./lab.js";

const MARKUP = '</script><img src=x onerror="document.title=1"><!-- &amp; {number}';
const LESSON = `${MARKUP}\n\n#jumps?board=0:2\n${MARKUP}\n= ${MARKUP}!\n\n#trick?n=4\nWhich?\n`;

const questions = (page) => page.$$eval("[id^=question-]", (all) => all.map(({ value }) => value));

test("moments become cards that are edited by keyboard, and that all tabs keep", async ({
  lab,
  page,
  context,
}) => {
  await lab.open("#jumps?board=0:2");
  await lab.choose("#teach", "#add-moment");
  await lab.visit("#trick?n=4");
  await lab.press("a");
  await page.click("#notice-offer");
  // None of this may split the scene, or turn into an answer.
  const typed = "Which one?\n\n= or #jumps?board=0:3 ";
  await page.keyboard.type(typed);
  await lab.press("Tab");
  await page.keyboard.type("One.\nOr two.");
  expect(await questions(page)).toEqual(["", typed]);
  await expect(page.locator(".card canvas")).toHaveCount(2);
  const { violations } = await new AxeBuilder({ page }).include("#dialog").analyze();
  expect(violations).toEqual([]);

  await lab.press("Tab", "Enter");
  await expect(page.locator("#up-1")).toBeFocused();
  const kept = "Which one?\n= or #jumps?board=0:3";
  expect(await questions(page)).toEqual([kept, ""]);
  await lab.press("Tab", "Tab", "Enter", "Enter");
  expect(await questions(page)).toEqual([]);
  await lab.press("ControlOrMeta+Z", "ControlOrMeta+Z");
  await expect(page.locator("#answer-1")).toHaveValue("One.\nOr two.");

  await page.locator("#answer-1").selectText();
  await lab.paste("See\n#jumps?board=0:3");
  await expect(page.locator("#answer-1")).toHaveValue("See\n#jumps?board=0:3");
  await expect(page.locator(".card")).toHaveCount(2);
  await lab.press("ControlOrMeta+Z");
  await page.click("#lesson-kept");
  await lab.paste("#trick?n=500");
  await expect(page.locator("#card-3")).toContainText(/#trick\?n=500.*damaged at “n”/);
  await page.click("#undo-mine");
  await page.click("#add-slide");
  await page.keyboard.type("Homework");
  await page.fill("#lesson-title", "Monday");
  await expect(page.locator("#lesson-kept")).toContainText("Only a saved file or link lasts.");
  expect(String((await lab.download("#save-mine")).bytes)).toBe(
    "Monday\n\n#trick?n=4\nWhich one?\n\\ = or #jumps?board=0:3\n= One.\n= Or two.\n\n" +
      "#jumps?board=0:2\n\n#slide\nHomework\n",
  );

  const other = new Lab(await context.newPage());
  await other.open("#trick?n=5");
  await other.press("a");
  await expect(page.locator(".card")).toHaveCount(4);
  await other.page.close();
  await page.click("#run-mine");
  await page.click("#lesson-next");
  await lab.reload();
  await expect(page.locator("#scenes")).toContainText("2 of 4");
  await lab.choose("#teach", "#open-mine");
  await page.keyboard.type("Why?");
  await lab.press("Escape");
  await expect(page.locator("#question")).toHaveText("Why?");
  await page.click("#lesson-next");
  await expect(page.locator("#question")).toHaveText("Homework");
  await expect(lab.stage).toBeHidden();
});

test("of 200 cards, only those in view are drawn", async ({ lab, page }) => {
  await lab.open();
  await lab.choose("#teach", "#open-mine");
  await lab.paste("#trick?n=100&round=9\nWhich?\n".repeat(200));
  await expect(page.locator("#card-200 canvas")).toBeInViewport();
  expect(await page.locator(".card canvas").count()).toBeLessThan(6);
  await page.click("#add-slide");
  await expect(lab.notice).toContainText("200 scenes at most");
});

test("the panels and the score wait for a hidden answer, on paper too", async ({ lab, page }) => {
  await lab.open();
  for (const [link, spoilers] of [
    ["#jumps?board=0:6&reach=4&show=invariant", ["#goal-weight"]],
    ["#jumps?board=0:7&reach=4&show=steps", ["#transport", "#steps", "#reveal-map"]],
    ["#jumps?show=result,invariant", ["#final-board", "#numeral", "#scrubber"]],
    ["#jumps?mode=play&show=remaining", ["#score b", "#hint"]],
    ["#jumps?mode=check&answer=1+3+5", ["#verdict"]],
    ["#trick?show=result,steps", ["#ending", "#steps"]],
    ["#trick?mode=check&plan=3+1+3+7+9/6+2+4+6+8", ["#verdict", "#walk"]],
  ]) {
    await lab.paste(`${link}\nWell?\n= So.`);
    await expect(page.locator("#reply")).not.toHaveText("So.");
    await expect(page.locator(spoilers.join())).toHaveCount(0);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    const paper = await page.locator("#paper .printed-item").textContent();
    expect(paper).not.toMatch(/Impossible|Wrong|Final board|ends on/);
    if (link.includes("reach=4")) expect(paper).not.toContain("6.85");
    if (link.includes("check")) expect(paper).toMatch(/to check.*1 3 [57]/);
    await page.click("#lesson-reveal");
    for (const spoiler of spoilers) await expect(page.locator(spoiler)).toBeVisible();
  }
});

test("a solved step and a finished trick keep their answers back, on the worksheet too", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.paste(
    "#jumps?mode=learn&step=impossible&try-claim=1\nCan a piece reach the flag?\n= Too heavy.\n" +
      "#trick?n=3&round=4\nWhere did the finger end?\n= In the corner.",
  );
  const SECRETS = /✓|Too heavy|Impossible|Caught|In the corner/;
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  await lab.choose("#teach", "#print-worksheet");
  const questions = await page.locator("#paper .printed-item").allTextContents();
  expect(questions).toHaveLength(2);
  expect(questions.join()).not.toMatch(SECRETS);
  for (const answer of ["Too heavy.", "In the corner."]) {
    await expect(page.locator("main")).not.toContainText(SECRETS);
    await page.click("#lesson-reveal");
    await expect(page.locator("#reply")).toHaveText(answer);
    await lab.choose(".menus .menu-button >> nth=-1", "text=Where did the finger end?");
  }
});

test("Present replays the last step slowly, even under reduced motion", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.open("#jumps?move=1&present=1");
  const atRest = await page.evaluate(() => JSON.stringify(window.lastPainted()));
  await page.click("#replay");
  await page.waitForFunction((rest) => JSON.stringify(window.lastPainted()) !== rest, atRest);
  await lab.expectFragment("#jumps?move=1&present=1");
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
  await lab.choose("#teach", "#copy-lesson");
  await page.click("#share-mine");
  await expect(page.locator("#share-answers")).toContainText("hidden answers");
  const link = await page.inputValue("#share-link");
  const file = await lab.download("#share-file-0");
  expect([file.name, String(file.bytes)]).toEqual(["lesson.txt", LESSON]);
  await writeFile(info.outputPath("page.html"), (await lab.download("#download-page")).bytes);

  await lab.visit(link);
  await expectLesson();
  await lab.visit("#jumps?mode=learn");
  const picker = page.waitForEvent("filechooser");
  await lab.choose("#teach", "#open-lesson-file");
  await (await picker).setFiles({ name: file.name, mimeType: "text/plain", buffer: file.bytes });
  await expectLesson();
  for (const path of [new URL(PAGE).pathname, info.outputPath("page.html")]) {
    await lab.visit("#jumps");
    const pagePicker = page.waitForEvent("filechooser");
    await lab.choose("#teach", "#open-lesson-file");
    await (await pagePicker).setFiles(path);
    if (path.endsWith("page.html")) await expectLesson();
    else await expect(lab.notice).toContainText("holds no written lesson");
  }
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

for (const [puzzle, scenes] of Object.entries({ jumps: 10, trick: 9 }))
  test(`the plan for ${puzzle} fits Present, from first scene to last and back`, async ({
    lab,
    page,
  }) => {
    await lab.open(`#${puzzle}?mode=learn`);
    await lab.choose("#teach", "#open-plan");
    await lab.press("p");
    // Pressed within the page, as a round trip for each of some 300 presses would take seconds.
    const { places, cut } = await page.evaluate(async () => {
      const placeNow = () =>
        Number.parseInt(document.querySelector("#scenes .muted").textContent, 10);
      const [places, cut] = [[placeNow()], new Set()];
      for (const key of ["PageDown", "PageUp"])
        for (let presses = 0; presses < 160; presses++) {
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          await Promise.resolve();
          const place = placeNow();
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

test("a moment comes back with the tab of the Method panel that was on show", async ({
  lab,
  page,
}) => {
  const tabs = ["python", "method", "cpp"];
  for (const tab of tabs) {
    await lab.visit(`#jumps?show=code&code=${tab}`);
    await lab.press("a");
  }
  await page.click("#notice-offer");
  await page.click("#run-mine");
  await lab.reload();
  for (const tab of tabs) {
    await expect(page.locator(`#code-language-${tab}`)).toHaveAttribute("aria-pressed", "true");
    await page.click("#code-language-python");
    await expect(page.locator("#listing")).toContainText("from collections import");
    await page.click("#lesson-next");
  }
  await lab.expectFragment(/mode=play.*code=cpp/);
});
