// Seeded random use of the page. Whatever is done, the link and the history hold.

import assert from "node:assert/strict";
import { test } from "node:test";
import { writeFragment } from "../../www/base/fragment.ts";
import { fieldsOf, isUsedIn } from "../../www/base/schema.ts";
import { toggle } from "../../www/base/switches.ts";
import { gesture } from "../../www/browser/gestures.ts";
import { receive } from "../../www/browser/paste.ts";
import { packSession, resume } from "../../www/browser/session.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import * as game from "../../www/puzzles/jumps/game.ts";
import * as board from "../../www/puzzles/jumps/input.ts";
import * as games from "../../www/puzzles/trick/games.ts";
import * as grid from "../../www/puzzles/trick/input.ts";
import { watchWalk } from "../../www/puzzles/trick/track.ts";
import { redo, setDisplay, undo } from "../../www/store/actions.ts";
import { commit } from "../../www/store/inputs.ts";
import { followLink, linkOf } from "../../www/store/link.ts";
import { openActivity, switchMode, switchPuzzle } from "../../www/store/navigation.ts";
import { advance } from "../../www/store/player.ts";
import { initialState, onStage } from "../../www/store/state.ts";
import { reduce } from "../../www/store/store.ts";
import { Lab, randomOf } from "./lab.js";

const SEQUENCES = Number(process.env.SEQUENCES ?? 40);
const ACTIONS = 100;

const KEYS =
  " |ArrowLeft|ArrowRight|ArrowUp|ArrowDown|Shift+ArrowLeft|Shift+ArrowDown|PageUp|PageDown|Home|End|Enter|Escape|Undo|Redo|+|-|1|2|3|0|h|w|f|z|x|i|s|c|r".split(
    "|",
  );
const NUMBERS = ["", "0", "1", "2", "4", "5", "7", "9", "-3", "3x4", "1x5", "2.5e9", "x", "301"];
const TEXTS = [
  "0:2",
  "2/0 5/3 3",
  "1 3 5",
  "-4 -1 1 3 5.",
  "3 1 3 7 9/5 2 4 6 8",
  "3 2",
  "4 2 4 6 8/5 1",
  "O 5",
  "",
  "~",
  "0 1/".repeat(120),
];
const LINKS = [
  "#jumps?mode=play&game=L-2x2,R-1&move=1",
  "#jumps?mode=play&board=999999:1&tool=add&view=2500000,3000000&follow=0",
  "#jumps?mode=play&board=0:5&reach=4",
  "#jumps?goal=0:1",
  "#jumps?preset=tower&move=77",
  "#trick?mode=play&role=magician&n=4&game=4+12+15/&picked=8",
  "#trick?mode=play&walk=RDLRU&round=0&moves=3",
  "#trick?n=3x4&start=6&holes=2",
  "#trick?n=20&view=3,0.2,0.2&fingers=5",
  "#trick?n=nonsense",
];

/** What each activity's buttons and menus do. */
function commandsOf({ now, puzzle }, { pick, below }) {
  if (puzzle.name === "jumps") {
    const everywhere = [board.choosePreset(pick(["example", "pair", "ten", "ripple"]))];
    const moving = [board.chooseTool("add", pick(["board", "goal"])), board.dropGoal];
    const kind = pick(["final", "board", "reach"]);
    const playing = [
      game.finish,
      game.hint,
      game.startOver,
      game.deal("easy", kind, below(99)),
      board.chooseTool(pick(["jump", "remove"])),
    ];
    if (now.goal !== null || now.reach !== null) playing.push(game.claimImpossible);
    return {
      watch: [...everywhere, ...moving, game.branch()],
      play: [...everywhere, ...moving, ...playing],
      check: everywhere,
    }[now.mode];
  }
  const set = (patch) => () => ({ patch });
  const everywhere = [
    grid.setEditing(!now.isEditing),
    grid.resize(pick(["2", "3", "4", "2x3"])),
    set({ rules: pick(["sgu", "neerc"]) }),
    grid.resetGrid,
  ];
  const playing = [games.startOver, games.removePicked];
  const watching = [
    grid.chooseStrategy(pick(["diagonal", "fewest"])),
    set({ fingers: pick([0, 5]) }),
  ];
  return [
    ...everywhere,
    ...{ watch: watching, play: playing, check: [grid.showExample("stuck"), watchWalk] }[now.mode],
  ];
}

/** Does one thing, and returns its name for the report of a failure. */
function actOnce(lab, random) {
  const { pick, next, below } = random;
  const { width, height } = lab.surface;
  const at = () => ({ x: width * (0.25 + next() / 2), y: height * next() });
  const [key, link, text, number] = [KEYS, LINKS, TEXTS, NUMBERS].map(pick);
  const activity = lab.puzzle.state.activity(lab.now);
  const isOnScreen = (id) => isUsedIn(lab.puzzle.state.schema[id], activity);
  const box = pick(["go-to", ...Object.keys(lab.puzzle.input.bindings).filter(isOnScreen)]);
  const command = onStage(lab.state).scene ? toggle("numbers") : pick(commandsOf(lab, random));
  const doings = [
    [8, `key ${key}`, () => lab.press(key)],
    [4, "tap", () => lab.tap(at(), next() < 0.5)],
    [4, "drag", () => lab.drag(at(), at(), at())],
    [4, `command ${command.name}`, () => lab.send(command)],
    [2, "clock", () => lab.dispatchQuietly(advance(1 + below(2)))],
    [2, "undo", () => lab.do(undo)],
    [1, "redo", () => lab.do(redo)],
    [1, "pan", () => lab.do(gesture(({ pan }) => pan?.(next() * 900 - 450, 30)))],
    [2, `type ${box} ${number}`, () => lab.type(box, number)],
    [1, `commit ${box} ${text}`, () => lab.type(box, text).do(commit(box))],
    [1, `paste ${text}`, () => lab.do(receive([{ text }]))],
    [2, "mode", () => lab.do(switchMode(pick(["watch", "play", "play", "check", "learn"])))],
    [
      1,
      "role",
      () =>
        lab.now.role &&
        lab.now.mode === "play" &&
        !onStage(lab.state).scene &&
        lab.do(openActivity({ role: pick(["spectator", "room", "magician", "magician"]) })),
    ],
    [1, "puzzle", () => lab.do(switchPuzzle(pick(["jumps", "trick"])))],
    [1, `link ${link}`, () => lab.do(followLink(link))],
    [1, "looks", () => lab.do(setDisplay({ lang: pick(["en", "zh"]), present: next() < 0.3 }))],
  ];
  const [, name, act] = pick(doings.flatMap((doing) => Array(doing[0]).fill(doing)));
  act();
  return name;
}

/** The fields on stage that pass `keep`. */
function fieldsOn(state, keep) {
  const { puzzle, now } = onStage(state);
  return Object.fromEntries(
    fieldsOf(puzzle)
      .filter(([name, field]) => keep(field, name))
      .map(([name]) => [name, now[name]]),
  );
}

const shareable = (state) => ({
  route: state.route,
  display: state.display,
  ...fieldsOn(state, ({ codec }) => codec),
});
/** The view follows the action, and a half-typed number lapses when its value changes. */
const FOLLOWERS = ["camera", "pendingInputs"];
const lasting = (state) =>
  fieldsOn(state, ({ kind }, name) => kind !== "transient" && !FOLLOWERS.includes(name));

function checkInvariants(lab) {
  const { state, link } = lab;
  const reopened = new Lab(link);
  assert.equal(reopened.state.notice?.isError, undefined, `${link}: ${reopened.notice}`);
  assert.deepEqual(shareable(reopened.state), shareable(state), link);
  assert.match(link, /[a-z\d]$/i);

  const shared = new Lab(lab.sharedLink);
  assert.equal(
    shared.puzzle.view.description(shared.now),
    lab.puzzle.view.description(lab.now),
    lab.sharedLink,
  );

  if (onStage(state).history.past.length > 0) {
    const back = reduce(reduce(state, undo), redo);
    assert.deepEqual(lasting(back), lasting(state));
    assert.equal(writeFragment(linkOf(back)).fragment, link);
  }
  assert.doesNotMatch(lab.sentence, /undefined|NaN|null|[{}]/);
  assert.doesNotMatch(lab.svg, /NaN|inf/);
}

for (let seed = 1; seed <= SEQUENCES; seed++) {
  test(`sequence ${seed}: the link parses back, undo then redo changes nothing, and a reload loses nothing`, () => {
    const [random, done] = [randomOf(seed), []];
    const lab = new Lab(random.pick(LINKS));
    try {
      for (let count = 0; count < ACTIONS; count++) {
        done.push(lab.link);
        done.push(actOnce(lab, random));
        checkInvariants(lab);
      }
    } catch (error) {
      throw new Error(`after ${done.slice(-6).join("\n")}`, { cause: error });
    }
    const reloaded = reduce(
      initialState(PUZZLES),
      resume(packSession(lab.state, "#late"), "#late"),
    );
    assert.deepEqual(lasting(reloaded), lasting(lab.state));
    assert.equal(onStage(reloaded).history.past.length, onStage(lab.state).history.past.length);
  });
}
