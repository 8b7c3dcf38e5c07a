// Turns the pointer, the wheel and touch on the stage into the puzzle's commands.

import type { Command, Gestures, Point } from "../base/command.ts";
import type { PuzzleState } from "../base/schema.ts";
import { execute } from "../store/actions.ts";
import type { Action } from "../store/state.ts";
import { onStage } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { surfaceScale } from "./canvas.ts";

/** A press that strays less than this is a tap. */
const SLOP = 6;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const gesture =
  (pick: (gestures: Gestures<PuzzleState>) => Command<PuzzleState> | undefined): Action =>
  (state) => {
    const { puzzle, now } = onStage(state);
    const command = pick(puzzle.input.gestures(now));
    return command ? execute(command)(state) : state;
  };

const letGo = execute((state) => (state.drag ? { patch: { drag: null } } : {}));

export function listenToGestures(store: Store, canvas: HTMLCanvasElement) {
  const { dispatch, dispatchQuietly } = store;
  const pointers: Map<number, Point> = new Map();
  let press: "tap" | "drag" | "pan" = "tap";

  function pointOf({ clientX, clientY }: MouseEvent) {
    const [{ x, y }, scale] = [canvas.getBoundingClientRect(), surfaceScale()];
    return { x: (clientX - x) / scale, y: (clientY - y) / scale };
  }

  /** A swipe that the browser is about to take over. */
  const isScrolling = ({ pointerType }: PointerEvent, from: Point, to: Point) =>
    pointerType === "touch" &&
    Math.abs(to.y - from.y) > Math.abs(to.x - from.x) &&
    getComputedStyle(canvas).touchAction !== "none";

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    press = pointers.size === 1 && event.button === 0 && !event.shiftKey ? "tap" : "pan";
    dispatch(letGo);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return dispatchQuietly(gesture(({ hover }) => hover?.(to)));
    if (press === "tap") {
      if (distance(from, to) < SLOP || isScrolling(event, from, to)) return;
      const { notice } = store.state;
      dispatch(gesture(({ grab }) => grab?.(from)));
      // A grab that is refused says why, and must not slide the view instead.
      const isRefused = store.state.notice !== notice;
      press = onStage(store.state).now.drag || isRefused ? "drag" : "pan";
    }
    pointers.set(event.pointerId, to);
    if (press === "drag") return dispatch(gesture(({ drag }) => drag?.(to)));

    const [right, down] = [(to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size];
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
    dispatch(letGo);
  });

  canvas.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    dispatch(letGo);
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
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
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
