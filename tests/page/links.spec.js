import { deflateRawSync } from "node:zlib";
import { expect, test } from "./lab.js";

const packed = (text) => `~1${deflateRawSync(text).toString("base64url")}`;

// Released links. Each must open on the same moment for ever.
const PINNED = [
  ["#jumps?board=0:5,3:3&strategy=shortest&move=4", "Jump right: −3, −2 → −1."],
  ["#jumps?board=2/0+5/3+3&move=1&unknown=%", "Jump left: 0 → −2, −1."],
  ["#jumps?board=~1M7Ay1TG2MgYA&move=11", "The board is now final."],
  ["#jumps?preset=tower&by=run&speed=4&move=33333333&view=0,12&follow=0", "(×33,333,333)"],
  ["#jumps?mode=play&game=L-2x2,R-1&move=2&square=0&show=remaining&hide=crowding", "(2 of 2)"],
  ["#jumps?mode=play&game=L1,F", "Finished for you, in 11 moves"],
  ["#jumps?mode=play&tool=add", "Editing."],
  ["#jumps?mode=check&board=0:5,3:3&answer=-4+-1+1", "square 3, which should hold a piece"],
  ["#jumps?mode=check&answer=1&draft=1+3", "square −4"],
  ["#jumps?mode=learn&step=5&try-x=1.62", "x = 1.62."],
  ["#trick?n=6&strategy=fewest&rules=sgu&end=8&round=2", "Round 2: 7 pictures go."],
  ["#trick?n=20&round=1&moves=2&by=move&fingers=5&seed=7&view=2,0.3,0.3", "Round 2, move 2 of 21."],
  ["#trick?mode=check&n=3&rules=neerc&plan=8+4+6/13+9/10+7+1/7+8/11+3+5", "caught on picture 2"],
  ["#trick?mode=play&walk=RDRL", "Make 4 more moves."],
  ["#trick?mode=play&role=room&round=1", "Nobody is there."],
  ["#trick?mode=play&role=magician&game=3+1+3+7+9&k=7&picked=2,4", "The finger makes 7 moves."],
  ["#trick?lang=zh&theme=dark&present=1&round=1", "第 1 轮：拿走 10 张。"],
];

test("pinned links open on their moments", async ({ lab }) => {
  for (const [fragment, sentence] of PINNED) {
    await lab.open(fragment);
    await expect(lab.sentence, fragment).toContainText(sentence);
    await expect(lab.notice, fragment).toBeEmpty();
  }
});

test("a damaged link says where and why, and opens the default", async ({ lab }) => {
  const damaged = [
    ["#chess", "Expected #jumps or #trick"],
    ["#jumps?board=0:x", "“board”.*“x” is not a number"],
    ["#jumps?board=%E0%A4", "garbled"],
    [`#jumps?board=${packed("0:1,".repeat(300)).slice(0, -4)}`, "cut short"],
    ["#jumps?board=~9abc", "encoding"],
    ["#jumps?board=~sgone", "only the browser that made the link"],
    ["#jumps?move=-1", "“move”"],
    ["#jumps?move=1&move=2", "twice"],
    ["#jumps?mode=<b>bold", "“<b>bold”; expected one of learn, watch, play, check"],
    ["#jumps?mode=play&game=R7", "illegal"],
    [`#jumps?board=${packed(Buffer.alloc(200 * 2 ** 20, " "))}`, "limit of 64 MiB"],
  ];
  for (const [fragment, reason] of damaged) {
    await lab.open(fragment);
    await expect(lab.notice).toContainText(new RegExp(`damaged.*${reason}`));
    expect(await lab.stacks()).toBe("0:5,3:3");
  }
  await lab.open("#trick?n=1&lang=zh");
  await expect(lab.notice).toContainText("N 必须在 2 到 100 之间");
  expect(await lab.cells()).toHaveLength(36);
  await lab.open("#trick?mode=play&role=magician&k=1000000000000000");
  await expect(lab.notice).toContainText("damaged at “k”");
  await lab.open("#jumps?move=99");
  await expect(lab.notice).toContainText("the last is 11");
});

test("no seeded random link breaks the page", async ({ lab, page }) => {
  let seed = 109;
  const pick = (list) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return list[seed % list.length];
  };
  const numbers = ["0", "1", "2", "3", "5", "9", "100", "4294967296", "9007199254740991"];
  const odd = [
    "",
    "-1",
    "1.5",
    "1e9",
    "x",
    "%00",
    "~1",
    "__proto__",
    "0,0",
    "0,0,0",
    "9999999999999999,1",
    "1/2",
  ];
  const values = {
    mode: ["learn", "watch", "play", "play", "check"],
    role: ["spectator", "room", "magician"],
    board: ["0:0", "0:2", "-1000000:1000000000", "1000000:3"],
    game: ["L-2", "L-2x5", "3+1", "4+2+4+6+8", "3+2", "0", "3+1/x"],
    plan: ["3+1", "999999999999999+1", "3+-1", "3/3/3", "x"],
    answer: ["999999999999999", "-999999999999999+1", "1+1"],
    walk: ["R", "RDRLUDLR"],
    show: ["invariant,steps,result,bars,map,aid,remaining"],
    view: ["0,0", "5,-3", "-9999999999999999,9999999999999999", "9999999,-5,5", "0,0,0"],
    ...Object.fromEntries(
      [
        "n",
        "move",
        "round",
        "moves",
        "step",
        "end",
        "k",
        "picked",
        "square",
        "fingers",
        "seed",
        "try-answer",
        "try-x",
        "try-move",
        "try-game",
      ].map((key) => [key, numbers]),
    ),
  };
  await lab.open();
  for (let link = 0; link < 400; link++) {
    const keys = new Set(["mode", ...Array.from({ length: 5 }, () => pick(Object.keys(values)))]);
    const pairs = [...keys].map(
      (key) => `${key}=${pick(pick([odd, ...Array(9).fill(values[key])]))}`,
    );
    const fragment = `#${pick(["jumps", "trick"])}?${pairs.join("&")}&link=${link}`;
    await page.evaluate(async (hash) => {
      document.title = "";
      location.hash = hash;
      for (let frame = 0; !document.title && frame < 600; frame++)
        await new Promise(requestAnimationFrame);
    }, fragment);
    await lab.press("PageDown", "End");
    expect(await page.innerText("#app"), fragment).not.toMatch(
      /Something went wrong|undefined|NaN|\[object/,
    );
  }
});

test("stepping adds nothing to the history, and the back button undoes a change", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps");
  const before = await page.evaluate(() => history.length);
  await lab.press(...Array(5).fill("ArrowRight"));
  await page.click("#puzzle-trick");
  await lab.expectFragment("#trick");
  expect(await page.evaluate(() => history.length)).toBe(before + 1);
  await page.goBack();
  await expect(lab.counter).toHaveValue("5");
  await expect(lab.sentence).toContainText("Jump right: 2, 3 → 4");
});

test("the address keeps up with a held key", async ({ lab }) => {
  await lab.open("#trick?n=100&by=move");
  await lab.press(...Array(250).fill("ArrowRight"));
  await lab.expectFragment("#trick?n=100&by=move&round=2&moves=47");
});

test("any text comes back from the address as it was", async ({ lab, page }) => {
  for (const text of ["~1 a.out", "~", "50% + 1 & #2 = φ?", "🙂\n\n-4\t1"]) {
    await lab.open("#jumps?mode=check");
    await page.fill("#answer", text);
    await lab.expectFragment(/draft=/);
    await page.reload();
    await expect(page.locator("#answer")).toHaveValue(text);
  }
});

test("a puzzle opens first in the mode that the other is in, and an example starts afresh", async ({
  lab,
  page,
}) => {
  await lab.open("#trick?mode=check&n=5&walk=RRR");
  await page.click("#example-right");
  await lab.expectFragment("#trick?mode=check&plan=3+1+3+7+9/5+2+4+6+8");
  await page.click("#puzzle-jumps");
  await lab.expectFragment("#jumps?mode=check");
});
