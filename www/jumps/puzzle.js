import { lesson } from "../lesson.js";
import { rulesCard } from "../shell/rules-card.js";
import { once } from "../shell/shelf.js";
import { JumpsBoard } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { check } from "./check.js";
import { readBoard } from "./input.js";
import { STEPS } from "./lesson.js";
import { play } from "./play.js";
import { watch } from "./watch.js";

/** @type {import("../shell/show.js").Puzzle} */
export const jumps = {
  name: "jumps",
  keys: ["board", "preset", "strategy", "game", "answer", "x"],
  modes: { learn: (context) => lesson(context, STEPS), watch, play, check },
  rules: () =>
    once(JumpsBoard.preset("example"), (board) =>
      rulesCard("jumps", [
        [t("rules.sample", { name: "SKO.IN" }), board.text()],
        [t("rules.sample", { name: "SKO.OUT" }), board.answer()],
      ]),
    ),
  async asFile(key, value) {
    if (key === "board") return ["SKO.IN", once(await readBoard(value), (board) => board.text())];
    return [key === "answer" ? "SKO.OUT" : `${key}.txt`, value];
  },
};
