// What the benchmarks put into the page before its own script runs.

/**
 * When each picture was finished, and how long each of the page's frames held the main thread, from its
 * callback through style, layout and paint.
 * @typedef {{ painted: number[], frameTimes: number[] }} Probe
 */

export function probe() {
  /** @type {Probe} */
  const record = { painted: [], frameTimes: [] };
  const request = requestAnimationFrame.bind(window);
  Object.assign(window, { probe: record, nextFrame: () => new Promise(request) });

  /** @type {(() => void)[]} */
  const notes = [];
  // One channel serves every frame, since making one costs as much as a tenth of a frame.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    for (const note of notes.splice(0)) note();
  };

  /** A message is handled only once the frame has been rendered. @param {() => void} note */
  function afterFrame(note) {
    if (notes.push(note) === 1) port2.postMessage(null);
  }

  const { setTransform } = CanvasRenderingContext2D.prototype;
  let isPainting = false;
  /** Painting starts with this call. @this {CanvasRenderingContext2D} @param {unknown[]} values */
  CanvasRenderingContext2D.prototype.setTransform = function (...values) {
    Reflect.apply(setTransform, this, values);
    if (isPainting) return;
    isPainting = true;
    afterFrame(() => {
      isPainting = false;
      record.painted.push(performance.now());
    });
  };

  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      afterFrame(() => record.frameTimes.push(performance.now() - start));
    });
}
