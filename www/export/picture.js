// The stage as SVG or as pixels, with its sentence underneath.

import { byId, h } from "../shell/dom.js";
import { once } from "../shell/shelf.js";
import { prose } from "../words.js";

/** @import { Motion, Paper } from "../wasm/invariant_lab.js" */
/** @import { Pace, Show } from "../shell/show.js" */

/** @typedef {{ show: Show, paper: Paper, motion: Motion, caption: string }} Picture */

const PNG_WIDTH = 1920;
const TYPE = 19;
const LEADING = 27;
const MARGIN = 20;

/** @param {Show} show @param {number} position */
export function captionOf(show, position) {
  const { lead, text } = show.sentence(position);
  return [prose(lead, text), show.footnote?.(position)].filter(Boolean).join("\n");
}

function captionStyle() {
  const { color, fontFamily, backgroundColor } = getComputedStyle(byId("stage-card"));
  return { color, backgroundColor, font: `${TYPE}px ${fontFamily}` };
}

/** @param {number} width @param {number} height */
export function newContext(width, height) {
  const canvas = h("canvas", { width: Math.round(width), height: Math.round(height) });
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
}

/** @param {string} caption @param {Paper} paper */
export function captionLines(caption, paper) {
  const ruler = newContext(1, 1);
  ruler.font = captionStyle().font;
  /** @type {string[]} */
  const lines = [];
  // A line may break at a space, or after a Chinese character and its punctuation.
  for (const word of caption.match(/\p{Script=Han}\p{P}*\s*|[^\s\p{Script=Han}]+\s*/gu) ?? []) {
    const longer = lines.at(-1) + word;
    const fits =
      lines.length > 0 &&
      !lines.at(-1)?.endsWith("\n") &&
      ruler.measureText(longer.trimEnd()).width <= paper.width - 2 * MARGIN;
    if (fits) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** @param {number} lines */
export const captionHeight = (lines) => (lines > 0 ? lines * LEADING + MARGIN : 0);

/** @param {Paper} paper @param {number} line */
const baseline = (paper, line) => paper.height + TYPE + 4 + line * LEADING;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {Pace} [pace]
 */
export function paintPicture(context, { show, paper, motion, caption }, pace) {
  once(show.draw(motion, paper, pace), (drawing) => drawing.paint(context));
  const { color, backgroundColor, font } = captionStyle();
  context.fillStyle = backgroundColor;
  context.fillRect(0, paper.height, paper.width + 1, context.canvas.height * paper.pixel);
  Object.assign(context, { fillStyle: color, font, textAlign: "left" });
  for (const [index, line] of captionLines(caption, paper).entries()) {
    context.fillText(line, MARGIN, baseline(paper, index));
  }
}

/** @param {Picture} picture @returns {Promise<Blob>} */
export function pngOf(picture) {
  const { width, height } = picture.paper;
  const paper = { ...picture.paper, pixel: Math.max(width, height) / PNG_WIDTH };
  const below = captionHeight(captionLines(picture.caption, paper).length);
  const context = newContext(width / paper.pixel, (height + below) / paper.pixel);
  paintPicture(context, { ...picture, paper });
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}

/** @param {Picture} picture */
export function svgElementOf({ show, paper, motion, caption }) {
  const source = once(show.draw(motion, paper), (drawing) => drawing.svg());
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const lines = captionLines(caption, paper);
  const height = String(paper.height + captionHeight(lines.length));
  svg.setAttribute("viewBox", `0 0 ${paper.width} ${height}`);
  svg.setAttribute("height", height);
  /** @param {string} tag @param {Record<string, string | number>} attributes */
  const add = (tag, attributes) => {
    const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes))
      element.setAttribute(name, String(value));
    return element;
  };
  const { color, backgroundColor } = captionStyle();
  // This also covers the part of a zoomed grid that lies below the stage.
  add("rect", {
    y: paper.height,
    width: paper.width,
    height: captionHeight(lines.length),
    fill: backgroundColor,
  });
  for (const [index, line] of lines.entries()) {
    add("text", {
      x: MARGIN,
      y: baseline(paper, index),
      "font-size": TYPE,
      fill: color,
    }).textContent = line;
  }
  return svg;
}

/** @param {Picture} picture */
export const svgOf = (picture) => new XMLSerializer().serializeToString(svgElementOf(picture));
