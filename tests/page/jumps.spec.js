import { expect, LARGEST_INPUT, STILL, test } from "./lab.js";

test.use(STILL);

test("Watch shows both strategies, their steps, the weight and the final board", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?move=1");
  await page.click("#reveal-steps");
  await expect(page.locator("#steps-strategy button")).toHaveText([
    "Contest method 11 moves",
    "Shortest 9 moves",
  ]);
  await page.click("#steps-strategy-shortest");
  await expect(page.locator("#step-list [role=option]")).toHaveText([
    "0 → −2, −1 ×2",
    "−2 → −4, −3",
    "−3, −2 → −1",
    "−1, 0 → 1 ×2",
    "0, 1 → 2",
    "2, 3 → 4",
    "3, 4 → 5",
  ]);
  await lab.option("#by-run");
  await page.click("#forward");
  expect(await lab.stacks()).toBe("-2:2,-1:2,0:3,3:3");
  await lab.press("i");
  await expect(page.locator("#weight")).toHaveText("≈ 17.708 (exactly 8 + 6φ)");
  await lab.option("#show-result");
  await expect(page.locator("#numeral code")).toHaveText("101010.1001");
  await page.click("#copy-answer");
  await expect.poll(() => lab.clipboard()).toBe("-4 -1 1 3 5");
});

test("the largest input is pasted, exact at a typed move, and lists only what is in view", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.paste(LARGEST_INPUT);
  await lab.enter("#go-to", "1000");
  expect(await lab.stacks()).toMatch(/^-2:1000,-1:1000,0:99999000,1:100000000,/);

  const close = (await lab.squares()).length;
  await page.mouse.move(470, 400);
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await lab.squares()).length).toBeGreaterThan(close);
  await lab.drag([await lab.squareAt(4), await lab.squareAt(-4)]);
  expect(await lab.stacks()).not.toMatch(/^-2:/);
  await page.click("#follow");
  expect(await lab.stacks()).toMatch(/^-2:/);
  await expect(page.locator("#follow")).toHaveCount(0);

  await page.click("#reveal-steps");
  const rows = page.locator("#step-list [role=option]");
  const size = Number(await rows.last().getAttribute("aria-setsize"));
  expect(size).toBeGreaterThan(500_000);
  await page.locator("#step-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(rows.last()).toHaveAttribute("aria-posinset", String(size));
  expect(await rows.count()).toBeLessThan(20);

  await expect(page.locator("#steps-strategy-shortest")).toContainText("1,000,055,273,649");
  await page.click("#steps-strategy-shortest");
  await lab.enter("#go-to", "1,000,055,273,648");
  await expect(page.locator("#copy-answer")).toHaveCount(0);
  await page.click("#forward");
  await expect(page.locator("#copy-answer")).toBeVisible();
  await lab.expectFragment(/^#jumps\?board=~1[\w-]+&strategy=shortest&move=1000055273649&/);
  await lab.reload();
  await expect(page.locator("#go-to")).toHaveValue("1,000,055,273,649");
});

test("the list of steps stays where it is scrolled to in the frame in which it opens", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?preset=tower&move=12");
  await page.locator("#reveal-steps").evaluate(async (tab) => {
    tab.click();
    // Preact renders in microtasks, so no frame passes here.
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    const list = document.querySelector("#step-list");
    list.scrollTo(0, list.scrollHeight);
  });
  const last = page.locator("#step-list [role=option]").last();
  await expect(last).toHaveAttribute("aria-posinset", await last.getAttribute("aria-setsize"));
});

test("a strategy that is too long to show says so, and is refused", async ({ lab, page }) => {
  await lab.open("#jumps?show=steps");
  await lab.paste(Array.from({ length: 40_000 }, (_, square) => `${square} 1000000000`).join("\n"));
  await expect(page.locator("#steps-strategy-by-hand")).toContainText("too long to show");
  await expect(page.locator("#steps-strategy-shortest")).toHaveAttribute("aria-pressed", "true");
  await page.click("#steps-strategy-by-hand");
  await expect(lab.notice).toContainText("2,000,000 runs");
});

test("a board is typed, picked, dropped and pasted, and a bad one changes nothing", async ({
  lab,
  page,
}) => {
  const [field, error] = [page.locator("#board"), page.locator("#board-error")];
  await lab.open("#jumps?preset=pair");
  await lab.choose("#input", "#edit-board");
  await expect(field).toHaveValue("1\n0 2\n");
  await field.fill("2 / 1 4 / 2 1");
  await page.click("#board-submit");
  expect(await lab.stacks()).toBe("1:4,2:1");
  await lab.choose("#input", "#edit-board");
  const buffer = Buffer.from("\ufeff1\r\n3 3\r\n", "utf16le");
  await page.setInputFiles("#board-file", { name: "SKO.IN", mimeType: "text/plain", buffer });
  await expect.poll(() => lab.stacks()).toBe("3:3");
  await lab.drop("gbk.csv", Buffer.from("\xb8\xf1;\xca\xfd\r\n0;4\r\n", "latin1"));
  await expect.poll(() => lab.stacks()).toBe("0:4");
  await lab.drop("dash.in", Buffer.from("0 1\n\x962 1\n", "latin1"));
  await expect(lab.notice).toContainText(/dash\.in.*Line 2.*save it as UTF-8/);
  await lab.drop("board.csv", "square;count\n-1;2\n");
  await expect.poll(() => lab.stacks()).toBe("-1:2");

  await lab.drop("photo.png", [0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff, 0xc0]);
  await expect(lab.notice).toContainText(/photo\.png.*not text/);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(65 * 2 ** 20)], "huge.in"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(lab.notice).toContainText("limit of 64 MiB");

  await lab.paste("1\n0 <img>");
  await expect(error).toContainText("“<img>” is not a number");
  await expect(page.locator("img")).toHaveCount(0);
  await lab.press("Escape");
  expect(await lab.stacks()).toBe("-1:2");
  await lab.choose("#input", "#edit-board");
  await expect(field).toHaveValue("1\n0 <img>");
  await page.click("#board-revert");
  await expect(field).toHaveValue("1\n-1 2\n");
});

test("a spreadsheet's cells, and two files at once, are taken as they were meant", async ({
  lab,
  page,
}) => {
  await lab.open();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "0\t2\r\n4\t1\r\n");
    clipboardData.items.add(new File([new Uint8Array([0x89, 0x50, 0])], "image.png"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  expect(await lab.stacks()).toBe("0:2,4:1");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["-2 1\n"], "SKO.OUT"));
    dataTransfer.items.add(new File(["1\n0 2\n"], "SKO.IN"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(lab.sentence).toContainText("Accepted.");
});

test("Check names the classic slips, and never leaves a verdict beside another text", async ({
  lab,
  page,
}) => {
  const SLIPS = [
    ["1 3 5", "The negative squares are missing."],
    ["6 9 11 13 15", "All squares are shifted by 10."],
    ["0", "different-weight"],
    ["", "The output is empty."],
    ["-4 -1 1 3 5", "accepted"],
  ];
  await lab.open("#jumps?mode=check");
  for (const [answer, verdict] of SLIPS) {
    await page.fill("#answer", answer);
    await page.click("#answer-submit");
    await expect(page.locator("main")).toContainText(verdict);
  }
  await page.fill("#answer", "-4 -1 1O 3");
  await expect(page.locator("#edited")).toBeVisible();
  await page.click("#answer-submit");
  await expect(page.locator("#answer-error")).toContainText("“1O” is not a number");
  await expect(page.locator("#answer")).toHaveValue("-4 -1 1O 3");
  await expect(page.locator("main")).not.toContainText(/accepted/i);
  await lab.drop("data.txt", "1\n2 4\n");
  await page.click("#use-as-input");
  expect(await lab.stacks()).toBe("2:4");
});

test("a game is played by its buttons", async ({ lab, page }) => {
  await lab.open("#jumps?mode=play&board=0:2");
  await lab.clickSquare(0);
  await expect(page.locator(".offers button")).toHaveText([/0 → −2, −1/, /−1, 0 → 1/, /0, 1 → 2/]);
  await page.dblclick("#offer-1");
  await page.click("#undo");
  expect(await lab.stacks()).toBe("-2:1,-1:1,0:1");
  await page.click("#redo");
  await lab.option("#show-remaining");
  await expect(page.locator("#score")).toContainText("at least 2 to go");
  await page.click("#hint");
  await expect(lab.sentence).toContainText("is on a shortest path");
  await lab.choose("#new", "#finish");
  await expect(lab.sentence).toContainText("The page made 2 moves for you.");
  await lab.choose("#new", "#random-final-hard");
  await expect(page.locator("#score")).toContainText(/par (1[4-9]|[2-9]\d)/);
});

for (const [width, height] of [
  [1280, 720],
  [390, 720],
]) {
  test.describe(`${width} px wide`, () => {
    test.use({ viewport: { width, height } });

    /** Clicks a button `clickCount` times without moving, and asserts that it is still there. */
    async function clickInPlace(page, id, clickCount = 1) {
      await page.locator(id).scrollIntoViewIfNeeded();
      const box = await page.locator(id).boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      await page.mouse.click(x, y, { clickCount, delay: 20 });
      const under = ([x, y]) => `#${document.elementFromPoint(x, y).closest("[id]").id}`;
      expect(await page.evaluate(under, [x, y])).toBe(id);
    }

    test("four quick clicks on an offered jump make four jumps", async ({ lab, page }) => {
      await lab.open("#jumps?mode=play&board=0:4");
      await lab.clickSquare(0);
      await clickInPlace(page, "#offer-1", 4);
      expect(await lab.stacks()).toBe("-2:4,-1:4");
    });

    test("the buttons of Play, editing and Check stay put", async ({ lab, page }) => {
      await lab.open("#jumps?mode=play&game=L-2,L1");
      for (const id of ["#undo", "#redo", "#hint"]) await clickInPlace(page, id, 2);
      await lab.choose("#input", "#edit-on-stage");
      for (const id of ["#tool-remove", "#clear-pieces", "#undo"]) await clickInPlace(page, id);
      await page.dblclick("#done");
      expect(await lab.stacks()).toBe("-2:1,-1:1,0:4,1:1,2:1,3:2");

      await lab.open("#jumps?mode=check&board=0:1");
      for (const answer of ["1O", "1\n2 4", "0"]) {
        await page.fill("#answer", answer);
        await clickInPlace(page, "#answer-submit", 2);
      }
    });
  });
}

test("a double click on Next input climbs one rung, and moves no button", async ({ lab, page }) => {
  await lab.open("#jumps?mode=check&rung=1&board=0:1&answer=0");
  const next = page.locator("#next-rung");
  const before = await next.boundingBox();
  await next.dblclick();
  await expect(page.locator("#ladder-title")).toContainText("input 2 of 8");
  expect(await next.boundingBox()).toEqual(before);
});

test("Why it works leads into the lesson's proof that there is one end", async ({ lab, page }) => {
  await lab.open("#jumps?show=invariant");
  await expect(page.locator("#one-end li")).toHaveCount(3);
  await page.click("#to-one-end");
  await lab.expectFragment(/mode=learn.*step=lighter/);
});

test("quick clicks add a piece each, all on the square under the pointer", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?mode=play&board=0:1");
  await lab.choose("#input", "#edit-on-stage");
  const { square, x, y } = (await lab.squares()).at(-1);
  await page.mouse.click(x, y, { clickCount: 5 });
  expect(await lab.stacks()).toBe(`0:1,${square}:5`);
  await page.click("#tool-remove");
  await page.mouse.click(x, y);
  await page.click("#done");
  expect(await lab.stacks()).toBe(`0:1,${square}:4`);
});

test("with a goal nothing tells whether it can be reached, until the player says", async ({
  lab,
  page,
}) => {
  const screens = [];
  for (const goal of ["-2:1,1:1", "2:1"]) {
    await lab.visit(`#jumps?mode=play&board=0:2&goal=${goal}&show=remaining,result,steps`);
    await expect(page.locator("#announcer")).not.toBeEmpty();
    screens.push((await page.innerText("main")).replace(goal, ""));
  }
  expect(screens[0]).toBe(screens[1]);
  expect(screens[0]).not.toMatch(/\bpar\b|to go/);
  await page.click("#impossible");
  await expect(lab.sentence).toContainText("Impossible.");
  await page.click("#new");
  await lab.enter("#reach", "1");
  await page.click("#impossible");
  await expect(lab.sentence).toContainText("It can be done.");
});

test("a wrong answer shows its input, and one button solves that from the start", async ({
  lab,
  page,
}) => {
  await lab.visit("#jumps?board=0:4&move=3");
  await page.click("#mode-check");
  await lab.paste("-2 0 3");
  await expect(page.locator("#judged-input")).toContainText("4 on square 0");
  await page.click("#watch-input");
  await lab.expectCounter("1 of 3");
  await expect(lab.sentence).toContainText("The answer is −2, 0, 2.");
});
