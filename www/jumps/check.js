// Check mode: someone's answer above the right one, and what is wrong with it.

import { flawText, noteText } from "../reading-words.js";
import { judgement, row } from "../shell/cards.js";
import { checkedField } from "../shell/checked-text.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { prose, signed, t } from "../words.js";
import { viewText } from "./camera.js";
import { boardInput, openBoard } from "./input.js";
import { strip } from "./strip.js";
import { openSolution } from "./watch.js";

/** @import { Context, Sentence, Show } from "../shell/show.js" */
/** @import { JumpsCheck, JumpsFault, JumpsStage, JumpsVerdict } from "../wasm/invariant_lab.js" */

const PAN_KEY_SHARE = 0.25;

/** @param {JumpsFault} fault */
function faultText(fault) {
  if (fault.code === "different-weight") return t("answer.different-weight");
  const square = signed(fault.square);
  if (fault.code === "neighbours")
    return t("answer.neighbours", { square, next: signed(fault.square + 1) });
  return t(fault.previous === fault.square ? "answer.repeated" : "answer.not-rising", {
    square,
    previous: signed(fault.previous),
  });
}

/** @param {JumpsVerdict} verdict @returns {Sentence & { more: string[] }} */
function verdictWords(verdict) {
  if (verdict.kind === "accepted") {
    return {
      lead: t("check.accepted"),
      text: t("answer.accepted", verdict),
      tone: "good",
      more: [],
    };
  }
  if (verdict.kind === "format") {
    return {
      lead: t("check.wrong", { code: "format" }),
      text: flawText(verdict.flaw),
      tone: "bad",
      more: [],
    };
  }
  const { fault, difference, slip } = verdict;
  const place =
    difference &&
    t(difference.missing ? "answer.missing" : "answer.extra", {
      square: signed(difference.square),
    });
  const lead = t("check.wrong", { code: fault.code });
  return {
    lead,
    text: prose(faultText(fault), place),
    tone: "bad",
    more: slip ? [t(`slip.${slip.kind}`, slip)] : [],
  };
}

/** The square to look at. @param {JumpsVerdict} verdict */
function placeOf(verdict) {
  if (verdict.kind !== "wrong") return undefined;
  return (
    verdict.difference?.square ?? ("square" in verdict.fault ? verdict.fault.square : undefined)
  );
}

/** @param {Context} context @returns {Promise<Show>} */
export async function check(context) {
  const { link, shelf } = context;
  const board = await openBoard(context);
  const answer = link.get("answer");
  /** @type {JumpsCheck | undefined} */
  let checked;
  /** @type {unknown} */
  let unreadable;
  try {
    if (answer !== undefined)
      checked = await shelf.get(["check", board, answer], () => board.check(answer));
  } catch (error) {
    unreadable = error;
  }
  const accept = async (/** @type {string} */ text) => {
    shelf.offer(["check", board, text], board.check(text));
    await link.change({ answer: text, view: undefined, follow: undefined });
  };
  const field = checkedField(link, "answer", "-2 1 4", accept, unreadable);
  const input = boardInput(context, board);
  const shared = {
    toolbar: input.toolbar,
    receive(/** @type {string | Blob} */ source) {
      const isInput = byName(source) === "in" || document.getElementById("board") !== null;
      return isInput ? input.receive(source) : field.receive(source);
    },
  };
  if (checked) return { ...shared, ...comparison(context, checked, field.element) };

  const stage = /** @type {JumpsStage} */ (await openSolution(context, board, "shortest"));
  const { draw, gestures, key, overlay, isSettling, boardText } = strip(context, stage, {}).show;
  return {
    ...shared,
    ...{ draw, gestures, key, overlay, isSettling, boardText },
    sentence: () => ({ lead: t("answer.start-lead"), text: t("answer.start") }),
    task: () => [field.element, h("p", { class: "hint" }, t("answer.hint"))],
  };
}

/** A file's extension. @param {string | Blob} source */
const byName = (source) =>
  source instanceof File ? source.name.split(".").at(-1)?.toLowerCase() : undefined;

/** @param {Context} context @param {JumpsCheck} checked @param {HTMLElement} field @returns {Show} */
function comparison({ link, paper }, checked, field) {
  const verdict = checked.verdict();
  const words = verdictWords(verdict);
  const notes = checked.notes().map(noteText);
  link.numbers("view", 2);

  /** @param {number} width */
  function view(width) {
    const home = checked.home(width, placeOf(verdict));
    return { ...home, centre: link.numbers("view", 2)?.[0] ?? home.centre };
  }

  /** @param {number} right */
  function pan(right) {
    const { width } = paper();
    const { centre, across } = view(width);
    link.save({ view: viewText({ centre: centre - (right * across) / width, across }) });
  }

  /** @param {string} key */
  function key(key) {
    const direction = { ArrowLeft: 1, ArrowRight: -1 }[key.replace("Shift+", "")];
    if (direction) pan(direction * PAN_KEY_SHARE * paper().width);
    return direction !== undefined;
  }

  const back = () =>
    button("back-to-place", t("answer.back"), () => link.save({ view: undefined }));
  return {
    draw: (_, sheet) => checked.draw(sheet, view(sheet.width)),
    sentence: () => words,
    boardText: () => t("answer.picture"),
    gestures: { pan },
    key,
    overlay: () => [
      h("p", { class: "row-name" }, t("answer.given")),
      h("p", { class: "row-name lower" }, t("answer.right")),
      link.get("view") !== undefined && h("div", { class: "zoom" }, row(back())),
    ],
    task: () => [
      field,
      h(
        "div",
        { id: "verdict" },
        judgement(words.tone === "good", words.lead),
        h("p", {}, words.text),
        h(
          "div",
          { "data-announce": true },
          words.more.map((text) => h("p", { class: "callout" }, text)),
        ),
        notes.map((text) => h("p", { class: "hint" }, text)),
      ),
    ],
  };
}
