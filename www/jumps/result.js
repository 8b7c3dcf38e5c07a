// The card with the final board.

import { cardHead, row, secretHead } from "../shell/cards.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { copyButton, download } from "../shell/output.js";
import { t } from "../words.js";

/** @import { Link } from "../links/link.js" */
/** @import { JumpsBoard } from "../wasm/invariant_lab.js" */

const LONGEST_SHOWN = 54;
const LONGEST_NUMERAL = 80;

/**
 * @param {Link} link
 * @param {JumpsBoard} board
 * @param {() => boolean} isReached whether the board on show is the final one
 */
export function resultCard(link, board, isReached) {
  /** @type {{ text: string, pieces: number } | undefined} */
  let answer;
  const file = () => `${board.answer().trim()}\n`;
  const buttons = row(
    copyButton("copy-answer", t("copy.button"), () => board.answer().trim()),
    button("save-answer", t("file.save", { name: "SKO.OUT" }), () => download("SKO.OUT", file())),
  );

  return () => {
    const head = isReached()
      ? cardHead(t("result.title"))
      : secretHead(link, "result", t("result.title"));
    if (!isReached() && !link.isOn("result")) return head;
    answer ??= { text: board.answer().trim(), pieces: board.answerSquares().length };
    const { text, pieces } = answer;
    const isLong = text.length > LONGEST_SHOWN;
    const shown = isLong ? `${text.slice(0, text.lastIndexOf(" ", LONGEST_SHOWN))} …` : text;
    const numeral = link.isOn("invariant") && board.numeral(LONGEST_NUMERAL);
    return [
      head,
      h(
        "p",
        { id: "final-board", class: text.length > 24 ? "answer long" : "answer" },
        shown || t("jumps.board-empty"),
      ),
      isLong && h("p", { class: "hint" }, t("result.pieces", { pieces })),
      numeral &&
        h("p", { id: "numeral", class: "hint" }, t("result.numeral"), " ", h("code", {}, numeral)),
      buttons,
    ];
  };
}
