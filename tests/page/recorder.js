// Runs in the page, and notes every shape and label that is painted on the stage.

/** Counts the frames in `window.pictures`. `window.lastPainted()` gives the last, for a `Picture`. */
export function recordPainting() {
  /** What each canvas holds, in its own pixels. Coins, floors and whatever is still reach the stage from other canvases. */
  const held = new WeakMap();
  const blank = () => ({ shapes: [], labels: [] });
  let shape;

  function place(context, x, y) {
    const { a, b, c, d, e, f } = context.getTransform();
    return [a * x + c * y + e, b * x + d * y + f];
  }
  function trace(context, kind, ...lengths) {
    shape.kind ??= kind;
    for (let index = 0; index < lengths.length; index += 2)
      shape.points.push(place(context, lengths[index], lengths[index + 1]));
  }
  function ink(context, colours) {
    if (!shape.fill && !shape.stroke) held.get(context.canvas).shapes.push(shape);
    Object.assign(shape, colours);
  }
  const moved = ({ points, ...rest }, move) => ({ ...rest, points: points.map(move) });

  const spies = {
    setTransform({ canvas }) {
      held.set(canvas, blank());
      if (canvas.id === "stage") window.pictures++;
    },
    beginPath() {
      shape = { points: [], parts: 0, dashed: false };
    },
    moveTo(context, x, y) {
      shape.parts++;
      trace(context, "path", x, y);
    },
    lineTo: (context, x, y) => trace(context, "polygon", x, y),
    bezierCurveTo: (context, ...lengths) => trace(context, "path", ...lengths),
    ellipse: (context, x, y, across, up) =>
      trace(context, "ellipse", x - across, y - up, x + across, y + up),
    roundRect: (context, x, y, width, height) =>
      trace(context, "rect", x, y, x + width, y + height),
    fillRect(context, x, y, width, height) {
      const isBackground = x === 0 && y === 0 && !held.get(context.canvas).hasBackground;
      held.get(context.canvas).hasBackground = true;
      if (isBackground) return;
      spies.beginPath();
      spies.roundRect(context, x, y, width, height);
      spies.fill(context);
    },
    fill: (context) => ink(context, { fill: context.fillStyle }),
    stroke: (context) =>
      ink(context, { stroke: context.strokeStyle, dashed: context.getLineDash().length > 0 }),
    fillText(context, text, x, y) {
      const { canvas, font, fillStyle: fill } = context;
      const at = place(context, x, y);
      held.get(canvas).labels.push({ text, at, fill, bold: /bold|700/.test(font) });
    },
    putImageData({ canvas }, { data, width }) {
      held.get(canvas).raster = { bytes: data.slice(), columns: width };
    },
    drawImage(context, image, x, y, width, height) {
      const [source, target] = [held.get(image), held.get(context.canvas)];
      if (!source) return;
      const corners = [place(context, x, y), place(context, x + width, y + height)];
      const move = (point) => point.map((length, axis) => length + corners[0][axis]);
      if (source.raster) target.floor ??= { ...source.raster, corners };
      target.floor ??= source.floor && { ...source.floor, corners: source.floor.corners.map(move) };
      target.labels.push(...source.labels.map((label) => ({ ...label, at: move(label.at) })));
      target.shapes.push(...source.shapes.map((part) => moved(part, move)));
    },
  };

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const [name, spy] of Object.entries(spies)) {
      const original = prototype[name];
      prototype[name] = function (...values) {
        if (!held.has(this.canvas)) held.set(this.canvas, blank());
        if (this.canvas.id === "stage" || this.canvas instanceof OffscreenCanvas)
          spy(this, ...values);
        return original.apply(this, values);
      };
    }
  }

  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const bitmap = transferToImageBitmap.call(this);
    held.set(bitmap, held.get(this));
    return bitmap;
  };

  window.pictures = 0;
  window.lastPainted = () => {
    const stage = document.getElementById("stage");
    const [box, { shapes, labels, floor }] = [stage.getBoundingClientRect(), held.get(stage)];
    const scale = box.width / stage.width;
    const onPage = ([x, y]) => [box.x + x * scale, box.y + y * scale];
    const readFloor = ({ bytes, columns, corners }) => {
      const [[left, top], [right, bottom]] = corners.map(onPage);
      const view = new DataView(bytes.buffer);
      const colours = Array.from(
        { length: bytes.length / 4 },
        (_, index) => `#${(view.getUint32(4 * index) >>> 8).toString(16).padStart(6, "0")}`,
      );
      return { left, top, width: right - left, height: bottom - top, columns, colours };
    };
    return {
      shapes: shapes.map((each) => moved(each, onPage)),
      labels: labels.map(({ at, ...label }) => ({ ...label, x: onPage(at)[0], y: onPage(at)[1] })),
      floor: floor && readFloor(floor),
    };
  };
}
