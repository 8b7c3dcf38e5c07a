// The animation as a GIF of bounded length.

import { GIFEncoder } from "gifenc";
import { atRest } from "../shell/player.js";
import { indexColours } from "./palette.js";
import { captionHeight, captionLines, newContext, paintPicture } from "./picture.js";

/** @import { Track } from "../shell/player.js" */
/** @import { Show } from "../shell/show.js" */
/** @import { Motion, Paper } from "../wasm/invariant_lab.js" */

/** @typedef {{ motion: Motion, delay: number, racing?: boolean }} Shot `delay` is in milliseconds. */

export const LONGEST_GIF_SECONDS = 30;
const LONGEST_SIDE = 900;
const FRAME_MS = 50;
const FRAMES_PER_STEP = 12;
const REST_MS = 550;
const FIRST_MS = 900;
const LAST_MS = 2000;
const MOST_STILLS = 200;
const KEEP_LAST_FRAME = 1;

/**
 * Every step in motion if they are few, or else stills at even intervals.
 * @param {Track} track
 * @param {number} start
 * @returns {Shot[]}
 */
function shotsOf({ stops, scrubber }, start) {
  const budget = 1000 * LONGEST_GIF_SECONDS - FIRST_MS - LAST_MS;
  const isAnimated =
    (stops.count() - stops.at(start)) * (FRAMES_PER_STEP * FRAME_MS + REST_MS) <= budget;
  const scale = isAnimated ? stops : scrubber;
  const steps = scale.count() - scale.at(start);
  const count = Math.min(steps, MOST_STILLS);

  /** @type {Shot[]} */
  const shots = [{ motion: atRest(start), delay: FIRST_MS }];
  let from = start;
  for (let shot = 1; shot <= count; shot++) {
    const to = scale.position(scale.at(start) + Math.round((shot * steps) / count));
    for (let frame = 1; isAnimated && frame <= FRAMES_PER_STEP; frame++) {
      shots.push({
        motion: { from, to, fraction: frame / (FRAMES_PER_STEP + 1) },
        delay: FRAME_MS,
      });
    }
    const rest = Math.min(REST_MS, 10 * Math.floor(budget / count / 10));
    shots.push({
      motion: atRest(to),
      delay: shot === count ? LAST_MS : rest,
      racing: steps > count,
    });
    from = to;
  }
  return shots;
}

/**
 * @param {object} job
 * @param {Show} job.show
 * @param {Paper} job.paper
 * @param {number} job.start
 * @param {(position: number) => string} job.caption
 * @param {(done: number) => void} job.report
 * @param {AbortSignal} job.signal
 * @returns {Promise<Blob | undefined>} nothing if it was cancelled
 */
export async function encodeGif({ show, paper: stage, start, caption, report, signal }) {
  if (!show.track) return undefined;
  const paper = { ...stage, pixel: Math.max(stage.width, stage.height) / LONGEST_SIDE };
  const shots = shotsOf(show.track, start);
  const captions = new Map(
    [...new Set(shots.map(({ motion }) => motion.to))].map((to) => [to, caption(to)]),
  );
  const lines = Math.max(...[...captions.values()].map((text) => captionLines(text, paper).length));
  const context = newContext(
    paper.width / paper.pixel,
    (paper.height + captionHeight(lines)) / paper.pixel,
  );
  const { width, height } = context.canvas;
  const gif = GIFEncoder();
  let last = new Uint32Array(0);
  for (const [index, { motion, delay, racing = false }] of shots.entries()) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    const picture = { show, paper, motion, caption: captions.get(motion.to) ?? "" };
    paintPicture(context, picture, { seconds: delay / 1000, racing });
    const { data } = context.getImageData(0, 0, width, height);
    const { colours, indices } = indexColours(data);
    // What has not changed is left transparent, which packs to almost nothing.
    const [pixels, transparentIndex] = [new Uint32Array(data.buffer), colours.length];
    for (let at = 0; at < last.length; at++)
      if (pixels[at] === last[at]) indices[at] = transparentIndex;
    const palette = [...colours, [0, 0, 0]];
    gif.writeFrame(indices, width, height, {
      palette,
      delay,
      transparent: true,
      transparentIndex,
      dispose: KEEP_LAST_FRAME,
    });
    last = pixels;
    report((index + 1) / shots.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
