// The lesson on the grid trick.

import { builtInLesson, opaqueScene } from "../../../base/lessons/scene.ts";
import { t } from "../../../locales/words.ts";
import { cheat } from "./cheat.ts";
import { caught, colours, odd } from "./colour.ts";
import { marks } from "./marks.tsx";
import { parity } from "./parity.ts";
import { greedy, peel } from "./peeling.ts";
import { recap } from "./recap.ts";
import { far, fewest, pacing, runningOut } from "./rounds.ts";

export const lesson = builtInLesson(
  [
    {
      title: () => t("trick.chapter.trick"),
      scenes: [
        opaqueScene(caught),
        opaqueScene(marks),
        opaqueScene(colours),
        opaqueScene(odd),
        opaqueScene(parity),
      ],
    },
    {
      title: () => t("trick.chapter.plan"),
      scenes: [opaqueScene(peel), opaqueScene(greedy), opaqueScene(cheat), opaqueScene(recap)],
    },
    {
      title: () => t("trick.chapter.contest"),
      scenes: [opaqueScene(runningOut), opaqueScene(far), opaqueScene(fewest), opaqueScene(pacing)],
    },
  ],
  ["caught", "colours", "odd", "peel", "greedy", "running-out", "far", "fewest"],
);
