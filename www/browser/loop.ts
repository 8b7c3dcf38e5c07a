// With `loop=1`, playback starts by itself, and runs only while the stage is in view.

import { isLooping, pause, togglePlay } from "../store/player.ts";
import type { Store } from "../store/store.ts";

export function playWhileInView(store: Store, canvas: HTMLCanvasElement) {
  /** Whether to play when the stage comes into view. A user's own pause is respected. */
  let shouldResume = true;
  const observer = new IntersectionObserver((entries) => {
    if (!isLooping(store.state) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const isInView = entries.at(-1)?.isIntersecting;
    const isPlaying = store.state.playing !== null;
    if (!isInView) store.dispatchQuietly(pause);
    else if (shouldResume && !isPlaying) store.dispatchQuietly(togglePlay);
    shouldResume = !isInView && (shouldResume || isPlaying);
  });
  observer.observe(canvas);
  // A link may turn the loop on later. Observing again reports at once whether it is in view.
  store.subscribe((state, before) => {
    if (state.display === before.display || !state.display.loop) return;
    shouldResume = true;
    observer.disconnect();
    observer.observe(canvas);
  });
}
