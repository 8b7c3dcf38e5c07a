import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { fragmentIn } from "../../www/base/fragment.ts";
import { editOutput } from "../../www/base/texts.ts";
import { clipboardContent } from "../../www/browser/paste.ts";
import { execute } from "../../www/store/actions.ts";
import { assertContains, Lab, randomOf } from "./lab.js";

const packed = (text) => `~1${deflateRawSync(text).toString("base64url")}`;

// Each must open on the same moment for ever.
const PINNED = [
  [
    "#jumps?board=0:5,3:3&strategy=shortest&move=4",
    "from −3 and a piece from −2 merge into one piece on −1.",
  ],
  [
    "#jumps?board=2/0+5/3+3&move=1&unknown=%",
    "from 0 becomes two pieces, one on −2 and one on −1.",
  ],
  ["#jumps?board=~1M7Ay1TG2MgYA&move=11", "The answer is −4, −1, 1, 3, 5."],
  ["#jumps?preset=tower&by=run&speed=4&move=33333333&view=0,12&follow=0", "33,333,333 times"],
  ["#jumps?mode=play&game=L-2x2,R-1&move=2&square=0&show=remaining&hide=crowding", "2 of 2"],
  [
    "#jumps?mode=play&game=L1,F",
    "11 moves. That is 2 more than par, the fewest possible, which is 9. The page made 10 moves",
  ],
  ["#jumps?mode=play&tool=add", "Editing the board."],
  ["#jumps?mode=check&board=0:5,3:3&answer=-4+-1+1", "square 3, which should hold a piece"],
  ["#jumps?mode=check&answer=1&draft=1+3", "square −4"],
  ["#jumps?mode=play&board=0:2&goal=-2:1,1:1&game=L-2,R-1", "Goal reached. 2 moves: exactly par."],
  ["#jumps?mode=play&board=0:5&reach=4", "Get a piece to the flag on square 4"],
  ["#jumps?mode=play&board=0:5&reach=4&claim=1", "Impossible. One piece on 4 outweighs"],
  ["#jumps?mode=play&board=0:2&game=L-2,R-1&hints=3", "You had 3 hints."],
  ["#jumps?mode=play&board=0:2&game=L-2,R-1&helped=1", "The page made 1 move for you."],
  ["#jumps?mode=check&board=0:2&answer=-2+1.&v=1", "Wrong format."],
  ["#trick?n=6&strategy=fewest&rules=sgu&end=8&round=2", "Round 2: 7 pictures have gone."],
  ["#trick?n=20&round=1&moves=2&by=move&fingers=5&seed=7&view=2,0.3,0.3", "Round 2, move 2 of 21."],
  ["#trick?mode=check&n=3&rules=neerc&plan=8+4+6/13+9/10+7+1/7+8/11+3+5", "ends on picture 2"],
  ["#trick?mode=play&walk=RDRL", "Make 4 more moves."],
  ["#trick?mode=play&role=room&round=1", "4 pictures are gone. Nobody was on them."],
  ["#trick?mode=play&role=magician&game=3+1+3+7+9&k=7&picked=2,4", "The finger makes 7 moves."],
  ["#trick?n=3x4&start=6&holes=2,7", "It starts on picture 6"],
];

test("pinned links open on their moments", () => {
  for (const [fragment, sentence] of PINNED) {
    const lab = new Lab(fragment);
    assert.equal(lab.notice, "", fragment);
    assertContains(lab.sentence, sentence);
  }
  const { puzzle, now } = new Lab("#trick?n=3x4&start=6&holes=2,7");
  assertContains(puzzle.view.description(now), "3 by 4 grid. Pictures left: 1, 3, 4, 5, 6, 8, 9,");
});

test("a damaged link says where and why, and opens the default", () => {
  const DAMAGED = [
    ["#chess", "must name #jumps"],
    ["#jumps?board=0:x", "“board”.*“x” is not a number"],
    ["#jumps?board=%E0%A4", "garbled"],
    [`#jumps?board=${packed("0:1,".repeat(300)).slice(0, -4)}`, "cut short"],
    ["#jumps?board=~9abc", "cannot unpack"],
    ["#jumps?board=~sgone", "only the browser that made the link"],
    ["#jumps?move=-1", "“move”"],
    ["#jumps?move=1&move=2", "twice"],
    ["#jumps?mode=<b>bold", "“<b>bold”; expected one of learn, watch, play, check"],
    ["#jumps?mode=play&game=R7", "breaks the rules"],
    ["#jumps?goal=0:x", "“goal”.*“x” is not a number"],
    ["#jumps?goal=0:1&reach=4", "not both"],
    [`#jumps?board=${packed(Buffer.alloc(65 * 2 ** 20, " "))}`, "limit of 64 MiB"],
    ["#trick?n=1", "“n”.*from 2 to 100"],
    ["#trick?mode=play&role=magician&k=1000000000000000", "“k”"],
    ["#trick?n=3&holes=6,8", "“holes”.*picture 9 is cut off"],
    ["#trick?n=3&holes=2.5", "“holes”"],
    ["#trick?n=3&start=10", "“start”.*no picture 10"],
  ];
  for (const [fragment, reason] of DAMAGED) {
    const lab = new Lab(fragment);
    assert.match(lab.notice, new RegExp(`damaged.*${reason}`));
    assert.equal(lab.svg, new Lab(fragment.startsWith("#trick") ? "#trick" : "").svg);
  }
  assertContains(new Lab("#jumps?move=99").notice, "the last is 11");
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
      assert.doesNotMatch(new Lab(lab.link).notice, /damaged/, lab.link);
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
