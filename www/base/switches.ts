// The switches that a link keeps under `show` and `hide`, and what a lesson's scene hides.

import type { Command } from "./command.ts";
import type { Common } from "./schema.ts";
import type { PANELS } from "./view.ts";

/** What a user can turn on and off. docs/links.md says what each shows. */
export type Switch =
  | (typeof PANELS)[number]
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
  | "sums"
  | "end"
  | "inspector"
  | "finger";

export const isHidden = (state: Common, name: Feature) => state.hidden.includes(name);

export const isOn = (state: Common, name: Switch, usually = false) =>
  !isHidden(state, name) && (state.show.includes(name) || (usually && !state.hide.includes(name)));

/** The patch that sets a switch. */
export function switched(state: Common, name: Switch, on: boolean, usually = false) {
  const listing = (list: string[], isListed: boolean) => [
    ...list.filter((other) => other !== name),
    ...(isListed ? [name] : []),
  ];
  return { show: listing(state.show, on && !usually), hide: listing(state.hide, !on && usually) };
}

export const toggle =
  <S extends Common>(name: Switch, usually = false): Command<S> =>
  (state) =>
    isHidden(state, name)
      ? {}
      : { patch: switched(state, name, !isOn(state, name, usually), usually) as Partial<S> };
