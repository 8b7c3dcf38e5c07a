// The lesson on the grid trick.

import { Link } from "../links/link.js";
import { once } from "../shell/shelf.js";
import { TrickStage } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { check, EXAMPLES } from "./check.js";
import { magician } from "./magician.js";
import { colourName } from "./sentences.js";
import { spectator } from "./spectator.js";
import { watch } from "./watch.js";

/** @import { Exercise, Step } from "../lesson.js" */
/** @import { Context } from "../shell/show.js" */

const LARGEST = 100;

/** @returns {[string, string][]} */
const colourChoices = () => [
  ["light", t("trick.choice-light")],
  ["dark", t("trick.choice-dark")],
  ["either", t("trick.choice-either")],
];

/** The colour of every picture that the finger can be on. @param {TrickStage} stage @param {number} tick */
function colourAt(stage, tick) {
  const colours = new Set(
    Array.from(stage.possible(tick), (picture) => stage.picture(tick, picture).light),
  );
  return colours.size > 1 ? "either" : colours.has(true) ? "light" : "dark";
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function getCaught(context) {
  const show = await spectator(context, 3, "sgu");
  const progress = () => (show.isCaught() ? { right: true, text: t("trick.1.right") } : undefined);
  return { show, text: t("trick.1.text"), progress };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function colourTheBoard(context) {
  const show = await watch(context, true);
  const truth = colourAt(show.stage, 3);
  return {
    show: { ...show, span: [0, 3] },
    text: t("trick.2.text"),
    choices: colourChoices(),
    check: (answer) => ({
      right: answer === truth,
      text: t(answer === truth ? "trick.2.right" : "trick.2.wrong"),
    }),
    demonstrate: () => context.player.glide(3),
  };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function oddMoves(context) {
  const show = await watch(context, true);
  const { stage } = show;
  const [first, second] = [1, 2].map((round) => stage.round(round)?.moves ?? 0);
  const tick = stage.tick(1, second ?? 0);
  const truth = colourAt(stage, tick);
  const values = {
    first,
    second,
    total: stage.moment(tick).total,
    colour: colourName(stage.onLight(stage.tick(1, 0))),
  };
  return {
    show: { ...show, span: [stage.tick(1, 0), tick] },
    text: t("trick.3.text", values),
    choices: colourChoices(),
    check: (answer) => ({
      right: answer === truth,
      text: t(answer === truth ? "trick.3.right" : "trick.3.wrong", values),
    }),
    demonstrate: () => context.player.glide(tick),
  };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function peelADiagonal(context) {
  const show = await magician(context, 4, "sgu", "4 12 15 16");
  const { stage } = show;
  const diagonal = once(TrickStage.builtIn(4, "sgu", "diagonal"), (plan) =>
    plan.remaining(plan.tick(2, 0)),
  );
  function progress() {
    const end = stage.lastTick();
    if (stage.moment(end).atFault) return { right: false, text: t("trick.4.wrong") };
    if (stage.completed() < 2) return undefined;
    const isPeeled = stage.remaining(end).every((picture) => diagonal.includes(picture));
    return isPeeled ? { right: true, text: t("trick.4.right") } : { text: t("trick.4.partly") };
  }
  return { show, text: t("trick.4.text"), progress };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function stuckFinger(context) {
  const show = await check(context, () => context.link.get("answer") !== "finger-stuck");
  const verdict = show.stage.verdict();
  const truth = verdict.kind === "wrong" ? verdict.fault.code : "fine";
  const choices = /** @type {const} */ (["fine", "finger-removed", "finger-stuck"]);
  return {
    show: { ...show, task: undefined },
    text: t("trick.5.text"),
    choices: choices.map((choice) => [choice, t(`trick.5.${choice}`)]),
    check: (answer) => ({
      right: answer === truth,
      text: t(answer === truth ? "trick.5.right" : "trick.5.wrong"),
    }),
    demonstrate: () => context.player.play(),
  };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function plainDiagonals(context) {
  // NEERC's plan takes every diagonal in turn. Here it gets the odd K above N, as a student's would.
  const rounds = once(TrickStage.builtIn(LARGEST, "neerc", "diagonal"), (plan) =>
    plan.planText().trim().split("\n"),
  );
  const plan = rounds
    .map((line, index) => line.replace(/^\d+/, String(LARGEST + 1 + 2 * index)))
    .join("\n");
  const link = new Link({
    ...context.link,
    get: (key) => (key === "plan" ? plan : context.link.get(key)),
  });
  const show = await check({ ...context, link }, () => false);
  const done = show.stage.completed();
  if (show.track) show.track.counter.isSecret = true;
  const values = { diagonals: rounds.length, done, missing: rounds.length - done };
  return {
    show: { ...show, task: undefined, span: [0, 0] },
    text: t("trick.6.text", values),
    asksNumber: true,
    check: (answer) => ({
      right: +answer === done,
      text: t(
        +answer === done ? "trick.6.right" : +answer > done ? "trick.6.high" : "trick.6.low",
        values,
      ),
    }),
    demonstrate: () => context.player.glide(context.player.end),
  };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function theTriangle(context) {
  const show = await watch(context, true);
  const { stage } = show;
  const removed = stage.round(1)?.count ?? 0;
  const share = removed / LARGEST ** 2;
  const shares = { none: 0, tenth: 0.1, half: 0.5 };
  const choices = /** @type {const} */ (["none", "tenth", "half"]);
  const truth = choices.toSorted(
    (a, b) => Math.abs(shares[a] - share) - Math.abs(shares[b] - share),
  )[0];
  const values = {
    removed,
    rounds: stage.completed() - 1,
    last: stage.round(stage.completed())?.moves,
  };
  return {
    show: { ...show, span: [0, stage.tick(1, 0)] },
    text: t("trick.7.text"),
    choices: choices.map((choice) => [choice, t(`trick.7.${choice}`)]),
    check: (answer) => ({
      right: answer === truth,
      text: t(answer === truth ? "trick.7.right" : "trick.7.wrong", values),
    }),
    demonstrate: () => context.player.glide(stage.tick(1, 0)),
  };
}

/** @param {Context} context @returns {Promise<Exercise>} */
async function fewestRounds(context) {
  const show = await watch(context, true);
  const { stage } = show;
  const fewest = stage.completed();
  show.track.counter.isSecret = true;
  const diagonal = once(TrickStage.builtIn(stage.size(), "sgu", "diagonal"), (plan) =>
    plan.completed(),
  );
  return {
    show,
    text: t("trick.8.text", { diagonal, last: stage.remaining(stage.lastTick())[0] }),
    asksNumber: true,
    check: (answer) => ({
      right: +answer === fewest,
      text: t(
        +answer === fewest ? "trick.8.right" : +answer > fewest ? "trick.8.high" : "trick.8.low",
        { fewest },
      ),
    }),
    demonstrate: () => context.player.play(),
  };
}

/** @type {Step[]} */
export const STEPS = [
  { title: () => t("trick.1.title"), keys: {}, open: getCaught },
  {
    title: () => t("trick.2.title"),
    keys: { n: "4", show: "chessboard", by: "move" },
    open: colourTheBoard,
  },
  {
    title: () => t("trick.3.title"),
    keys: { n: "4", show: "chessboard", round: "1" },
    open: oddMoves,
  },
  {
    title: () => t("trick.4.title"),
    keys: { show: "chessboard" },
    open: peelADiagonal,
  },
  {
    title: () => t("trick.5.title"),
    keys: { show: "chessboard", plan: EXAMPLES.stuck, round: "0", moves: "4" },
    open: stuckFinger,
  },
  {
    title: () => t("trick.6.title"),
    keys: { n: String(LARGEST), round: "20", hide: "possible" },
    open: plainDiagonals,
  },
  { title: () => t("trick.7.title"), keys: { n: String(LARGEST) }, open: theTriangle },
  { title: () => t("trick.8.title"), keys: { n: "5", strategy: "fewest" }, open: fewestRounds },
];
