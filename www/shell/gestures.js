// Turns the pointer, the wheel and touch on the stage into a show's gestures.

/** @import { Point } from "./show.js" */
/** @import { Stage } from "./stage.js" */

/** A press that strays less than this is a tap. */
const SLOP = 6;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Stage} stage */
export function listenToGestures(stage) {
  const { canvas } = stage;
  const gestures = () => stage.show?.gestures ?? {};
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {((to: Point) => void) | undefined} */
  let drag;
  let isTap = false;
  let pressedShow = stage.show;

  /** @param {MouseEvent} event */
  const pointOf = (event) => ({ x: event.offsetX / stage.scale, y: event.offsetY / stage.scale });

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pressedShow = stage.show;
    pointers.set(event.pointerId, pointOf(event));
    isTap = pointers.size === 1 && event.button === 0;
    drag = isTap && !event.shiftKey ? gestures().grab?.(pointOf(event)) : undefined;
  });

  canvas.addEventListener("pointermove", (event) => {
    // A drag ends with the show that it began on.
    if (stage.show !== pressedShow) pointers.clear();
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return void gestures().hover?.(to);
    if (isTap && distance(from, to) < SLOP) return;
    const isUpright =
      isTap && event.pointerType === "touch" && Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
    isTap = false;
    // The browser is about to take this swipe over, to scroll the page.
    if (isUpright && getComputedStyle(canvas).touchAction !== "none")
      return void pointers.delete(event.pointerId);
    pointers.set(event.pointerId, to);
    if (drag) return drag(to);
    const other = [...pointers.values()].find((point) => point !== to);
    gestures().pan?.((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    if (other && distance(from, other) > 0 && distance(to, other) > 0) {
      const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      gestures().zoom?.(distance(to, other) / distance(from, other), middle);
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    const start = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (!start || !isTap || stage.show !== pressedShow) return;
    if (drag) drag(start);
    else gestures().tap?.(start, event.pointerType === "touch");
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") gestures().hover?.(undefined);
  });
  canvas.addEventListener(
    "focus",
    () => canvas.matches(":focus-visible") && gestures().focus?.(true),
  );
  canvas.addEventListener("blur", () => gestures().focus?.(false));

  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    const { pan, zoom } = gestures();
    // In someone else's page, a plain wheel must go on scrolling that page.
    if (!pan || (window !== top && !event.ctrlKey)) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    if (event.shiftKey || !zoom || Math.abs(across) > Math.abs(down)) pan(-(across || down), 0);
    else
      zoom(
        Math.exp(-Math.min(Math.max(down * (event.ctrlKey ? 4 : 1), -300), 300) / 350),
        pointOf(event),
      );
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
