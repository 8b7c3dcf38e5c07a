// The lesson on Jumps: from two moves to an invariant, and what it proves.

import { ending } from "./ending.tsx";
import { finalBoards, impossibleGoal, shortest, twoJumps } from "./games.ts";
import { golden } from "./golden.tsx";
import { routes } from "./routes.ts";
import { towers } from "./towers.ts";
import { lighter, unique } from "./uniqueness.ts";
import { fibonacci, weights } from "./weights.tsx";

const PATH = [
  twoJumps,
  finalBoards,
  routes,
  weights,
  golden,
  lighter,
  unique,
  ending,
  impossibleGoal,
];
const EXTRAS = [fibonacci, towers, shortest].map((scene) => ({ ...scene, isExtra: true }));

export const lesson: import("../../../base/lessons/scene.ts").Lesson = {
  key: "step",
  scenes: [...PATH, ...EXTRAS],
  numbered: ["moves", "final", "routes", "fibonacci", "golden", "lighter", "towers", "shortest"],
};
