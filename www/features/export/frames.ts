// Chooses the frames and captions of an export, working on copies of the state.

import { initialStateOf } from "../../base/lessons/progress.ts";
import { SPEEDS, withoutTransient } from "../../base/schema.ts";
import { unlockedViews } from "../../base/switches.ts";
import type { Frame as PuzzleFrame } from "../../base/view.ts";
import { sentenceText } from "../../base/view.ts";
import { execute } from "../../store/actions.ts";
import { goBack, goOn, wordsSoFar } from "../../store/lessons/actions.ts";
import { seek, skipToEnd, trackOf } from "../../store/player.ts";
import type { State } from "../../store/state.ts";
import { onStage, stageOf } from "../../store/state.ts";
import { reduce } from "../../store/store.ts";

/** A frame shows the stage at `fraction` of the way from `before` to `state`. */
export type Frame = Omit<PuzzleFrame<State>, "surface">;

/** A frame of a GIF stays on show for `delay` milliseconds. */
type GifFrame = Frame & { delay: number };

export const MAX_GIF_SECONDS = 30;
const STEP_MS = 600;
/** A part of an argument moves for this long. */
const PART_MS = 1200;
const FRAME_MS = 50;
const PAUSE_MS = 550;
const FIRST_FRAME_MS = 900;
const LAST_FRAME_MS = 2000;
const READING_MS = 5000;
const MAX_STILLS = 100;

/**
 * Paints a frame on `context`, or returns it as SVG if there is no context.
 * @param pixel The size of one pixel, in the units of the drawing.
 */
export function drawFrame(
  { state, before, ...rest }: Frame,
  pixel = 1,
  context?: CanvasRenderingContext2D,
) {
  const { puzzle, now } = onStage(state);
  const surface = { ...stageOf(state).surface, pixel };
  const isPlaying = state.playing !== null;
  const earlier = before && onStage(before).now;
  return puzzle.view.draw({ ...rest, state: now, before: earlier, isPlaying, surface }, context);
}

/** The frame of a still picture. It is widened to hold the open panel, if the puzzle can draw that. */
export function stillFrame(state: State): Frame {
  const { puzzle, now } = onStage(state);
  const size = unlockedViews(puzzle, now).openPanel?.exportSize;
  return {
    state: { ...state, canvas: { ...state.canvas, ...size } },
    hasPanel: size !== undefined,
  };
}

/** The text under a picture. A lesson gives its question and any answer on show, or the latest part of its argument. */
export function captionOf(state: State) {
  const { puzzle, now, scene } = onStage(state);
  const question = scene?.question(now);
  const said = wordsSoFar(state);
  if (now.part > 0) return said.at(-1) ?? "";
  if (question) return [question, ...said].join("\n");
  const words = sentenceText({ ...puzzle.view.sentence(now), aside: undefined });
  return [words, puzzle.exports.footnote(now)].filter(Boolean).join("\n");
}

/** A picture's file name, without its extension. */
export function fileNameOf(state: State) {
  const { puzzle, scene } = onStage(state);
  const { counter, end } = trackOf(state);
  if (scene) return `${puzzle.name}-lesson`;
  return end > 0 ? `${puzzle.name}-${counter.unit}-${counter.value}` : puzzle.name;
}

/**
 * The first and last position of a GIF, or undefined if nothing would move. In a lesson, the GIF
 * covers only what the user has already seen.
 */
export function gifRange(state: State) {
  const { puzzle, scene } = onStage(state);
  const { position, end } = trackOf(state);
  const range = scene
    ? { first: puzzle.timeline.track(initialStateOf(scene)).position, last: position }
    : { first: position < end ? position : 0, last: end };
  return range.first < range.last ? range : undefined;
}

export const hasGif = (state: State) =>
  onStage(state).now.part > 0 || gifRange(state) !== undefined;

/** So many frames, evenly spaced between the two ends of `step`. */
const framesWithin = (step: GifFrame, count: number): GifFrame[] =>
  Array.from({ length: count }, (_, index) => ({ ...step, fraction: (index + 1) / (count + 1) }));

/** The frames of an argument, from the answer to the part on show. Each part stays until it can be read. */
function argumentFrames(state: State): GifFrame[] {
  const { part } = onStage(state).now;
  const { frameMs: delay = FRAME_MS } = trackOf(state);
  const share = 10 * Math.floor((100 * MAX_GIF_SECONDS) / (part + 1));
  const pause = Math.min(share - PART_MS, READING_MS);
  let before = state;
  while (onStage(before).now.part > 0) before = reduce(before, goBack);
  const frames: GifFrame[] = [{ state: before, delay: pause }];
  for (let index = 0; index < part; index++) {
    const turned = reduce(before, goOn);
    const next = turned.playing ? reduce(turned, skipToEnd) : turned;
    const count = turned.playing || turned.motion ? Math.floor(PART_MS / delay) : 0;
    frames.push(...framesWithin({ state: next, before, delay, seconds: PART_MS / 1000 }, count));
    frames.push({ state: next, delay: pause });
    before = next;
  }
  return frames;
}

/** The state at a position, without any selection, drag or other trace of the user. */
function replayedTo(state: State, position: number, isFastForwarding = false) {
  const { puzzle } = onStage(state);
  const clearInteraction = execute((now, stage) => ({
    patch: {
      ...withoutTransient(puzzle, now),
      ...puzzle.exports.replay(now, stage),
      speed: isFastForwarding ? Math.max(...SPEEDS) : 1,
    },
  }));
  return reduce(state, (from) => ({
    ...clearInteraction(seek(position)(from)),
    playing: isFastForwarding ? { until: position } : null,
  }));
}

/** The frames of a GIF. A few steps are each animated, and many become evenly spaced stills. */
export function gifFrames(state: State): GifFrame[] {
  if (onStage(state).now.part > 0) return argumentFrames(state);
  const { stops, scrubber, seconds, frameMs: delay = FRAME_MS } = trackOf(state);
  const { first = 0, last = 0 } = gifRange(state) ?? {};
  /** Counts the steps on a scale. The last one may end between two stops. */
  const countSteps = (scale: typeof stops) =>
    scale.at(last) - scale.at(first) + Number(scale.position(scale.at(last)) < last);
  const budget = 1000 * MAX_GIF_SECONDS - FIRST_FRAME_MS - LAST_FRAME_MS;
  let spare = budget - countSteps(stops) * (STEP_MS + PAUSE_MS);
  const isAnimated = spare >= 0;
  const scale = isAnimated ? stops : scrubber;
  const steps = countSteps(scale);
  const count = Math.min(steps, MAX_STILLS);
  // A GIF counts time in hundredths of a second.
  const pause = Math.min(PAUSE_MS, 10 * Math.floor(budget / count / 10));

  const isFast = steps > count;
  let before = replayedTo(state, first, isFast);
  const frames: GifFrame[] = [{ state: before, delay: FIRST_FRAME_MS }];
  for (let index = 1; index <= count; index++) {
    const stop = scale.at(first) + Math.round((index * steps) / count);
    const next = replayedTo(before, index === count ? last : scale.position(stop), isFast);
    // A step of many moves gets more frames, while the time lasts.
    const wanted = 1000 * seconds(trackOf(before).position, trackOf(next).position);
    const extra = isAnimated && wanted > 1000 ? Math.min(wanted - STEP_MS, spare) : 0;
    spare -= extra;
    const parts = isAnimated ? Math.floor((STEP_MS + extra) / delay) : 0;
    const step = { state: next, before, seconds: ((parts + 1) * delay) / 1000, delay };
    frames.push(...framesWithin(step, parts));
    frames.push({ state: next, delay: index === count ? LAST_FRAME_MS : pause });
    before = next;
  }
  return frames;
}
