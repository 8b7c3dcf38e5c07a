// The paper as the browser lays it out. tests/state/print.test.js has what goes on it.

import { readFile } from "node:fs/promises";
import { expect, PAGE, test } from "./lab.js";

const startPrinting = () => dispatchEvent(new Event("beforeprint"));

test("the browser's own Print gives a light handout with no controls, and no secrets", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?move=2&theme=dark&show=invariant");
  await page.evaluate(startPrinting);
  await page.emulateMedia({ media: "print" });
  const paper = page.locator("#paper");
  await expect(page.locator("button:visible, canvas:visible")).toHaveCount(0);
  await expect(paper).toContainText(/A jump right takes.*Jump right\..*8 \+ 6φ/s);
  await expect(paper).not.toContainText("Final board");
  await expect(paper.locator(".printed-panel")).toHaveClass([/printed-invariant-panel/]);
  const ink = await paper.evaluate((element) => getComputedStyle(element).color);
  expect(Math.max(...ink.match(/\d+/g))).toBeLessThan(80);

  await page.emulateMedia({ media: "screen" });
  await lab.visit("#trick?n=100&show=steps");
  await page.evaluate(startPrinting);
  await expect(paper.locator("li")).toHaveCount(101);
  await lab.visit("#jumps?preset=largest&show=steps");
  await page.evaluate(startPrinting);
  await expect(paper).toContainText(/These are the first 300 of [\d,]+ steps/);
});

test("six exercises print on two pages, and their answers on a third", async ({ lab, page }) => {
  await page.addInitScript(`window.print = ${startPrinting}`);
  for (const [name, format] of [
    ["jumps", "Letter"],
    ["trick", "A4"],
  ]) {
    await lab.open(`#${name}?mode=learn`);
    await lab.choose("#teach", "#exercises");
    await lab.choose("#teach", "#print-worksheet");
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
    await expect(page.locator("#paper svg")).toHaveCount(6);
    await expect(page.locator("#paper .answers li")).toHaveCount(6);
  }
  // Ctrl+P is for the moment again.
  await lab.press("Control");
  await page.evaluate(startPrinting);
  await expect(page.locator("#paper svg")).toHaveCount(1);
  await expect(page.locator("#paper .answers")).toHaveCount(0);
});

test("a lesson's text stays text on paper", async ({ lab, page }) => {
  const markup = "</script><img src=x><b>bold</b>";
  await page.addInitScript(`window.print = ${startPrinting}`);
  await lab.open(`#lesson?text=${encodeURIComponent(`${markup}\n#jumps\n${markup}\n= ${markup}`)}`);
  await lab.choose("#teach", "#print-worksheet");
  for (const place of ["h1", ".question span", ".answers li"])
    await expect(page.locator(`#paper ${place}`).first()).toHaveText(markup);
});

test("a frame that blocks printing is said to", async ({ page }) => {
  await page.setContent('<iframe sandbox="allow-scripts" width="1200" height="700"></iframe>');
  const source = await readFile(new URL(PAGE), "utf8");
  await page
    .locator("iframe")
    .evaluate((frame, srcdoc) => Object.assign(frame, { srcdoc }) && null, source);
  const frame = page.frameLocator("iframe");
  await frame.locator("#share").click();
  await frame.locator("#print").click();
  await expect(frame.locator("#notice")).toContainText("Printing did not start.");
});
