// What a user sees, read from the page's state. tests/fixtures/released-links.json explains each
// name. When the state changes its shape, this file follows it and the records stay as they are.

import { isOn } from "../../www/base/switches.ts";
import { isMapShown } from "../../www/puzzles/jumps/map.ts";
import * as jumps from "../../www/puzzles/jumps/model.ts";
import * as strip from "../../www/puzzles/jumps/picture.ts";
import { stepSize } from "../../www/puzzles/jumps/track.ts";
import * as trick from "../../www/puzzles/trick/model.ts";
import * as grid from "../../www/puzzles/trick/picture.ts";
import { attemptIn } from "../../www/store/lessons/actions.ts";
import {
  codeTabOf,
  languageOf,
  layoutOf,
  lessonOf,
  modeOf,
  onStage,
  themeOf,
} from "../../www/store/state.ts";

const LONGEST_BOARD = 30;

/** The switches in effect, in alphabetical order. `defaults` says which of the puzzle's start on. */
function switchesOn(now, defaults) {
  const names = ["invariant", "steps", "result", "code", "remaining", ...Object.keys(defaults)];
  return names.filter((name) => isOn(now, name, defaults[name])).sort();
}

function boardFact(text) {
  const pairs = text === "0:0" ? [] : text.split(",");
  return pairs.length > LONGEST_BOARD
    ? { squares: pairs.length, first: pairs[0], last: pairs.at(-1) }
    : pairs.join();
}

function jumpsFacts({ now, track, surface }) {
  const summary = jumps.summaryOf(now);
  const { centre, across } = strip.viewOn(now, surface);
  const on = now.mode === "check" ? [] : switchesOn(now, strip.switchesOf(now));
  return {
    start: boardFact(jumps.textOf(now, "board")),
    pieces: boardFact(jumps.boardOnShow(now)),
    goal: now.goal === null ? undefined : boardFact(jumps.textOf(now, "goal")),
    reach: now.reach ?? undefined,
    won: jumps.snapshotOf(now).isWon,
    proof: jumps.proofOf(now)?.kind,
    hints: now.hints,
    helped: now.helped,
    move: track.position,
    total: track.end,
    by: stepSize(now),
    centre,
    across,
    strategy: summary.strategy,
    tool: now.tool,
    square: now.square,
    follow: now.follow || now.view === null,
    // The invariant brings its bars along, which the first release did not have.
    on: on.filter((name) => name !== "bars" || now.switchedOn.includes("bars")).join(),
    verdict: summary.verdict && (summary.code ?? "accepted"),
    text: now.draft ?? now.answer ?? "",
    x: now.x,
    weights: now.weights?.join(),
    applied: now.rules,
    impossible: now.isClaimed,
    map: isMapShown(now),
  };
}

function trickFacts({ now, track, surface }) {
  const summary = trick.summaryOf(now);
  const { moment, finger } = trick.snapshotAt(now, track.position);
  const [zoom, ...middle] = grid.changeView(now, surface, { pan: [0, 0] }).view ?? [1];
  return {
    n: summary.rows === summary.columns ? summary.rows : `${summary.rows}x${summary.columns}`,
    start: now.start,
    holes: now.holes.join(),
    rules: now.rules,
    strategy: summary.strategy,
    by: now.by,
    round: moment.rounds,
    moves: moment.moves,
    atFault: moment.atFault,
    rounds: summary.completed,
    last: summary.verdict?.last,
    k: summary.nextMoves,
    fingers: now.fingers,
    seed: now.seed,
    walk: now.walk,
    role: now.role,
    zoom,
    middle,
    remaining: trick.remainingAt(now, track.position),
    possible: trick.possibleAt(now, track.position),
    picked: now.picked,
    marked: now.marked?.join(),
    finger,
    // The chessboard also comes by itself once a round needs it, which the releases did not record.
    on: switchesOn(now, {
      ...grid.switchesOf(now),
      chessboard: isOn(now, "invariant"),
      ...(now.mode !== "play" && { map: false }),
    }).join(),
    verdict: summary.verdict && (summary.code ?? "accepted"),
    text: now.draft ?? now.plan ?? "",
    plans: now.plans ?? undefined,
  };
}

function replyKind(reply) {
  if (!reply) return "none";
  if (reply.isRight === undefined) return "guide";
  return reply.isRight ? "right" : "wrong";
}

function lessonFacts({ state, now, reply }, scene) {
  const { title, scenes, numbered } = lessonOf(state);
  const given = attemptIn(state, scene).given ?? undefined;
  const work = { reply: replyKind(reply), given, part: now.part };
  if (title === undefined) {
    return { ...work, name: scene.name, step: numbered.indexOf(scene.name) + 1 };
  }
  return {
    ...work,
    title,
    scene: Number(scene.name),
    scenes: scenes.length,
    name: scene.step?.name,
    question: scene.question(now),
    answer: scene.answer?.(now),
    slide: scene.isBlank === true && !scene.linkError,
    damagedLine: scene.linkError && scene.line,
  };
}

export function factsOf(lab) {
  const { state, now } = lab;
  const { puzzle, history, scene } = onStage(state);
  const keyNamedBy = (kind) => state.notice?.lines.find(({ key }) => key === kind)?.values.key;
  return {
    puzzle: puzzle.name,
    mode: modeOf(state),
    speed: now.speed,
    lang: languageOf(state),
    theme: themeOf(state),
    layout: layoutOf(state),
    loop: state.display.loop,
    code: isOn(now, "code") ? codeTabOf(state, now) : undefined,
    draft: now.draft !== null,
    rung: now.rung ?? undefined,
    damaged: keyNamedBy("link.damaged"),
    pastEnd: keyNamedBy("link.past-end"),
    refused: state.notice?.lines[0].key.split(".")[0],
    redo: history.future.length > 0,
    ...(!scene?.isBlank && (puzzle.name === "jumps" ? jumpsFacts(lab) : trickFacts(lab))),
    ...(scene && lessonFacts(lab, scene)),
  };
}
