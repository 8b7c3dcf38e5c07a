// Chooses the views that each activity of the trick shows.

import type { Panel, Views } from "../../../base/view.ts";
import { activityOf, isAtEnd, isCaught, isChoosing, summaryOf, walkOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { CheckTask, Walk } from "./Check.tsx";
import { CodePanel } from "./Code.tsx";
import { Counting } from "./Counting.tsx";
import { Details } from "./Details.tsx";
import { EverySizeDialog } from "./EverySize.tsx";
import { MagicianControls, MoveDots, RoomControls, SpectatorControls } from "./Games.tsx";
import { EditControls, GridMenu, Legend, Options, Zoom } from "./Grid.tsx";
import { Invariant, WatchResult } from "./Panels.tsx";
import { FaultLine, Plan } from "./Plan.tsx";

const PLAN: Panel<TrickState> = {
  name: "steps",
  title: "panel.plan",
  Content: Plan,
  isDefault: true,
  exportSize: { width: 1456, height: 728 },
};
const WHY: Panel<TrickState> = { name: "invariant", title: "panel.invariant", Content: Invariant };
const METHOD: Panel<TrickState> = { name: "code", title: "panel.code", Content: CodePanel };

function figureOf(state: TrickState) {
  // While a magician chooses, the words are about the next round, which has no moves to count yet.
  if (isChoosing(state) || isCaught(state) || state.reply) return undefined;
  return summaryOf(state).isAtFault && isAtEnd(state) ? FaultLine : Counting;
}

export function views(state: TrickState): Views<TrickState> {
  const shared = {
    Input: GridMenu,
    Zoom,
    Overlay: Details,
    dialogs: { "every-size": EverySizeDialog },
  };
  if (state.isEditing) return { ...shared, Controls: EditControls };
  const { rounds, verdict } = summaryOf(state);
  const panels = [rounds.length > 0 && PLAN, WHY, state.mode === "watch" && METHOD];
  const plan = { ...shared, Legend, Options, Figure: figureOf(state), panels };
  switch (activityOf(state)) {
    case "spectator":
      return { ...shared, Options, panels: [WHY], Controls: SpectatorControls, Result: MoveDots };
    case "room":
      return { ...shared, Options, panels: [WHY], Controls: RoomControls };
    case "magician":
      return {
        ...plan,
        Controls: MagicianControls,
        Task: walkOf(state).length > 0 ? Walk : undefined,
      };
    case "check":
      return verdict ? { ...plan, Task: CheckTask } : { ...shared, Task: CheckTask };
    default:
      return { ...plan, Result: WatchResult };
  }
}
