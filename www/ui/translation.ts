// Keeps the page's text up to date under a browser's page translator.
//
// A translator puts nodes of its own in place of the page's text nodes. Preact goes on editing,
// moving and removing the originals, which nobody sees any more. So after each rendering, an element
// whose content has changed gets Preact's nodes back, and the translator starts on them afresh.
// Every other element is left alone, and keeps its translation.

import { options } from "preact";

/** A node of Preact's tree. The links between nodes are private, so they have minified names. */
interface TreeNode {
  /** This is a tag name, a component, or null for a text node. */
  type: string | ((...props: never) => unknown) | null;
  /** For a text node, this is the text. */
  props: unknown;
  /** The parent. */
  __: TreeNode | null;
  /** The children. */
  __k: (TreeNode | null)[] | null;
  /** The DOM node. */
  __e: ChildNode;
}

type Child = { node: ChildNode; text?: string };

/** Remembers the children that each element had when it was last rendered. */
const lastChildren: WeakMap<Node, Child[]> = new WeakMap();

/** Lists the elements and texts directly inside a node, looking through any components. */
const contentOf = (parent: TreeNode): TreeNode[] =>
  (parent.__k ?? []).flatMap((child) => {
    if (!child) return [];
    return typeof child.type === "function" ? contentOf(child) : [child];
  });

const isSame = (before: Child[], now: Child[]) =>
  before.length === now.length &&
  before.every(({ node, text }, index) => node === now[index]?.node && text === now[index].text);

/** Puts Preact's nodes back. One that is already in place is left, or it would lose the focus. */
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

function restoreChanged(parent: TreeNode) {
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

/** Finds the nearest element. A component can render alone, but its texts are in that element. */
const enclosing = (node: TreeNode): TreeNode =>
  typeof node.type === "string" || !node.__ ? node : enclosing(node.__);

/** Call this once, before the first rendering. */
export function allowTranslation() {
  // Preact calls `__c` when a rendering has reached the DOM, before any effect runs.
  const hooks = options as { __c?: (root: TreeNode, queue: unknown) => void };
  const onCommit = hooks.__c;
  hooks.__c = (root, queue) => {
    restoreChanged(enclosing(root));
    onCommit?.(root, queue);
  };
}
