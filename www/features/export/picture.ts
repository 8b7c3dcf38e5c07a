// The stage as SVG or as pixels, with its caption underneath.

import type { State } from "../../store/state.ts";
import { themeOf } from "../../store/state.ts";
import { palette } from "../../wasm/invariant_lab.js";
import type { Shot } from "./frames.ts";
import { captionOf, drawShot } from "./frames.ts";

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

function coloursOf(state: State) {
  const colours = Object.fromEntries(palette(themeOf(state)));
  return { ink: String(colours["--text"]), ground: String(colours["--background"]) };
}

function newContext(width: number, height: number) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.round(width), height: Math.round(height) });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** The caption, broken to the stage's width. */
export function captionLines(state: State) {
  const ruler = Object.assign(newContext(1, 1), { font: captionFont() });
  const fits = (line: string) =>
    ruler.measureText(line.trimEnd()).width <= state.canvas.width - 2 * MARGIN;
  const lines: string[] = [];
  for (const [word] of captionOf(state).replace(NOT_XML, "\ufffd").matchAll(WORD)) {
    const line = lines.at(-1);
    if (line && !line.includes("\n") && fits(line + word)) lines[lines.length - 1] += word;
    else if (lines.length < MOST_LINES) lines.push(word);
    else return [...lines, "…"];
  }
  return lines;
}

const captionHeight = (lines: number) => (lines > 0 ? lines * LEADING + MARGIN : 0);

const baseline = ({ canvas }: State, line: number) => canvas.height + TYPE + 4 + line * LEADING;

/**
 * A canvas for shots of one stage.
 * @param side the pixels along the stage's longer side
 * @param mostLines of a caption
 */
export function newEasel(state: State, side: number, mostLines: number) {
  const [{ width, height }, { ink, ground }] = [state.canvas, coloursOf(state)];
  const [pixel, below] = [Math.max(width, height) / side, captionHeight(mostLines)];
  const context = newContext(width / pixel, (height + below) / pixel);
  function paint(shot: Shot, lines: string[]) {
    drawShot(shot, pixel, context);
    context.fillStyle = ground;
    context.fillRect(0, height, width + 1, below + 1);
    Object.assign(context, { fillStyle: ink, font: captionFont(), textAlign: "left" });
    for (const [index, line] of lines.entries())
      context.fillText(line, MARGIN, baseline(state, index));
  }
  return { context, paint };
}

export function pngOf(state: State, hasCaption: boolean): Promise<Blob> {
  const lines = hasCaption ? captionLines(state) : [];
  const { context, paint } = newEasel(state, PNG_SIDE, lines.length);
  paint({ state }, lines);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}

export function svgOf(state: State, hasCaption: boolean) {
  const [{ width, height }, { ink, ground }] = [state.canvas, coloursOf(state)];
  const lines = hasCaption ? captionLines(state) : [];
  const below = captionHeight(lines.length);
  const source = String(drawShot({ state }));
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  svg.setAttribute("viewBox", `0 0 ${width} ${height + below}`);
  svg.setAttribute("height", String(height + below));
  function add(tag: string, attributes: Record<string, string | number>) {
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
