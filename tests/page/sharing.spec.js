import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, LONG_INPUT, test } from "./lab.js";

test("from a file, Share copies the # part, and the page accepts one pasted in", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?n=4&round=2");
  await page.click("#share");
  await expect(page.locator("#share-status")).toHaveText("The link to this moment is copied.");
  expect(await lab.clipboard()).toBe("#trick?n=4&round=2");
  await page.click("#open-paste");
  await lab.enter("#open-link", "jumps");
  await expect(page.locator("#open-link-error")).toContainText("Expected a link");
  await lab.enter("#open-link", "#jumps?board=1:3");
  await expect(page.locator("dialog")).toBeHidden();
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

/** Downloads the page from the open dialog, and gives its address. */
async function savePage(lab, path) {
  const { name, bytes } = await lab.download("#download-page");
  expect(name).toBe("invariant-lab.html");
  await writeFile(path, bytes);
  return pathToFileURL(path).href;
}

test("the downloaded page opens on the moment shared, by itself and inside its snippet", async ({
  lab,
  page,
}, info) => {
  await lab.open("#jumps?move=1&lang=zh");
  await page.click("#share");
  const address = await savePage(lab, info.outputPath("第 1 课 #2.html"));
  await lab.open("", address);
  expect(await lab.stacks()).toBe("-2:1,-1:1,0:4,3:3");
  await page.click("#puzzle-trick");
  await page.goBack();
  await expect.poll(() => lab.stacks()).toBe("-2:1,-1:1,0:4,3:3");

  await page.click("#share");
  await page.click("#open-embed");
  await page.click("#embed-page");
  const { name, bytes } = await lab.download("#save-embed");
  await writeFile(info.outputPath(name), bytes);
  await writeFile(
    info.outputPath("notes.html"),
    `<meta charset="utf-8">${await page.inputValue("#share-embed")}`,
  );
  await page.goto(pathToFileURL(info.outputPath("notes.html")).href);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#sentence")).toContainText(/向左跳.*0.*−2.*−1/);
  await expect(frame.locator("#mode")).toBeHidden();
  await frame.locator("#forward").click();
  await expect(frame.locator("#counter")).toContainText("2");

  await lab.open("#jumps?board=1:3", address);
  expect(await lab.stacks(), "a link in the address wins").toBe("1:3");
});

test("a board too long for a link outlives a reload, and is shared as a file", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.paste(LONG_INPUT);
  await lab.expectFragment(/^#jumps\?board=~s[\w&=-]+$/);
  await lab.reload();
  await page.click("#share");
  await expect(page.locator("#share-status")).toContainText("too long for a link");
  await expect(page.locator("#share-link")).toHaveCount(0);
  await expect(page.locator("#share-embed")).toHaveValue(/src="jumps-board-[\d-]+figure.html"/);
  expect(String((await lab.download("#share-file-0")).bytes)).toBe(LONG_INPUT);
});

test("with storage refused, Share offers a file, and the page carries any text whole", async ({
  lab,
  page,
  context,
}, info) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    for (const name of ["indexedDB", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
  });
  const answer = `</script><!--<script>$&\n${LONG_INPUT}`;
  await lab.open("#jumps?mode=check");
  await lab.drop("SKO.OUT", answer);
  await expect(lab.notice).toContainText("Share offers it as a file");
  await page.click("#share");
  await expect(page.locator("#share-status")).toContainText("too long for a link");
  await lab.open("", await savePage(lab, info.outputPath("first.html")));
  await lab.reload();
  await page.click("#share");
  expect(String((await lab.download("#share-file-1")).bytes)).toBe(answer);

  await lab.visit("#trick?n=4");
  await page.click("#share");
  const { bytes } = await lab.download("#download-page");
  expect(String(bytes), "a copy of the copy").not.toContain("29999 ");
});
