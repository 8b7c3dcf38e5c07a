import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "./lab.js";

test("from a file, Share copies the # part, and the page accepts one pasted in", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?n=4&round=2");
  await page.click("#share");
  await expect(page.locator("#share-status")).toHaveText("Copied to the clipboard.");
  expect(await lab.clipboard()).toBe("#trick?n=4&round=2");
  await lab.enter("#open-link", "#jumps?board=1:3");
  await expect.poll(() => lab.stacks()).toBe("1:3");
  await lab.paste("https://school.example/lab.html#jumps?board=2:2&move=0");
  await expect.poll(() => lab.stacks()).toBe("2:2");
});

test("served, Share copies the whole address", async ({ lab, page }) => {
  const server = spawn("node", ["scripts/serve.js"], {
    env: { PATH: process.env.PATH, PORT: "0", BROWSER: "none" },
  });
  try {
    const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
    await lab.open("#jumps?move=3", address);
    await page.click("#share");
    await expect.poll(() => lab.clipboard()).toBe(`${address}#jumps?move=3`);
  } finally {
    server.kill();
  }
});

test("the downloaded page works by itself, and inside the snippet", async ({ lab, page }, info) => {
  await lab.open("#jumps?move=1&lang=zh");
  await page.click("#share");
  const { name, bytes } = await lab.download("#download-page");
  await writeFile(info.outputPath(name), bytes);
  await writeFile(info.outputPath("notes.html"), await page.inputValue("#share-embed"));
  await lab.open("", pathToFileURL(info.outputPath(name)).href);
  expect(await lab.stacks()).toBe("0:5,3:3");
  await page.goto(pathToFileURL(info.outputPath("notes.html")).href);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#sentence")).toContainText("向左跳：0 → −2, −1");
  await expect(frame.locator("#toolbar")).toBeHidden();
  await frame.locator("#forward").click();
  await expect(frame.locator("#go-to")).toHaveValue("2");
});

test("a board too long for a link outlives a reload, and is shared as a file", async ({
  lab,
  page,
}) => {
  const lines = Array.from(
    { length: 30_000 },
    (_, square) => `${square} ${((square * square * 7919) % 99_999_989) + 1}\n`,
  );
  const input = `${lines.length}\n${lines.join("")}`;
  await lab.open();
  await lab.paste(input);
  await lab.expectFragment(/^#jumps\?board=~s[\w-]+$/);
  await page.reload();
  await page.click("#share");
  await expect(page.locator("#share-status")).toContainText("too long for a link");
  expect(String((await lab.download("#share-file-0")).bytes)).toBe(input);
});

test("Present is light, large and spare, and a remote steps it after any click", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?theme=dark");
  const typeSize = () =>
    lab.sentence.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  const usual = await typeSize();
  await page.click("#present");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(page.locator("#toolbar")).toBeHidden();
  expect(await typeSize()).toBeGreaterThan(1.2 * usual);
  for (const [index, control] of ["#first", "#scrubber", "#go-to", "#speed"].entries()) {
    await page.focus(control);
    await lab.press("PageDown", "PageDown", "PageUp");
    await expect(lab.counter).toHaveValue(String(index + 1));
  }
  await expect(page.locator("#weight")).toHaveCount(0);
  await lab.press("i");
  await expect(page.locator("#weight")).toBeVisible();
  await lab.press("?");
  await expect(page.locator("dialog")).toContainText("PageDown");
  await page.click("#close");
  await page.click("#present");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a remote turns a lesson's pages, and a mode's controls stay in Present", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?mode=learn&step=7&present=1");
  await expect(page.locator("#lesson-answer")).toBeVisible();
  await lab.press("PageDown", "PageDown", "PageDown");
  await expect(lab.counter).toHaveValue("99");
  await lab.press("PageDown");
  await expect(page.locator(".lesson-title")).toHaveText("The shortest solution");
  await lab.open("#trick?mode=play&role=magician&present=1");
  await expect(page.locator("#remove")).toBeVisible();
});

test("in Present, pointing tells nothing, one click changes nothing, and a pasted link stays in it", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?round=3&present=1");
  await page.mouse.move(...(await lab.pictureAt(8)));
  await expect(page.locator("#inspector")).toBeEmpty();
  await lab.clickPicture(8);
  await expect(page.locator("#inspector")).toContainText("Picture 8");
  await lab.expectFragment("#trick?round=3&present=1");
  await lab.paste("#jumps");
  await lab.expectFragment("#jumps?present=1");
});
