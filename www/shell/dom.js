// Building and updating elements. Text only ever becomes a text node, never markup.

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | Iterable<Leaf | Iterable<Leaf | Iterable<Leaf | Iterable<Leaf>>>>} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: never) => unknown)>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {unknown} children @returns {Node[]} */
function nodesOf(children) {
  const leaves = [children].flat(8).filter(Boolean);
  return leaves.map((leaf) => (leaf instanceof Node ? leaf : new Text(String(leaf))));
}

/**
 * A function under `onclick` and the like is a listener. `true` sets an empty attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...nodesOf(children));
  return element;
}

/** @param {Event} event */
const swallow = (event) => event.stopPropagation();

/**
 * Makes `parent` hold `children`, but keeps each old node that looks the same, so that a click under
 * way, a selection or a half-typed number outlives the update.
 * @param {Element} parent
 * @param {Child} children
 */
export function patch(parent, children) {
  const old = [...parent.childNodes];
  const wanted = nodesOf(children);
  const nodes = wanted.map((node) => {
    const isSame = (/** @type {Node} */ other) =>
      other === node || (!wanted.includes(other) && other.isEqualNode(node));
    const index = old.findIndex(isSame);
    return (index >= 0 && old.splice(index, 1)[0]) || node;
  });
  // Chromium sends `change` as a half-typed box is removed, and its handler would patch in mid-patch.
  addEventListener("change", swallow, true);
  for (const stale of old) stale.remove();
  removeEventListener("change", swallow, true);
  for (const [index, node] of nodes.entries()) {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  }
}
