import { lesson } from "../lesson.js";
import { rulesCard } from "../shell/rules-card.js";
import { once } from "../shell/shelf.js";
import { TrickStage } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { check } from "./check.js";
import { STEPS } from "./lesson.js";
import { play } from "./play.js";
import { watch } from "./watch.js";

/** @type {import("../shell/show.js").Puzzle} */
export const trick = {
  name: "trick",
  keys: [
    "n",
    "strategy",
    "rules",
    "end",
    "fingers",
    "seed",
    "plan",
    "role",
    "walk",
    "game",
    "k",
    "picked",
  ],
  modes: { learn: (context) => lesson(context, STEPS), watch, play, check },
  rules: () =>
    once(TrickStage.builtIn(3, "sgu", "fewest"), (sample) =>
      rulesCard("trick", [
        [t("rules.sample-input"), String(sample.size())],
        [t("rules.sample-output"), sample.planText()],
      ]),
    ),
  asFile: async (key, value) => [`${key}.txt`, value],
};
