// Creates the store, renders the page from it, and connects it to the browser.

import { render } from "preact";
import type { Library } from "../base/puzzle.ts";
import { syncAddress } from "../browser/address.ts";
import { fitCanvas } from "../browser/canvas.ts";
import { startClock } from "../browser/clock.ts";
import { ignoreStrayTaps } from "../browser/double-tap.ts";
import { keepFocus } from "../browser/focus.ts";
import { followFullScreen } from "../browser/full-screen.ts";
import { listenToGestures } from "../browser/gestures.ts";
import { listenToKeys } from "../browser/keys.ts";
import { syncLessonDraft } from "../browser/lesson-storage.ts";
import { playWhileInView } from "../browser/loop.ts";
import { listenToPaste } from "../browser/paste.ts";
import { syncProgress } from "../browser/progress-storage.ts";
import { resume, savedSession, saveSessionOnExit, wasReloaded } from "../browser/session.ts";
import { fetchStored } from "../browser/storage.ts";
import { listenToPrinting } from "../features/print/print.tsx";
import { message, preferredLanguage, prepareNumbers, setLanguage, t } from "../locales/words.ts";
import { notify, notifyError } from "../store/actions.ts";
import { pause } from "../store/player.ts";
import type { Action, State } from "../store/state.ts";
import {
  changesEveryFrame,
  initialState,
  languageOf,
  layoutOf,
  lessonOf,
  onStage,
  themeOf,
} from "../store/state.ts";
import { Store } from "../store/store.ts";
import { StateContext, StoreContext } from "../ui/context.ts";
import { onFramedDownload } from "../ui/output.ts";
import { allowTranslation } from "../ui/translation.ts";
import { palette } from "../wasm/invariant_lab.js";
import { Page } from "./Page.tsx";

/** During playback the page is rendered this often. Words that changed faster could not be read. */
const PLAYBACK_RENDER_MS = 400;
/** During a drag it is rendered more often, so that the words keep up with the pointer. */
const DRAG_RENDER_MS = 250;

/** The values last written. They cannot be read back, since a page translator changes both. */
const written = { lang: "", title: "" };

/** Updates what lies outside the Preact tree: the title, and the root's attributes and colours. */
function updateDocument(state: State) {
  const root = document.documentElement;
  const theme = themeOf(state);
  const layout = layoutOf(state);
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
  function renderPage() {
    clearTimeout(timer);
    timer = undefined;
    renderedAt = performance.now();
    const { state } = store;
    setLanguage(languageOf(state));
    updateDocument(state);
    render(
      <StoreContext value={store}>
        <StateContext value={state}>
          <Page />
        </StateContext>
      </StoreContext>,
      root,
    );
  }
  let isQueued = false;
  store.subscribe((state, before) => {
    const wait =
      renderedAt + (state.playing ? PLAYBACK_RENDER_MS : DRAG_RENDER_MS) - performance.now();
    if (changesEveryFrame(state) && changesEveryFrame(before) && wait > 0)
      timer ??= window.setTimeout(renderPage, wait);
    else if (!isQueued) {
      // Rendering can itself dispatch an action, as when it removes a focused field, so queue it.
      isQueued = true;
      queueMicrotask(() => {
        isQueued = false;
        renderPage();
      });
    }
  });
  renderPage();
}

/** Starts the page inside `root`, and opens the link whose fragment is given. */
export async function start(library: Library, root: HTMLElement, fragment: string) {
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const readSystem: Action = (state) => ({
    ...state,
    system: {
      lang: preferredLanguage(navigator.languages),
      theme: darkSystem.matches ? "dark" : "light",
    },
  });
  const opening = resume(savedSession(), fragment, await fetchStored(fragment), wasReloaded());
  const store = new Store(readSystem(initialState(library)));
  // An ordinary dispatch would first set up the default puzzle, which the link may not ask for.
  store.dispatchQuietly(opening);

  allowTranslation();
  renderOnChange(store, root);
  const canvas = document.getElementById("stage") as HTMLCanvasElement;
  fitCanvas(store, canvas, startClock(store, canvas));
  playWhileInView(store, canvas);
  syncAddress(store);
  saveSessionOnExit(store);
  syncLessonDraft(store);
  syncProgress(store);
  followFullScreen(store);
  ignoreStrayTaps();
  listenToGestures(store, canvas);
  listenToKeys(store);
  keepFocus();
  listenToPaste(store);
  onFramedDownload(() => store.dispatchQuietly(notify({ lines: [message("share.framed")] })));
  listenToPrinting(store);
  // This only saves time later, so it is skipped in Safari, which has no idle callbacks.
  requestAnimationFrame(() => window.requestIdleCallback?.(prepareNumbers));
  darkSystem.addEventListener("change", () => store.dispatchQuietly(readSystem));

  const reportError = (cause: unknown) =>
    store.dispatchQuietly((state) =>
      notifyError(message("app.failed", { cause: String(cause) }))(pause(state)),
    );
  addEventListener("error", (event) => event.error && reportError(event.message));
  addEventListener("unhandledrejection", (event) => reportError(event.reason));
}
