// The lesson on Jumps leads from the two moves to an invariant and what it proves.

import type { Lesson } from "../../../base/lessons/scene.ts";
import { opaqueScene } from "../../../base/lessons/scene.ts";
import { ending } from "./ending.tsx";
import { finalBoards, impossibleGoal, shortest, twoJumps } from "./games.ts";
import { golden } from "./golden.tsx";
import { routes } from "./routes.ts";
import { towers } from "./towers.ts";
import { lighter, unique } from "./uniqueness.ts";
import { fibonacci, weights } from "./weights.tsx";

const PATH = [
  ...[twoJumps, finalBoards, routes].map(opaqueScene),
  opaqueScene(weights),
  opaqueScene(golden),
  ...[lighter, unique].map(opaqueScene),
  opaqueScene(ending),
  opaqueScene(impossibleGoal),
];
const EXTRAS = [fibonacci, towers, shortest].map((scene) => ({
  ...opaqueScene(scene),
  isExtra: true,
}));

export const lesson: Lesson = {
  key: "step",
  scenes: [...PATH, ...EXTRAS],
  numbered: ["moves", "final", "routes", "fibonacci", "golden", "lighter", "towers", "shortest"],
};
