// Keeps the canvas at one pixel for each of the screen's, and its size in the state.

import type { Store } from "../store/store.ts";

/** CSS pixels to one of the paper's units: the picture grows with the page's type. */
export const surfaceScale = () =>
  Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;

/** An emulated pixel ratio is missing from `device`. */
const pixels = (css: number, device = 0) =>
  Math.abs(device - css * devicePixelRatio) <= 1 ? device : Math.round(css * devicePixelRatio);

export function fitCanvas(store: Store, canvas: HTMLCanvasElement, paint: () => void) {
  const observer = new ResizeObserver(([entry]) => {
    const [box, exact] = [canvas.getBoundingClientRect(), entry?.devicePixelContentBoxSize?.[0]];
    if (box.width < 1 || box.height < 1) return;
    const [width, height] = [
      pixels(box.width, exact?.inlineSize),
      pixels(box.height, exact?.blockSize),
    ];
    Object.assign(canvas, { width, height });
    const pixel = 1 / (devicePixelRatio * surfaceScale());
    const size = { width: width * pixel, height: height * pixel, pixel };
    store.dispatchQuietly((state) => ({ ...state, canvas: size }));
    // A resized canvas is blank, and the next frame would be too late.
    paint();
  });
  try {
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    // Safari does not report device pixels.
    observer.observe(canvas);
  }
}
