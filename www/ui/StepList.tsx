// A list of steps that holds only the rows in view, so a million cost no more than ten.

import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { surfaceScale } from "../browser/canvas.ts";
import { t } from "../locales/words.ts";
import { PaperContext } from "./context.ts";

/** Browsers cap an element's height, so a longer list scrolls at a scale. */
const TALLEST = 4_000_000;
const ROW_HEIGHT = 30;
/** About two pages. */
const MOST_PRINTED = 300;

export interface Props {
  count: number;
  /** −1 before the first step. */
  current: number;
  row: (index: number) => ComponentChildren;
  onChoose: (index: number) => void;
}

export const StepList = (props: Props) =>
  useContext(PaperContext) ? <PrintedList {...props} /> : <ScrollingList {...props} />;

function PrintedList({ count, current, row }: Props) {
  const indices = Array.from({ length: Math.min(count, MOST_PRINTED) }, (_, index) => index);
  return (
    <>
      <ul class="printed-steps">
        {indices.map((index) => (
          <li key={index} aria-current={index === current}>
            {row(index)}
          </li>
        ))}
      </ul>
      {count > MOST_PRINTED && <p>{t("print.first-steps", { shown: MOST_PRINTED, count })}</p>}
    </>
  );
}

function ScrollingList({ count, current, row, onChoose }: Props) {
  const list = useRef(null as HTMLDivElement | null);
  const [{ height, rowHeight }, setSize] = useState({ height: 0, rowHeight: ROW_HEIGHT });
  // The row at the top has a fraction. It is kept here because a scaled `scrollTop` is too coarse.
  const scroll = useRef({ top: 0, pixels: 0, followed: Number.NaN, height }).current;
  const [, setScrolled] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setSize({ height: entry?.contentRect.height ?? 0, rowHeight: ROW_HEIGHT * surfaceScale() }),
    );
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);

  const inView = height / rowHeight;
  const fullHeight = Math.min(count * rowHeight, TALLEST);
  const [lastTop, range] = [Math.max(count - inView, 0), Math.max(fullHeight - height, 1)];
  if (current !== scroll.followed || height !== scroll.height) {
    const margin = Math.min(1, Math.max(0, (inView - 1) / 2));
    const wanted = Math.min(Math.max(scroll.top, current + 1 + margin - inView), current - margin);
    const top = Math.min(Math.max(wanted, 0), lastTop);
    Object.assign(scroll, {
      top,
      pixels: Math.round((top / (lastTop || 1)) * range),
      followed: current,
      height,
    });
  }
  useLayoutEffect(() => {
    if (list.current) list.current.scrollTop = scroll.pixels;
  }, [scroll.pixels]);

  const top = Math.min(scroll.top, lastTop);
  const first = Math.floor(top);
  const length = Math.min(Math.ceil(inView) + 1, count - first);
  const indices = Array.from({ length }, (_, offset) => first + offset);
  return (
    <div
      ref={list}
      id="step-list"
      role="listbox"
      tabIndex={0}
      aria-label={t("panel.steps")}
      aria-activedescendant={indices.includes(current) ? `step-${current}` : undefined}
      onScroll={({ currentTarget: { scrollTop } }) => {
        if (Math.abs(scrollTop - scroll.pixels) < 1) return;
        Object.assign(scroll, { pixels: scrollTop, top: Math.min(scrollTop / range, 1) * lastTop });
        setScrolled(scrollTop);
      }}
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
              onClick={() => onChoose(index)}
            >
              {row(index)}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
