// Keeps the page's text up to date under a browser's page translator.
//
// A translator puts nodes of its own in place of the page's text nodes. Preact goes on editing,
// moving and removing the originals, which nobody sees any more. So after each rendering, an element
// whose content has changed gets Preact's nodes back, and the translator starts on them afresh.
// Every other element is left alone, and keeps its translation.

import { options } from "preact";

/** A node of Preact's tree. Its links have no public names, so these are those of Preact's build. */
export interface Rendered {
  /** A tag, a component, or null for a text. */
  type: string | ((...props: never) => unknown) | null;
  /** Of a text, the text itself. */
  props: unknown;
  /** The parent. */
  __: Rendered | null;
  /** The children. */
  __k: (Rendered | null)[] | null;
  /** The DOM node. */
  __e: ChildNode;
}

export type Child = { node: ChildNode; text?: string };

/** Each element's children at its last rendering. */
const lastChildren: WeakMap<Node, Child[]> = new WeakMap();

/** The elements and texts directly inside, whatever components lie between. */
const contentOf = (parent: Rendered): Rendered[] =>
  (parent.__k ?? []).flatMap((child) => {
    if (!child) return [];
    return typeof child.type === "function" ? contentOf(child) : [child];
  });

const isSame = (before: Child[], now: Child[]) =>
  before.length === now.length &&
  before.every(({ node, text }, index) => node === now[index]?.node && text === now[index].text);

/** A node that is in its place is not moved, since it would lose the focus. */
function restore(element: Node, children: Child[]) {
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

function restoreChanged(parent: Rendered) {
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

/** A component can render by itself, and its texts belong to the element around it. */
const enclosing = (node: Rendered): Rendered =>
  typeof node.type === "string" || !node.__ ? node : enclosing(node.__);

/** Call this once, before the first rendering. */
export function allowTranslation() {
  // Preact calls `__c` when a rendering has reached the DOM, before any effect runs.
  const hooks = options as { __c?: (root: Rendered, queue: unknown) => void };
  const onCommit = hooks.__c;
  hooks.__c = (root, queue) => {
    restoreChanged(enclosing(root));
    onCommit?.(root, queue);
  };
}
