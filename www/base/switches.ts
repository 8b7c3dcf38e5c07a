// The on/off switches that a link lists under `show` and `hide`, and the features that a lesson locks.

import type { Command } from "./command.ts";
import type { Puzzle } from "./puzzle.ts";
import type { PuzzleState } from "./schema.ts";
import type { PanelName } from "./view.ts";

/** What a user can turn on and off. docs/links.md says what each shows. */
export type Switch =
  | PanelName
  | "result"
  | "powers"
  | "bars"
  | "crowding"
  | "remaining"
  | "chessboard"
  | "numbers"
  | "possible"
  | "map"
  | "aid";

/** What a lesson's scene can withhold: a switch, a control, or a part of the picture or the words. */
export type Feature =
  | Switch
  | "transport"
  | "total"
  | "zoom"
  | "legend"
  | "task"
  | "new"
  | "hint"
  | "score"
  | "branch"
  | "proof"
  | "remove"
  | "verdict"
  | "sums"
  | "suggestion"
  | "end"
  | "inspector"
  | "finger";

export const isLocked = (state: PuzzleState, name: Feature) => state.lockedByLesson.includes(name);

/** `usually` is the default, which applies until the user sets the switch. */
export const isOn = (state: PuzzleState, name: Switch, usually = false) =>
  !isLocked(state, name) &&
  (state.switchedOn.includes(name) || (usually && !state.switchedOff.includes(name)));

/** The patch that sets a switch. */
export function switched(state: PuzzleState, name: Switch, on: boolean, usually = false) {
  const listing = (list: string[], isListed: boolean) => [
    ...list.filter((other) => other !== name),
    ...(isListed ? [name] : []),
  ];
  return {
    switchedOn: listing(state.switchedOn, on && !usually),
    switchedOff: listing(state.switchedOff, !on && usually),
  };
}

export const toggle =
  <S extends PuzzleState>(name: Switch, usually = false): Command<S> =>
  (state) =>
    isLocked(state, name)
      ? {}
      : { patch: switched(state, name, !isOn(state, name, usually), usually) as Partial<S> };

/** Whether the scene's answer is still hidden. Views never ask this, since gate.ts withholds the facts. */
export const isVerdictHidden = (state: PuzzleState) => isLocked(state, "verdict");

/** The components that a puzzle shows for a state, without those that a lesson's scene withholds. */
export function unlockedViews(puzzle: Puzzle, state: PuzzleState) {
  const views = puzzle.view.components(state);
  const unlessLocked = <T>(name: Feature, value: T) => (isLocked(state, name) ? undefined : value);
  const panels = (views.panels ?? []).flatMap((panel) =>
    panel && !isLocked(state, panel.name) ? [panel] : [],
  );
  // A link may turn on several panels. The first that it names is the open one.
  const [named] = state.switchedOn.flatMap((on) => panels.filter(({ name }) => name === on));
  return {
    ...views,
    Legend: unlessLocked("legend", views.Legend),
    Zoom: unlessLocked("zoom", views.Zoom),
    Result: unlessLocked("result", views.Result),
    Task: unlessLocked("task", views.Task),
    hasMap: unlessLocked("map", views.hasMap),
    panels,
    openPanel: named ?? panels.find(({ name, isDefault }) => isOn(state, name, isDefault)),
  };
}
