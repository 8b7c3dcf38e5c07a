// The canvas and the animation clock, which runs only while something moves.

import { byId } from "./dom.js";
import { once } from "./shelf.js";

/** @import { Paper, Theme } from "../wasm/invariant_lab.js" */
/** @import { Player } from "./player.js" */
/** @import { Show } from "./show.js" */

/** A hidden tab gets no frames. It should not race to catch up when it is shown again. */
const LONGEST_FRAME = 0.25;

export class Stage {
  canvas = /** @type {HTMLCanvasElement} */ (byId("stage"));
  /** @type {Show | undefined} */
  show;
  /** @type {Theme} */
  theme = "light";
  /** CSS pixels to one of the paper's units: the picture grows with the page's type. */
  scale = 1;
  #size = { width: 1, height: 1, pixel: 1 };
  #context = /** @type {CanvasRenderingContext2D} */ (
    this.canvas.getContext("2d", { alpha: false })
  );
  #player;
  #frame = 0;
  #lastFrame = 0;

  /** @param {Player} player @param {() => void} onResize */
  constructor(player, onResize) {
    this.#player = player;
    const observer = new ResizeObserver(([entry]) => {
      this.measure(entry?.devicePixelContentBoxSize?.[0]);
      this.paint(0);
      onResize();
    });
    try {
      observer.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      // Safari does not report device pixels.
      observer.observe(this.canvas);
    }
  }

  /** @returns {Paper} */
  get paper() {
    return { ...this.#size, theme: this.theme };
  }

  /** @param {ResizeObserverSize} [exact] the canvas's size in device pixels */
  measure(exact) {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    if (box.width < 1 || box.height < 1) return;
    /** An emulated pixel ratio is missing from `exact`. @param {number} css @param {number} device */
    const pixels = (css, device = 0) =>
      Math.abs(device - css * devicePixelRatio) <= 1 ? device : Math.round(css * devicePixelRatio);
    const [width, height] = [
      pixels(box.width, exact?.inlineSize),
      pixels(box.height, exact?.blockSize),
    ];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    const pixel = 1 / (devicePixelRatio * this.scale);
    this.#size = { width: width * pixel, height: height * pixel, pixel };
  }

  /** Asks for a frame. */
  wake() {
    if (this.#frame) return;
    this.#lastFrame = performance.now();
    this.#frame = requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {number} seconds since the last picture */
  paint(seconds) {
    const { motion, racing } = this.#player;
    const drawing = this.show?.draw(motion, this.paper, { seconds, racing });
    if (drawing) once(drawing, (picture) => picture.paint(this.#context));
  }

  /** @param {number} now */
  #tick(now) {
    const seconds = Math.min(Math.max(now - this.#lastFrame, 0) / 1000, LONGEST_FRAME);
    this.#lastFrame = now;
    try {
      this.#player.advance(seconds);
      this.paint(seconds);
    } finally {
      this.#frame = 0;
    }
    const isBusy = this.#player.moving || Boolean(this.show?.isSettling?.());
    if (isBusy) this.#frame = requestAnimationFrame((next) => this.#tick(next));
    this.canvas.toggleAttribute("data-moving", isBusy);
  }
}
