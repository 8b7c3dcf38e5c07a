// The address, the browser's history, and the tab's storage.

import { expect, Lab, PAGE, STILL, test } from "./lab.js";

test.use(STILL);

test("each link in turn is shown, however odd", async ({ lab, page }) => {
  const ODD = [
    ["#jumps?board=0:0&show=invariant,code,steps,result,bars", "The board is final."],
    ["#trick?mode=check&plan=999999999999999+1&show=invariant,steps", "Wrong in round 1."],
    ["#jumps?mode=play&board=1000000:3&square=1000000&show=steps,remaining", "Your move."],
    ["#trick?mode=play&role=magician&game=0&show=invariant,steps,aid", "Wrong in round 1."],
    ["#jumps?mode=check&answer=-999999999999999+1&view=0,0", "Wrong."],
    ["#trick?n=1x2&view=9999999,-5,5&show=invariant,code,steps,result,map", "Catch the finger."],
    ["#jumps?board=0:2&goal=0:0&show=invariant,code,steps", "Impossible."],
    ["#jumps?mode=<b>bold", "Spread the pieces out."],
  ];
  // Only the first panel that a link names is opened, so each of them gets a turn in front.
  const panelsIn = (link) => link.match(/(?<=[=,])(invariant|code|steps)\b/g) ?? [""];
  const visits = ODD.flatMap(([link, lead]) =>
    panelsIn(link).map((panel) => [link.replace("show=", `show=${panel},`), lead]),
  );
  for (const [fragment, lead] of visits) {
    await lab.visit(fragment);
    await expect(lab.sentence, fragment).toContainText(lead);
    await lab.press("PageDown", "End");
    await expect(page.locator("#app")).not.toContainText(/went wrong|undefined|NaN|\[object/);
  }
  await lab.visit("#jumps?mode=<b>bold");
  await expect(lab.notice).toContainText("“<b>bold”; expected one of");
});

test("stepping adds nothing to the history, and Back keeps the language and the theme", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps");
  const before = await page.evaluate(() => history.length);
  await lab.press(...Array(5).fill("ArrowRight"));
  await page.click("#puzzle-trick");
  await lab.expectFragment("#trick");
  expect(await page.evaluate(() => history.length)).toBe(before + 1);
  await lab.option("#theme-dark");
  await page.goBack();
  await lab.expectCounter("5 of 11");
  await expect(lab.sentence).toContainText("from 2 and a piece from 3 merge into one piece on 4");
  await lab.option("#language-zh");
  await page.goForward();
  await lab.expectFragment("#trick?lang=zh&theme=dark");
});

test("Back to a link as it was opened keeps the language too", async ({ lab, page }) => {
  await lab.open("#jumps?lang=zh");
  await page.click("#mode-play");
  await lab.option("#language-en");
  await page.goBack();
  await expect(lab.sentence).toContainText("Spread the pieces out.");
});

test("Back brings back a game that a new board put aside", async ({ lab, page }) => {
  await lab.open("#jumps?mode=play&game=L-2");
  await lab.choose("#input", "#preset-pair");
  await page.click("#notice-offer");
  await lab.expectFragment("#jumps?mode=play&game=L-2");
  await lab.choose("#input", "#preset-ten");
  await page.goBack();
  await expect.poll(() => lab.stacks()).toBe("-2:1,-1:1,0:4,3:3");
});

test("Back and Forward leave a game as it is", async ({ lab, page }) => {
  await lab.open("#jumps");
  await page.click("#mode-play");
  await lab.clickSquare(0);
  await lab.press("1", "1", "1");
  await lab.expectFragment(/game=L-2,L-2,L-2/);
  await page.goBack();
  await lab.expectFragment("#jumps");
  await page.click("#mode-play");
  await lab.expectFragment(/game=L-2,L-2,L-2/);
});

test("the address keeps up with a held key, and a reload loses not even the last step", async ({
  lab,
  page,
}) => {
  const hold = (times) =>
    page.evaluate((count) => {
      for (let press = 0; press < count; press++)
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }),
        );
    }, times);
  await lab.open("#trick?n=100&by=move");
  await hold(250);
  await lab.expectFragment("#trick?n=100&round=2&moves=47&by=move");
  await hold(3);
  await lab.reload();
  await expect(lab.sentence).toContainText("Round 3, move 50 of");
  await lab.expectFragment("#trick?n=100&round=2&moves=50&by=move");
});

test("a reload keeps the other puzzle, a half-typed board and Help's switch", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?mode=play&walk=RD");
  await page.click("#puzzle-jumps");
  await lab.option("#help");
  await page.uncheck("#letter-keys");
  await page.click("#close");
  await lab.choose("#input", "#edit-board");
  await page.fill("#board", "2\n0 ");
  await lab.reload();
  await lab.press("i");
  await lab.expectFragment("#jumps?mode=play");
  await lab.choose("#input", "#edit-board");
  await expect(page.locator("#board")).toHaveValue("2\n0 ");
  await lab.press("Escape");
  await page.click("#puzzle-trick");
  await lab.expectFragment("#trick?mode=play&walk=RD");
});

test("any text comes back from the browser's address as it was", async ({ lab, page, context }) => {
  const text = "~1 50% + 1 & #2 = φ?\n\n🙂\t-4.";
  await lab.open("#jumps?mode=check");
  await page.fill("#answer", text);
  await lab.expectFragment(/draft=/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("#answer")).toHaveValue(text);
});

test("two tabs keep their own drafts, even ones too long for a link", async ({ lab, context }) => {
  const tabs = [lab, new Lab(await context.newPage())];
  for (const [index, tab] of tabs.entries()) {
    await tab.open("#jumps?mode=check");
    await tab.page.locator("#answer").evaluate((field, first) => {
      const noise = Array.from({ length: 30_000 }, (_, at) => (at * at * 7919) % 99_999_989);
      field.value = `${first} ${noise.join(",")}`;
      field.dispatchEvent(new Event("input"));
      field.dispatchEvent(new Event("focusout", { bubbles: true }));
    }, `tab${index}`);
    await tab.expectFragment(/draft=~s/);
  }
  // A third tab has no session of its own, so it reads what is stored.
  for (const [index, { page }] of tabs.entries()) {
    const third = await context.newPage();
    await third.goto(page.url());
    await expect(third.locator("#answer")).toHaveValue(new RegExp(`^tab${index} `));
  }
});

test("a start that fails shows a message", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.instantiate = () => Promise.reject(new Error("wasm is switched off"));
  });
  await page.goto(PAGE);
  await expect(page.locator("#failure")).toBeVisible();
  await expect(page.locator("#failure-cause")).toContainText("wasm is switched off");
});

test("a reload loses no step if the address is written while it is under way", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps");
  await lab.press("ArrowRight", "ArrowRight");
  await lab.expectFragment("#jumps?move=2");
  await page.evaluate(() => {
    const write = (fragment) => history.replaceState(history.state, "", fragment);
    write("#jumps?move=1");
    addEventListener("pagehide", () => write("#jumps?move=2"), { capture: true });
  });
  await lab.reload();
  await lab.expectCounter("2 of 11");
  await lab.expectFragment("#jumps?move=2");
});
