// Learn mode: each step puts one of the other modes on stage, with a question that the core checks.

import { Link, without } from "./links/link.js";
import { judgement, row } from "./shell/cards.js";
import { button } from "./shell/controls.js";
import { h } from "./shell/dom.js";
import { t, typedInteger } from "./words.js";

/** @import { Patch } from "./links/link.js" */
/** @import { Child } from "./shell/dom.js" */
/** @import { Context, Show } from "./shell/show.js" */

/** @typedef {{ right?: boolean, text: string }} Reply Neither right nor wrong, it guides the next move. */

/**
 * A step asks for a choice, for a number, or for something done on stage.
 * @typedef {object} Exercise
 * @property {Show} show
 * @property {string} text
 * @property {Child} [controls]
 * @property {[value: string, label: string][]} [choices]
 * @property {boolean} [asksNumber]
 * @property {(answer: string) => Reply} [check] of a choice or a number
 * @property {() => Reply | undefined} [progress] of what is done on stage
 * @property {() => void} [demonstrate] after the right answer
 */

/**
 * @typedef {object} Step
 * @property {() => string} title
 * @property {Record<string, string>} keys the link that its mode starts from
 * @property {(context: Context) => Promise<Exercise>} open
 */

/** What a learner does is kept under keys of its own, so a lesson disturbs no board, plan or game. */
export const LESSON_PREFIX = /^try-/;
const TRIED = [
  "answer",
  "x",
  "strategy",
  "move",
  "round",
  "moves",
  "game",
  "walk",
  "square",
  "picked",
  "k",
  "view",
  "follow",
  "by",
  "show",
  "hide",
];

/** @param {Link} outer @param {Record<string, string>} keys */
function stepLink(outer, keys) {
  /** Removing a key would bring the step's own value back, so it is emptied. @param {Patch} patch */
  const prefixed = (patch) =>
    Object.fromEntries(
      Object.entries(patch).map(([key, value]) => [
        `try-${key}`,
        value ?? (key in keys ? "" : undefined),
      ]),
    );
  return new Link({
    get: (key) =>
      ((TRIED.includes(key) ? outer.get(`try-${key}`) : undefined) ?? keys[key]) || undefined,
    save: (patch) => outer.save(prefixed(patch)),
    change: (patch) => outer.change(prefixed(patch), "replace"),
  });
}

/** @param {Context} context @param {Step[]} steps @returns {Promise<Show>} */
export async function lesson(context, steps) {
  const number = context.link.integer("step", 1, steps.length) ?? 1;
  const step = /** @type {Step} */ (steps[number - 1]);
  const link = stepLink(context.link, step.keys);
  const exercise = await step.open({ ...context, link });
  const { show } = exercise;

  /** @param {number} next */
  const goTo = (next) => {
    if (next < 1 || next > steps.length) return;
    const forgotten = without(TRIED.map((key) => `try-${key}`));
    context.link.change({ ...forgotten, step: next > 1 ? next : undefined }, "replace");
  };

  /** @param {string} value */
  const answer = (value) => {
    link.save({ answer: value });
    if (reply()?.right) exercise.demonstrate?.();
  };

  function reply() {
    const given = link.get("answer");
    if (given === undefined || !exercise.check) return exercise.progress?.();
    if (!exercise.asksNumber) {
      return exercise.choices?.some(([value]) => value === given)
        ? exercise.check(given)
        : undefined;
    }
    const typed = typedInteger(given);
    if (typed === undefined) return { right: false, text: t("number.not-whole", { found: given }) };
    return exercise.check(String(typed));
  }

  const numberForm = exercise.asksNumber && answerForm(link.get("answer"), answer);

  function task() {
    const replied = reply();
    const choices = exercise.choices?.map(([value, label]) =>
      button(`choice-${value}`, label, () => answer(value), {
        "aria-pressed": String(link.get("answer") === value),
      }),
    );
    const dots = steps.map(({ title }, index) =>
      button(`lesson-${index + 1}`, String(index + 1), () => goTo(index + 1), {
        title: title(),
        "aria-label": `${index + 1}. ${title()}`,
        "aria-current": index + 1 === number && "step",
      }),
    );
    const isLast = number === steps.length;
    const onward = isLast ? () => context.link.change({ mode: "play" }) : () => goTo(number + 1);
    const onwardLabel = t(isLast ? "lesson.play" : replied?.right ? "lesson.next" : "lesson.skip");
    return [
      h("nav", { class: "dots", "aria-label": t("lesson.steps") }, dots),
      h("h2", { class: "lesson-title" }, step.title()),
      h("p", { class: "lesson-text" }, exercise.text),
      choices && h("div", { class: "choices" }, choices),
      numberForm,
      exercise.controls,
      show.task?.(),
      replied &&
        h(
          "div",
          { id: "reply", "data-announce": true },
          replied.right === undefined
            ? h("p", { class: "callout" }, replied.text)
            : judgement(replied.right, replied.text),
        ),
      h(
        "div",
        { class: "lesson-foot" },
        row(
          button("lesson-back", t("lesson.back"), () => goTo(number - 1), { off: number === 1 }),
          button("lesson-next", onwardLabel, onward, {
            class: replied?.right ? "primary" : undefined,
          }),
        ),
      ),
    ];
  }

  const hidden = {
    toolbar: undefined,
    steps: undefined,
    result: undefined,
    receive: undefined,
    printedSteps: undefined,
  };
  const invariant = show.invariant && (() => link.isOn("invariant") && show.invariant?.());
  return {
    ...show,
    ...hidden,
    link,
    invariant,
    task,
    beyond: (direction) => goTo(number + direction),
  };
}

/** @param {string | undefined} value @param {(value: string) => void} answer */
function answerForm(value, answer) {
  const attributes = {
    id: "lesson-answer",
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    value,
  };
  const input = h("input", { ...attributes, "aria-label": t("lesson.answer") });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    answer(input.value);
  };
  return h(
    "form",
    { class: "row", onsubmit },
    input,
    h("button", { id: "lesson-check" }, t("lesson.check")),
  );
}
