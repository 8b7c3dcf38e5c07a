// Paints the stage and drives playback. It requests frames only while something moves.

import type { Frame } from "../base/view.ts";
import { advance, isLooping, positionAfter, seek, trackOf } from "../store/player.ts";
import type { State } from "../store/state.ts";
import { onStage, stageOf } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { repaintAfterReset } from "./canvas.ts";

/** A hidden tab gets no frames. This limit keeps it from racing to catch up afterwards. */
const MAX_FRAME_SECONDS = 0.25;
/** A step shorter than this would be a flicker, so it is not animated. */
const MIN_ANIMATION_SECONDS = 0.07;
/** A loop waits this long on its last picture, and again on its first. */
const LOOP_PAUSE_SECONDS = 1.5;

const paintListeners: Set<(frame: Frame<never>) => void> = new Set();

/** Lets a view of the puzzle on stage keep step with the picture. Returns a function that stops it. */
export function onPaint<S>(listener: (frame: Frame<S>) => void): () => void {
  paintListeners.add(listener);
  return () => paintListeners.delete(listener);
}

/** Starts the clock, and returns a function that paints the stage at once. */
export function startClock(store: Store, canvas: HTMLCanvasElement): () => void {
  const context = canvas.getContext("2d", { alpha: false }) ?? undefined;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let frameRequest = 0;
  let lastFrameAt = 0;
  /** The seconds since the current animation began. */
  let elapsed = 0;
  /** The seconds at speed 1 until playback takes a step. It is negative if one is overdue. */
  let untilNextStep = 0;

  /** The seconds that are left of the current animation. A replay was asked for, so it always moves. */
  const remaining = ({ motion }: State) =>
    motion && motion.seconds >= MIN_ANIMATION_SECONDS && (motion.isReplay || !reducedMotion.matches)
      ? Math.max(motion.seconds - elapsed, 0)
      : 0;

  function paint() {
    const { state } = store;
    const { puzzle, now } = onStage(state);
    const motion = remaining(state) > 0 ? state.motion : null;
    const fraction = motion ? elapsed / motion.seconds : 1;
    const { surface } = stageOf(state);
    const frame = { ...motion, state: now, fraction, isPlaying: state.playing !== null, surface };
    puzzle.view.draw(frame, context);
    for (const listener of paintListeners) listener(frame as Frame<never>);
  }

  function advancePlayback(seconds: number) {
    untilNextStep -= seconds * onStage(store.state).now.speed;
    if (untilNextStep > 0) return;
    const track = trackOf(store.state);
    const period = track.seconds(track.position, positionAfter(track, 1)) + track.rest;
    const steps = 1 + Math.floor(-untilNextStep / period);
    const { playing } = store.state;
    store.dispatchQuietly(track.position < track.end ? advance(steps) : seek(0));
    untilNextStep += steps * period + (trackOf(store.state).thinking ?? 0);
    if (store.state.playing || !isLooping(store.state) || reducedMotion.matches) return;
    store.dispatchQuietly((state) => ({ ...state, playing }));
    untilNextStep = (remaining(store.state) + LOOP_PAUSE_SECONDS) * onStage(store.state).now.speed;
  }

  function tick(now: number) {
    const seconds = Math.min(Math.max(now - lastFrameAt, 0) / 1000, MAX_FRAME_SECONDS);
    lastFrameAt = now;
    elapsed += seconds;
    try {
      if (store.state.playing) advancePlayback(seconds);
      paint();
    } finally {
      frameRequest = 0;
    }
    const isMoving = store.state.playing !== null || remaining(store.state) > 0;
    if (isMoving) frameRequest = requestAnimationFrame(tick);
    canvas.toggleAttribute("data-moving", isMoving);
  }

  store.subscribe((state, before) => {
    if (state.motion !== before.motion)
      elapsed = state.motion ? state.motion.start * state.motion.seconds : 0;
    if (state.playing && !before.playing) {
      const { position, rest, thinking = 0 } = trackOf(state);
      // Playback that starts over must show its first picture before it moves on.
      const isRestart = position === 0 && trackOf(before).position > 0;
      untilNextStep = remaining(state) * onStage(state).now.speed + (isRestart ? rest : thinking);
    }
    if (frameRequest) return;
    lastFrameAt = performance.now();
    frameRequest = requestAnimationFrame(tick);
    canvas.toggleAttribute("data-moving", true);
  });
  repaintAfterReset(canvas, paint);
  return paint;
}
