// The stage as SVG or as pixels, with its caption underneath.

import { themeOf } from "../../store/state.js";
import { palette } from "../../wasm/invariant_lab.js";
import { captionOf, drawShot } from "./shots.js";

/** @import { State } from "../../store/state.js" */
/** @import { Shot } from "./shots.js" */

const PNG_SIDE = 1920;
const TYPE = 19;
const LEADING = 27;
const MARGIN = 20;
/** A teacher's question can be of any length. */
const MOST_LINES = 16;
/** A line may break at a space, after a Chinese character and its punctuation, or in a very long word. */
const WORD = /\p{Script=Han}\p{P}*\s*|[^\s\p{Script=Han}]{1,20}\s*/gu;
/** No escape makes these legal in XML. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const captionFont = () => `${TYPE}px ${getComputedStyle(document.documentElement).fontFamily}`;

/** @param {State} state */
function coloursOf(state) {
  const colours = Object.fromEntries(palette(themeOf(state)));
  return { ink: String(colours["--text"]), ground: String(colours["--background"]) };
}

/** @param {number} width @param {number} height */
function newContext(width, height) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.round(width), height: Math.round(height) });
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
}

/** The caption, broken to the stage's width. @param {State} state */
export function captionLines(state) {
  const ruler = Object.assign(newContext(1, 1), { font: captionFont() });
  const fits = (/** @type {string} */ line) =>
    ruler.measureText(line.trimEnd()).width <= state.canvas.width - 2 * MARGIN;
  /** @type {string[]} */
  const lines = [];
  for (const [word] of captionOf(state).replace(NOT_XML, "\ufffd").matchAll(WORD)) {
    const line = lines.at(-1);
    if (line && !line.includes("\n") && fits(line + word)) lines[lines.length - 1] += word;
    else if (lines.length < MOST_LINES) lines.push(word);
    else return [...lines, "…"];
  }
  return lines;
}

/** @param {number} lines */
const captionHeight = (lines) => (lines > 0 ? lines * LEADING + MARGIN : 0);

/** @param {State} state @param {number} line */
const baseline = ({ canvas }, line) => canvas.height + TYPE + 4 + line * LEADING;

/**
 * A canvas for shots of one stage.
 * @param {State} state
 * @param {number} side the pixels along the stage's longer side
 * @param {number} mostLines of a caption
 */
export function newEasel(state, side, mostLines) {
  const [{ width, height }, { ink, ground }] = [state.canvas, coloursOf(state)];
  const [pixel, below] = [Math.max(width, height) / side, captionHeight(mostLines)];
  const context = newContext(width / pixel, (height + below) / pixel);
  /** @param {Shot} shot @param {string[]} lines */
  function paint(shot, lines) {
    drawShot(shot, pixel, context);
    context.fillStyle = ground;
    context.fillRect(0, height, width + 1, below + 1);
    Object.assign(context, { fillStyle: ink, font: captionFont(), textAlign: "left" });
    for (const [index, line] of lines.entries())
      context.fillText(line, MARGIN, baseline(state, index));
  }
  return { context, paint };
}

/** @param {State} state @param {boolean} hasCaption @returns {Promise<Blob>} */
export function pngOf(state, hasCaption) {
  const lines = hasCaption ? captionLines(state) : [];
  const { context, paint } = newEasel(state, PNG_SIDE, lines.length);
  paint({ state }, lines);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}

/** @param {State} state @param {boolean} hasCaption */
export function svgOf(state, hasCaption) {
  const [{ width, height }, { ink, ground }] = [state.canvas, coloursOf(state)];
  const lines = hasCaption ? captionLines(state) : [];
  const below = captionHeight(lines.length);
  const source = String(drawShot({ state }));
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  svg.setAttribute("viewBox", `0 0 ${width} ${height + below}`);
  svg.setAttribute("height", String(height + below));
  /** @param {string} tag @param {Record<string, string | number>} attributes */
  function add(tag, attributes) {
    const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    return element;
  }
  // This also covers the part of a zoomed grid that lies below the stage.
  add("rect", { y: height, width, height: below, fill: ground });
  for (const [index, line] of lines.entries()) {
    const place = { x: MARGIN, y: baseline(state, index) };
    add("text", { ...place, "font-size": TYPE, fill: ink }).textContent = line;
  }
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}
