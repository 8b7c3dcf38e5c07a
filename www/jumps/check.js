// Check mode: someone's answer above the right one, and what is wrong with it.

import { flawText, noteText } from "../reading-words.js";
import { row } from "../shell/cards.js";
import { checkedText, verdictHead } from "../shell/checked-text.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";

import { prose, signed, t } from "../words.js";
import { PAN_KEY_SHARE, viewText } from "./camera.js";
import { boardInput, openBoard } from "./input.js";
import { strip } from "./strip.js";
import { openSolution } from "./watch.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Context, Sentence, Show } from "../shell/show.js" */
/** @import { JumpsCheck, JumpsFault, JumpsStage, JumpsVerdict } from "../wasm/invariant_lab.js" */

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

/** @param {JumpsVerdict} verdict @returns {Sentence} */
function verdictSentence(verdict) {
  if (verdict.kind === "accepted")
    return { lead: t("check.accepted"), text: t("answer.accepted", verdict), tone: "good" };
  if (verdict.kind === "format")
    return { lead: t("check.format"), text: flawText(verdict.flaw), tone: "bad" };
  const { fault, difference } = verdict;
  const place =
    difference &&
    t(difference.missing ? "answer.missing" : "answer.extra", {
      square: signed(difference.square),
    });
  return { lead: t("check.wrong"), text: prose(faultText(fault), place), tone: "bad" };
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
  const answer = await checkedText(link, {
    key: "answer",
    placeholder: "-2 1 4",
    judge: (text) => shelf.get(["check", board, text], () => board.check(text)),
    forget: { view: undefined, follow: undefined },
  });
  const input = boardInput(context, board);
  const shared = {
    toolbar: input.toolbar,
    receive(/** @type {string | Blob} */ source) {
      const isNamedInput = source instanceof File && /\.in$/i.test(source.name);
      return isNamedInput || input.isOpen() ? input.receive(source) : answer.receive(source);
    },
  };
  if (answer.judged) {
    const verdict = answer.judged.verdict();
    const useAsInput = () =>
      link
        .change({ answer: undefined, draft: undefined }, "replace")
        .then(() => input.receive(answer.text));
    const found = verdict.kind === "wrong" ? verdict.slip : undefined;
    const isEmpty = verdict.kind === "wrong" && answer.text.trim() === "";
    const slip = isEmpty
      ? t("check.empty")
      : found && [
          h("p", {}, t(`slip.${found.kind}`, found)),
          found.kind === "is-input" && button("use-as-input", t("slip.use-as-input"), useAsInput),
        ];
    return { ...shared, ...comparison(context, answer.judged, answer.render, slip) };
  }

  const stage = /** @type {JumpsStage} */ (await openSolution(context, board, "shortest"));
  const { draw, gestures, key, overlay, isSettling, boardText } = strip(context, stage, {}).show;
  return {
    ...shared,
    ...{ draw, gestures, key, overlay, isSettling, boardText },
    sentence: () => ({ lead: t("answer.start-lead"), text: t("answer.start") }),
    task: () => [answer.render(), h("p", { class: "hint" }, t("answer.hint"))],
  };
}

/**
 * @param {Context} context
 * @param {JumpsCheck} checked
 * @param {() => Child} field
 * @param {Child} slip the classic mistake that explains the answer
 * @returns {Show}
 */
function comparison({ link, paper }, checked, field, slip) {
  const verdict = checked.verdict();
  const words = verdictSentence(verdict);
  const findings = h(
    "div",
    { id: "verdict" },
    verdictHead(verdict, words),
    slip && h("div", { class: "callout", "data-announce": true }, slip),
    checked.notes().map((note) => h("p", { class: "hint" }, noteText(note))),
  );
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
    footnote: () => t("answer.picture"),
    gestures: { pan },
    key,
    overlay: () => [
      h("p", { class: "row-name" }, t("answer.given")),
      h("p", { class: "row-name lower" }, t("answer.right")),
      link.get("view") !== undefined && h("div", { class: "zoom" }, row(back())),
    ],
    task: () => [field(), findings],
  };
}
