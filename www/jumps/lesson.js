// The lesson on Jumps.

import { h } from "../shell/dom.js";
import { once } from "../shell/shelf.js";
import {
  drawWeighing,
  fibonacciWeight,
  JumpsBoard,
  JumpsStage,
  weigh,
} from "../wasm/invariant_lab.js";
import { grouped, signed, t, typedInteger } from "../words.js";
import { readBoard } from "./input.js";
import { play } from "./play.js";
import { decimalText } from "./sentences.js";
import { openSolution, watch } from "./watch.js";

/** @import { Exercise, Step } from "../lesson.js" */
/** @import { Context } from "../shell/show.js" */

/** The heaviest final board on squares 0 to 6. */
const PACKED = "0:1,2:1,4:1,6:1";

/** Play mode without its own card, which would crowd the lesson. @param {Context} context */
async function bareGame(context) {
  const show = await play(context);
  return { ...show, task: undefined };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function twoJumps(context) {
  const show = await bareGame(context);
  function progress() {
    const made = show.game.runsDone(context.player.position);
    const directions = new Set(
      Array.from({ length: made }, (_, index) => show.game.step(index)?.run.jump.direction),
    );
    if (directions.size === 0) return undefined;
    if (directions.size === 2) return { right: true, text: t("jumps.1.right") };
    return { text: t(directions.has("left") ? "jumps.1.now-right" : "jumps.1.now-left") };
  }
  return { show, text: t("jumps.1.text"), progress };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function finalBoards(context) {
  const show = await bareGame(context);
  function progress() {
    if (show.isOver()) return { right: true, text: t("jumps.2.right") };
    return context.player.position > 0 ? { text: t("jumps.2.not-yet") } : undefined;
  }
  return { show, text: t("jumps.2.text"), progress };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function twoRoutes(context) {
  const show = await watch(context);
  const routes = [
    await openSolution(context, show.board, "by-hand"),
    await openSolution(context, show.board, "shortest"),
  ];
  const [first, second] = routes.map((route) =>
    route
      ?.facts(route.moves())
      .pieces.map(([square]) => signed(square))
      .join(", "),
  );
  const truth = first === second ? "same" : "different";
  return {
    show,
    text: t("jumps.3.text"),
    controls: show.strategies(),
    choices: [
      ["same", t("jumps.3.same")],
      ["different", t("jumps.3.different")],
    ],
    check: (answer) => ({
      right: answer === truth,
      text: t(answer === truth ? "jumps.3.right" : "jumps.3.wrong", { squares: first }),
    }),
    demonstrate: () => context.player.play(),
  };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function fibonacciWeights(context) {
  const [a = 0, b = 0, sum] = [3, 4, 5].map(fibonacciWeight);
  const isFound = () => typedInteger(context.link.get("answer") ?? "") === sum;
  const show = await watch(context, () => ({
    weights: "fibonacci",
    unknownFrom: isFound() ? undefined : 5,
  }));
  return {
    show,
    text: t("jumps.4.text", { a, b }),
    asksNumber: true,
    check: (answer) => ({
      right: +answer === sum,
      text: t(+answer === sum ? "jumps.4.right" : "jumps.4.wrong", { a, b, sum, answer: +answer }),
    }),
    demonstrate: () => context.player.play(),
  };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function goldenWeights({ link }) {
  const [least, most] = [0.01, 3];
  const base = () => Math.min(Math.max(link.numbers("x", 1)?.[0] ?? 2, least), most);
  const oninput = () => link.save({ x: slider.value });
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    id: "base",
    type: "range",
    min: least,
    max: most,
    step: 0.01,
    value: base(),
    "data-own-keys": true,
    "aria-label": "x",
    oninput,
  });
  const values = () => {
    const { before, after } = weigh(base());
    return { x: base().toFixed(2), before: before.toFixed(2), after: after.toFixed(2) };
  };
  const sentence = () => ({
    lead: t("jumps.5.lead", values()),
    text: t("jumps.5.sides", values()),
  });
  function progress() {
    const { before, after, balanced } = weigh(base());
    if (balanced) return { right: true, text: t("jumps.5.right") };
    return link.get("x") ? { text: t(before > after ? "jumps.5.low" : "jumps.5.high") } : undefined;
  }
  return {
    show: {
      draw: (_, paper) => drawWeighing(paper, base()),
      sentence,
      boardText: () => sentence().text,
    },
    text: t("jumps.5.text"),
    controls: slider,
    progress,
  };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function oneEnd(context) {
  const show = await watch(context);
  const weightOf = async (/** @type {string} */ text) => {
    const stage = once(await readBoard(text), (board) => JumpsStage.game(board, ""));
    return stage && once(stage, (game) => decimalText(game.facts(0).weight));
  };
  const [many, one] = [await weightOf(PACKED), await weightOf("7:1")];
  const truth = ["lighter", "equal", "heavier"][Math.sign(Number(many) - Number(one)) + 1];
  const choices = /** @type {const} */ (["lighter", "equal", "heavier"]);
  return {
    show,
    text: t("jumps.6.text"),
    choices: choices.map((choice) => [choice, t(`jumps.6.${choice}`)]),
    check: (answer) => ({
      right: answer === truth,
      text: t(answer === truth ? "jumps.6.right" : "jumps.6.wrong", { many, one }),
    }),
    demonstrate: () => context.player.play(),
  };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function unloading(context) {
  const show = await watch(context);
  const tower = once(JumpsBoard.preset("tower"), (board) => JumpsStage.solution(board, "by-hand"));
  const sizes = tower && once(tower, (stage) => ({ moves: stage.moves(), runs: stage.runs() }));
  const unloaded = show.stage.startOf(3);
  const [pieces, landed] = [show.stage.count(0, 0), show.stage.count(unloaded, 2)];
  return {
    show: { ...show, span: [0, unloaded] },
    text: t("jumps.7.text", { ...sizes, pieces }),
    asksNumber: true,
    check: (answer) => ({
      right: +answer === landed,
      text: t(+answer === landed ? "jumps.7.right" : "jumps.7.wrong", { ...sizes, pieces, landed }),
    }),
    demonstrate: () => context.player.play(unloaded),
  };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function shortestRoute(context) {
  const show = await bareGame(context);
  function progress() {
    const { position } = context.player;
    const left = show.game.remaining(position);
    if (position + left > show.par)
      return { right: false, text: t("jumps.8.detour", { moves: position + left }) };
    if (left === 0) return { right: true, text: t("jumps.8.right") };
    return position > 0 ? { text: t("jumps.8.on-track", { left }) } : undefined;
  }
  return { show, text: t("jumps.8.text", { par: grouped(show.par) }), progress };
}

/** @type {Step[]} */
export const STEPS = [
  {
    title: () => t("jumps.1.title"),
    keys: { board: "0:1,1:1,3:3", hide: "crowding" },
    open: twoJumps,
  },
  { title: () => t("jumps.2.title"), keys: { board: "0:1,1:1,4:2" }, open: finalBoards },
  { title: () => t("jumps.3.title"), keys: {}, open: twoRoutes },
  {
    title: () => t("jumps.4.title"),
    keys: { board: "3:1,4:1", view: "1,13" },
    open: fibonacciWeights,
  },
  { title: () => t("jumps.5.title"), keys: {}, open: goldenWeights },
  {
    title: () => t("jumps.6.title"),
    keys: { board: `-1:1,${PACKED}`, strategy: "shortest", show: "powers,bars" },
    open: oneEnd,
  },
  {
    title: () => t("jumps.7.title"),
    keys: { board: "0:100", by: "run", view: "0,11" },
    open: unloading,
  },
  { title: () => t("jumps.8.title"), keys: { board: "0:4" }, open: shortestRoute },
];
