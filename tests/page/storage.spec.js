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

test("editing a long board stores it once, and every address on the way still opens", async ({
  lab,
  page,
  context,
}) => {
  await lab.open("#jumps?mode=play");
  await lab.paste(LONG_INPUT);
  await lab.expectFragment(/board=~s/);
  const once = (await askDatabase(page, "getAll")).length;
  await lab.visit(`${new URL(page.url()).hash}&view=0,8&follow=0&tool=add&square=0`);

  const visited = [];
  for (const key of ["ArrowUp", "ArrowUp", "ControlOrMeta+Z", "reload", "ArrowDown", "ArrowDown"]) {
    const before = page.url();
    if (key === "reload") await lab.reload();
    else {
      await lab.press(key);
      await expect.poll(() => page.url()).not.toBe(before);
    }
    visited.push({ address: page.url(), stacks: await lab.stacks() });
  }
  expect(new Set(visited.map(({ stacks }) => stacks)).size).toBe(4);
  expect((await askDatabase(page, "getAll")).length).toBeLessThan(once + 1000);

  const other = new Lab(await context.newPage());
  for (const { address, stacks } of visited) {
    await other.open("", address);
    expect(await other.stacks()).toBe(stacks);
  }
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
