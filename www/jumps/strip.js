// What Watch and Play share: a timeline on the strip, with its camera, cards and list of steps.

import { unless } from "../links/link.js";
import { secretHead, zoomButtons } from "../shell/cards.js";
import { iconButton, linkSwitch } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { everyPosition } from "../shell/player.js";
import { StepList } from "../shell/step-list.js";
import { prose, t } from "../words.js";
import { Camera, PAN_KEY_SHARE } from "./camera.js";
import { boardText, jumpText, timesText, tradeText, weightTexts } from "./sentences.js";

/** @import { Stops, Track } from "../shell/player.js" */
/** @import { Context, Gestures, Point, Show } from "../shell/show.js" */
/** @import { JumpsFacts, JumpsStage, Step, StripExtras } from "../wasm/invariant_lab.js" */

/** A longer timeline goes by run unless the reader says otherwise, and always on the scrubber. */
const MOST_SINGLE_MOVES = 150;
const JUMP_SECONDS = 0.85;

const MOST_PRINTED_STEPS = 90;

/**
 * @param {Context} context
 * @param {JumpsStage} stage
 * @param {object} mode
 * @param {() => StripExtras} [mode.extras]
 * @param {boolean} [mode.isGame] a game marks crowding by default, and has no steps to hide
 */
export function strip({ link, player, paper }, stage, { extras = () => ({}), isGame = false }) {
  const camera = new Camera(stage, link);
  link.choice("by", ["move", "run"]);
  const usualStep = () => (stage.moves() > MOST_SINGLE_MOVES ? "run" : "move");
  const stepsBy = () => link.get("by") ?? usualStep();

  const moves = everyPosition(() => stage.moves());
  /** @type {Stops} */
  const runs = {
    count: () => stage.runs(),
    position: (run) => stage.startOf(run),
    at: (move) => stage.runsDone(move),
  };
  /** The step that holds a move, counted from 1. @param {number} move */
  const stepOf = (move) => (move > 0 ? stage.step(stage.runsDone(move - 1)) : undefined);

  /** @type {Track} */
  const track = {
    get stops() {
      return stepsBy() === "run" ? runs : moves;
    },
    get scrubber() {
      return usualStep() === "run" || stepsBy() === "run" ? runs : moves;
    },
    colour: (stop) => `var(--${stepOf(track.scrubber.position(stop))?.run.jump.direction})`,
    seconds: () => JUMP_SECONDS,
    counter: { unit: "move", total: moves.count, value: moves.at, position: moves.position },
  };

  /** @type {{ position: number, moves: number, facts: JumpsFacts } | undefined} */
  let known;
  /** The board on show, read once per step. A game can put another move in the same place. */
  function facts() {
    const { position } = player;
    if (known?.position !== position || known.moves !== stage.moves()) {
      known = { position, moves: stage.moves(), facts: stage.facts(position) };
    }
    return known.facts;
  }

  /** How far into its run a move is, unless the whole run is meant. @param {Step} step @param {number} move */
  function madeIn(step, move) {
    const made = move - step.start;
    return stepsBy() === "run" && made === step.run.times ? undefined : made;
  }

  const marksCrowding = () => link.isOn("crowding", isGame || link.isOn("invariant"));

  /** @type {Show["draw"]} */
  function draw(motion, sheet, pace) {
    const own = extras();
    const jump = own.preview ?? stepOf(Math.max(motion.to, 1))?.run.jump;
    const action = own.selected ?? (jump ? jump.square + 1 : (facts().pieces[0]?.[0] ?? 0));
    return stage.draw(motion, sheet, camera.frame(sheet.width, action, pace), {
      weights: link.isOn("powers", link.isOn("invariant")) ? "powers" : "hidden",
      bars: link.isOn("bars"),
      crowding: marksCrowding(),
      ...own,
    });
  }

  /** @param {Point} at */
  const hit = ({ x, y }) => stage.hit(paper(), camera.view, x, y);

  /** @type {Gestures} */
  const gestures = {
    pan: (right) => camera.pan(right),
    zoom: (factor, at) => camera.zoom(factor, at?.x),
    grab(at) {
      if (hit(at).overview === undefined) return undefined;
      return ({ x }) => camera.lookAt(hit({ x, y: 0 }).overview ?? camera.view.centre);
    },
  };

  /** @param {string} key */
  function key(key) {
    const action = {
      "Shift+ArrowLeft": () => camera.pan(PAN_KEY_SHARE * paper().width),
      "Shift+ArrowRight": () => camera.pan(-PAN_KEY_SHARE * paper().width),
      0: () => camera.showWhole(),
      f: () => camera.follow(),
    }[key];
    action?.();
    return action !== undefined;
  }

  function overlay() {
    const resume =
      !camera.isFollowing &&
      iconButton("follow", t("view.follow"), () => camera.follow(), { class: "icon primary" });
    const hasMarks = marksCrowding() && !facts().isFinal && !link.isOn("bars");
    return [
      zoomButtons(gestures, () => camera.showWhole(), resume),
      hasMarks &&
        h(
          "p",
          { class: "crowding-key" },
          h("span", { class: "mark crowding" }),
          t("legend.crowding"),
        ),
    ];
  }

  const switches = () => [
    linkSwitch(link, "powers", link.isOn("invariant")),
    linkSwitch(link, "bars"),
    linkSwitch(link, "crowding", isGame || link.isOn("invariant")),
  ];

  function invariant() {
    const head = secretHead(link, "invariant", t("weight.title"));
    if (!link.isOn("invariant")) return head;
    const { weight } = facts();
    const jump = stepOf(player.told)?.run.jump;
    const [figure, decimal] = weightTexts(weight);
    return [
      head,
      h(
        "p",
        { id: "weight", class: figure.length > 12 ? "figure long" : "figure" },
        figure,
        decimal && [" ", h("small", {}, decimal)],
      ),
      h("p", { class: "hint two-lines" }, prose(t("weight.rule"), jump && tradeText(jump))),
    ];
  }

  const current = () => stepOf(player.told)?.index ?? -1;
  const listed = () => (isGame || link.isOn("steps") ? stage.runs() : current() + 1);
  /** @param {number} index @returns {[string, string]} */
  function rowText(index) {
    const step = /** @type {Step} */ (stage.step(index));
    return [
      jumpText(step.run.jump),
      timesText(step, index === current() ? madeIn(step, player.told) : undefined),
    ];
  }
  const list = new StepList({
    count: listed,
    current,
    row: (index) => rowText(index).map((text) => h("span", {}, text)),
    choose: (index) => player.seek(stage.startOf(index + 1)),
  });

  function printedSteps() {
    const length = Math.min(listed(), MOST_PRINTED_STEPS);
    const steps = Array.from({ length }, (_, index) => rowText(index).join(" "));
    return listed() > length ? [...steps, t("steps.more", { count: listed() - length })] : steps;
  }

  const show = {
    track,
    draw,
    gestures,
    key,
    overlay,
    invariant,
    printedSteps,
    footnote: () =>
      link.isOn("invariant")
        ? t("weight.footnote", { weight: weightTexts(facts().weight).join(" ") })
        : "",
    isSettling: () => camera.isSettling,
    boardText: () => boardText(facts()),
  };
  const stepBy = (/** @type {string} */ by) => link.save({ by: unless(by, usualStep()) });
  return { show, camera, list, facts, hit, stepOf, madeIn, switches, stepsBy, stepBy };
}
