// Watch mode: a solution, move by move or run by run.

import { unless } from "../links/link.js";
import { secretHead } from "../shell/cards.js";
import { labelled, segments, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { notify } from "../shell/notice.js";
import { linkedPosition } from "../shell/position.js";
import { breathe } from "../shell/work.js";
import { JumpsStage } from "../wasm/invariant_lab.js";
import { grouped, signed, t } from "../words.js";
import { boardInput, openBoard } from "./input.js";
import { resultCard } from "./result.js";
import { stepSentence } from "./sentences.js";
import { strip } from "./strip.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Context, Sentence } from "../shell/show.js" */
/** @import { JumpsBoard, JumpsFacts, JumpsStrategy, Rule, StripExtras } from "../wasm/invariant_lab.js" */

/** @type {JumpsStrategy[]} */
const STRATEGIES = ["by-hand", "shortest"];
/** A number this large leaves no room for the word "moves". */
const FILLS_A_BUTTON = 1e11;

/** @type {Record<JumpsStrategy, ("towers" | "sweep" | Exclude<Rule, "chosen">)[]>} Lines of pseudocode. */
const METHODS = {
  "by-hand": ["towers", "unload", "sweep", "merge", "unload-three", "split"],
  shortest: ["spread", "gather"],
};

/** @param {Context} context @param {JumpsBoard} board @param {JumpsStrategy} strategy */
export function openSolution({ shelf }, board, strategy) {
  return shelf.get(["solution", board, strategy], () => JumpsStage.solution(board, strategy));
}

/** @param {Context} context @param {() => StripExtras} [extras] */
export async function watch(context, extras) {
  const { link, player, shelf } = context;
  const board = await openBoard(context);
  const wanted = link.choice("strategy", STRATEGIES) ?? "by-hand";
  const stored = await openSolution(context, board, wanted);
  await breathe();
  const strategy = stored ? wanted : "shortest";
  const stage = stored ?? /** @type {JumpsStage} */ (await openSolution(context, board, strategy));
  await breathe();
  /** @type {Record<string, number | undefined>} */
  const lengths = {};
  for (const other of STRATEGIES) {
    const measure = () => (other === strategy ? stage.moves() : stored && board.moves(other));
    lengths[other] = await shelf.get(["moves", board, other], measure);
    await breathe();
  }
  const view = strip(context, stage, { extras });
  const input = boardInput(context, board);
  const isAtEnd = () => player.position === stage.moves();

  /** @param {number} position @returns {Sentence} */
  function sentence(position) {
    const step = view.stepOf(position);
    if (step) return stepSentence(step, view.madeIn(step, position), position === stage.moves());
    if (stage.moves() === 0)
      return { lead: t("jumps.final-lead"), text: t("jumps.already-final"), tone: "good" };
    return { lead: t("start.lead"), text: t("jumps.start"), how: t("start.how") };
  }

  function strategies() {
    const choices = STRATEGIES.map((name) => {
      const moves = lengths[name];
      let length = t(moves === undefined ? "strategy.too-long" : "strategy.moves", { moves });
      if (moves !== undefined && moves >= FILLS_A_BUTTON) length = grouped(moves);
      return /** @type {[JumpsStrategy, Child]} */ ([
        name,
        [t(`strategy.${name}`), " ", h("small", {}, length)],
      ]);
    });
    return segments("strategy", t("strategy.label"), choices, strategy, (name) => {
      if (lengths[name] === undefined) notify([t("strategy.past-limit")]);
      else
        link.change({
          strategy: unless(name, "by-hand"),
          move: player.position > 0 && isAtEnd() ? lengths[name] : undefined,
          by: undefined,
        });
    });
  }

  function method() {
    const rule = view.stepOf(player.told)?.rule;
    const lines = METHODS[strategy].map((line) =>
      h("li", { class: line, "aria-current": line === rule && "step" }, t(`method.${line}`)),
    );
    return [
      h("ol", { id: "method", "aria-label": t("method.label") }, lines),
      strategy === "by-hand" && queue(view.facts()),
    ];
  }

  const stepChoices = /** @type {const} */ (["move", "run"]).map(
    (by) => /** @type {[string, string]} */ ([by, t(`by.${by}`)]),
  );
  return {
    ...view.show,
    ...input,
    board,
    stage,
    strategies,
    sentence,
    start: linkedPosition(link, "move", stage.moves()),
    onMove: (/** @type {number} */ position) => link.save({ move: unless(position, 0) }),
    options: () => [
      labelled(
        t("by.label"),
        select("by", t("by.label"), stepChoices, view.stepsBy(), view.stepBy),
      ),
      view.switches(),
    ],
    steps: () => [
      secretHead(link, "steps", t("steps.solution")),
      strategies(),
      method(),
      view.list.render(),
    ],
    result: resultCard(link, board, isAtEnd),
  };
}

/** @param {JumpsFacts} facts */
function queue({ queue, queued }) {
  const towers = queue.slice(0, queue.some((square) => Math.abs(square) > 99) ? 3 : 6);
  const more =
    queued > towers.length && h("span", {}, t("method.more", { count: queued - towers.length }));
  const items =
    queued === 0
      ? h("span", {}, t("method.queue-empty"))
      : towers.map((square) => h("b", {}, signed(square)));
  return h("p", { id: "queue" }, h("span", {}, t("method.queue")), items, more);
}
