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
