import { EVERY_MODE, expect, Lab, STILL, test } from "./lab.js";

test.use(STILL);

/** Does as Chrome's translator does, now and after every change. It keeps the words, and so the layout. */
function translate() {
  function pass() {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || !text.parentElement.translate) continue;
      if (text.parentElement.closest("font")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(text.data);
      text.replaceWith(font);
    }
  }
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(pass).observe(document.body, changes);
  pass();
}

test("a translated page says what an untranslated one does, through every change", async ({
  lab,
  page,
  context,
}) => {
  const plain = new Lab(await context.newPage());
  const both = (act) => Promise.all([lab, plain].map(act));
  const words = (of) => of.page.textContent("#app");
  const expectSame = () =>
    expect(async () => expect(await words(lab)).toBe(await words(plain))).toPass({
      timeout: 20_000,
    });

  await both((each) => each.open("#jumps?mode=check&answer=-4+-1+1+3+5"));
  await page.evaluate(translate);
  await expect(lab.sentence.locator("strong > font")).toContainText("Accepted");
  await both((each) => each.page.fill("#answer", "1 3 5"));
  await both((each) => each.page.click("#answer-submit"));
  await expect(lab.sentence.locator("strong > font")).toContainText("Wrong");
  for (const fragment of EVERY_MODE) {
    await both((each) => each.visit(fragment));
    await expectSame();
    await both((each) => each.stage.press("ArrowRight"));
    await expectSame();
  }
  await both((each) => each.option("#language-zh"));
  await expectSame();
});

test("what has not changed keeps its translation, and the focus stays", async ({ lab, page }) => {
  await lab.open("#jumps?show=invariant");
  await page.evaluate(translate);
  await page.evaluate(() => {
    document.title = "TITLE";
    document.documentElement.lang = "pl";
  });
  const heading = await page.locator("#invariant h2 > font").first().elementHandle();
  await lab.stage.press("ArrowRight");
  await lab.expectCounter("1 of 11");
  expect(await heading.evaluate((font) => font.isConnected)).toBe(true);
  await expect(lab.stage).toBeFocused();
  await expect(page).toHaveTitle("TITLE");
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");
});

test("code, boards, plans and links are not for translation", async ({ lab, page }) => {
  const literal = page.locator(
    "#app :is(pre, code, kbd, textarea, #final-board, .share-field input)",
  );
  for (const fragment of [
    "#jumps?show=invariant,result",
    "#jumps?show=code&code=cpp",
    "#jumps?mode=check&answer=1+3+5",
    "#trick?mode=check&plan=3+1",
  ]) {
    await lab.open(fragment);
    await page.click("#share");
    await expect(page.locator("dialog")).toBeVisible();
    const marks = await literal.evaluateAll((all) => all.map((element) => element.translate));
    expect(new Set(marks), fragment).toEqual(new Set([false]));
  }
});
