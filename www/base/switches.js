// The switches that a link keeps under `show` and `hide`, and what a lesson's scene hides.

/** @import { Command, Common } from "./puzzle.js" */

/** @param {Common} state @param {string} name */
export const isHidden = (state, name) => state.hidden.includes(name);

/** @param {Common} state @param {string} name @param {boolean} [usually] */
export const isOn = (state, name, usually = false) =>
  !isHidden(state, name) && (state.show.includes(name) || (usually && !state.hide.includes(name)));

/** The patch that sets a switch. @param {Common} state @param {string} name @param {boolean} on @param {boolean} [usually] */
export function switched(state, name, on, usually = false) {
  /** @param {string[]} list @param {boolean} isListed */
  const listing = (list, isListed) => [
    ...list.filter((other) => other !== name),
    ...(isListed ? [name] : []),
  ];
  return { show: listing(state.show, on && !usually), hide: listing(state.hide, !on && usually) };
}

/** @param {string} name @param {boolean} [usually] @returns {Command<Common>} */
export const toggle =
  (name, usually = false) =>
  (state) =>
    isHidden(state, name)
      ? {}
      : { patch: switched(state, name, !isOn(state, name, usually), usually) };
