import { expect, test } from "./lab.js";

test("marks made on the grid move the finger on, until the chessboard appears", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?mode=learn&step=marks&try-moves=2&try-marked=2,4,5,7,10,12");
  await lab.clickPicture(13);
  await page.click("#check-marks");
  await expect(page.locator("#reply")).toContainText("1 picture is still missing");
  await lab.clickPicture(15);
  await lab.press("Enter");
  await expect(page.locator("#question")).toContainText("Can you see a pattern");
  await page.click("#lesson-next");
  await page.click("#lesson-next");
  await expect(page.locator("#question")).toContainText("Your marks make a chessboard!");
});

test("the number of rounds is neither shown nor spoken before it is answered", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?mode=learn&step=8");
  await lab.press("g");
  await lab.enter("#go-to", "99");
  await expect(page.locator("#go-to")).toHaveAttribute("aria-invalid", "true");
  // The chapter happens to have four steps too.
  const text = await page.locator("main").innerText();
  expect(text.replace("The contest 3 of 4", "")).not.toMatch(/(to|of) 4\b/);
  await expect(page.locator("[aria-valuetext]")).toHaveCount(0);
  await lab.enter("#lesson-answer", "4");
  await expect(page.locator("#scrubber")).toHaveAttribute("aria-valuetext", /of 4/);
});
