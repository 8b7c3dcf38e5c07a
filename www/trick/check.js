// Check mode: anyone's plan, its verdict, and the walk that beats it.

import { noteText } from "../reading-words.js";
import { cardHead, judgement, row } from "../shell/cards.js";
import { checkedField } from "../shell/checked-text.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { TrickStage } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { playWalk, roundList, walkCard } from "./cards.js";
import { grid } from "./grid.js";
import { FROM_THE_START, gridInput } from "./input.js";
import { Inspector } from "./inspector.js";
import { verdictSentence } from "./sentences.js";

/** @import { Context } from "../shell/show.js" */

const USUAL_SIZE = 3;

/** Plans for N = 3 under SGU's limits, to try the mode without one of your own. */
export const EXAMPLES = {
  right: "3 1 3 7 9\n5 2 4 6 8",
  removed: "3 1 3 7 9\n6 2 4 6 8",
  stuck: "4 2 4 6 8\n5 1 3 7 9",
};

/** @param {Context} context */
export async function check(context) {
  const { link, player, shelf } = context;
  const input = gridInput(link, USUAL_SIZE);
  const { size, rules } = input;
  const plan = link.get("plan");
  const read = (/** @type {string} */ text) => TrickStage.written(size, rules, text, false);
  /** @type {TrickStage | undefined} */
  let judged;
  /** @type {unknown} */
  let unreadable;
  try {
    if (plan !== undefined)
      judged = await shelf.get(["judged", size, rules, plan], () => read(plan));
  } catch (error) {
    unreadable = error;
  }
  const stage =
    judged ??
    (await shelf.get(["blank", size, rules], () => TrickStage.written(size, rules, "", true)));

  /** A plan that a finger beats opens on that finger's last rounds, playing. @param {string} text */
  async function accept(text) {
    const next = read(text);
    const verdict = next.verdict();
    const isBeaten = verdict.kind === "wrong" && verdict.walk.length > 0;
    shelf.offer(["judged", size, rules, text], next);
    await link.change({ ...FROM_THE_START, plan: text });
    if (isBeaten) playWalk(player);
  }
  const field = checkedField(link, "plan", EXAMPLES.right, accept, unreadable);

  const verdict = stage.verdict();
  const walk = judged && verdict.kind === "wrong" ? verdict.walk : [];
  const inspector = new Inspector(context, stage);
  const view = grid(context, stage, {
    extras: () => ({ cursor: inspector.picture }),
    hasFinger: () => walk.length > 0,
  });
  const shared = {
    ...view.show,
    ...inspector.attach(view),
    stage,
    toolbar: input.controls,
    receive: (/** @type {string | Blob} */ source) => field.receive(source),
  };

  if (!judged) {
    const examples = /** @type {const} */ (["right", "removed", "stuck"]).map((name) =>
      button(`example-${name}`, t(`example.${name}`), () =>
        link.change({ ...FROM_THE_START, n: undefined, rules: undefined, plan: EXAMPLES[name] }),
      ),
    );
    return {
      ...shared,
      track: undefined,
      invariant: undefined,
      sentence: () => ({ lead: t("plan.start-lead"), text: t("plan.start") }),
      task: () => [field.element, h("p", { class: "hint" }, t("example.label")), row(examples)],
    };
  }

  const words = verdictSentence(verdict);
  const likely = verdict.kind === "wrong" ? stage.likelySize() : undefined;
  const findings = h(
    "div",
    { id: "verdict" },
    judgement(words.tone === "good", words.lead),
    h("p", {}, words.text),
    likely !== undefined &&
      likely !== size &&
      h(
        "div",
        { class: "callout" },
        h("p", {}, t("plan.other-size", { likely, size })),
        button("use-size", t("plan.use-size", { likely }), () => input.resize(likely)),
      ),
    stage.notes().map((note) => h("p", { class: "hint" }, noteText(note))),
    walkCard(player, walk),
  );
  const list = roundList(context, stage, view, true);
  return {
    ...shared,
    start: view.linkedTick() ?? stage.lastTick(),
    onMove: (/** @type {number} */ tick) => view.saveTick(tick, stage.lastTick()),
    task: () => [field.element, findings],
    steps: () => view.rounds > 0 && [cardHead(t("rounds.title")), list.render()],
    printedSteps: list.printed,
  };
}
