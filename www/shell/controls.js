// The page's small controls. Each has an id, so that it keeps the focus when it is replaced.

import { grouped, t, typedInteger } from "../words.js";
import { h } from "./dom.js";

/** @import { Link } from "../links/link.js" */
/** @import { Attributes, Child } from "./dom.js" */

const ICONS = {
  first: "M6 6v12M18 6v12l-9-6z",
  back: "M14.5 6l-6 6 6 6-6-6z",
  play: "M8.5 6v12l10-6z",
  pause: "M8 6.5v11h1.5v-11zM14.5 6.5v11h1.5v-11z",
  forward: "M9.5 6l6 6-6 6 6-6z",
  last: "M18 6v12M6 6v12l9-6z",
  in: "M6 12h12M12 6v12",
  out: "M6 12h12",
  whole: "M5 9V5h4H5zM19 9V5h-4h4zM5 15v4h4H5zM19 15v4h-4h4z",
  follow: "M12 3v4M12 17v4M3 12h4M17 12h4M12 10a2 2 0 100 4 2 2 0 000-4z",
  close: "M7 7l10 10M17 7L7 17",
};

/** @param {keyof typeof ICONS} name */
function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg
    .appendChild(document.createElementNS(svg.namespaceURI, "path"))
    .setAttribute("d", ICONS[name]);
  return svg;
}

/**
 * A button that is off is only marked so, as a disabled one would drop the keyboard's focus.
 * @param {string} id
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Attributes & { off?: boolean }} [attributes]
 */
export function button(id, label, action, { off, ...attributes } = {}) {
  const onclick = () => off || action();
  return h(
    "button",
    { id, type: "button", "aria-disabled": off && "true", onclick, ...attributes },
    label,
  );
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes & { off?: boolean, id?: string }} [attributes]
 */
export function iconButton(name, label, action, { id = name, ...attributes } = {}) {
  return button(id, icon(name), action, {
    class: "icon",
    "aria-label": label,
    title: label,
    ...attributes,
  });
}

/**
 * @template {string} T
 * @param {string} id
 * @param {string} label
 * @param {[value: T, text: string][]} choices
 * @param {string} chosen
 * @param {(value: T) => unknown} choose
 */
export function select(id, label, choices, chosen, choose) {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const onchange = () => choose(/** @type {T} */ (element.value));
  /** @type {HTMLSelectElement} */
  const element = h("select", { id, "aria-label": label, title: label, onchange }, options);
  return element;
}

/**
 * A row of buttons, one of them pressed.
 * @template {string} T
 * @param {string} id
 * @param {string} label
 * @param {[value: T, text: Child][]} choices
 * @param {T | undefined} chosen
 * @param {(value: T) => unknown} choose
 */
export function segments(id, label, choices, chosen, choose) {
  const buttons = choices.map(([value, text]) =>
    button(`${id}-${value}`, text, () => value === chosen || choose(value), {
      "aria-pressed": String(value === chosen),
    }),
  );
  return h("div", { id, class: "segments", role: "group", "aria-label": label }, buttons);
}

/** A label with its control, for the options menu. @param {string} label @param {Child} control */
export const labelled = (label, control) =>
  h("label", { class: "option" }, h("span", {}, label), control);

/** @param {string} id @param {string} label @param {boolean} checked @param {() => unknown} onchange */
export function checkbox(id, label, checked, onchange) {
  return h(
    "label",
    { class: "check" },
    h("input", { id, type: "checkbox", checked, onchange }),
    label,
  );
}

/**
 * A switch that the link keeps under `show` and `hide`.
 * @param {Link} link
 * @param {"powers" | "bars" | "crowding" | "chessboard" | "numbers" | "map" | "possible" | "aid"} name
 * @param {boolean} [usually]
 */
export function linkSwitch(link, name, usually = false) {
  const box = checkbox(`show-${name}`, t(`switch.${name}`), link.isOn(name, usually), () =>
    link.toggle(name, usually),
  );
  // The handler holds `usually`, so a switch with another default must not look the same.
  box.dataset.usually = String(usually);
  return box;
}

/**
 * A box for a whole number. A bad one stays in the box, with its message beside it.
 * @param {string} id
 * @param {string} label
 * @param {number | undefined} value
 * @param {(value: number) => string | undefined} accept returns what is wrong, if anything
 * @param {number} [digits]
 */
export function numberBox(id, label, value, accept, digits = 3) {
  const error = h("span", { id: `${id}-error`, class: "error bubble", role: "alert" });
  const submit = () => {
    const typed = typedInteger(input.value);
    const fault =
      typed === undefined ? t("number.not-whole", { found: input.value }) : accept(typed);
    showError(fault);
  };
  const showError = (/** @type {string | undefined} */ fault) => {
    error.textContent = fault ?? "";
    input.ariaInvalid = fault ? "true" : null;
  };
  const input = h("input", {
    id,
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    value: value === undefined ? undefined : grouped(value),
    style: `width:${digits + 2.5}ch`,
    "aria-label": label,
    "aria-describedby": error.id,
    onchange: submit,
    oninput: () => showError(undefined),
  });
  return h("span", { class: "number-box" }, input, error);
}
