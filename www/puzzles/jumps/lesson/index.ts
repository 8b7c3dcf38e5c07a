// The lesson on Jumps leads from the two moves to an invariant and what it proves.

import { builtInLesson } from "../../../base/lessons/scene.ts";
import { cost } from "./cost.tsx";
import { ending } from "./ending.tsx";
import { finalBoards, impossibleGoal, shortest, split, twoJumps } from "./games.ts";
import { golden } from "./golden.tsx";
import { routes } from "./routes.ts";
import { sweep } from "./sweep.tsx";
import { towers } from "./towers.ts";
import { lighter, recap, unique } from "./uniqueness.ts";
import { carry, spread } from "./variants.ts";
import { fibonacci, weights } from "./weights.tsx";

export const lesson = builtInLesson({
  chapters: [
    ["jumps.chapter.game", [twoJumps, finalBoards, routes]],
    ["jumps.chapter.invariant", [fibonacci, weights, golden, impossibleGoal]],
    ["jumps.chapter.one-end", [lighter, unique, ending, recap]],
    ["jumps.chapter.method", [split, towers, sweep, cost]],
    ["lesson.further", [shortest, carry, spread]],
  ],
  // Released links name these steps by number, so a new step does not go here.
  numbered: ["moves", "final", "routes", "fibonacci", "golden", "lighter", "towers", "shortest"],
});
