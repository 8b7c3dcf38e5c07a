// Keeps the address bar in step with the state.

import { writeFragment } from "./fragment.js";

/** @import { State } from "./fragment.js" */

/** Browsers refuse about a hundred address changes in ten seconds, so past a burst they wait. */
const BURST = 30;
const BURST_MS = 10_000;
const WAIT_MS = 400;

export class Address {
  /** @type {number[]} */
  #writtenAt = [];
  /** @type {State | undefined} */
  #waiting;
  #timer = 0;
  #writing = Promise.resolve();
  /** Counts the reader's own navigations, which outdate any write still under way. */
  #visit = 0;
  /** From a navigation until its show is on stage, a write could only be the old show's. */
  #arrivedAt = 0;
  #onFailure;

  /** @param {() => Promise<void>} onNavigate @param {() => void} onFailure */
  constructor(onNavigate, onFailure) {
    this.#onFailure = onFailure;
    addEventListener("popstate", async () => {
      const visit = ++this.#visit;
      this.#waiting = undefined;
      try {
        await onNavigate();
      } finally {
        this.#arrivedAt = visit;
      }
    });
  }

  /** Rewrites the current entry of the history. @param {State} state */
  replace(state) {
    if (this.#arrivedAt !== this.#visit) return;
    this.#waiting = state;
    this.#writtenAt = this.#writtenAt.filter((time) => time > performance.now() - BURST_MS);
    if (this.#writtenAt.length < BURST) this.#flush();
    else this.#timer ||= window.setTimeout(() => this.#flush(), WAIT_MS);
  }

  /** Starts a new entry, which the back button leaves. @param {State} state */
  push(state) {
    if (this.#arrivedAt !== this.#visit) return;
    this.#flush();
    this.#write(state, "pushState");
  }

  #flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#waiting) this.#write(this.#waiting, "replaceState");
    this.#waiting = undefined;
  }

  /** @param {State} state @param {"pushState" | "replaceState"} method */
  #write(state, method) {
    const visit = this.#visit;
    this.#writtenAt.push(performance.now());
    this.#writing = this.#writing
      .then(() => writeFragment(state))
      .then((fragment) => {
        if (visit === this.#visit && fragment !== location.hash)
          history[method](null, "", fragment);
      })
      .catch(this.#onFailure);
  }
}
