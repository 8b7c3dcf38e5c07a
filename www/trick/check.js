// Check mode: anyone's plan, its verdict, and the walk that beats it.

import { noteText } from "../reading-words.js";
import { cardHead, row } from "../shell/cards.js";
import { checkedText, verdictHead } from "../shell/checked-text.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { TrickStage } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { playWalk, roundList, walkCard } from "./cards.js";
import { grid } from "./grid.js";
import { FROM_THE_START, gridInput, NEW_GRID } from "./input.js";
import { Inspector } from "./inspector.js";
import { verdictSentence, walkOf } from "./sentences.js";

/** @import { Context } from "../shell/show.js" */

const USUAL_SIZE = 3;

/** Plans for N = 3 under SGU's limits, to try the mode without one of your own. */
export const EXAMPLES = {
  right: "3 1 3 7 9\n5 2 4 6 8",
  removed: "3 1 3 7 9\n6 2 4 6 8",
  stuck: "4 2 4 6 8\n5 1 3 7 9",
};

/** @param {Context} context @param {() => boolean} [isSecret] for a lesson, which hides the finger until it is answered */
export async function check(context, isSecret) {
  const { link, player, shelf } = context;
  const input = gridInput(link, USUAL_SIZE);
  const { size, rules } = input;
  const plan = await checkedText(link, {
    key: "plan",
    placeholder: EXAMPLES.right,
    judge: (text) =>
      shelf.get(["judged", size, rules, text], () => TrickStage.written(size, rules, text, false)),
    forget: FROM_THE_START,
    // A plan that a finger beats opens on that finger's last rounds, playing.
    onChecked: (stage) => walkOf(stage.verdict()).length > 0 && playWalk(player),
  });
  const { judged } = plan;
  const stage =
    judged ??
    (await shelf.get(["blank", size, rules], () => TrickStage.written(size, rules, "", true)));

  const verdict = stage.verdict();
  const walk = walkOf(verdict);
  const inspector = new Inspector(context, stage);
  const view = grid(context, stage, {
    extras: () => ({ cursor: inspector.picture, hideFingers: isSecret?.() ?? false }),
    hasFinger: () => walk.length > 0 && !isSecret?.(),
  });
  const shared = {
    ...view.show,
    ...(!isSecret && inspector.attach(view)),
    stage,
    toolbar: input.controls,
    receive: plan.receive,
  };

  if (!judged) {
    const examples = /** @type {const} */ (["right", "removed", "stuck"]).map((name) =>
      button(`example-${name}`, t(`example.${name}`), () =>
        link.change({
          ...NEW_GRID,
          n: undefined,
          rules: undefined,
          draft: undefined,
          plan: EXAMPLES[name],
        }),
      ),
    );
    return {
      ...shared,
      track: undefined,
      invariant: undefined,
      sentence: () => ({ lead: t("plan.start-lead"), text: t("plan.start") }),
      task: () => [plan.render(), h("p", { class: "hint" }, t("example.label")), row(examples)],
    };
  }

  const words = verdictSentence(verdict);
  const likely = verdict.kind === "wrong" ? stage.likelySize() : undefined;
  const slip = stage.round(1)
    ? stage.startsWithSize() && t("slip.starts-with-n")
    : t("check.empty");
  const findings = h(
    "div",
    { id: "verdict" },
    verdictHead(verdict, words),
    slip && h("p", { class: "callout", "data-announce": true }, slip),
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
    task: () => [plan.render(), findings],
    steps: () => view.rounds > 0 && [cardHead(t("rounds.title")), list.render()],
    printedSteps: list.printed,
  };
}
