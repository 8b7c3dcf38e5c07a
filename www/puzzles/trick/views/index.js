// Which views each activity of the trick shows.

import { activityOf, summaryOf, walkOf } from "../model.js";
import { CheckTask, Walk } from "./Check.jsx";
import { CodePanel } from "./Code.jsx";
import { EverySizeDialog } from "./EverySize.jsx";
import { MagicianControls, MoveDots, RoomControls, SpectatorControls } from "./Games.jsx";
import { EditControls, GridMenu, Legend, Options, Zoom } from "./Grid.jsx";
import { Invariant, Pointed, Steps, WatchResult } from "./Panels.jsx";

/** @import { Views } from "../../../base/puzzle.js" */
/** @import { TrickState } from "../schema.js" */

/** @param {TrickState} state @returns {Views<TrickState>} */
export function views(state) {
  const shared = { Input: GridMenu, Zoom, dialogs: { "every-size": EverySizeDialog } };
  if (state.isEditing) return { ...shared, Controls: EditControls, Result: Pointed };
  const { rounds, verdict } = summaryOf(state);
  const panels = { invariant: Invariant, steps: rounds.length > 0 ? Steps : undefined };
  const plan = { ...shared, Legend, Options, panels };
  switch (activityOf(state)) {
    case "spectator":
      return {
        ...shared,
        Options,
        panels: { invariant: Invariant },
        Controls: SpectatorControls,
        Result: MoveDots,
      };
    case "room":
      return { ...shared, Options, panels: { invariant: Invariant }, Controls: RoomControls };
    case "magician":
      return {
        ...plan,
        Controls: MagicianControls,
        Result: Pointed,
        Task: walkOf(state).length > 0 ? Walk : undefined,
      };
    case "check":
      return verdict
        ? { ...plan, Task: CheckTask, Result: Pointed }
        : { ...shared, Task: CheckTask };
    default:
      return { ...plan, panels: { ...panels, code: CodePanel }, Result: WatchResult };
  }
}
