// What the benchmarks put into the page before its own script runs.

/**
 * @typedef {object} Probe
 * @property {number[]} painted the time at which each picture was finished
 * @property {number[]} frameTimes how long each frame held the main thread, from its callback
 *   through style, layout and paint
 */

export function installProbe() {
  /** @type {Probe} */
  const results = { painted: [], frameTimes: [] };
  const request = requestAnimationFrame.bind(window);
  Object.assign(window, { probe: results, nextFrame: () => new Promise(request) });

  /** @type {(() => void)[]} */
  const callbacks = [];
  // One channel serves every frame, since making one costs as much as a tenth of a frame.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    for (const callback of callbacks.splice(0)) callback();
  };

  /**
   * A message is handled only once the frame has been rendered.
   * @param {() => void} callback
   */
  function afterFrame(callback) {
    if (callbacks.push(callback) === 1) port2.postMessage(null);
  }

  const { setTransform } = CanvasRenderingContext2D.prototype;
  let isPainting = false;
  /**
   * Painting starts with this call.
   * @this {CanvasRenderingContext2D}
   * @param {unknown[]} values
   */
  CanvasRenderingContext2D.prototype.setTransform = function (...values) {
    Reflect.apply(setTransform, this, values);
    if (isPainting) return;
    isPainting = true;
    afterFrame(() => {
      isPainting = false;
      results.painted.push(performance.now());
    });
  };

  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      afterFrame(() => results.frameTimes.push(performance.now() - start));
    });
}
