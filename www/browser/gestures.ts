// Turns the pointer, the wheel and touch on the stage into the puzzle's commands.

import type { Command, Gestures, Point } from "../base/command.ts";
import type { PuzzleState } from "../base/schema.ts";
import { execute } from "../store/actions.ts";
import type { Action, State } from "../store/state.ts";
import { onStage, withHistory } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { surfaceScale } from "./canvas.ts";

/** A press that moves by less than this is a tap. */
const TAP_TOLERANCE = 6;
const ZOOM_STEP = 1.6;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The action for one of the gestures of the puzzle on stage. It does nothing if there is none. */
export const gesture =
  (pick: (gestures: Gestures<PuzzleState>) => Command<PuzzleState> | undefined): Action =>
  (state) => {
    const { puzzle, now } = onStage(state);
    const command = pick(puzzle.input.gestures(now));
    return command ? execute(command)(state) : state;
  };

export const zoomIn = gesture(({ zoom }) => zoom?.(ZOOM_STEP));
export const zoomOut = gesture(({ zoom }) => zoom?.(1 / ZOOM_STEP));

const endDrag = execute((state) => (state.drag ? { patch: { drag: null } } : {}));

/** Takes back what a drag has done since the state `before`, its undo steps included. */
const revertTo =
  (before: State): Action =>
  (state) => ({
    ...withHistory(state, onStage(before).history),
    playing: before.playing,
    notice: before.notice,
    motion: null,
  });

export function listenToGestures(store: Store, canvas: HTMLCanvasElement) {
  const { dispatch, dispatchQuietly } = store;
  /** The pointers that take part in the current press. Any other that is down is ignored. */
  const pointers = new Map<number, Point>();
  let press: "tap" | "drag" | "pan" = "tap";
  let isPenPress = false;
  /** The states before and after the changes that the current press has made. */
  let changes: { before: State; after: State } | undefined;

  /** Anything else that changes the puzzle, such as playback or a key, makes those changes final. */
  const revertibleState = () =>
    changes && onStage(changes.after).history === onStage(store.state).history
      ? changes.before
      : undefined;

  function dispatchRevertibly(action: Action) {
    const before = revertibleState() ?? store.state;
    dispatch(action);
    changes = { before, after: store.state };
  }

  function cancelPress() {
    const before = revertibleState();
    if (before) dispatch(revertTo(before));
    dispatch(endDrag);
    pointers.clear();
    changes = undefined;
  }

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

  function hover({ pointerType }: PointerEvent, at: Point | null) {
    if (pointerType === "touch" || pointers.size > 0) return;
    dispatchQuietly(gesture(({ hover }) => hover?.(at)));
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    // A touch beside a pen is the hand that holds it, whichever of them lands first.
    if (isPenPress && pointers.size > 0 && event.pointerType === "touch") return;
    if (pointers.size === 0) changes = undefined;
    isPenPress = event.pointerType === "pen";
    if (isPenPress) cancelPress();
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    press = pointers.size === 1 && event.button === 0 && !event.shiftKey ? "tap" : "pan";
    dispatch(endDrag);
  });

  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) return hover(event, to);
    if (press === "tap") {
      if (distance(from, to) < TAP_TOLERANCE || isScrolling(event, from, to)) return;
      const { notice } = store.state;
      dispatchRevertibly(gesture(({ grab }) => grab?.(from)));
      // A refused grab shows its reason in a notice, and must not pan the view instead.
      const isRefused = store.state.notice !== notice;
      press = onStage(store.state).now.drag || isRefused ? "drag" : "pan";
    }
    pointers.set(event.pointerId, to);
    if (press === "drag") return dispatchRevertibly(gesture(({ drag }) => drag?.(to)));

    const right = (to.x - from.x) / pointers.size;
    const down = (to.y - from.y) / pointers.size;
    dispatchRevertibly(gesture(({ pan }) => pan?.(right, down)));
    const other = [...pointers.values()].find((point) => point !== to);
    if (!other || distance(from, other) === 0 || distance(to, other) === 0) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    const factor = distance(to, other) / distance(from, other);
    dispatchRevertibly(gesture(({ zoom }) => zoom?.(factor, middle)));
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
    if (pointers.has(event.pointerId)) cancelPress();
  });
  function cancelOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || pointers.size === 0) return;
    // This keeps the same Esc from also acting as a shortcut.
    event.preventDefault();
    cancelPress();
  }
  addEventListener("keydown", cancelOnEscape, { capture: true });

  canvas.addEventListener("pointerleave", (event) => hover(event, null));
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
