// Scrolls what is new into view, above the pinned row of buttons.

import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Scrolls as little as it takes. `scrollIntoView` would also move a page that embeds this one.
 * Nothing scrolls while the stage is pressed, since the picture would move under the pointer.
 */
export function bringIntoView(element: Element) {
  const foot = element.closest("main:not([data-pressed])")?.querySelector(".foot");
  if (!foot) return;
  const isPinned = (row: Element) => getComputedStyle(row).position === "sticky";
  const floor = [foot, ...foot.children].find(isPinned)?.getBoundingClientRect().top ?? innerHeight;
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    const frame = parent.getBoundingClientRect();
    const { top, bottom } = element.getBoundingClientRect();
    const toTop = top - Math.max(frame.top, 0);
    const toBottom = bottom - Math.min(frame.bottom, floor);
    if (toTop > 0 && toBottom > 0) parent.scrollBy(0, Math.ceil(Math.min(toTop, toBottom)));
    if (toTop < 0 && toBottom < 0) parent.scrollBy(0, Math.floor(Math.max(toTop, toBottom)));
  }
}

/** Returns a ref for an element, and scrolls whenever `news` changes to something other than false. */
export function useInView<T extends Element>(
  news: unknown,
  scroll: (element: T) => void = bringIntoView,
) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || news === false) return;
    // An observer is first called after layout and before paint, so it forces no extra layout.
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      scroll(element);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [news]);
  return ref;
}
