// A virtual list of steps. Only the rows in view are rendered, so it can hold millions.

import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { surfaceScale } from "../browser/canvas.ts";
import { t } from "../locales/words.ts";
import { PaperContext } from "./context.ts";

/** Browsers limit an element's height. In a longer list, a pixel of scrolling moves further. */
const MAX_HEIGHT = 4_000_000;
const ROW_HEIGHT = 34;
/** This many rows fill about two printed pages. */
const MAX_PRINTED_ROWS = 300;
const PRINTED_WIDTH = 42;

interface Props {
  count: number;
  /** The index of the current step, or −1 before the first one. */
  current: number;
  label?: string;
  /** A step that stands out because the picture points at it. */
  lit?: number;
  /** `width` is in rems. */
  row: (index: number, width: number) => ComponentChildren;
  onChoose: (index: number) => void;
  /** The mouse has come to a step, or has left the list. */
  onPoint?: (index?: number) => void;
}

export const StepList = (props: Props) =>
  useContext(PaperContext) ? <PrintedList {...props} /> : <ScrollingList {...props} />;

function PrintedList({ count, current, row }: Props) {
  const indices = Array.from({ length: Math.min(count, MAX_PRINTED_ROWS) }, (_, index) => index);
  return (
    <>
      <ul class="printed-steps">
        {indices.map((index) => (
          <li key={index} aria-current={index === current}>
            {row(index, PRINTED_WIDTH)}
          </li>
        ))}
      </ul>
      {count > MAX_PRINTED_ROWS && (
        <p>{t("print.first-steps", { shown: MAX_PRINTED_ROWS, count })}</p>
      )}
    </>
  );
}

function ScrollingList({ count, current, label, lit = -1, row, onChoose, onPoint }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const [{ width, height, rowHeight }, setSize] = useState({
    width: 0,
    height: 0,
    rowHeight: ROW_HEIGHT,
  });
  // `top` is the fractional index of the row at the top. In a very long list `scrollTop` is too
  // coarse to give it. `followed` is the step that was last scrolled into view.
  const scroll = useRef({ top: 0, pixels: 0, followed: Number.NaN, height }).current;
  const [, setScrolled] = useState(0);
  useLayoutEffect(() => {
    function measure() {
      const { clientWidth = 0, clientHeight: height = 0 } = list.current ?? {};
      const scale = surfaceScale();
      setSize({ width: clientWidth / 16 / scale, height, rowHeight: ROW_HEIGHT * scale });
    }
    // The observer first reports a frame later, and would undo any scrolling until then.
    measure();
    const observer = new ResizeObserver(measure);
    if (list.current) observer.observe(list.current);
    return () => {
      observer.disconnect();
      onPoint?.();
    };
  }, []);

  const rowsInView = height / rowHeight;
  const fullHeight = Math.min(count * rowHeight, MAX_HEIGHT);
  const lastTop = Math.max(count - rowsInView, 0);
  const range = Math.max(fullHeight - height, 1);
  // A list must not move under the pointer, so it follows only what the picture points at.
  const followed = lit >= 0 && !list.current?.matches(":hover") ? lit : current;
  if (height > 0 && (followed !== scroll.followed || height !== scroll.height)) {
    const margin = Math.min(1, Math.max(0, (rowsInView - 1) / 2));
    const wanted = Math.min(
      Math.max(scroll.top, followed + 1 + margin - rowsInView),
      followed - margin,
    );
    const top = Math.min(Math.max(wanted, 0), lastTop);
    Object.assign(scroll, {
      top,
      pixels: Math.round((top / (lastTop || 1)) * range),
      followed,
      height,
    });
  }
  useLayoutEffect(() => {
    if (list.current) list.current.scrollTop = scroll.pixels;
  }, [scroll.pixels]);

  const top = Math.min(scroll.top, lastTop);
  const first = Math.floor(top);
  const length = Math.min(Math.ceil(rowsInView) + 1, count - first);
  const indices = Array.from({ length }, (_, offset) => first + offset);
  return (
    <div
      ref={list}
      id="step-list"
      role="listbox"
      tabIndex={0}
      aria-label={label ?? t("panel.steps")}
      aria-activedescendant={indices.includes(current) ? `step-${current}` : undefined}
      onScroll={({ currentTarget: { scrollTop } }) => {
        if (Math.abs(scrollTop - scroll.pixels) < 1) return;
        Object.assign(scroll, { pixels: scrollTop, top: Math.min(scrollTop / range, 1) * lastTop });
        setScrolled(scrollTop);
      }}
      onPointerLeave={() => onPoint?.()}
      onKeyDown={(event) => {
        const index = current + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? Number.NaN);
        if (Number.isNaN(index)) return;
        event.preventDefault();
        if (index >= 0 && index < count) onChoose(index);
      }}
    >
      <div style={{ height: `${fullHeight}px` }}>
        <div class="rows" style={{ translate: `0 ${(first - top) * rowHeight}px` }}>
          {indices.map((index) => (
            // biome-ignore lint/a11y: the list takes the focus and the keys for its options.
            <div
              key={index - first}
              id={`step-${index}`}
              role="option"
              aria-selected={index === current}
              aria-posinset={index + 1}
              aria-setsize={count}
              data-lit={index === lit || undefined}
              onPointerEnter={({ pointerType }) => pointerType !== "touch" && onPoint?.(index)}
              onClick={() => onChoose(index)}
            >
              {row(index, width)}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
