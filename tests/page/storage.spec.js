// What the browser's own storage holds of texts that are too long for a link.

import { expect, Lab, LONG_INPUT, STILL, test } from "./lab.js";

test.use(STILL);

/** Runs one request on the page's database. */
const askDatabase = (page, method, ...values) =>
  page.evaluate(
    ([method, values]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("invariant-lab", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("values");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("values", "readwrite");
          const request = transaction.objectStore("values")[method](...values);
          transaction.oncomplete = () => resolve(JSON.stringify(request.result));
        };
      }),
    [method, values],
  );

const countStored = async (page) => Number(await askDatabase(page, "count"));

test("a long board is stored when its edit is done, and a reload before that loses nothing", async ({
  lab,
  page,
  context,
}) => {
  await lab.open("#jumps?mode=play");
  await lab.paste(LONG_INPUT);
  await lab.expectFragment(/board=~s/);
  await lab.visit(`${new URL(page.url()).hash}&view=0,8&follow=0&tool=add&square=0`);
  const original = { address: page.url(), stacks: await lab.stacks() };
  await lab.press("ArrowUp", "ArrowUp");
  const stacks = await lab.stacks();
  expect(stacks).not.toBe(original.stacks);
  await lab.reload();
  expect([await lab.stacks(), await countStored(page)]).toEqual([stacks, 1]);
  await page.click("#done");
  await expect.poll(() => countStored(page)).toBe(2);

  const other = new Lab(await context.newPage());
  for (const visited of [original, { address: page.url(), stacks }]) {
    await other.open("", visited.address);
    expect(await other.stacks()).toBe(visited.stacks);
  }
});

test("typing in a long text stores nothing, and its result needs no earlier record", async ({
  lab,
  page,
  context,
}) => {
  const text = LONG_INPUT.replaceAll("\n", " ");
  await lab.open("#jumps?mode=check");
  await page.click("#answer");
  await lab.paste(text);
  await page.click("#answer-all");
  await page.click("#answer");
  await askDatabase(page, "clear");
  await lab.press("End", "7", "8", "Backspace");
  expect(await countStored(page)).toBe(0);
  await lab.press("Escape");
  await lab.expectFragment(/draft=~s/);

  await page.click("#answer");
  await askDatabase(page, "clear");
  await lab.press("End", "9", "Backspace", "Escape");
  await expect.poll(() => countStored(page)).toBe(2);

  const other = new Lab(await context.newPage());
  await other.open("", page.url());
  await other.page.click("#answer-all");
  expect((await other.page.inputValue("#answer")) === `${text}7`).toBe(true);
});

test("a stored text that cannot be put together gets a message", async ({ lab, page }) => {
  const edit = { head: 1, middle: "", tail: 1 };
  await lab.open("#jumps");
  for (const [name, base] of Object.entries({ first: "second", second: "first", third: "gone" }))
    await askDatabase(page, "put", { base, ...edit }, name);
  for (const [name, words] of [
    ["first", "has lost part"],
    ["third", "has lost part"],
    ["gone", "only the browser that made"],
  ]) {
    await lab.open(`#jumps?board=~s${name}`);
    await expect(lab.notice).toContainText(words);
  }
  // A later version of the database makes every request of this page fail.
  await page.evaluate(
    () => new Promise((done) => (indexedDB.open("invariant-lab", 2).onsuccess = done)),
  );
  await lab.open("#jumps?board=~sfirst");
  await expect(lab.notice).toContainText("VersionError");
  await lab.paste(LONG_INPUT);
  await expect(lab.notice).toContainText("Share offers it as a file");
});

test("a long board that is pasted is the board, whatever is clicked at once", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    const lines = Array.from({ length: 110_000 }, (_, square) => `${square} 87654321\n`);
    clipboardData.setData("text/plain", lines.join(""));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    document.getElementById("mode-check").click();
  });
  await expect(page.locator("#board-text")).toContainText("87,654,321");
  await expect(page.locator("#answer")).toHaveValue("");
});

test("the texts that the first release stored still open", async ({ lab, page }) => {
  await lab.open("#jumps");
  await askDatabase(page, "put", "0:2", "3-9f2c");
  await askDatabase(page, "put", "-2 1", "draft-k3x9");
  await lab.visit("#jumps?mode=check&board=~s3-9f2c&draft=~sdraft-k3x9");
  await expect(page.locator("#answer")).toHaveValue("-2 1");
  await page.click("#answer-submit");
  await expect(lab.sentence).toContainText("Accepted");
});

/** What commit c7e57c3 stored for LONG_INPUT, and for a piece added on square 0 and then on 1. */
const RELEASED_RECORDS = {
  "435471-5d3156a7f5f67c40": LONG_INPUT.trim().split("\n").slice(1).join().replaceAll(" ", ":"),
  "435471-26e32c078093f4f": { base: "435471-5d3156a7f5f67c40", head: 2, middle: "2", tail: 435468 },
  "435471-d89ca5a8d98b24ea": { base: "435471-26e32c078093f4f", head: 9, middle: "1", tail: 435461 },
};

test("the differences that a release stored still open", async ({ lab, page }) => {
  await lab.open("#jumps");
  for (const [name, record] of Object.entries(RELEASED_RECORDS))
    await askDatabase(page, "put", record, name);
  const starts = ["0 1\n1 7920\n", "0 2\n1 7920\n", "0 2\n1 7921\n"];
  for (const [index, name] of Object.keys(RELEASED_RECORDS).entries()) {
    await lab.open(`#jumps?mode=play&board=~s${name}`);
    await page.click("#share");
    const { bytes } = await lab.download("text=SKO.IN");
    expect(String(bytes) === LONG_INPUT.replace(starts[0], starts[index]), name).toBe(true);
  }
});

test("after a long output for all N, a reload keeps a game and its undo steps", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?mode=play&walk=RD");
  await page.click("#mode-check");
  await page.click("#every-size");
  const buffer = Buffer.from("3 1 3 7 9\n".repeat(200_000));
  await page.setInputFiles("#plans-file", { name: "out.txt", mimeType: "text/plain", buffer });
  await lab.expectFragment(/plans=~s/);
  await page.click("#close");
  await page.click("#puzzle-jumps");
  await lab.reload();
  await page.click("#puzzle-trick");
  await lab.expectFragment(/plans=~s/);
  await lab.press("ControlOrMeta+Z");
  await lab.expectFragment("#trick?mode=check");
  await page.click("#mode-play");
  await lab.expectFragment("#trick?mode=play&walk=RD");
});

test("Learn goes on in a new window, with its ticks and its menu at the present step", async ({
  lab,
  page,
  context,
}) => {
  await lab.open("#jumps?mode=learn&step=final");
  await page.click("#lesson-reveal");
  await page.click("#scenes");
  await page.click("#scene-spread");
  await page.close();

  const next = await context.newPage();
  await next.setViewportSize({ width: 375, height: 553 });
  await new Lab(next).open("#jumps");
  await next.click("#mode-learn");
  await next.click("#scenes");
  await expect(next.locator("#scene-spread[aria-current=true]")).toBeInViewport({ ratio: 1 });
  await expect(next.locator("#scene-final")).toContainText("✓");
  await next.click("#restart-lesson");
  await next.click("#scenes");
  await expect(next.locator("#scene-moves[aria-current=true]")).toBeInViewport();
  await expect(next.locator("#scene-final")).not.toContainText("✓");
});
