// Watch mode: a built-in plan, round by round.

import { DamagedLink } from "../links/fragment.js";
import { unless } from "../links/link.js";
import { cardHead, judgement, secretHead } from "../shell/cards.js";
import { button, labelled, numberBox, segments, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { notify } from "../shell/notice.js";
import { once } from "../shell/shelf.js";
import { TrickStage } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { planButtons, roundList } from "./cards.js";
import { grid } from "./grid.js";
import { FROM_THE_START, gridInput } from "./input.js";
import { Inspector } from "./inspector.js";
import { verdictSentence } from "./sentences.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Context } from "../shell/show.js" */
/** @import { NoPlan, Rules, TrickStrategy } from "../wasm/invariant_lab.js" */

/** @type {TrickStrategy[]} */
const STRATEGIES = ["diagonal", "fewest"];
const CROWDS = ["0", "1", "5", "30"];
const USUAL_SIZE = 6;

/** @param {unknown} thrown */
function noPlanText(thrown) {
  if (thrown instanceof Error) throw thrown;
  const cause = /** @type {NoPlan} */ (thrown);
  return t(`end.${cause.kind}`, { ...cause, picture: String(cause.picture) });
}

/**
 * @param {Context} context
 * @param {number} size
 * @param {Rules} rules
 */
async function openBuiltIn({ link, shelf }, size, rules) {
  const end = link.integer("end");
  const named = link.choice("strategy", STRATEGIES);
  if (end !== undefined && named === "diagonal")
    throw new DamagedLink("end", () => t("end.not-diagonal"));
  const strategy = end === undefined ? (named ?? "diagonal") : "fewest";
  // The fingers on a stage change, so no later show may take it over.
  const build = () =>
    shelf.get([Symbol("plan")], () => TrickStage.builtIn(size, rules, strategy, end));
  try {
    return { strategy, stage: await build() };
  } catch (error) {
    // The link is sound, but asks for what does not exist: say why, and show the nearest thing.
    notify([noPlanText(error)], "error");
    return {
      strategy,
      stage: await shelf.get([Symbol("plan")], () => TrickStage.builtIn(size, rules, strategy)),
    };
  }
}

/** @param {Context} context @param {boolean} [isFixed] whether a lesson has chosen the plan */
export async function watch(context, isFixed = false) {
  const { link, player, shelf } = context;
  const input = gridInput(link, USUAL_SIZE);
  const { size, rules } = input;
  const { stage, strategy } = await openBuiltIn(context, size, rules);
  const lengths = await shelf.get(["rounds", size, rules], () =>
    STRATEGIES.map((name) =>
      once(TrickStage.builtIn(size, rules, name), (plan) => plan.completed()),
    ),
  );
  const crowd = () => link.choice("fingers", CROWDS) ?? "0";
  const seed = () => link.integer("seed", 0, 2 ** 32 - 1) ?? 1;
  stage.invite(+crowd(), seed());

  const inspector = new Inspector(context, stage);
  const view = grid(context, stage, {
    extras: () => ({ cursor: inspector.picture }),
    hasFinger: () => crowd() !== "0",
  });
  const list = roundList(context, stage, view);
  const verdict = stage.verdict();
  const last = verdict.kind === "accepted" ? verdict.last : undefined;
  const isEndChosen = last === link.integer("end");

  /** @param {number} end @returns {string | undefined} why not */
  function endOn(end) {
    try {
      TrickStage.builtIn(size, rules, "fewest", end).free();
    } catch (error) {
      return noPlanText(error);
    }
    link
      .change({ ...FROM_THE_START, strategy: "fewest", end })
      .then(() => notify([t("end.chosen", { picture: String(end) })]));
  }

  /** @param {number} picture */
  function choose(picture) {
    const refusal = endOn(picture);
    if (refusal) notify([refusal], "error");
  }

  function strategies() {
    const choices = STRATEGIES.map((name, index) => {
      const isShown = name === strategy;
      const title =
        isShown && isEndChosen
          ? t("strategy.to-end", { picture: String(last) })
          : t(`strategy.${name}`);
      const rounds = t("strategy.rounds", { rounds: isShown ? view.rounds : lengths[index] });
      return /** @type {[string, Child]} */ ([name, [title, " ", h("small", {}, rounds)]]);
    });
    const pick = (/** @type {string} */ name) =>
      link.change({ ...FROM_THE_START, strategy: unless(name, "diagonal"), end: undefined });
    return [
      segments("strategy", t("strategy.label"), choices, strategy, pick),
      isEndChosen &&
        button("end-in-middle", t("end.middle"), () => pick("fewest"), { class: "quiet" }),
    ];
  }

  function crowdOptions() {
    const invite = (/** @type {import("../links/link.js").Patch} */ patch) => {
      link.save(patch);
      stage.invite(+crowd(), seed());
    };
    const crowds = CROWDS.map(
      (count) => /** @type {[string, string]} */ ([count, count === "0" ? t("crowd.none") : count]),
    );
    return [
      labelled(
        t("crowd.label"),
        select("fingers", t("crowd.label"), crowds, crowd(), (count) =>
          invite({ fingers: unless(count, "0") }),
        ),
      ),
      crowd() !== "0" &&
        button("reseed", t("crowd.again"), () => invite({ seed: (seed() + 1) % 2 ** 32 })),
      labelled(t("end.label"), numberBox("end", t("end.label"), link.integer("end"), endOn, 5)),
    ];
  }

  const buttons = planButtons(stage);
  function result() {
    const isReached = player.position === stage.lastTick();
    const head = isReached
      ? cardHead(t("plan.result"))
      : secretHead(link, "result", t("plan.result"));
    return [
      head,
      (isReached || link.isOn("result")) && judgement(true, verdictSentence(verdict).text),
    ];
  }

  return {
    ...view.show,
    ...(!isFixed && inspector.attach(view, choose)),
    stage,
    start: view.linkedTick(),
    onMove: (/** @type {number} */ tick) => view.saveTick(tick, 0),
    receive: isFixed ? undefined : () => notify([t("plan.paste-in-check")]),
    toolbar: input.controls,
    options: () => [view.show.options(), !isFixed && crowdOptions()],
    steps: () => [
      secretHead(link, "steps", t("rounds.title")),
      strategies(),
      list.render(),
      buttons,
    ],
    printedSteps: list.printed,
    result,
  };
}
