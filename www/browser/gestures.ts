// Turns the pointer, the wheel and touch on the stage into the puzzle's commands.

import type { Command, Gestures, Point } from "../base/command.ts";
import type { PuzzleState } from "../base/schema.ts";
import { execute } from "../store/actions.ts";
import type { Action } from "../store/state.ts";
import { onStage } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { surfaceScale } from "./canvas.ts";

/** A press that moves by less than this is a tap. */
const TAP_TOLERANCE = 6;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The action for one of the gestures of the puzzle on stage. It does nothing if there is none. */
export const gesture =
  (pick: (gestures: Gestures<PuzzleState>) => Command<PuzzleState> | undefined): Action =>
  (state) => {
    const { puzzle, now } = onStage(state);
    const command = pick(puzzle.input.gestures(now));
    return command ? execute(command)(state) : state;
  };

const endDrag = execute((state) => (state.drag ? { patch: { drag: null } } : {}));

export function listenToGestures(store: Store, canvas: HTMLCanvasElement) {
  const { dispatch, dispatchQuietly } = store;
  const pointers = new Map<number, Point>();
  let press: "tap" | "drag" | "pan" = "tap";

  function pointOf({ clientX, clientY }: MouseEvent) {
    const { x, y } = canvas.getBoundingClientRect();
    const scale = surfaceScale();
    return { x: (clientX - x) / scale, y: (clientY - y) / scale };
  }

  /** Whether this is a vertical swipe, which the browser is about to use for scrolling. */
  const isScrolling = ({ pointerType }: PointerEvent, from: Point, to: Point) =>
    pointerType === "touch" &&
    Math.abs(to.y - from.y) > Math.abs(to.x - from.x) &&
    getComputedStyle(canvas).touchAction !== "none";

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    press = pointers.size === 1 && event.button === 0 && !event.shiftKey ? "tap" : "pan";
    dispatch(endDrag);
  });

  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) return dispatchQuietly(gesture(({ hover }) => hover?.(to)));
    if (press === "tap") {
      if (distance(from, to) < TAP_TOLERANCE || isScrolling(event, from, to)) return;
      const { notice } = store.state;
      dispatch(gesture(({ grab }) => grab?.(from)));
      // A refused grab shows its reason in a notice, and must not pan the view instead.
      const isRefused = store.state.notice !== notice;
      press = onStage(store.state).now.drag || isRefused ? "drag" : "pan";
    }
    pointers.set(event.pointerId, to);
    if (press === "drag") return dispatch(gesture(({ drag }) => drag?.(to)));

    const right = (to.x - from.x) / pointers.size;
    const down = (to.y - from.y) / pointers.size;
    dispatch(gesture(({ pan }) => pan?.(right, down)));
    const other = [...pointers.values()].find((point) => point !== to);
    if (!other || distance(from, other) === 0 || distance(to, other) === 0) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    dispatch(gesture(({ zoom }) => zoom?.(distance(to, other) / distance(from, other), middle)));
  });

  canvas.addEventListener("pointerup", (event) => {
    const start = pointers.get(event.pointerId);
    if (!start) return;
    pointers.delete(event.pointerId);
    if (press === "tap")
      dispatch(gesture(({ tap }) => tap?.(start, event.pointerType === "touch")));
    if (press === "drag") dispatch(gesture(({ drop }) => drop?.(pointOf(event))));
    dispatch(endDrag);
  });

  canvas.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    dispatch(endDrag);
  });
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") dispatchQuietly(gesture(({ hover }) => hover?.(null)));
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) dispatch(gesture(({ focus }) => focus?.(true)));
  });
  canvas.addEventListener("blur", () => dispatchQuietly(gesture(({ focus }) => focus?.(false))));

  function onWheel(event: WheelEvent) {
    // In someone else's page, a plain wheel must go on scrolling that page.
    if (window !== top && !event.ctrlKey) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    const across = event.deltaX * unit;
    const down = event.deltaY * unit;
    const isSideways = event.shiftKey || Math.abs(across) > Math.abs(down);
    const factor = Math.exp(-Math.min(Math.max(down * (event.ctrlKey ? 4 : 1), -300), 300) / 350);
    dispatch(
      gesture(({ pan, zoom }) =>
        isSideways || !zoom ? pan?.(-(across || down), 0) : zoom(factor, pointOf(event)),
      ),
    );
  }
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
