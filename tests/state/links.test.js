import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { fragmentIn } from "../../www/base/fragment.ts";
import { editOutput } from "../../www/base/texts.ts";
import { clipboardContent } from "../../www/browser/paste.ts";
import { execute } from "../../www/store/actions.ts";
import { assertSays, inOrder, Lab, phrase, randomOf } from "./lab.js";

const packed = (text) => `~1${deflateRawSync(text).toString("base64url")}`;

// Each must open on the same moment for ever.
const PINNED = [
  [
    "#jumps?board=0:5,3:3&strategy=shortest&move=4",
    phrase("jumps.does-right", { a: -3, b: -2, c: -1 }),
  ],
  ["#jumps?board=2/0+5/3+3&move=1&unknown=%", phrase("jumps.does-left", { a: -2, b: -1, c: 0 })],
  [
    "#jumps?board=~1M7Ay1TG2MgYA&move=11",
    phrase("jumps.answer-lead", { squares: "−4, −1, 1, 3, 5" }),
  ],
  [
    "#jumps?preset=tower&by=run&speed=4&move=33333333&view=0,12&follow=0",
    phrase("jumps.lead-run", { times: 33_333_333 }),
  ],
  [
    "#jumps?mode=play&game=L-2x2,R-1&move=2&square=0&show=remaining&hide=crowding",
    phrase("jumps.lead-part", { made: 2, times: 2 }),
  ],
  [
    "#jumps?mode=play&game=L1,F",
    phrase("play.over-par", { moves: 11, over: 2, par: 9 }),
    phrase("play.with-moves", { moves: 10 }),
  ],
  ["#jumps?mode=play&tool=add", phrase("edit.board-lead")],
  ["#jumps?mode=check&board=0:5,3:3&answer=-4+-1+1", phrase("answer.missing", { square: 3 })],
  ["#jumps?mode=check&answer=1&draft=1+3", phrase("answer.missing", { square: -4 })],
  [
    "#jumps?mode=play&board=0:2&goal=-2:1,1:1&game=L-2,R-1",
    phrase("play.reached-lead"),
    phrase("play.at-par", { moves: 2 }),
  ],
  ["#jumps?mode=play&board=0:5&reach=4", phrase("play.goal-reach", { square: 4 })],
  [
    "#jumps?mode=play&board=0:5&reach=4&claim=1",
    phrase("proof.lead"),
    phrase("proof.too-far", { square: 4 }),
  ],
  ["#jumps?mode=play&board=0:2&game=L-2,R-1&hints=3", phrase("play.with-hints", { hints: 3 })],
  ["#jumps?mode=play&board=0:2&game=L-2,R-1&helped=1", phrase("play.with-moves", { moves: 1 })],
  ["#jumps?mode=check&board=0:2&answer=-2+1.&v=1", phrase("check.format")],
  [
    "#trick?n=6&strategy=fewest&rules=sgu&end=8&round=2",
    phrase("trick.removed-lead", { round: 2, count: 7 }),
  ],
  [
    "#trick?n=20&round=1&moves=2&by=move&fingers=5&seed=7&view=2,0.3,0.3",
    phrase("trick.moving-lead", { round: 2, made: 2, moves: 21 }),
  ],
  [
    "#trick?mode=check&n=3&rules=neerc&plan=8+4+6/13+9/10+7+1/7+8/11+3+5",
    phrase("plan.ends-on", { last: 2 }),
  ],
  ["#trick?mode=play&walk=RDRL", phrase("finger.more", { moves: 4 })],
  [
    "#trick?mode=play&role=room&round=1",
    phrase("room.removed-lead", { count: 4 }),
    phrase("room.removed", { count: 4 }),
  ],
  [
    "#trick?mode=play&role=magician&game=3+1+3+7+9&k=7&picked=2,4",
    phrase("magician.ask", { moves: 7 }),
  ],
  ["#trick?n=3x4&start=6&holes=2,7", phrase("trick.start", { start: 6 })],
];

test("pinned links open on their moments", () => {
  for (const [fragment, ...phrases] of PINNED) {
    const lab = new Lab(fragment);
    assert.equal(lab.notice, "", fragment);
    assert.match(lab.sentence, inOrder(...phrases));
  }
  const { puzzle, now } = new Lab("#trick?n=3x4&start=6&holes=2,7");
  const pictures = "1, 3, 4, 5, 6, 8, 9, 10, 11, 12";
  assertSays(puzzle.view.description(now), "trick.grid", { rows: 3, columns: 4, pictures });
});

test("a damaged link says where and why, and opens the default", () => {
  const DAMAGED = [
    ["#chess", undefined, phrase("link.no-puzzle")],
    ["#jumps?board=0:x", "board", phrase("read.not-a-number", { found: "x" })],
    ["#jumps?board=%E0%A4", "board", phrase("link.cut")],
    [`#jumps?board=${packed("0:1,".repeat(300)).slice(0, -4)}`, "board", phrase("refused.garbled")],
    ["#jumps?board=~9abc", "board", phrase("refused.newer-encoding")],
    ["#jumps?board=~sgone", "board", phrase("link.not-stored")],
    ["#jumps?move=-1", "move"],
    ["#jumps?move=1&move=2", "move", phrase("link.repeated")],
    [
      "#jumps?mode=<b>bold",
      "mode",
      phrase("link.not-a-choice", { found: "<b>bold", options: "learn, watch, play, check" }),
    ],
    ["#jumps?mode=play&game=R7", "game", phrase("refused.illegal-move")],
    ["#jumps?goal=0:x", "goal", phrase("read.not-a-number", { found: "x" })],
    ["#jumps?goal=0:1&reach=4", undefined, phrase("refused.goal-with-reach")],
    [
      `#jumps?board=${packed(Buffer.alloc(65 * 2 ** 20, " "))}`,
      "board",
      phrase("read.too-long", { limit: 64 }),
    ],
    ["#trick?n=1", "n", phrase("read.bad-size", { found: 1 })],
    ["#trick?mode=play&role=magician&k=1000000000000000", "k"],
    ["#trick?n=3&holes=6,8", "holes", phrase("grid.cut-off", { picture: 9 })],
    ["#trick?n=3&holes=2.5", "holes"],
    ["#trick?n=3&start=10", "start", phrase("grid.no-such-start", { picture: 10 })],
  ];
  for (const [fragment, key, reason] of DAMAGED) {
    const lab = new Lab(fragment);
    assertSays(lab.notice, "link.damaged", { key });
    if (reason) assert.match(lab.notice, reason);
    assert.equal(lab.svg, new Lab(fragment.startsWith("#trick") ? "#trick" : "").svg);
  }
  assertSays(new Lab("#jumps?move=99").notice, "link.past-end", { last: 11 });
});

test("every link in the docs and in the plans for a class opens whole", () => {
  const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
  const files = ["README.md", "www/locales/en/teaching.ts", ...docs.map((name) => `docs/${name}`)];
  const text = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const links = new Set(text.match(/#(jumps|trick|lesson)\?[\w=&:,+/%~.-]+(?=[\s`)])/g));
  assert.ok(links.size >= 10);
  for (const link of links) assert.equal(new Lab(link).notice, "", link);
});

const NUMBERS = ["0", "1", "2", "3", "5", "9", "100", "4294967296", "9007199254740991"];
const ODD = "|-1|1.5|1e9|x|%00|~1|__proto__|0,0|0,0,0|9999999999999999,1|1/2".split("|");
const BOARDS = ["0:0", "0:2", "-1000000:1000000000", "1000000:3"];
const VALUES = {
  mode: ["learn", "watch", "play", "play", "check"],
  role: ["spectator", "room", "magician"],
  board: BOARDS,
  goal: BOARDS,
  claim: ["1"],
  tool: ["add", "remove"],
  game: ["L-2", "L-2x5", "F", "3+1", "4+2+4+6+8", "3+2", "0", "3+1/x"],
  plan: ["3+1", "999999999999999+1", "3+-1", "3/3/3", "x"],
  answer: ["999999999999999", "-999999999999999+1", "1+1"],
  walk: ["R", "RDRLUDLR"],
  n: [...NUMBERS, "1x2", "3x4", "100x1"],
  show: ["invariant,code,steps,result,bars,map,aid,remaining"],
  view: ["0,0", "5,-3", "-9999999999999999,9999999999999999", "9999999,-5,5", "0,0,0"],
  ...Object.fromEntries(
    `move round moves step end k picked square fingers seed reach hints helped start holes
    try-answer try-x try-move try-game`
      .split(/\s+/)
      .map((key) => [key, NUMBERS]),
  ),
};

test("no seeded random link breaks the page", () => {
  const { pick } = randomOf(109);
  let whole = 0;
  for (let count = 0; count < 400; count++) {
    const keys = new Set(["mode", ...Array.from({ length: 5 }, () => pick(Object.keys(VALUES)))]);
    const pickFor = (key) => pick(pick([ODD, ...Array(9).fill(VALUES[key])]));
    const pairs = [...keys].map((key) => `${key}=${pickFor(key)}`);
    const fragment = `#${pick(["jumps", "trick"])}?${pairs.join("&")}`;
    assert.doesNotThrow(() => {
      const lab = new Lab(fragment);
      whole += Number(lab.notice === "");
      for (const key of ["0", "PageDown", "End", "Undo"]) {
        const { sentence, notice, svg, puzzle, now } = lab.press(key);
        const shown = [sentence, notice, svg, puzzle.view.description(now)].join(" ");
        assert.doesNotMatch(shown, /undefined|NaN|\[object/);
      }
      assert.doesNotMatch(new Lab(lab.link).notice, phrase("link.damaged"), lab.link);
    }, fragment);
  }
  assert.ok(whole > 130, `only ${whole} links were sound`);
});

test("any text comes back from the address as it was", () => {
  for (const text of ["~1 a.out", "~", "50% + 1 & #2 = φ?", "🙂\n\n-4\t1", "1_", "1,", "1:"]) {
    const { link } = new Lab("#jumps?mode=check").do(execute(editOutput("answer", text)));
    assert.equal(new Lab(link).now.draft, text);
    assert.match(link, /[a-z\d]$/i);
  }
});

test("a link that would end in punctuation ends in a key that is never read", () => {
  const { link } = new Lab("#jumps?mode=check").paste("-2 1.");
  assert.equal(link, "#jumps?mode=check&answer=-2+1.&v=1");
});

test("a pasted link is found in backticks, brackets and an address, but a board is no link", () => {
  const [link, routes] = ["#jumps?board=0:2&move=1", ["jumps", "trick"]];
  for (const text of [`\`${link}\``, `<https://a.example/${link}>`, ` lab.html${link}\n`])
    assert.equal(fragmentIn(text, routes), link, text);
  assert.equal(fragmentIn("# jumps\n0 2", routes), undefined);
});

test("a spreadsheet's text wins over its bitmap, and a copied file over its name", () => {
  const clipboard = (text, name) => ({ getData: () => text, files: [{ name }] });
  assert.equal(clipboardContent(clipboard("0\t5", "image.png")), "0\t5");
  for (const text of ["", "/home/a/SKO.IN"])
    assert.deepEqual(clipboardContent(clipboard(text, "SKO.IN")), [{ name: "SKO.IN" }]);
});

test("odd numbers in a link open, and write a link that opens", () => {
  for (const link of [
    "#trick?mode=play&role=magician&picked=9999999999999999,-1,1.5,2",
    "#trick?mode=learn&step=marks&try-marked=1.5,-1,2",
    "#jumps?view=0.0000001,10",
  ]) {
    const lab = new Lab(link);
    assert.match(lab.svg, /^<svg/);
    assert.equal(new Lab(lab.link).notice, "", link);
  }
});
