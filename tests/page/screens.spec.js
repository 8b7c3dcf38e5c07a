import { EVERY_MODE, expect, STILL, test } from "./lab.js";

test.use(STILL);

const CONTROLS = "#app :is(button, input, textarea, summary, a[href])";

/** The moments of the games that take the most room. */
const GAMES = [
  "#jumps?mode=play",
  "#jumps?mode=play&board=1000:2,1001:1&square=1000&game=L999",
  "#jumps?mode=play&board=0:2&game=L-2x2,R-2,R-1&hints=2&helped=2",
  "#jumps?mode=play&goal=-4:1,-1:1,1:1,3:1,5:1&game=L-2,L1&move=1",
  "#jumps?mode=play&board=0:2&goal=2:1&claim=1",
  "#jumps?mode=play&reach=6&hints=1&show=invariant",
  "#jumps?mode=play&tool=add",
  "#trick?mode=play",
  "#trick?mode=play&walk=RDRLUDLR",
  "#trick?mode=play&role=room&round=1",
  "#trick?mode=play&role=magician&n=30&game=31+1",
  "#trick?mode=play&role=magician&game=4+2+4",
];

/** Runs in the page. It names all that scrolls, runs off the screen, is cut, or is covered. */
function layoutFaults(controls) {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const nameOf = ({ id, textContent }) => (id ? `#${id}` : textContent);
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  // Open panels may scroll, and push the result down. All else must be in view at once.
  const parts = all(
    `#stage, #sentence, #question, #reply, .panels, main:not([data-panels]) .result, ${controls}:not(.panel *, .result *, .zoom *)`,
  );
  for (const [index, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    const frame = (part.closest(".words") ?? document.documentElement).getBoundingClientRect();
    const [right, bottom] = [
      Math.min(frame.right, innerWidth),
      Math.min(frame.bottom, innerHeight),
    ];
    if (
      box.left < -1 ||
      box.top < frame.top - 1 ||
      box.right > right + 1 ||
      box.bottom > bottom + 1
    )
      faults.push(`${nameOf(part)} runs off`);
    for (const other of parts.slice(0, index)) {
      const { left, top, right, bottom } = other.getBoundingClientRect();
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (across > 2 && down > 2 && !other.contains(part))
        faults.push(`${nameOf(part)} covers ${nameOf(other)}`);
    }
  }
  for (const label of all("button, [role=option]"))
    if (label.scrollWidth > label.clientWidth + 1) faults.push(`${nameOf(label)} is cut`);
  const stage = document.getElementById("stage").getBoundingClientRect();
  if (Math.min(stage.width, stage.height) < 120) faults.push("the stage is too small");
  return faults;
}

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
  [390, 720],
  [667, 320],
]) {
  test(`stage, words and controls are in view together at ${width}×${height}`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const faults = [];
    for (const lang of ["en", "zh"]) {
      for (const link of [...EVERY_MODE, ...GAMES].map((each) => `${each}&lang=${lang}`)) {
        await lab.visit(link);
        const found = await page.evaluate(layoutFaults, CONTROLS);
        if (found.length > 0) faults.push(`${link}: ${found.join(", ")}`);
      }
    }
    expect(faults).toEqual([]);
  });
}

test("nothing scrolls on a narrow phone, or on a long one on its side", async ({ lab, page }) => {
  const overflow = () => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  };
  for (const [width, height] of [
    [360, 740],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of EVERY_MODE) {
      await lab.visit(link);
      expect(await page.evaluate(overflow), link).toEqual([0, 0]);
    }
  }
});

test("a first screen has at most 20 controls, and none that is of no use yet", async ({
  lab,
  page,
}) => {
  const links = ["jumps", "trick"].flatMap((puzzle) =>
    ["learn", "watch", "play", "check"].map((mode) => `#${puzzle}?mode=${mode}`),
  );
  for (const link of [...links, "#trick?mode=play&role=room", "#trick?mode=play&role=magician"]) {
    await lab.visit(link);
    const ids = await page
      .locator(`${CONTROLS}:visible`)
      .evaluateAll((all) => all.map(({ id }) => id));
    expect.soft(ids.length, `${link}: ${ids}`).toBeLessThanOrEqual(20);
    expect(ids.filter((id) => ["in", "out", "speed", "go-to"].includes(id))).toEqual([]);
    expect(await page.innerText("main"), link).not.toContain("0 of 0");
  }
});

test("an error's bubble stays on a phone's screen", async ({ lab, page }) => {
  const BOXES = [
    ["#trick?mode=play&role=magician", "#k"],
    ["#jumps?preset=tower", "#go-to"],
    ["#trick", "#size", "#input"],
    ["#jumps", "#reach", "#input"],
  ];
  for (const [width, height] of [
    [390, 720],
    [667, 320],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [link, box, menu] of BOXES) {
      await lab.visit(link);
      if (menu) await page.click(menu);
      await lab.enter(box, "123456789012");
      const error = page.locator(`${box}-error`);
      await expect.soft(error, `${box} ${width}`).toBeInViewport({ ratio: 0.99, timeout: 2000 });
      await lab.press("Escape");
    }
  }
});

test("on a 4K display the picture and the type grow with it", async ({ lab, page }) => {
  await page.setViewportSize({ width: 3840, height: 2160 });
  await lab.open("#jumps?mode=play");
  expect((await lab.squares()).length).toBeLessThan(20);
  await lab.clickSquare(3);
  await expect(lab.sentence).toContainText("Square 3.");
});
