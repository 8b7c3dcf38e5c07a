// Keeps the browser in full screen for as long as Present is on.

import { setDisplay } from "../store/actions.ts";
import type { Store } from "../store/store.ts";
import { keyName } from "./keys.ts";

/** If the browser refuses full screen, Present still has its layout. */
const enterFullScreen = () => document.documentElement.requestFullscreen?.().catch(() => {});

export function followFullScreen(store: Store) {
  store.subscribe(({ display }, before) => {
    if (display.present === before.display.present) return;
    if (display.present) enterFullScreen();
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) store.dispatch(setDisplay({ present: false }));
  });
  // A remote's start button sends one of these keys, which would reload the page.
  addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (!store.state.display.present || (name !== "F5" && name !== "Shift+F5")) return;
    event.preventDefault();
    enterFullScreen();
  });
}
