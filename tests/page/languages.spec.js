import { EVERY_MODE, expect, STILL, test } from "./lab.js";

test.use({ ...STILL, locale: "zh-CN" });

test("in a Chinese browser every mode speaks Chinese, and errors too", async ({ lab, page }) => {
  for (const fragment of EVERY_MODE) {
    await lab.visit(fragment);
    const text = await page.innerText("#app");
    const foreign = text.replace(/Invariant Lab|different-weight|finger-removed/g, "");
    expect(foreign.match(/[a-z]{3,}/g), fragment).toBeNull();
  }
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await lab.visit("#trick?n=1");
  await expect(lab.notice).toContainText("N 必须在 2 到 100 之间");
  await lab.visit("#trick?lang=zh&theme=dark&present=1&round=1");
  await expect(lab.sentence).toContainText("第 1 轮：拿走了 10 张。");
  await lab.visit("#jumps");
  await lab.paste("1\n0 x");
  await expect(page.locator("#board-error")).toHaveText("第 2 行：“x”不是数字，应为整数。");
});

test("the language switches in place, and what is typed stays", async ({ lab, page }) => {
  await lab.open("#jumps?mode=check");
  await page.fill("#answer", "-4 1");
  await page.press("#more", "Enter");
  await page.press("#language-en", "Enter");
  await expect(lab.sentence).toContainText("This is the input.");
  await expect(page.locator("#language-en")).toBeFocused();
  await expect(page.locator("#answer")).toHaveValue("-4 1");
  await lab.expectFragment("#jumps?mode=check&draft=-4+1&lang=en");
});
