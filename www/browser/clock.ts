// Paints the stage, and runs animation and play. It asks for frames only while something moves.

import { advance, positionAfter, trackOf } from "../store/player.ts";
import type { State } from "../store/state.ts";
import { onStage, stageOf } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { forgetImages } from "../wasm/invariant_lab.js";

/** A hidden tab gets no frames. It should not race to catch up when it is shown again. */
const LONGEST_FRAME = 0.25;
/** A step shorter than this would be a flicker, so it is not animated. */
const SHORTEST_ANIMATION = 0.07;

/** @returns paints at once */
export function startClock(store: Store, canvas: HTMLCanvasElement): () => void {
  const context = canvas.getContext("2d", { alpha: false }) ?? undefined;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let [request, lastFrame] = [0, 0];
  /** The seconds since the state's motion began. */
  let elapsed = 0;
  /** The time until play takes its next step, in seconds at speed 1; below zero, the time it owes. */
  let wait = 0;

  /** The seconds that the motion still takes. */
  const remaining = ({ motion }: State) =>
    motion && motion.seconds >= SHORTEST_ANIMATION && !reducedMotion.matches
      ? Math.max(motion.seconds - elapsed, 0)
      : 0;

  function paint() {
    const { state } = store;
    const { puzzle, now } = onStage(state);
    const motion = remaining(state) > 0 ? state.motion : null;
    const fraction = motion ? elapsed / motion.seconds : 1;
    puzzle.view.draw(
      { state: now, before: motion?.before, fraction, surface: stageOf(state).surface },
      context,
    );
  }

  function playOn(seconds: number) {
    wait -= seconds * onStage(store.state).now.speed;
    if (wait > 0) return;
    const track = trackOf(store.state);
    const period = track.seconds(track.position, positionAfter(track, 1)) + track.rest;
    const steps = 1 + Math.floor(-wait / period);
    store.dispatchQuietly(advance(steps));
    wait += steps * period + (trackOf(store.state).thinking ?? 0);
  }

  function tick(now: number) {
    const seconds = Math.min(Math.max(now - lastFrame, 0) / 1000, LONGEST_FRAME);
    lastFrame = now;
    elapsed += seconds;
    try {
      if (store.state.playing) playOn(seconds);
      paint();
    } finally {
      request = 0;
    }
    const isBusy = store.state.playing !== null || remaining(store.state) > 0;
    if (isBusy) request = requestAnimationFrame(tick);
    canvas.toggleAttribute("data-moving", isBusy);
  }

  store.subscribe((state, before) => {
    if (state.motion !== before.motion)
      elapsed = state.motion ? state.motion.start * state.motion.seconds : 0;
    if (state.playing && !before.playing)
      wait = remaining(state) * onStage(state).now.speed + (trackOf(state).thinking ?? 0);
    if (request) return;
    lastFrame = performance.now();
    request = requestAnimationFrame(tick);
    canvas.toggleAttribute("data-moving", true);
  });
  // A graphics reset, as when a laptop wakes or meets a projector, wipes all that was painted.
  canvas.addEventListener("contextrestored", () => {
    forgetImages();
    paint();
  });
  return paint;
}
