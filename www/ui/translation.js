// Keeps the page's text up to date under a browser's page translator.
//
// A translator puts nodes of its own in place of the page's text nodes. Preact goes on editing,
// moving and removing the originals, which nobody sees any more. So after each rendering, an element
// whose content has changed gets Preact's nodes back, and the translator starts on them afresh.
// Every other element is left alone, and keeps its translation.

import { options } from "preact";

/**
 * A node of Preact's tree. Its links have no public names, so these are those of Preact's build.
 * @typedef {object} Rendered
 * @property {string | Function | null} type a tag, a component, or null for a text
 * @property {unknown} props of a text, the text itself
 * @property {Rendered | null} __ the parent
 * @property {(Rendered | null)[] | null} __k the children
 * @property {ChildNode} __e the DOM node
 */

/** @typedef {{ node: ChildNode, text?: string }} Child */

/** Each element's children at its last rendering. @type {WeakMap<Node, Child[]>} */
const lastChildren = new WeakMap();

/** The elements and texts directly inside, whatever components lie between. @param {Rendered} parent @returns {Rendered[]} */
const contentOf = (parent) =>
  (parent.__k ?? []).flatMap((child) => {
    if (!child) return [];
    return typeof child.type === "function" ? contentOf(child) : [child];
  });

/** @param {Child[]} before @param {Child[]} now */
const isSame = (before, now) =>
  before.length === now.length &&
  before.every(({ node, text }, index) => node === now[index]?.node && text === now[index].text);

/** A node that is in its place is not moved, since it would lose the focus. @param {Node} element @param {Child[]} children */
function restore(element, children) {
  const own = new Set(children.map(({ node }) => node));
  for (const node of [...element.childNodes]) if (!own.has(node)) node.remove();
  let next = element.firstChild;
  for (const { node, text } of children) {
    // Some translators write into the page's own text nodes.
    if (text !== undefined && node.nodeValue !== text) node.nodeValue = text;
    if (node === next) next = node.nextSibling;
    else element.insertBefore(node, next);
  }
}

/** @param {Rendered} parent */
function restoreChanged(parent) {
  const content = contentOf(parent);
  for (const child of content) if (child.type !== null) restoreChanged(child);
  if (typeof parent.type !== "string") return;
  const children = content.map(({ type, props, __e: node }) => ({
    node,
    text: type === null ? String(props) : undefined,
  }));
  const before = lastChildren.get(parent.__e);
  if (before && !isSame(before, children)) restore(parent.__e, children);
  lastChildren.set(parent.__e, children);
}

/** A component can render by itself, and its texts belong to the element around it. @param {Rendered} node @returns {Rendered} */
const enclosing = (node) => (typeof node.type === "string" || !node.__ ? node : enclosing(node.__));

/** Call this once, before the first rendering. */
export function allowTranslation() {
  // Preact calls `__c` when a rendering has reached the DOM, before any effect runs.
  const hooks = /** @type {{ __c?: (root: Rendered, queue: unknown) => void }} */ (options);
  const onCommit = hooks.__c;
  hooks.__c = (root, queue) => {
    restoreChanged(enclosing(root));
    onCommit?.(root, queue);
  };
}
