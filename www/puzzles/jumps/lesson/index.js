// The lesson on Jumps: from two moves to an invariant, and what it proves.

import { ending } from "./ending.jsx";
import { finalBoards, impossibleGoal, shortest, twoJumps } from "./games.js";
import { golden } from "./golden.jsx";
import { routes } from "./routes.js";
import { towers } from "./towers.js";
import { lighter, unique } from "./uniqueness.js";
import { fibonacci, weights } from "./weights.jsx";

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

/** @type {import("../../../base/lessons/scene.js").Lesson} */
export const lesson = {
  key: "step",
  scenes: [...PATH, ...EXTRAS],
  numbered: ["moves", "final", "routes", "fibonacci", "golden", "lighter", "towers", "shortest"],
};
