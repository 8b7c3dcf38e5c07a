// What every mode of the trick shares: a plan on the grid, with its track, view and legend.

import { unless } from "../links/link.js";
import { zoomButtons } from "../shell/cards.js";
import { labelled, linkSwitch, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { everyPosition } from "../shell/player.js";
import { linkedPosition } from "../shell/position.js";
import { roundColour } from "../wasm/invariant_lab.js";
import { prose, t } from "../words.js";
import { parityCard, sumText } from "./cards.js";
import { gridText, tickSentence } from "./sentences.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Stops, Track } from "../shell/player.js" */
/** @import { Context, Gestures, Point, Show } from "../shell/show.js" */
/** @import { GridExtras, GridView, Heading, TrickStage } from "../wasm/invariant_lab.js" */

/** @type {Record<string, Heading | undefined>} */
export const HEADINGS = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowDown: "down",
};

const WHOLE = { zoom: 1, x: 0.5, y: 0.5 };
const REMOVAL_SECONDS = 0.6;
const MOVE_SECONDS = 0.25;
const LONGEST_WALK_SECONDS = 2;
/** A grid this small is never worth zooming. */
const SMALLEST_ZOOMED = 7;

/**
 * @param {Context} context
 * @param {TrickStage} stage
 * @param {object} mode
 * @param {() => GridExtras} [mode.extras]
 * @param {() => boolean} [mode.hasFinger]
 * @param {boolean} [mode.usuallyPossible] whether the finger's possible positions show by default
 */
export function grid(
  { link, player, paper },
  stage,
  { extras = () => ({}), hasFinger = () => false, usuallyPossible = true },
) {
  link.choice("by", ["move", "round"]);
  const lastTick = stage.lastTick();
  const completed = stage.completed();
  const isWrong = stage.moment(lastTick).atFault;
  /** The round that a tick belongs to, counted from 1; 0 at the start. @param {number} tick */
  const roundOf = (tick) => {
    const { rounds, moves, atFault } = stage.moment(tick);
    return rounds + Number(moves > 0 || (atFault && stage.round(rounds + 1) !== undefined));
  };
  const rounds = roundOf(lastTick);
  const endOf = (/** @type {number} */ round) =>
    round > completed ? lastTick : stage.tick(round, 0);

  const ticks = everyPosition(() => lastTick);
  /** @type {Stops} */
  const halves = {
    count: () => stage.lastStop(),
    position: (stop) => stage.tickOfStop(stop),
    at: (tick) => stage.stopAt(tick),
  };
  /** @type {Track} */
  const track = {
    get stops() {
      return link.get("by") === "move" ? ticks : halves;
    },
    get scrubber() {
      return track.stops;
    },
    colour: (stop) => roundColour(roundOf(track.scrubber.position(stop))),
    seconds(from, to) {
      const moves = stage.moment(to).total - stage.moment(from).total;
      if (moves === 0) return REMOVAL_SECONDS;
      return Math.min(moves * MOVE_SECONDS, hasFinger() ? LONGEST_WALK_SECONDS : 1);
    },
    rest: () => 0.5,
    counter: { unit: "round", total: () => rounds, value: roundOf, position: endOf },
  };

  /** The fault of a wrong plan counts as one round more. */
  function linkedTick() {
    const round = linkedPosition(link, "round", completed + Number(isWrong));
    if (round === undefined && link.get("moves") === undefined) return undefined;
    if (round !== undefined && round > completed) return lastTick;
    const start = stage.tick(round ?? 0, 0);
    return start + (linkedPosition(link, "moves", stage.tick(round ?? 0, 2 ** 31) - start) ?? 0);
  }

  /** @param {number} tick @param {number} usual the tick that the link leaves out */
  function saveTick(tick, usual) {
    const { rounds, moves, atFault } = stage.moment(tick);
    if (tick === usual) link.save({ round: undefined, moves: undefined });
    else
      link.save({ round: rounds + Number(atFault), moves: atFault ? undefined : unless(moves, 0) });
  }

  /** @returns {GridView} */
  function view(sheet = paper()) {
    const [zoom = 1, x = 0.5, y = 0.5] = link.numbers("view", 3) ?? [];
    return stage.panned(sheet, { zoom, x, y }, 0, 0);
  }
  view();

  /** @param {GridView} next */
  function setView({ zoom, x, y }) {
    link.save({
      view: zoom === 1 ? undefined : [zoom, x, y].map((part) => +part.toFixed(4)).join(","),
    });
  }

  /** @type {Gestures} */
  const gestures =
    stage.size() < SMALLEST_ZOOMED
      ? {}
      : {
          pan: (right, down) => setView(stage.panned(paper(), view(), right, down)),
          zoom: (factor, { x, y } = { x: paper().width / 2, y: paper().height / 2 }) =>
            setView(stage.zoomed(paper(), view(), factor, x, y)),
        };

  /** @returns {GridExtras} */
  const allExtras = () => ({
    chessboard: link.isOn("chessboard", link.isOn("invariant")),
    numbers: link.isOn("numbers", true),
    possible: link.isOn("possible", usuallyPossible),
    map: link.isOn("map"),
    ...extras(),
  });

  /** @param {Child} [more] @param {boolean} [holdsTouch] whether a drag up or down is the stage's */
  function overlay(more, holdsTouch = false) {
    const { possible, picked = [], choices = [] } = allExtras();
    const entry = (/** @type {"possible" | "removed" | "finger" | "picked" | "choice"} */ name) =>
      h("li", {}, h("span", { class: `mark ${name}` }), t(`legend.${name}`));
    const entries = [
      possible && entry("possible"),
      hasFinger() && entry("finger"),
      choices.length > 0 && entry("choice"),
      picked.length > 0 && entry("picked"),
      entry("removed"),
    ];
    return [
      gestures.zoom && zoomButtons(gestures, () => setView(WHOLE)),
      h(
        "ul",
        {
          class: "legend",
          style: `--first:${roundColour(1)};--second:${roundColour(2)}`,
          "data-holds-touch": holdsTouch || link.get("view") !== undefined,
        },
        entries,
      ),
      more,
    ];
  }

  const stepChoices = /** @type {[string, string][]} */ ([
    ["round", t("by.half-round")],
    ["move", t("by.move")],
  ]);
  const stepOption = () =>
    labelled(
      t("by.label"),
      select("by", t("by.label"), stepChoices, link.get("by") ?? "round", (by) =>
        link.save({ by: unless(by, "round") }),
      ),
    );
  const boardSwitches = () => [
    linkSwitch(link, "chessboard", link.isOn("invariant")),
    linkSwitch(link, "numbers", true),
  ];

  /** @satisfies {Show} */
  const show = {
    track,
    gestures,
    overlay: () => overlay(),
    draw: (motion, sheet) => stage.draw(motion, sheet, view(sheet), allExtras()),
    sentence: (tick) => tickSentence(stage, tick),
    boardText: () => gridText(stage, player.position, allExtras().possible ?? false),
    footnote: (tick) =>
      prose(
        allExtras().possible && t("legend.footnote"),
        link.isOn("invariant") && t("parity.footnote", { sum: sumText(stage, tick) }),
      ),
    invariant: () => parityCard(link, stage, player.position),
    options: () => [
      stepOption(),
      linkSwitch(link, "possible", usuallyPossible),
      boardSwitches(),
      linkSwitch(link, "map"),
    ],
    key(key) {
      if (key === "0") setView(WHOLE);
      return key === "0";
    },
  };

  return {
    show,
    rounds,
    roundOf,
    endOf,
    overlay,
    linkedTick,
    saveTick,
    boardSwitches,
    allExtras,
    view,
    hit: (/** @type {Point} */ { x, y }) => stage.hit(paper(), view(), x, y),
    bringIntoView: (/** @type {number} */ picture) =>
      setView(stage.showing(paper(), view(), picture)),
  };
}

/** @typedef {ReturnType<typeof grid>} Grid */
