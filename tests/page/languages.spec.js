import { readdir, readFile } from "node:fs/promises";
import { en } from "../../www/locales/en.js";
import { LANGUAGES } from "../../www/words.js";
import { EVERY_MODE, expect, test } from "./lab.js";

const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();

test("every language file has every key, with the same values in it", async () => {
  expect(
    Object.keys(LANGUAGES)
      .map((code) => `${code}.js`)
      .sort(),
  ).toEqual((await readdir("www/locales")).sort());
  for (const words of Object.values(LANGUAGES)) {
    expect(Object.keys(words)).toEqual(Object.keys(en));
    for (const key of Object.keys(en))
      expect(placeholders(words[key]), key).toEqual(placeholders(en[key]));
  }
});

test("every link in the docs opens whole", async ({ lab }) => {
  const files = [
    "README.md",
    ...(await readdir("docs")).filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`),
  ];
  const texts = await Promise.all(files.map((file) => readFile(file, "utf8")));
  const links = new Set(texts.join("\n").match(/#(jumps|trick)\?[\w=&:,+/%~.-]+(?=[\s`)])/g));
  expect(links.size).toBeGreaterThan(20);
  for (const link of links) {
    await lab.open(link);
    await expect(lab.notice, link).toBeEmpty();
  }
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("every mode speaks Chinese, and errors too", async ({ lab, page }) => {
    for (const fragment of EVERY_MODE) {
      await lab.open(fragment);
      const text = (await page.innerText("#app")).replace(
        /Invariant Lab|English|different-weight|finger-removed/g,
        "",
      );
      expect(text.match(/[a-z]{3,}/g), fragment).toBeNull();
    }
    await lab.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await lab.paste("1\n0 x");
    await expect(page.locator("#board-error")).toHaveText("第 2 行：“x”不是数字，应为整数。");
  });

  test("the language switches in place", async ({ lab, page }) => {
    await lab.open("#jumps?move=1");
    await page.press("#language", "Enter");
    await expect(lab.sentence).toContainText("Jump left: 0 → −2, −1.");
    await expect(page.locator("#language")).toBeFocused();
    await lab.expectFragment("#jumps?move=1&lang=en");
  });
});
