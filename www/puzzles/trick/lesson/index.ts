// The lesson on the grid trick.

import { builtInLesson } from "../../../base/lessons/scene.ts";
import { cheat } from "./cheat.ts";
import { caught, colours, odd } from "./colour.ts";
import { fewest, pacing } from "./fewest.ts";
import { marks } from "./marks.tsx";
import { parity } from "./parity.ts";
import { greedy, peel, recap } from "./peeling.ts";
import { far, program, runningOut } from "./rounds.ts";

export const lesson = builtInLesson({
  chapters: [
    ["trick.chapter.trick", [caught, marks, colours, odd, parity]],
    ["trick.chapter.plan", [peel, greedy, recap]],
    ["trick.chapter.contest", [runningOut, far, program]],
    ["lesson.further", [cheat, fewest, pacing]],
  ],
  // Released links name these steps by number, so a new step does not go here.
  numbered: ["caught", "colours", "odd", "peel", "greedy", "running-out", "far", "fewest"],
});
