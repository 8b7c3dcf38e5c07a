// What Share hands out, as far as it needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  captionOf,
  drawFrame,
  fileNameOf,
  gifFrames,
  gifRange,
} from "../../www/features/export/frames.ts";
import { snippetOf } from "../../www/features/share/links.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { undo } from "../../www/store/actions.ts";
import { showScene } from "../../www/store/lessons/actions.ts";
import { seek, step, trackOf } from "../../www/store/player.ts";
import { onStage } from "../../www/store/state.ts";
import { readSvg } from "../picture.js";
import { assertSays, Lab, TAUGHT } from "./lab.js";

const stillsOf = (lab) => gifFrames(lab.state).filter(({ before }) => !before);
const pictureOf = (frame) => readSvg(drawFrame(frame));
const lessonLink = (text) => `#lesson?text=${encodeURIComponent(text)}`;

function filesOf(link) {
  const { puzzle, now } = new Lab(link);
  return Object.fromEntries(puzzle.exports.files(now).map(({ name, text }) => [name, text()]));
}

test("a shared link leaves out what was undone, and the work of other modes", () => {
  const lab = new Lab("#jumps?mode=play&board=0:2&game=L-2,R-1&answer=1+2");
  assert.equal(lab.do(undo).sharedLink, "#jumps?mode=play&board=0:2&game=L-2");
  assert.equal(lab.do(undo).sharedLink, "#jumps?mode=play&board=0:2");
  assert.equal(new Lab("#trick?mode=play&game=3+1&plan=3+1").sharedLink, "#trick?mode=play");
});

test("a lesson that opens in the middle of a game is shared at the move on show", () => {
  const lab = new Lab(lessonLink("#jumps?mode=play&game=L-2,L-2,L1&move=1"));
  for (const position of [1, 2, 3, 0]) {
    const { track } = new Lab(lab.do(seek(position)).sharedLink);
    assert.deepEqual([track.position, track.end], [position, 3]);
  }
});

test("the snippet names the address that is served, or else a file that is named after the figure", () => {
  const sourceOf = (link, address = "file:///notes/index.html#x") => {
    const { snippet, file } = snippetOf(new Lab(link).state, address);
    const source = snippet.match(/src="(.*?)"/)[1];
    assert.equal(file, source.startsWith("http") ? undefined : source);
    return source;
  };
  assert.equal(
    sourceOf("#trick?n=4&embed=1", "https://school.example/lab/?a#x"),
    "https://school.example/lab/?a#trick?n=4&amp;embed=1",
  );
  assert.equal(sourceOf("#trick?n=4&round=2&embed=figure"), "trick-n-4-round-2-figure.html");
  assert.equal(sourceOf("#jumps?embed=figure&loop=1", "about:srcdoc"), "jumps-figure-loop.html");
  const lesson = encodeURIComponent('"第一课" <b>\n#jumps');
  assert.equal(sourceOf(`#lesson?text=${lesson}&embed=1`), "lesson-第一课-b.html");
  const board = Array.from({ length: 99 }, (_, square) => `${square}:1`).join();
  assert.match(
    sourceOf(`#jumps?board=${board}&embed=figure`),
    /^jumps-board-0-1-[\d-]{40,50}figure\.html$/,
  );
});

test("the files are the input and the result, but in Check only what the user gave", () => {
  assert.deepEqual(filesOf("#jumps"), { "SKO.IN": "2\n0 5\n3 3\n", "SKO.OUT": "-4 -1 1 3 5\n" });
  assert.deepEqual(Object.keys(filesOf("#jumps?mode=check")), ["SKO.IN"]);
  assert.equal(filesOf("#jumps?mode=check&answer=1+3")["SKO.OUT"], "1 3\n");
  assert.equal(filesOf("#jumps?mode=check&answer=1+3&draft=1+4")["SKO.OUT"], "1 4\n");
  assert.deepEqual(filesOf("#trick?mode=check&plan=3+1"), { "plan-3.txt": "3 1\n" });
  assert.deepEqual(filesOf("#trick?mode=play&role=magician"), {});
  const plan = filesOf("#trick")["plan-6.txt"];
  const { sentence } = new Lab(`#trick?mode=check&n=6&plan=${encodeURIComponent(plan)}`);
  assertSays(sentence, "check.accepted");
});

test("each still of a spectator's GIF has the finger and the choices of its own moment", () => {
  const lab = new Lab("#trick?mode=play&walk=RDLRU");
  const stills = stillsOf(lab);
  const fingers = stills.flatMap((frame) => pictureOf(frame).pictures(({ fingers }) => fingers));
  assert.deepEqual(fingers, [1, 2, 5, 4, 4, 5, 2]);
  for (const [position, frame] of stills.entries())
    assert.equal(drawFrame(frame), lab.do(seek(position)).svg);
});

test("a GIF of a game drops the chosen square, and its view follows the action", () => {
  const jumps = new Lab(
    "#jumps?mode=play&board=0:1,900:1&game=L-2,L898&square=900&view=900,12&follow=0",
  );
  const stacks = stillsOf(jumps).map((frame) => pictureOf(frame).stacks);
  assert.deepEqual(stacks, ["0:1", "-2:1,-1:1", "898:1,899:1"]);
  assert.deepEqual(pictureOf(stillsOf(jumps)[0]).ghosts, []);

  const trick = new Lab(`#trick?mode=play&n=20&walk=${"R".repeat(15)}&view=4,0.8,0.1`);
  for (const frame of stillsOf(trick)) {
    const [x] = pictureOf(frame).hands[0].tip;
    assert.ok(x > 0 && x < trick.surface.width, `the finger is at ${x}`);
  }
});

test("a GIF runs from here to the end, or else from the start, in 30 seconds at most", () => {
  const positions = (link) => stillsOf(new Lab(link)).map(({ state }) => trackOf(state).position);
  assert.deepEqual(positions("#jumps?move=9"), [9, 10, 11]);
  assert.deepEqual(positions("#jumps?preset=pair&move=2"), [0, 1, 2]);
  for (const link of ["#jumps?preset=tower&move=1", "#trick?n=12", "#trick?n=30&by=move"]) {
    const lab = new Lab(link);
    const frames = gifFrames(lab.state);
    assert.ok(frames.reduce((sum, { delay }) => sum + delay, 0) <= 30_000, link);
    assert.equal(trackOf(frames.at(-1).state).position, lab.track.end);
  }
});

test("a lesson's export has the question, and only the steps that were seen", () => {
  const lab = new Lab(lessonLink("#jumps?move=2\nHow many moves?\n= Eleven."));
  assert.equal(gifRange(lab.state), undefined);
  assert.deepEqual(gifRange(lab.do(step(1), step(1)).state), { first: 2, last: 4 });
  assert.deepEqual(
    new Set(gifFrames(lab.state).map(({ state }) => captionOf(state))),
    new Set(["How many moves?"]),
  );

  for (const name of TAUGHT) {
    const { lesson } = PUZZLES[name];
    const learner = new Lab(`#${name}?mode=learn&show=invariant,result,steps,map`);
    for (const scene of lesson.scenes) {
      const { state } = learner.do(showScene(scene));
      assert.equal(captionOf(state), scene.question(onStage(state).now));
      assert.equal(drawFrame({ state }), learner.svg);
      assert.equal(fileNameOf(state), `${name}-lesson`);
      assert.equal(gifRange(state), undefined);
    }
  }
});
