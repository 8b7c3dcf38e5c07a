// Chooses the components that each mode of Jumps shows.

import type { Panel, Views } from "../../../base/view.ts";
import { hasMap, isMapShown } from "../map.ts";
import { isEditing, proofOf, summaryOf } from "../model.ts";
import type { JumpsState } from "../schema.ts";
import { BoardMenu, DIALOGS } from "./Board.tsx";
import { CheckTask } from "./Check.tsx";
import { CodePanel } from "./Code.tsx";
import { EditTools, GameControls, GameResult } from "./Game.tsx";
import { FinalBoard, Invariant, Steps } from "./Panels.tsx";
import { Legend, Options, Overlay, Zoom } from "./Strip.tsx";

const WHY: Panel<JumpsState> = { name: "invariant", title: "panel.invariant", Content: Invariant };
const METHOD: Panel<JumpsState> = { name: "code", title: "panel.code", Content: CodePanel };
const STEPS: Panel<JumpsState> = { name: "steps", title: "panel.steps", Content: Steps };

export function views(state: JumpsState): Views<JumpsState> {
  const shared = { Input: BoardMenu, Zoom, dialogs: DIALOGS };
  if (state.mode === "check") return { ...shared, Task: CheckTask };
  const strip = {
    ...shared,
    Legend: proofOf(state) || isMapShown(state) ? undefined : Legend,
    Overlay,
    Options,
    panels: [WHY, state.mode === "watch" && METHOD, summaryOf(state).runs > 0 && STEPS],
  };
  if (state.mode === "watch") return { ...strip, hasMap: hasMap(state), Result: FinalBoard };
  return { ...strip, Controls: GameControls, Result: isEditing(state) ? EditTools : GameResult };
}
