// Exports the stage as SVG or PNG, with its caption underneath.

import type { State } from "../../store/state.ts";
import { themeOf } from "../../store/state.ts";
import { palette } from "../../wasm/invariant_lab.js";
import type { Frame } from "./frames.ts";
import { captionOf, drawFrame, stillFrame } from "./frames.ts";

const PNG_SIDE = 1920;
const FONT_SIZE = 19;
const LINE_HEIGHT = 27;
const MARGIN = 20;
/** A teacher's question can be of any length, so a caption is cut off after this many lines. */
const MAX_CAPTION_LINES = 16;
/** A line may break at a space, after a Chinese character and its punctuation, or in a very long word. */
const WORD = /\p{Script=Han}\p{P}*\s*|[^\s\p{Script=Han}]{1,20}\s*/gu;
/** XML forbids these characters, even when they are escaped. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const captionFont = () => `${FONT_SIZE}px ${getComputedStyle(document.documentElement).fontFamily}`;

function coloursOf(state: State) {
  const colours = Object.fromEntries(palette(themeOf(state)));
  return { textColour: String(colours["--text"]), background: String(colours["--background"]) };
}

function createContext(width: number, height: number) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.round(width), height: Math.round(height) });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Wraps the caption to the stage's width. */
export function captionLines(state: State) {
  const context = Object.assign(createContext(1, 1), { font: captionFont() });
  const fits = (line: string) =>
    context.measureText(line.trimEnd()).width <= state.canvas.width - 2 * MARGIN;
  const lines: string[] = [];
  for (const [word] of captionOf(state).replace(NOT_XML, "\ufffd").matchAll(WORD)) {
    const line = lines.at(-1);
    if (line && !line.includes("\n") && fits(line + word)) lines[lines.length - 1] += word;
    else if (lines.length < MAX_CAPTION_LINES) lines.push(word);
    else return [...lines, "…"];
  }
  return lines;
}

const captionHeight = (lines: number) => (lines > 0 ? lines * LINE_HEIGHT + MARGIN : 0);

const baseline = ({ canvas }: State, line: number) =>
  canvas.height + FONT_SIZE + 4 + line * LINE_HEIGHT;

/**
 * Creates a canvas, and a function that paints a frame with its caption on it.
 * @param pixel The size of one pixel, in the units of the drawing.
 * @param maxLines The number of caption lines to leave room for.
 */
export function createPainter(state: State, pixel: number, maxLines: number) {
  const { width, height } = state.canvas;
  const { textColour, background } = coloursOf(state);
  const below = captionHeight(maxLines);
  const context = createContext(width / pixel, (height + below) / pixel);
  function paint(frame: Frame, lines: string[]) {
    drawFrame(frame, pixel, context);
    context.fillStyle = background;
    context.fillRect(0, height, width + 1, below + 1);
    Object.assign(context, { fillStyle: textColour, font: captionFont(), textAlign: "left" });
    for (const [index, line] of lines.entries())
      context.fillText(line, MARGIN, baseline(state, index));
  }
  return { context, paint };
}

export function pngOf(app: State, hasCaption: boolean): Promise<Blob> {
  const frame = stillFrame(app);
  const { state } = frame;
  const lines = hasCaption ? captionLines(state) : [];
  const pixel = Math.max(state.canvas.width, state.canvas.height) / PNG_SIDE;
  const { context, paint } = createPainter(state, pixel, lines.length);
  paint(frame, lines);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}

export function svgOf(app: State, hasCaption: boolean) {
  const frame = stillFrame(app);
  const { state } = frame;
  const { width, height } = state.canvas;
  const { textColour, background } = coloursOf(state);
  const lines = hasCaption ? captionLines(state) : [];
  const below = captionHeight(lines.length);
  const source = String(drawFrame(frame));
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  svg.setAttribute("viewBox", `0 0 ${width} ${height + below}`);
  svg.setAttribute("height", String(height + below));
  function add(tag: string, attributes: Record<string, string | number>) {
    const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    return element;
  }
  // This also covers the part of a zoomed grid that lies below the stage.
  add("rect", { y: height, width, height: below, fill: background });
  for (const [index, line] of lines.entries()) {
    const position = { x: MARGIN, y: baseline(state, index) };
    add("text", { ...position, "font-size": FONT_SIZE, fill: textColour }).textContent = line;
  }
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}
