// Connects the store to the browser.

import { render } from "preact";
import type { Library } from "../base/library.ts";
import { syncAddress } from "../browser/address.ts";
import { fitCanvas } from "../browser/canvas.ts";
import { startClock } from "../browser/clock.ts";
import { listenToGestures } from "../browser/gestures.ts";
import { listenToKeys } from "../browser/keys.ts";
import { syncLessonDraft } from "../browser/lesson-storage.ts";
import { listenToPaste } from "../browser/paste.ts";
import {
  linksIn,
  resume,
  savedSession,
  saveSessionOnExit,
  wasReloaded,
} from "../browser/session.ts";
import { fetchStored } from "../browser/storage.ts";
import { listenToPrinting } from "../features/export/print.tsx";
import { message, preferredLanguage, prepareNumbers, setLanguage, t } from "../locales/words.ts";
import { notify, setDisplay } from "../store/actions.ts";
import type { Action, State } from "../store/state.ts";
import {
  changesEveryFrame,
  initialState,
  languageOf,
  lessonOf,
  onStage,
  themeOf,
} from "../store/state.ts";
import { reduce, Store } from "../store/store.ts";
import { AppContext } from "../ui/context.ts";
import { onFramedDownload } from "../ui/output.ts";
import { allowTranslation } from "../ui/translation.ts";
import { palette } from "../wasm/invariant_lab.js";
import { Page } from "./Page.tsx";

/** Words that change faster than this cannot be read, and would only cost frames. */
const READABLE_MS = 400;
/** Words about what the hand is doing must seem to keep up with it. */
const PROMPT_MS = 250;

/** What the page last set. The document cannot tell, since a translator rewrites both. */
const written = { lang: "", title: "" };

/** What the page's elements cannot set: the root's attributes and colours. */
function updateDocument(state: State) {
  const root = document.documentElement;
  const [theme, { present, embed }] = [themeOf(state), state.display];
  const layout = present ? "present" : embed ? "embed" : "full";
  if (root.dataset.theme !== theme) {
    for (const [name, colour] of palette(theme)) root.style.setProperty(name, colour);
    root.dataset.theme = theme;
  }
  if (root.dataset.layout !== layout) root.dataset.layout = layout;
  const lang = t("language.tag");
  if (written.lang !== lang) root.lang = lang;
  const name = lessonOf(state)?.title || t(`${onStage(state).puzzle.name}.name`);
  const title = `${name} · Invariant Lab`;
  if (written.title !== title) document.title = title;
  Object.assign(written, { lang, title });
}

function renderOnChange(store: Store, root: HTMLElement) {
  let renderedAt = 0;
  let timer: number | undefined;
  function show() {
    clearTimeout(timer);
    [timer, renderedAt] = [undefined, performance.now()];
    const { state } = store;
    setLanguage(languageOf(state));
    updateDocument(state);
    render(
      <AppContext.Provider value={{ state, store }}>
        <Page />
      </AppContext.Provider>,
      root,
    );
  }
  let isDue = false;
  store.subscribe((state, before) => {
    const early = renderedAt + (state.playing ? READABLE_MS : PROMPT_MS) - performance.now();
    if (changesEveryFrame(state) && changesEveryFrame(before) && early > 0)
      timer ??= window.setTimeout(show, early);
    else if (!isDue) {
      // An action can come from inside a rendering, as when a focused field is removed.
      isDue = true;
      queueMicrotask(() => {
        isDue = false;
        show();
      });
    }
  });
  show();
}

function followFullScreen(store: Store) {
  store.subscribe(({ display }, before) => {
    if (display.present === before.display.present) return;
    // Where full screen is refused, the layout is still worth having.
    if (display.present) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) store.dispatch(setDisplay({ present: false }));
  });
}

/** @param fragment the link to open */
export async function start(library: Library, root: HTMLElement, fragment: string) {
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const readSystem: Action = (state) => ({
    ...state,
    system: {
      lang: preferredLanguage(navigator.languages),
      theme: darkSystem.matches ? "dark" : "light",
    },
  });
  const session = savedSession();
  const stored = await fetchStored(fragment, ...linksIn(session));
  const opening = resume(session, fragment, stored, wasReloaded());
  const store = new Store(reduce(readSystem(initialState(library)), opening));

  allowTranslation();
  renderOnChange(store, root);
  const canvas = document.getElementById("stage") as HTMLCanvasElement;
  fitCanvas(store, canvas, startClock(store, canvas));
  syncAddress(store);
  saveSessionOnExit(store);
  syncLessonDraft(store);
  followFullScreen(store);
  listenToGestures(store, canvas);
  listenToKeys(store);
  listenToPaste(store);
  onFramedDownload(() => store.dispatchQuietly(notify({ lines: [message("share.framed")] })));
  listenToPrinting(store);
  // Safari has no idle callbacks, and does without.
  requestAnimationFrame(() => window.requestIdleCallback?.(prepareNumbers));
  darkSystem.addEventListener("change", () => store.dispatchQuietly(readSystem));

  const report = (cause: unknown) =>
    store.dispatchQuietly((state) =>
      notify({ lines: [message("app.failed", { cause: String(cause) })], isError: true })({
        ...state,
        playing: null,
      }),
    );
  addEventListener("error", (event) => event.error && report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
}
