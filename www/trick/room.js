// The page performs the trick on a whole room, with no finger on screen.

import { row } from "../shell/cards.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../words.js";
import { grid } from "./grid.js";
import { openPerformance } from "./spectator.js";

/** @import { Track } from "../shell/player.js" */
/** @import { Context, Sentence } from "../shell/show.js" */
/** @import { Rules } from "../wasm/invariant_lab.js" */

/** Playing by itself, the page waits this long for each move that it asks of the room. */
const SECONDS_PER_MOVE = 1.2;
const SECONDS_TO_READ = 3;

/** @param {Context} context @param {number} size @param {Rules} rules */
export async function room(context, size, rules) {
  const { player } = context;
  const stage = await openPerformance(context, size, rules);
  const view = grid(context, stage, {
    extras: () => ({ icons: true, map: false }),
    usuallyPossible: false,
  });
  /** @type {Track} */
  const track = {
    ...view.show.track,
    seconds: () => 0.6,
    rest: (tick) => SECONDS_TO_READ + SECONDS_PER_MOVE * stage.moment(tick).moves,
  };

  /** @param {number} tick */
  function scene(tick) {
    const { rounds, moves } = stage.moment(tick);
    /** @type {"start" | "move" | "removed" | "reveal"} */
    const name =
      tick === 0 ? "start" : tick === stage.lastTick() ? "reveal" : moves > 0 ? "move" : "removed";
    const last = name === "reveal" ? String(stage.remaining(tick)[0]) : "";
    return { name, values: { round: rounds + 1, moves, count: stage.round(rounds)?.count, last } };
  }

  /** @param {number} tick @returns {Sentence} */
  function sentence(tick) {
    const { name, values } = scene(tick);
    return {
      lead: t(`room.${name}-lead`, values),
      text: t(`room.${name}`, values),
      tone: name === "reveal" ? "good" : undefined,
    };
  }

  function task() {
    const { name, values } = scene(player.position);
    const onward = () => (player.position === player.end ? player.seek(0) : player.step(1));
    return [
      h("p", { id: "announcement", class: "figure huge" }, t(`room.${name}-sign`, values)),
      row(button("room-next", t(`room.${name}-button`), onward, { class: "primary" })),
    ];
  }

  return {
    ...view.show,
    track,
    sentence,
    task,
    start: view.linkedTick(),
    onMove: (/** @type {number} */ tick) => view.saveTick(tick, 0),
    options: view.boardSwitches,
  };
}
