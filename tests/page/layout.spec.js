// Sweeps every mode and lesson step over many window sizes, in both languages.

import { EVERY_MODE, expect, GAMES, STILL, test } from "./lab.js";
import { layoutFaults, outOfView } from "./layout-faults.js";

test.use(STILL);

const WINDOWS = [
  { width: 320, height: 480 },
  { width: 375, height: 553 },
  { width: 667, height: 320 },
  { width: 768, height: 1024 },
  { width: 800, height: 500 },
  { width: 1920, height: 1080 },
  { width: 360, height: 640, textPercent: 200 },
  { width: 1280, height: 720, textPercent: 200 },
];

const LONG_LESSON = `A title that is far too long for one line of a phone's screen

#jumps?mode=play
${"Compare the two boards from the right, and cancel every piece that they share. ".repeat(5)}`;

const WRITTEN = `#lesson?text=${encodeURIComponent(`#slide\nHomework for Monday\n= Five.\n#trick?n=999\n${LONG_LESSON}`)}`;

const LONG_SLIDE = `#slide\n${"Think of a board with many pieces.\n".repeat(12)}= There is one end.`;

const SCREENS = [
  WRITTEN,
  `${WRITTEN}&scene=2`,
  ...EVERY_MODE,
  ...GAMES,
  "#jumps?move=x",
  "#jumps?move=3&show=code&code=method",
  "#jumps?move=3&show=code&code=cpp",
  "#jumps?mode=check&rung=2",
  "#trick?round=2&show=code&code=method",
  "#trick?round=2&show=code&code=python",
  "#trick?n=100&round=50",
  "#jumps?move=11&show=invariant&present=1",
  "#jumps?mode=learn&step=3&present=1",
  "#trick?round=3&show=steps&present=1",
  "#trick?mode=play&role=room&present=1",
  "#jumps?move=2&embed=1",
];

/** Each is a link, and the buttons that lose or win a game from there, or take that back. */
const ENDINGS = [
  ["#trick?mode=play&role=magician&k=4&picked=1", "#remove", "#undo"],
  ["#trick?mode=play&role=magician&game=3+1+3+7+9&k=5&picked=2,4,6,8", "#remove"],
  ["#trick?mode=learn&step=peel&try-k=5&try-picked=2", "#remove", "#undo"],
  ["#trick?mode=check", "#example-stuck"],
  ["#jumps?mode=play&board=0:1,1:1&square=1", "#offer-2", "#undo"],
];

/** Each is a link, and the buttons that open a menu or a dialog from there. */
const OVERLAYS = [
  ["#jumps", "#more"],
  ["#jumps", "#input"],
  ["#jumps", "#input", "#edit-board"],
  ["#jumps", "#share"],
  ["#jumps", "#more", "#help"],
  ["#jumps", "#open-task"],
  ["#trick", "#open-task"],
  ["#jumps?mode=play", "#new"],
  ["#jumps?mode=learn", "#scenes"],
  ["#jumps?mode=learn", "#teach"],
  ["#jumps?mode=learn", "#teach", "#open-mine"],
  ["#trick?mode=learn", "#teach", "#copy-lesson"],
  [WRITTEN, "#teach", "#copy-lesson"],
  ["#trick", "#more"],
  ["#trick", "#input"],
  ["#trick?mode=play", "#role"],
  ["#trick?mode=check", "#every-size"],
];

/** This is quicker than `page.click`, and the sweep checks for itself that nothing is covered. */
const click = (page, selector) =>
  page.evaluate((selector) => {
    const button = document.querySelector(selector);
    button.scrollIntoView({ block: "nearest" });
    button.click();
  }, selector);

/** Reads the steps from each lesson's menu, so that a new step is swept too. */
async function lessonSteps(lab, page) {
  const links = [];
  for (const puzzle of ["jumps", "trick"]) {
    await lab.visit(`#${puzzle}?mode=learn`);
    await click(page, "#scenes");
    const ids = await page.$$eval("[id^=scene-]", (items) => items.map(({ id }) => id));
    expect(ids.length).toBeGreaterThan(5);
    links.push(...ids.map((id) => id.replace("scene-", `#${puzzle}?mode=learn&step=`)));
    await lab.press("Escape");
  }
  return links;
}

/** Runs in the page. It stops once the page has a `goal`, and returns false if the step ends first. */
async function pressRemoteUntil(goal) {
  const title = () => document.getElementById("scenes")?.textContent;
  const first = title();
  for (let presses = 0; presses < 30 && title() === first; presses++) {
    if (document.querySelector(goal)) break;
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
    await Promise.resolve();
  }
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return title() === first;
}

/** A step that asks nothing goes straight to its argument. */
const ANSWER = "#reply :is(.good, .revealed), #argument #question";
const LAST_PART = ".parts .passed:last-child";

for (const { width, height, textPercent = 100 } of WINDOWS) {
  test(`nothing is covered or cut at ${width}×${height} with text at ${textPercent}%`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    // This is the browser's own setting for the size of text, which media queries follow too.
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 0.16 * textPercent } });
    const steps = await lessonSteps(lab, page);
    const rootSize = await page.evaluate(() => getComputedStyle(document.body).fontSize);
    expect(Number.parseFloat(rootSize)).toBeGreaterThanOrEqual(0.16 * textPercent);

    const faults = [];
    let home;
    /** `newest` selects the words that must have come into view by themselves. */
    async function check(place, newest = ":not(*)") {
      const [found, corner] = await page.evaluate(`[
        [...(${layoutFaults})(), ...(${outOfView})(${JSON.stringify(newest)})],
        document.getElementById("lesson-next")?.getBoundingClientRect(),
      ]`);
      home ??= corner;
      if (corner && Math.hypot(corner.right - home.right, corner.bottom - home.bottom) > 1)
        found.push("Continue has moved");
      if (found.length > 0) faults.push(`${place}: ${found.slice(0, 4).join(", ")}`);
    }
    for (const lang of ["en", "zh"]) {
      // Present and embedding last until a link turns them off.
      async function visit(link) {
        const [route, query] = link.split("?");
        const keys = { lang, present: 0, embed: 0 };
        const missing = Object.entries(keys).filter(([key]) => !link.includes(`${key}=`));
        const parts = [query, ...missing.map((pair) => pair.join("="))];
        await lab.visit(`${route}?${parts.filter(Boolean).join("&")}`);
      }
      for (const link of SCREENS) {
        await visit(link);
        await check(`${lang} ${link}`);
      }
      for (const link of steps) {
        await visit(link);
        await check(`${lang} ${link}`, "#question");
        if (!(await page.evaluate(pressRemoteUntil, ANSWER))) continue;
        await check(`${lang} ${link}, revealed`, ANSWER);
        if (!(await page.evaluate(pressRemoteUntil, LAST_PART))) continue;
        await check(`${lang} ${link}, argued`, "#question");
      }
      for (const [link, ...buttons] of ENDINGS) {
        await visit(link);
        for (const button of buttons) {
          await click(page, button);
          // A round plays by itself, and this skips to its end.
          if (button === "#remove") await lab.press("End");
          await lab.settled();
          await check(`${lang} ${link} ${button}`, "#watch-walk");
        }
      }
      for (const [link, ...buttons] of OVERLAYS) {
        await visit(link);
        for (const button of buttons) await click(page, button);
        // The browser decides only at the next frame which of the editor's cards to lay out.
        await lab.settled();
        await check(`${lang} ${link} ${buttons.join(" ")}`);
        await lab.press("Escape");
      }
    }
    await lab.paste(LONG_LESSON);
    await expect(page.locator("#question")).toContainText("Compare the two boards");
    await check("a long lesson");
    await lab.visit(`#lesson?text=${encodeURIComponent(LONG_SLIDE)}&present=1`);
    await page.evaluate(pressRemoteUntil, ANSWER);
    await expect(page.locator(ANSWER)).toHaveCount(1);
    await check("a long slide", ANSWER);
    expect(faults).toEqual([]);
  });
}
