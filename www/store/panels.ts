// Opens and closes the panels, of which one is open at a time.

import type { PuzzleState } from "../base/schema.ts";
import { switched, unlockedViews } from "../base/switches.ts";
import type { PanelName } from "../base/view.ts";
import { PANELS } from "../base/view.ts";
import { execute, setDisplay } from "./actions.ts";
import type { Action } from "./state.ts";
import { onStage } from "./state.ts";

const isPanel = (name: string) => PANELS.includes(name as PanelName);

/** Changes when the user opens or closes a panel, but not when one appears by itself. */
export const panelChoice = ({ switchedOn, switchedOff }: PuzzleState) =>
  `${switchedOn.filter(isPanel)};${switchedOff.filter(isPanel)}`;

/** Opens a panel in the place of any other, or closes it if it is the open one. */
export const togglePanel =
  (name: PanelName): Action =>
  (state) => {
    const { puzzle, now } = onStage(state);
    const { panels, openPanel } = unlockedViews(puzzle, now);
    const panel = panels.find((each) => each.name === name);
    if (!panel) return state;
    const opens = panel !== openPanel;
    const switchedOn = now.switchedOn.filter((on) => !isPanel(on));
    const patch = switched({ ...now, switchedOn }, name, opens, panel.isDefault);
    const next = execute(() => ({ patch }))(state);
    // The Method panel opens on its words. Only a link that names no language opens it on C++.
    const needsLanguage = name === "code" && opens && !next.display.code;
    return needsLanguage ? setDisplay({ code: "method" })(next) : next;
  };
