// Gives the canvas one pixel for each pixel of the screen, and keeps its size in the state.

import type { Store } from "../store/store.ts";
import { forgetImages } from "../wasm/invariant_lab.js";

/** The CSS pixels in one unit of the drawing. The picture grows with the page's font size. */
export const surfaceScale = () =>
  Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;

/**
 * The canvas's pixels to a CSS pixel. A frame cannot tell that a slide deck has scaled it up, so it
 * paints with pixels to spare.
 */
const pixelRatio = () =>
  window === top ? devicePixelRatio : Math.max(devicePixelRatio, Math.min(2 * devicePixelRatio, 3));

/** Prefers the browser's exact count of device pixels, which is wrong under an emulated ratio. */
const devicePixels = (css: number, device = 0) =>
  Math.abs(device - css * pixelRatio()) <= 1 ? device : Math.round(css * pixelRatio());

/**
 * A graphics reset, as when a laptop wakes or a projector is plugged in, clears every canvas and the
 * core's cached images. This paints again afterwards. A later call replaces the earlier `paint`.
 */
export function repaintAfterReset(canvas: HTMLCanvasElement, paint: () => void) {
  canvas.oncontextrestored = () => {
    forgetImages();
    paint();
  };
}

export function fitCanvas(store: Store, canvas: HTMLCanvasElement, paint: () => void) {
  function fit(exact?: ResizeObserverSize) {
    const box = canvas.getBoundingClientRect();
    if (box.width < 1 || box.height < 1) return;
    const width = devicePixels(box.width, exact?.inlineSize);
    const height = devicePixels(box.height, exact?.blockSize);
    Object.assign(canvas, { width, height });
    const pixel = 1 / (pixelRatio() * surfaceScale());
    const size = { width: width * pixel, height: height * pixel, pixel };
    store.dispatchQuietly((state) => ({ ...state, canvas: size }));
    // Resizing clears the canvas, so waiting for the next frame would show a flicker.
    paint();
  }
  const observer = new ResizeObserver(([entry]) => fit(entry?.devicePixelContentBoxSize?.[0]));
  // A frame from another origin is not observed until it is scrolled into view, but it may be printed.
  if (window !== top) fit();

  /** Observing anew reports the size at once, even if it is the same in CSS pixels. */
  function observe() {
    observer.disconnect();
    try {
      observer.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      // Safari does not report device pixels.
      observer.observe(canvas);
    }
    // The ratio changes when the window moves to another screen, such as a projector.
    const currentRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    currentRatio.addEventListener("change", observe, { once: true });
  }
  observe();
}
