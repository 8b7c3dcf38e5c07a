// The page performs the trick on the player's own finger.

import { DamagedLink } from "../links/fragment.js";
import { row } from "../shell/cards.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { everyPosition } from "../shell/player.js";
import { roundColour, TrickStage } from "../wasm/invariant_lab.js";
import { prose, t } from "../words.js";
import { grid, HEADINGS } from "./grid.js";

/** @import { Track } from "../shell/player.js" */
/** @import { Context, Point, Sentence } from "../shell/show.js" */
/** @import { Rules } from "../wasm/invariant_lab.js" */

const MOST_DOTS = 24;

/** The plan that the page performs: for N = 3, the judge's sample. @param {Context} context @param {number} size @param {Rules} rules */
export function openPerformance({ shelf }, size, rules) {
  // The finger on a stage changes, so no later show may take it over.
  return shelf.get([Symbol("performance")], () => TrickStage.builtIn(size, rules, "fewest"));
}

/** @param {Context} context @param {number} size @param {Rules} rules */
export async function spectator(context, size, rules) {
  const { link, player, refresh } = context;
  const stage = await openPerformance(context, size, rules);
  if (!stage.join(link.get("walk") ?? ""))
    throw new DamagedLink("walk", () => t("link.illegal-move"));
  const extras = () => ({
    icons: true,
    map: false,
    choices: isResting() ? Array.from(stage.choices(player.position)) : [],
  });
  const view = grid(context, stage, { extras, hasFinger: () => true, usuallyPossible: false });
  const finger = () => stage.fingerAt(player.position) ?? 1;
  const isCaught = () => player.position === stage.lastTick();
  /** Whether the finger is to move next, rather than the magician. */
  const isResting = () => stage.tickAfter(stage.moment(player.position).total) === player.position;
  /** @type {Sentence | undefined} */
  let reply;

  const walked = everyPosition(() => stage.walkedTo());
  /** @type {Track} */
  const track = {
    stops: walked,
    scrubber: walked,
    colour: (tick) => roundColour(view.roundOf(tick)),
    seconds: view.show.track.seconds,
    rest: () => 0.15,
    counter: {
      unit: "move",
      total: () => stage.moment(stage.walkedTo()).total,
      value: (tick) => stage.moment(tick).total,
      position: (moves) => stage.tickAfter(moves),
    },
  };

  /** Shows the moves just made, and then the removal if they end the round. */
  function catchUp() {
    const end = stage.walkedTo();
    const endsRound = stage.moment(end).moves === 0;
    player.glide(endsRound ? end - 1 : end);
    if (endsRound) player.play();
    link.save({ walk: stage.walk() });
    view.bringIntoView(finger());
  }

  /** @param {number | undefined} to */
  function move(to) {
    const refusal = to === undefined ? "off-grid" : stage.moveFinger(player.position, to);
    if (!refusal) return catchUp();
    reply = {
      lead: t("finger.refused"),
      text: t(`refusal.${refusal}`, { picture: String(to) }),
      tone: "bad",
    };
    refresh();
  }

  function wander() {
    if (isCaught() || stage.choices(player.position).length === 0) return;
    stage.wander(player.position, Math.random() * 2 ** 32);
    catchUp();
  }

  /** @param {number} tick @returns {Sentence} */
  function sentence(tick) {
    if (reply && tick === player.told) return reply;
    const { rounds, moves: made } = stage.moment(tick);
    if (tick === stage.lastTick()) {
      return {
        lead: t("finger.caught-lead"),
        text: t("finger.caught", { last: String(stage.fingerAt(tick)) }),
        tone: "good",
      };
    }
    const moves = stage.round(rounds + 1)?.moves ?? 0;
    const removed =
      rounds > 0 && made === 0 && t("finger.removed", { count: stage.round(rounds)?.count });
    const ask =
      made === moves
        ? t("finger.stay")
        : t(made === 0 ? "finger.move" : "finger.more", { moves: moves - made });
    return {
      lead: t("finger.round", { round: rounds + 1 }),
      text: prose(removed, ask),
      how: tick === 0 ? t("finger.how") : undefined,
    };
  }

  function task() {
    const restart = () =>
      link.change({ walk: undefined, round: undefined, moves: undefined }, "replace");
    const again = button("restart", t("play.restart"), restart, {
      off: stage.walkedTo() === 0,
      class: isCaught() ? "primary" : undefined,
    });
    if (isCaught()) return [h("p", { class: "figure" }, t("finger.caught-lead")), row(again)];
    const { rounds, moves: made } = stage.moment(player.position);
    const moves = stage.round(rounds + 1)?.moves ?? 0;
    const dots =
      moves <= MOST_DOTS &&
      Array.from({ length: moves }, (_, index) =>
        h("i", { class: index < made ? "made" : undefined }),
      );
    return [
      h(
        "p",
        { id: "moves-made", class: "figure" },
        t("finger.counter", { made, moves }),
        " ",
        h("small", {}, t("finger.counter-round", { round: rounds + 1 })),
      ),
      dots && h("div", { class: "move-dots" }, dots),
      row(button("wander", t("finger.wander"), wander), again),
    ];
  }

  return {
    ...view.show,
    track,
    sentence,
    task,
    isCaught,
    start: Math.min(view.linkedTick() ?? stage.walkedTo(), stage.walkedTo()),
    onMove(/** @type {number} */ tick) {
      reply = undefined;
      view.saveTick(tick, stage.walkedTo());
    },
    boardText: () => prose(t("finger.at", { picture: String(finger()) }), view.show.boardText()),
    options: view.boardSwitches,
    gestures: {
      ...view.show.gestures,
      tap(/** @type {Point} */ at) {
        const picture = view.hit(at);
        if (picture !== undefined) move(picture);
      },
    },
    key(/** @type {string} */ key) {
      const heading = HEADINGS[key];
      if (heading) move(stage.beside(finger(), heading));
      else if (key === "w") wander();
      else if (key === "Undo" || key === "Redo") player.step(key === "Undo" ? -1 : 1);
      else return view.show.key(key);
      return true;
    },
  };
}
