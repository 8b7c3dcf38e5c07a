// This step shows how a program clears a tall tower.

import { step } from "../../step.ts";
import { modelOf, snapshotOf } from "../model.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { PANELS } from "./stage.ts";

const RUNS_OF_THREE = 3;

/** Returns the move at which so many towers have been lowered. */
const lowered = (towers: number) => (state: JumpsState) =>
  modelOf(state).step(towers * RUNS_OF_THREE)?.start ?? 0;

const landedOn2 = (state: JumpsState) =>
  snapshotOf({ ...state, move: lowered(1)(state), square: 2 }).count;

export const towers = step("jumps.towers", {
  puzzle: jumps,
  keys: { board: "0:100", by: "run", view: "0,11" },
  locked: [...PANELS, "result", "legend", "total", "map"],
  values: (state: JumpsState) => ({
    pieces: snapshotOf({ ...state, move: 0, square: 0 }).count,
    landed: landedOn2(state),
  }),
  truth: landedOn2,
  wrong: () => "jumps.towers.wrong",
  plays: lowered(1),
  parts: [
    { says: "jumps.towers.why-divide", until: lowered(1) },
    { says: "jumps.towers.why-queue", until: lowered(2) },
    { says: "jumps.towers.why-stops", until: lowered(3) },
    {
      says: "jumps.towers.why-map",
      picture: {
        shows: () => ({ switchedOn: ["map"], lockedByLesson: ["code"], view: null, camera: null }),
      },
    },
  ],
});
