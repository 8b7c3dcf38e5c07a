// Which views each mode of Jumps shows.

import { isEditing, proofOf, summaryOf } from "../model.js";
import { BoardDialog, BoardMenu, GoalDialog } from "./Board.jsx";
import { CheckTask } from "./Check.jsx";
import { CodePanel } from "./Code.jsx";
import { EditControls, GameControls, GameResult } from "./Game.jsx";
import { FinalBoard, Invariant, Steps } from "./Panels.jsx";
import { Legend, Options, Overlay, Zoom } from "./Strip.jsx";

/** @import { Views } from "../../../base/puzzle.js" */
/** @import { JumpsState } from "../schema.js" */

/** @param {JumpsState} state @returns {Views<JumpsState>} */
export function views(state) {
  const shared = { Input: BoardMenu, Zoom, dialogs: { board: BoardDialog, goal: GoalDialog } };
  if (state.mode === "check") return { ...shared, Task: CheckTask };
  const panels = { invariant: Invariant, steps: summaryOf(state).runs > 0 ? Steps : undefined };
  const strip = {
    ...shared,
    Legend: proofOf(state) ? undefined : Legend,
    Overlay,
    Options,
    panels,
  };
  if (state.mode === "watch")
    return { ...strip, panels: { ...panels, code: CodePanel }, Result: FinalBoard };
  return isEditing(state)
    ? { ...strip, Controls: EditControls }
    : { ...strip, Controls: GameControls, Result: GameResult };
}
