// Keeps the stage still. It takes the room that the words leave, and they change at every step.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const heightOf = (element: HTMLElement) => `${element.getBoundingClientRect().height}px`;

/**
 * Records the greatest height of each part of the page in its `--tallest` property, which the styles
 * use as a minimum. The stage gives way once to a long sentence, and does not bounce back after it.
 * Returns a function that stops the tracking.
 */
function trackTallest(main: HTMLElement) {
  const parts = main.querySelectorAll<HTMLElement>(".bar, .words, .foot, .panels");
  const observer = new ResizeObserver(() => {
    for (const part of parts) part.style.setProperty("--tallest", heightOf(part));
  });
  function startOver() {
    observer.disconnect();
    for (const part of parts) {
      part.style.removeProperty("--tallest");
      observer.observe(part);
    }
  }
  startOver();
  addEventListener("resize", startOver);
  addEventListener("hashchange", startOver);
  return () => {
    removeEventListener("resize", startOver);
    removeEventListener("hashchange", startOver);
    observer.disconnect();
  };
}

/**
 * Fixes the heights of the stage and the bar above it while a pointer is down on the canvas. Longer
 * words then push the controls down. The overflow is clipped, as a scrollbar would narrow the stage.
 */
function holdWhilePressed(main: HTMLElement) {
  const held = [main, ...main.querySelectorAll<HTMLElement>(".bar, .stage")];
  const pointers = new Set<number>();
  function update() {
    const isPressed = pointers.size > 0;
    for (const element of held) {
      const height = isPressed ? heightOf(element) : "";
      Object.assign(element.style, { minHeight: height, maxHeight: height });
    }
    main.style.overflow = isPressed ? "clip" : "";
  }
  function release({ pointerId }: PointerEvent) {
    if (pointers.delete(pointerId)) update();
  }
  main.querySelector("canvas")?.addEventListener("pointerdown", ({ pointerId }) => {
    pointers.add(pointerId);
    update();
  });
  // The canvas captures the pointer, so these arrive wherever the press ends.
  main.addEventListener("pointerup", release);
  main.addEventListener("pointercancel", release);
}

/** `contents` names what is on show. When it changes, the words give back the room that they took. */
export function useSteadyStage(main: RefObject<HTMLElement | null>, contents: string) {
  useLayoutEffect(() => holdWhilePressed(main.current as HTMLElement), [main]);
  useLayoutEffect(() => trackTallest(main.current as HTMLElement), [main, contents]);
}
