// The trick's cards: the running sum, the rounds, and the walk that beats a plan.

import { row, secretHead } from "../shell/cards.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { copyButton, download } from "../shell/output.js";
import { StepList } from "../shell/step-list.js";
import { roundColour } from "../wasm/invariant_lab.js";
import { grouped, t } from "../words.js";
import { colourName, legText, parityName } from "./sentences.js";

/** @import { Link } from "../links/link.js" */
/** @import { Player } from "../shell/player.js" */
/** @import { Context } from "../shell/show.js" */
/** @import { Leg, TrickStage } from "../wasm/invariant_lab.js" */
/** @import { Grid } from "./grid.js" */

const MOST_TERMS = 4;
const STEPS_OF_WALK = 8;
const MOST_LEGS = 200;
const MOST_PRINTED_ROUNDS = 90;

/** `6 + 7 + 9 = 22, even` @param {TrickStage} stage @param {number} tick */
export function sumText(stage, tick) {
  const { rounds, moves, total } = stage.moment(tick);
  const count = rounds + Number(moves > 0);
  const term = (/** @type {number} */ round) =>
    grouped(round > rounds ? moves : (stage.round(round)?.moves ?? 0));
  const terms =
    count > MOST_TERMS
      ? [term(1), "…", term(count - 1), term(count)]
      : Array.from({ length: count }, (_, index) => term(index + 1));
  const sum = count > 1 ? `${terms.join(" + ")} = ${grouped(total)}` : grouped(total);
  return t("parity.sum", { sum, parity: parityName(total) });
}

/** @param {Link} link @param {TrickStage} stage @param {number} tick */
export function parityCard(link, stage, tick) {
  const head = secretHead(link, "invariant", t("parity.title"));
  if (!link.isOn("invariant")) return head;
  const [text, { total }] = [sumText(stage, tick), stage.moment(tick)];
  return [
    head,
    h("p", { id: "parity", class: text.length > 20 ? "figure long" : "figure" }, text),
    h(
      "p",
      { class: "hint two-lines" },
      t("parity.rule", { parity: parityName(total), colour: colourName(stage.onLight(tick)) }),
    ),
  ];
}

/** @param {Context} context @param {TrickStage} stage @param {Grid} view @param {boolean} [isOpen] */
export function roundList({ link, player }, stage, view, isOpen = false) {
  const showsAll = () => isOpen || link.isOn("steps");
  const current = () => view.roundOf(player.told) - 1;
  const count = () => (showsAll() ? view.rounds : current() + 1);
  /** @param {number} index */
  function texts(index) {
    const { moves = 0, count = 0 } = stage.round(index + 1) ?? {};
    const isKnown = showsAll() || view.endOf(index + 1) <= player.told;
    const outcome = index >= stage.completed() ? t("rounds.fails") : t("rounds.go", { count });
    return [t("rounds.moves", { round: index + 1, moves }), isKnown ? outcome : "?"];
  }
  const list = new StepList({
    count,
    current,
    row: (index) => [
      h("i", { class: "swatch", style: `background:${roundColour(index + 1)}` }),
      texts(index).map((text) => h("span", {}, text)),
    ],
    choose: (index) => player.seek(view.endOf(index + 1)),
  });
  const printed = () =>
    Array.from({ length: Math.min(count(), MOST_PRINTED_ROUNDS) }, (_, index) =>
      texts(index).join(" · "),
    );
  return { render: () => list.render(), printed };
}

/** @param {TrickStage} stage */
export function planButtons(stage) {
  return row(
    copyButton("copy-plan", t("plan.copy"), () => stage.planText()),
    button("save-plan", t("plan.save"), () =>
      download(`plan-${stage.size()}.txt`, stage.planText()),
    ),
  );
}

/** Plays the last rounds of the walk, where the plan loses it. @param {Player} player */
export function playWalk(player) {
  const stops = player.track?.stops;
  player.seek(stops?.position(Math.max(stops.count() - STEPS_OF_WALK, 0)) ?? 0);
  player.play();
}

/** @param {Player} player @param {Leg[]} walk */
export function walkCard(player, walk) {
  if (walk.length === 0) return undefined;
  // The way there is in the first rounds and the fault in the last. Between them the finger only paces.
  const shown = [...walk.entries()].filter(
    ([index, leg]) => index < MOST_LEGS || leg.path.length > 2 || index === walk.length - 1,
  );
  const legs = shown.map(([index, leg]) =>
    h("li", {}, h("b", {}, `R${index + 1}`), " ", legText(leg)),
  );
  return h(
    "div",
    { class: "walk" },
    h("h3", { id: "walk-title" }, t("walk.title")),
    h("ol", { id: "walk", tabindex: 0, "aria-labelledby": "walk-title" }, legs),
    shown.length < walk.length &&
      h("p", { class: "hint" }, t("walk.shortened", { count: walk.length - shown.length })),
    row(
      button("watch-walk", t("walk.watch"), () => playWalk(player)),
      copyButton("copy-walk", t("copy.button"), () => walk.map(legText).join("\n")),
    ),
  );
}
