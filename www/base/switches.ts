// The switches that a link keeps under `show` and `hide`, and what a lesson's scene hides.

import type { Command, Common } from "./puzzle.ts";

export const isHidden = (state: Common, name: string) => state.hidden.includes(name);

export const isOn = (state: Common, name: string, usually = false) =>
  !isHidden(state, name) && (state.show.includes(name) || (usually && !state.hide.includes(name)));

/** The patch that sets a switch. */
export function switched(state: Common, name: string, on: boolean, usually = false) {
  const listing = (list: string[], isListed: boolean) => [
    ...list.filter((other) => other !== name),
    ...(isListed ? [name] : []),
  ];
  return { show: listing(state.show, on && !usually), hide: listing(state.hide, !on && usually) };
}

export const toggle =
  (name: string, usually = false): Command<Common> =>
  (state) =>
    isHidden(state, name)
      ? {}
      : { patch: switched(state, name, !isOn(state, name, usually), usually) };
