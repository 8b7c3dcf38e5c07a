// A list of steps that holds only the rows in view, so a million cost no more than ten.

import { t } from "../words.js";
import { h, patch } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Rows
 * @property {() => number} count
 * @property {() => number} current −1 before the first step
 * @property {(index: number) => Child} row
 * @property {(index: number) => void} choose
 */

/** Browsers cap an element's height, so a longer list scrolls at a scale. */
const TALLEST = 4_000_000;
const ROW_REM = 1.75;

export class StepList {
  #rows;
  #window = h("div", { class: "rows" });
  #spacer = h("div", {}, this.#window);
  #element;
  /** The row at the top, with a fraction. It is kept here because a scaled `scrollTop` is too coarse. */
  #top = 0;
  #ownScrollTop = 0;
  #followed = Number.NaN;
  #height = 0;
  #rowHeight = 28;

  /** @param {Rows} rows */
  constructor(rows) {
    this.#rows = rows;
    this.#element = h(
      "div",
      {
        id: "step-list",
        role: "listbox",
        tabindex: 0,
        "aria-label": t("steps.label"),
        onscroll: () => this.#onScroll(),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
      },
      this.#spacer,
    );
    const observer = new ResizeObserver(() => {
      if (!this.#element.isConnected) return;
      this.#height = this.#element.clientHeight;
      this.#rowHeight =
        ROW_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      this.#followed = Number.NaN;
      this.render();
    });
    observer.observe(this.#element);
  }

  /** Scrolls to the current step if that has changed. There is no list until there is a step. */
  render() {
    const [count, current] = [this.#rows.count(), this.#rows.current()];
    if (count === 0) return undefined;
    this.#spacer.style.height = `${this.#fullHeight()}px`;
    if (current !== this.#followed && this.#height > 0) {
      const inView = this.#height / this.#rowHeight;
      const margin = Math.min(1, Math.max(0, (inView - 1) / 2));
      const top = Math.min(Math.max(this.#top, current + 1 + margin - inView), current - margin);
      this.#top = Math.min(Math.max(top, 0), this.#lastTop());
      // Scrolling forces a layout, so it waits until the rest of the page has been updated.
      queueMicrotask(() => this.#moveScrollbar());
      this.#followed = current;
    }
    this.#fill();
    return this.#element;
  }

  #moveScrollbar() {
    if (!this.#element.isConnected) return;
    this.#ownScrollTop = Math.round((this.#top / (this.#lastTop() || 1)) * this.#scrollRange());
    this.#element.scrollTop = this.#ownScrollTop;
  }

  #fullHeight() {
    return Math.min(this.#rows.count() * this.#rowHeight, TALLEST);
  }

  #scrollRange() {
    return Math.max(this.#fullHeight() - this.#height, 1);
  }

  #lastTop() {
    return Math.max(this.#rows.count() - this.#height / this.#rowHeight, 0);
  }

  #onScroll() {
    const { scrollTop } = this.#element;
    // The event can come after the list has gone, and the timeline behind it too.
    if (!this.#element.isConnected || Math.abs(scrollTop - this.#ownScrollTop) < 1) return;
    this.#ownScrollTop = scrollTop;
    this.#top = Math.min(scrollTop / this.#scrollRange(), 1) * this.#lastTop();
    this.#fill();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const index = this.#rows.current() + direction;
    if (index >= 0 && index < this.#rows.count()) this.#rows.choose(index);
  }

  #fill() {
    const [count, current] = [this.#rows.count(), this.#rows.current()];
    const first = Math.floor(Math.min(this.#top, this.#lastTop()));
    const length = Math.min(Math.ceil(this.#height / this.#rowHeight) + 1, count - first);
    const rows = Array.from({ length }, (_, offset) => {
      const index = first + offset;
      const attributes = {
        id: `step-${index}`,
        role: "option",
        "aria-selected": String(index === current),
        "aria-posinset": index + 1,
        "aria-setsize": count,
        onclick: () => this.#rows.choose(index),
      };
      return h("div", attributes, this.#rows.row(index));
    });
    this.#window.style.translate = `0 ${(first - Math.min(this.#top, this.#lastTop())) * this.#rowHeight}px`;
    patch(this.#window, rows);
    const isInView = current >= first && current < first + length;
    if (isInView) this.#element.setAttribute("aria-activedescendant", `step-${current}`);
    else this.#element.removeAttribute("aria-activedescendant");
  }
}
