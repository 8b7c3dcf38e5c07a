// Connects the store to the browser.

import { render } from "preact";
import { keepAddress } from "../browser/address.js";
import { fitCanvas } from "../browser/canvas.js";
import { startClock } from "../browser/clock.js";
import { listenToGestures } from "../browser/gestures.js";
import { listenToKeys } from "../browser/keys.js";
import { keepMine } from "../browser/lesson-storage.js";
import { listenToPaste } from "../browser/paste.js";
import { keepSession, linksIn, resume, savedSession, wasReloaded } from "../browser/session.js";
import { fetchStored } from "../browser/storage.js";
import { listenToPrinting } from "../features/export/print.jsx";
import { message, preferredLanguage, prepareNumbers, setLanguage, t } from "../locales/words.js";
import { notify, setLooks } from "../store/actions.js";
import { initialState, isInFlux, languageOf, lessonOf, onStage, themeOf } from "../store/state.js";
import { reduce, Store } from "../store/store.js";
import { PageContext } from "../ui/context.js";
import { onFramedDownload } from "../ui/output.js";
import { allowTranslation } from "../ui/translation.js";
import { palette } from "../wasm/invariant_lab.js";
import { Page } from "./Page.jsx";

/** @import { Action, Library, State } from "../store/state.js" */

/** Words that change faster than this cannot be read, and would only cost frames. */
const READABLE_MS = 400;
/** Words about what the hand is doing must seem to keep up with it. */
const PROMPT_MS = 250;

/** What the page last set. The document cannot tell, since a translator rewrites both. */
const written = { lang: "", title: "" };

/** What the page's elements cannot set: the root's attributes and colours. @param {State} state */
function dressDocument(state) {
  const root = document.documentElement;
  const [theme, { present, embed }] = [themeOf(state), state.looks];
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

/** @param {Store} store @param {HTMLElement} root */
function keepRendered(store, root) {
  let renderedAt = 0;
  /** @type {number | undefined} */
  let timer;
  function show() {
    clearTimeout(timer);
    [timer, renderedAt] = [undefined, performance.now()];
    const { state } = store;
    setLanguage(languageOf(state));
    dressDocument(state);
    render(
      <PageContext.Provider value={{ state, store }}>
        <Page />
      </PageContext.Provider>,
      root,
    );
  }
  let isDue = false;
  store.subscribe((state, before) => {
    const early = renderedAt + (state.playing ? READABLE_MS : PROMPT_MS) - performance.now();
    if (isInFlux(state) && isInFlux(before) && early > 0) timer ??= window.setTimeout(show, early);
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

/** @param {Store} store */
function followFullScreen(store) {
  store.subscribe(({ looks }, before) => {
    if (looks.present === before.looks.present) return;
    // Where full screen is refused, the layout is still worth having.
    if (looks.present) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) store.dispatch(setLooks({ present: false }));
  });
}

/** @param {Library} library @param {HTMLElement} root @param {string} fragment the link to open */
export async function start(library, root, fragment) {
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Action} */
  const readSystem = (state) => ({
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
  keepRendered(store, root);
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("stage"));
  fitCanvas(store, canvas, startClock(store, canvas));
  keepAddress(store);
  keepSession(store);
  keepMine(store);
  followFullScreen(store);
  listenToGestures(store, canvas);
  listenToKeys(store);
  listenToPaste(store);
  onFramedDownload(() => store.dispatchQuietly(notify({ lines: [message("share.framed")] })));
  listenToPrinting(store);
  // Safari has no idle callbacks, and does without.
  requestAnimationFrame(() => window.requestIdleCallback?.(prepareNumbers));
  darkSystem.addEventListener("change", () => store.dispatchQuietly(readSystem));

  /** @param {unknown} cause */
  const report = (cause) =>
    store.dispatchQuietly((state) =>
      notify({ lines: [message("app.failed", { cause: String(cause) })], isError: true })({
        ...state,
        playing: null,
      }),
    );
  addEventListener("error", (event) => event.error && report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
}
