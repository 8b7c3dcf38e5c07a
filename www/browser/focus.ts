// Keeps the keyboard focus nearby when the control that has it is removed or hidden. The browser
// would drop it on the page's body, and the user would lose their place.

/** Text fields are left out, because they would swallow shortcuts and open a phone's keyboard. */
const CONTROLS = 'button, summary, a[href], [tabindex="0"]';
/** When one of these closes, the browser itself returns the focus to where it was before. */
const OVERLAYS = "dialog, [popover]";

/** A removed element no longer knows where it was, so this is noted when it gets the focus. */
type FocusRecord = { element: Element; ancestors: Element[]; controlsBefore: Element[] };

const isShown = (element: Element) => element.getClientRects().length > 0;

const controlsIn = (parent: ParentNode) => [...parent.querySelectorAll<HTMLElement>(CONTROLS)];

/** The element's ancestors, nearest first, up to the overlay that it is in. */
function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement;
  return parent && !element.matches(OVERLAYS) ? [parent, ...ancestorsOf(parent)] : [];
}

function recordOf(element: Element): FocusRecord {
  const controlsBefore = controlsIn(document).filter(
    (control) => element.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING,
  );
  return { element, ancestors: ancestorsOf(element), controlsBefore };
}

/** In the nearest ancestor that still has controls, finds the next control or else the last. */
function successorOf({ ancestors, controlsBefore }: FocusRecord) {
  // What follows the page's scrolling content is its pinned row of buttons, not the stage.
  for (const ancestor of ancestors.filter((each) => !each.matches(".content"))) {
    const controls = controlsIn(ancestor).filter(isShown);
    const successor = controls.find((one) => !controlsBefore.includes(one)) ?? controls.at(-1);
    if (successor) return successor;
  }
  return undefined;
}

let focused: FocusRecord | undefined;

/** Hands the keys back to the page's shortcuts. The focus is not moved, even if its control goes. */
export function releaseFocus() {
  focused = undefined;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function keepFocus() {
  function check() {
    const record = focused;
    if (!record) return;
    if (!isShown(record.element)) {
      focused = undefined;
      successorOf(record)?.focus({ preventScroll: true });
    } else if (document.activeElement !== record.element) {
      // The focus was given up on purpose, as it is after a click.
      focused = undefined;
    }
  }

  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) focused = recordOf(target);
  });
  // A press takes the user somewhere else, so there is no place to keep.
  addEventListener("pointerdown", () => {
    focused = undefined;
  });
  // Chrome sends this just before it removes an element, so the check waits for the removal.
  addEventListener("focusout", () => queueMicrotask(check));
  const changes = { subtree: true, childList: true, attributes: true };
  new MutationObserver(check).observe(document.documentElement, changes);
}
