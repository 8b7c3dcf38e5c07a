// The lesson on the grid trick.

import { cheat } from "./cheat.js";
import { caught, colours, odd } from "./colour.js";
import { marks } from "./marks.jsx";
import { parity } from "./parity.js";
import { greedy, peel } from "./peeling.js";
import { far, fewest, pacing, runningOut } from "./rounds.js";

/** @type {import("../../../base/lessons/scene.js").Lesson} */
export const lesson = {
  key: "step",
  scenes: [
    ...[caught, marks, odd, peel, greedy, runningOut, far, cheat, parity],
    ...[colours, fewest, pacing],
  ],
  numbered: ["caught", "colours", "odd", "peel", "greedy", "running-out", "far", "fewest"],
};
