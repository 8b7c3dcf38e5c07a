// The lesson on the grid trick.

import type { Lesson } from "../../../base/lessons/scene.ts";
import { opaqueScene } from "../../../base/lessons/scene.ts";
import { cheat } from "./cheat.ts";
import { caught, colours, odd } from "./colour.ts";
import { marks } from "./marks.tsx";
import { parity } from "./parity.ts";
import { greedy, peel } from "./peeling.ts";
import { far, fewest, pacing, runningOut } from "./rounds.ts";

export const lesson: Lesson = {
  key: "step",
  scenes: [
    opaqueScene(caught),
    opaqueScene(marks),
    ...[odd, peel, greedy, runningOut, far, cheat, parity, colours, fewest, pacing].map(
      opaqueScene,
    ),
  ],
  numbered: ["caught", "colours", "odd", "peel", "greedy", "running-out", "far", "fewest"],
};
