// The lesson on the grid trick.

import { cheat } from "./cheat.ts";
import { caught, colours, odd } from "./colour.ts";
import { marks } from "./marks.tsx";
import { parity } from "./parity.ts";
import { greedy, peel } from "./peeling.ts";
import { far, fewest, pacing, runningOut } from "./rounds.ts";

export const lesson: import("../../../base/lessons/scene.ts").Lesson = {
  key: "step",
  scenes: [
    ...[caught, marks, odd, peel, greedy, runningOut, far, cheat, parity],
    ...[colours, fewest, pacing],
  ],
  numbered: ["caught", "colours", "odd", "peel", "greedy", "running-out", "far", "fewest"],
};
