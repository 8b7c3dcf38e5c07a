// What a picture shows, read back from its shapes and labels: those of a canvas, or of an SVG.

import { readFileSync } from "node:fs";

const PALETTES = readFileSync(new URL("../src/draw/palette.rs", import.meta.url), "utf8");
const SHADES = ["line", "body", "wash"];

/** A colour of the palette as `#rrggbb`, in the light theme and then in the dark one. */
function coloursOf(name, shade = "line") {
  const entries = PALETTES.match(new RegExp(`(?<=^ +${name}: )\\w+\\(0x.*`, "gm"));
  if (entries?.length !== 2) throw new Error(`Expected ${name} in both palettes.`);
  return entries.map((entry) => `#${entry.match(/(?<=0x)\w{6}/g)[SHADES.indexOf(shade)]}`);
}

export const GOLD = coloursOf("gold", "body");
const TINTS = [...coloursOf("orange", "body"), ...coloursOf("blue", "body")];
const ANSWER = coloursOf("right");
const RING = coloursOf("orange");
const OUTLINE = coloursOf("blue");
const FACES = [...coloursOf("light_cell"), ...coloursOf("dark_cell")];
const BACKGROUND = coloursOf("background");
const HAND = coloursOf("hand");
const ON_HAND = coloursOf("on_hand");
/** A taller stack is not drawn coin for coin. */
const COUNTABLE = 10;

const numberOf = (text) => Number(text.replace("−", "-").replace(/\s/g, ""));

/** The middle and the size of the box round some points. */
function boxOf(points) {
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [(least + most) / 2, most - least];
  });
  return { x, y, width, height };
}

export class Picture {
  /**
   * A shape has a `kind`, its `points`, its number of `parts`, and `fill`, `stroke` and `dashed`.
   * A label has `text`, `x`, `y`, `bold` and `fill`. The `floor` is a grid's raster.
   */
  constructor({ shapes, labels, floor }) {
    this.shapes = shapes.map((shape) => ({ ...shape, ...boxOf(shape.points) }));
    this.labels = labels;
    this.floor = floor;
  }

  get texts() {
    return this.labels.map(({ text }) => text);
  }

  /** The numbered squares in view. Their numbers are the longest row of labels. */
  get squares() {
    const numbers = this.labels.filter(({ bold, text }) => bold && /^−?\d+$/.test(text));
    const rows = numbers.map(({ y }) => numbers.filter((label) => Math.abs(label.y - y) < 0.5));
    const [row = []] = rows.sort((first, second) => second.length - first.length);
    return row
      .map((label) => ({ ...label, square: numberOf(label.text) }))
      .sort((a, b) => a.x - b.x);
  }

  /** The square right under `item`. Its number may be covered, so two others give the scale. */
  #under(item, squares) {
    const [first, last] = [squares[0], squares.at(-1)];
    if (!first || item.y > first.y) return undefined;
    const pitch = (last.x - first.x) / (last.square - first.square);
    const steps = Math.round((item.x - first.x) / pitch);
    return Math.abs(first.x + steps * pitch - item.x) < 1.5 ? first.square + steps : undefined;
  }

  /** Each pile of gold, with its count. One in the air has no square. */
  get piles() {
    const { shapes, squares } = this;
    return shapes.flatMap((side, index) => {
      if (side.kind !== "path" || !GOLD.includes(side.fill)) return [];
      const seams = shapes[index + 1].kind === "path" ? shapes[index + 1].parts : 0;
      const square = this.#under(side, squares);
      const isCount = (label) =>
        Math.abs(label.x - side.x) < 12 && label.y < side.y + side.height / 2;
      const label = seams >= COUNTABLE && this.labels.find(isCount);
      return [{ ...side, square, count: label ? numberOf(label.text) : seams + 1 }];
    });
  }

  /** Each pile of striped coins, which lies over the top of a stack or is in the air. */
  get striped() {
    const { shapes, squares } = this;
    return shapes.flatMap((side, index) => {
      if (side.kind !== "path" || !TINTS.includes(side.fill) || !side.stroke) return [];
      const next = shapes.slice(index + 1).find(({ kind }) => kind !== "polygon");
      const count = next.kind === "path" ? next.parts + 1 : 1;
      return [{ ...side, square: this.#under(side, squares), count }];
    });
  }

  /** The squares that are marked as the answer. */
  get answer() {
    const { squares } = this;
    const tiles = this.shapes.filter(({ kind, fill }) => kind === "rect" && ANSWER.includes(fill));
    return tiles.map(({ x }) => squares.find((label) => Math.abs(label.x - x) < 1).square);
  }

  /** The coins on each square, as `0:5,3:3`. */
  get stacks() {
    return this.piles
      .filter(({ square }) => square !== undefined)
      .sort((first, second) => first.square - second.square)
      .map(({ square, count }) => `${square}:${count}`)
      .join(",");
  }

  /** The squares with a dashed coin, where a jump would land. */
  get ghosts() {
    const { squares } = this;
    const faces = this.shapes.filter(({ kind, dashed }) => kind === "ellipse" && dashed);
    return faces.map((face) => this.#under(face, squares)).sort((a, b) => a - b);
  }

  /** Each cell of a grid that is wholly in view, in order. */
  get cells() {
    const { left, top, width, height, columns, colours } = this.floor;
    const pitch = width / columns;
    const cells = colours.map((floor, index) => ({
      picture: index + 1,
      x: left + ((index % columns) + 0.5) * pitch,
      y: top + (Math.floor(index / columns) + 0.5) * pitch,
      fill: floor,
      number: undefined,
      ring: false,
      outlined: false,
      fingers: 0,
    }));
    const at = (x, y) =>
      x >= left && x < left + width && y >= top && y < top + height
        ? cells[Math.floor((y - top) / pitch) * columns + Math.floor((x - left) / pitch)]
        : {};
    for (const { kind, stroke, dashed, x, y } of this.shapes) {
      if (kind === "rect" && dashed && OUTLINE.includes(stroke)) at(x, y).outlined = true;
      if (kind === "ellipse" && RING.includes(stroke)) at(x, y).ring = true;
    }
    for (const { text, fill, x, y } of this.labels)
      if (![...BACKGROUND, ...ON_HAND].includes(fill)) at(x, y).number = text;
    for (const { tip, count } of this.hands) at(...tip).fingers += count;
    // A hole, or a picture that has left a performance, is a plain cell with no number.
    const hasNumbers = cells.some(({ number }) => number);
    for (const cell of cells)
      cell.stands = FACES.includes(cell.fill) && (!hasNumbers || cell.number !== undefined);
    return cells;
  }

  /** The rounds that have a badge. */
  get badges() {
    return this.labels.filter(({ fill }) => BACKGROUND.includes(fill)).map(({ text }) => +text);
  }

  /** Each hand, with the number of fingers that it stands for. */
  get hands() {
    const counts = this.labels.filter(({ fill }) => ON_HAND.includes(fill));
    return this.shapes
      .filter(({ kind, fill }) => kind === "polygon" && HAND.includes(fill))
      .map(({ points, x, y, width }) => {
        const label = counts.find((at) => Math.hypot(at.x - x, at.y - y) < width / 2);
        return { tip: points[0], count: label ? numberOf(label.text) : 1 };
      });
  }

  /** The numbers of the pictures whose cells pass `test`. */
  pictures(test) {
    return this.cells.filter(test).map(({ picture }) => picture);
  }

  squareAt(square) {
    return found(
      this.squares.find((label) => label.square === square),
      `square ${square}`,
    );
  }

  coinAt(square) {
    return found(
      this.piles.find((pile) => pile.square === square),
      `a coin on ${square}`,
    );
  }

  pictureAt(picture) {
    return found(this.cells[picture - 1], `picture ${picture}`);
  }
}

function found(item, name) {
  if (!item) throw new Error(`The stage does not show ${name}.`);
  return { x: item.x, y: item.y };
}

const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number);
const pairsIn = (text) => text.match(/-?[\d.]+,-?[\d.]+/g)?.map(numbersIn) ?? [];

function outlineOf(tag, { points, d, ...lengths }) {
  const { x, y, width, height, cx, cy, rx, ry } = Object.fromEntries(
    Object.entries(lengths).map(([name, value]) => [name, Number(value)]),
  );
  if (tag === "rect") return [0, 1].map((side) => [x + side * width, y + side * height]);
  if (tag === "ellipse") return [-1, 1].map((side) => [cx + side * rx, cy + side * ry]);
  return pairsIn(points ?? d);
}

export function readSvg(svg) {
  const [shapes, labels] = [[], []];
  const groups = [{ origin: [0, 0] }];
  let floor;
  let rows;
  for (const [, closes, tag, list, text] of svg.matchAll(/<(\/?)(\w+)([^>]*)>([^<]*)/g)) {
    const own = Object.fromEntries(
      [...list.matchAll(/([\w-]+)="([^"]*)"/g)].map((m) => m.slice(1)),
    );
    const group = groups.at(-1);
    if (closes) {
      if (tag === "g") groups.pop();
    } else if (tag === "g") {
      const [left, top, ...scale] = own.transform ? numbersIn(own.transform) : group.origin;
      groups.push({ ...own, origin: [left, top], scale });
      // The first raster is the floor. A later one holds the dots of a large grid.
      if (scale.length > 0) [floor, rows] = floor ? [floor] : [{ left, top }, []];
    } else if (tag === "text") {
      const [x, y] = [Number(own.x), Number(own.y)];
      labels.push({ text, x, y, bold: own["font-weight"] === "700", fill: own.fill });
    } else if (group.scale?.length > 0) {
      if (!rows) continue;
      for (const [x, y, length] of own.d.match(/M[^M]+/g).map(numbersIn)) {
        rows[y] ??= [];
        for (let cell = x; cell < x + length; cell++) rows[y][cell] = own.stroke;
      }
      floor.colours = rows.flat();
      floor.columns = rows[0]?.length;
      floor.width = floor.columns * group.scale[0];
      floor.height = rows.length * group.scale[1];
    } else if (groups.length > 1) {
      shapes.push({
        kind: tag === "polyline" ? "polygon" : tag,
        points: outlineOf(tag, own).map(([x, y]) => [x + group.origin[0], y + group.origin[1]]),
        parts: own.d?.match(/M/g).length ?? 0,
        fill: group.fill === "none" ? undefined : group.fill,
        stroke: group.stroke,
        dashed: "stroke-dasharray" in group,
      });
    }
  }
  return new Picture({ shapes, labels, floor });
}
