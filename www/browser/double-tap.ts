// Protects against a double click or tap whose first half closes a menu or moves the controls.

const DOUBLE_TAP_MS = 500;
/** The two halves of a double tap land within this many pixels of each other. */
const DOUBLE_TAP_DISTANCE = 24;

const controlAt = ({ target }: Event) =>
  target instanceof Element ? (target.closest("button, label, summary") ?? target) : target;

/** Lets the second tap count only if it lands on the same control as the first. */
export function ignoreStrayTaps() {
  let first: PointerEvent | undefined;
  let firstControl: EventTarget | null = null;
  let stray: PointerEvent | undefined;

  function onPointerDown(event: PointerEvent) {
    const isStray =
      first &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP_DISTANCE &&
      controlAt(event) !== firstControl;
    stray = isStray ? event : undefined;
    if (isStray) return event.stopPropagation();
    first = event;
    firstControl = controlAt(event);
  }

  function onMouseEvent(event: MouseEvent) {
    // The system counts a mouse's clicks, but iOS reports each tap as the first. A key counts 0.
    if (!stray || event.detail < (stray.pointerType === "mouse" ? 2 : 1)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** A slider follows a touch by itself, without waiting for a click. */
  function onTouch(event: TouchEvent) {
    if (stray) event.preventDefault();
  }

  addEventListener("touchstart", onTouch, { capture: true, passive: false });
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("mousedown", onMouseEvent, { capture: true });
  addEventListener("click", onMouseEvent, { capture: true });
}
