// Holds the state, and builds from it the show that is on stage.

import { closeDialog } from "./dialogs/dialog.js";
import { listenToPrinting } from "./export/handout.js";
import { jumps } from "./jumps/puzzle.js";
import { LESSON_PREFIX } from "./lesson.js";
import { Address } from "./links/address.js";
import { DamagedLink, readFragment, writeFragment } from "./links/fragment.js";
import { excerpt, Link, unless, without } from "./links/link.js";
import { listenToCommands } from "./shell/commands.js";
import { byId } from "./shell/dom.js";
import { listenToFocus } from "./shell/focus.js";
import { Frame } from "./shell/frame.js";
import { listenToGestures } from "./shell/gestures.js";
import { header, MODES, options, toolbar } from "./shell/header.js";
import { notify } from "./shell/notice.js";
import { Player } from "./shell/player.js";
import { Shelf } from "./shell/shelf.js";
import { Stage } from "./shell/stage.js";
import { SPEEDS, Transport } from "./shell/transport.js";
import { working } from "./shell/work.js";
import { trick } from "./trick/puzzle.js";
import { browserLanguage, LANGUAGES, setLanguage, t } from "./words.js";

/** @import { State } from "./links/fragment.js" */
/** @import { Patch } from "./links/link.js" */
/** @import { Mode, Puzzle, Show } from "./shell/show.js" */

/** How the page looks. These keys outlive a change of puzzle, and a damaged link. */
const LOOKS = {
  lang: Object.keys(LANGUAGES),
  theme: ["light", "dark"],
  present: ["0", "1"],
  embed: ["0", "1"],
};
/** Keys that mean something only in the mode that wrote them. */
const PLACE = ["move", "round", "moves", "by", "view", "follow", "speed", "square", "tool"];
const COMMON = ["mode", "show", "hide", "step", "draft", ...Object.keys(LOOKS), ...PLACE];

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @param {Record<string, string>} keys @param {Patch} patch */
function patched(keys, patch) {
  const kept = Object.entries({ ...keys, ...patch }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(kept.map(([key, value]) => [key, String(value)]));
}

/** @param {Record<string, string>} keys */
function looksOf(keys) {
  const valid = Object.entries(LOOKS).filter(([key, values]) => values.includes(keys[key] ?? ""));
  return Object.fromEntries(valid.map(([key]) => [key, keys[key]]));
}

export class App {
  puzzles = [jumps, trick];
  /** @type {State} */
  state = { puzzle: "jumps", keys: {} };
  /** @type {Puzzle} */
  puzzle = jumps;
  /** @type {Mode} */
  mode = "watch";
  link = this.#linkTo(() => this.state);
  player = new Player((moved) => this.#onPlayer(moved));
  stage = new Stage(this.player, () => this.#refresh());
  transport = new Transport(this.player, this.link);
  #frame = new Frame(
    this.player,
    this.transport,
    (card) => this.layout === "full" || card === "task" || this.switches.isOn(card),
  );
  #shelf = new Shelf();
  #address = new Address(
    () => this.#openAddress(),
    () => notify([t("link.not-kept")], "error"),
  );
  /** @type {Map<string, State>} Where each puzzle was left. */
  #left = new Map();
  /** Shows are built one at a time, because they share the shelf. */
  #building = Promise.resolve();
  #isStepping = false;

  get show() {
    return this.stage.show;
  }

  get layout() {
    const { present, embed } = this.state.keys;
    return present === "1" ? "present" : embed === "1" ? "embed" : "full";
  }

  /** The link that holds what is revealed. */
  get switches() {
    return this.show?.link ?? this.link;
  }

  async start() {
    byId("app").hidden = false;
    await this.#openAddress();
    listenToFocus();
    listenToGestures(this.stage);
    listenToCommands(this);
    listenToPrinting(this);
    darkSystem.addEventListener("change", () => this.#refresh());
    document.addEventListener(
      "fullscreenchange",
      () => document.fullscreenElement || this.present(false),
    );
    const report = (/** @type {unknown} */ cause) => notify([t("app.failed", { cause })], "error");
    addEventListener("error", (event) => event.error && report(event.message));
    addEventListener("unhandledrejection", (event) => report(event.reason));
  }

  /** @param {string} puzzle */
  switchPuzzle(puzzle) {
    return this.#change(({ keys }) => {
      const own = this.#left.get(puzzle)?.keys ?? patched({}, { mode: keys.mode });
      const looks = Object.fromEntries(Object.keys(LOOKS).map((key) => [key, keys[key]]));
      return { puzzle, keys: patched(own, looks) };
    }, "push");
  }

  /** @param {Mode} mode */
  switchMode(mode) {
    return this.link.change({ ...without(PLACE), mode: unless(mode, "watch") });
  }

  /** @param {boolean} on */
  present(on) {
    this.link.save({ present: on ? 1 : undefined });
    // Where full screen is refused, the layout is still worth having.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    // The focus leaves the button, so that Space plays.
    this.stage.canvas.focus({ preventScroll: true, focusVisible: false });
  }

  /** The fragment for this moment. @param {Patch} [patch] */
  fragment(patch = {}) {
    return writeFragment({ ...this.state, keys: patched(this.state.keys, patch) });
  }

  /** Opens a pasted link. Where it does not say how the page looks, that stays. @param {string} fragment */
  follow(fragment) {
    const looks = Object.entries(looksOf(this.state.keys)).filter(
      ([key]) => !new RegExp(`[?&]${key}=`).test(fragment),
    );
    const pairs = looks.map(([key, value]) => `${key}=${value}`);
    location.hash = pairs.reduce(
      (link, pair) => `${link}${link.includes("?") ? "&" : "?"}${pair}`,
      fragment,
    );
  }

  async openInFull() {
    open(new URL(await this.fragment({ embed: undefined }), location.href), "_blank", "noopener");
  }

  /** @param {() => State} state */
  #linkTo(state) {
    return new Link({
      get: (key) => state().keys[key],
      save: (patch) => {
        this.state = { ...this.state, keys: patched(this.state.keys, patch) };
        this.#address.replace(this.state);
        if (!this.#isStepping) this.#refresh();
      },
      change: (patch, history = "push") =>
        this.#change(({ puzzle, keys }) => ({ puzzle, keys: patched(keys, patch) }), history),
    });
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    const done = this.#building.then(() => working(job));
    this.#building = done.catch(() => {});
    return done;
  }

  /** @param {(state: State) => State} next @param {"push" | "replace"} history */
  #change(next, history) {
    return this.#inTurn(async () => {
      notify([]);
      await this.#open(next(this.state));
      this.#address[history](this.state);
    });
  }

  #openAddress() {
    const known = [...COMMON, ...this.puzzles.flatMap(({ keys }) => keys)];
    const isKnown = (/** @type {string} */ key) => known.includes(key.replace(LESSON_PREFIX, ""));
    return this.#inTurn(async () => {
      notify([]);
      const { state, damage } = await readFragment(location.hash, isKnown);
      await this.#open(state, damage);
    });
  }

  /** Opens `state`, or else says why not and opens the default. @param {State} state @param {DamagedLink} [damage] */
  async #open(state, damage) {
    try {
      if (damage) throw damage;
      await this.#build(state);
    } catch (error) {
      if (!(error instanceof DamagedLink)) throw error;
      const puzzle = this.puzzles.find(({ name }) => name === state.puzzle) ?? jumps;
      await this.#build({ puzzle: puzzle.name, keys: patched({}, looksOf(state.keys)) });
      notify([t("link.damaged", { key: error.key, reason: error.reason() })], "error");
    }
  }

  /** @param {State} state */
  async #build(state) {
    // The old show stays on stage, with its own state, until the new one is ready.
    let isOnStage = false;
    const link = this.#linkTo(() => (isOnStage ? this.state : state));
    const puzzle = this.puzzles.find(({ name }) => name === state.puzzle);
    if (!puzzle) throw new DamagedLink(`#${excerpt(state.puzzle)}`, () => t("link.no-puzzle"));
    for (const [key, values] of Object.entries(LOOKS)) link.choice(key, values);
    const mode = link.choice("mode", MODES) ?? "watch";
    const speed = Number(link.choice("speed", SPEEDS.map(String)) ?? 1);
    setLanguage(link.get("lang") ?? browserLanguage());
    if (this.player.playing) this.player.pause();
    const before = this.state;

    const { player, stage } = this;
    const refresh = () => this.#refresh();
    const show = await puzzle.modes[mode]({
      link,
      player,
      shelf: this.#shelf,
      paper: () => stage.paper,
      refresh,
    });
    isOnStage = true;
    if (this.show) this.#left.set(this.state.puzzle, this.state);
    // A switch that was turned during a long build stays turned.
    const turned = [...Object.keys(LOOKS), "show", "hide"].filter(
      (key) => this.state.keys[key] !== before.keys[key],
    );
    const keys = patched(
      state.keys,
      Object.fromEntries(turned.map((key) => [key, this.state.keys[key]])),
    );
    Object.assign(this, { state: { ...state, keys }, puzzle, mode });
    // A dialog may hold the old show.
    closeDialog();
    stage.show = show;
    player.load(show.track, show.start ?? 0);
    player.setSpeed(speed);

    document.title = `${t(`${puzzle.name}.name`)} · Invariant Lab`;
    this.#frame.replace(refresh);
    this.#shelf.sweep();
    stage.measure();
    stage.paint(0);
  }

  /** @param {boolean} moved */
  #onPlayer(moved) {
    const { show } = this;
    if (!show) return;
    this.#isStepping = true;
    if (moved) show.onMove?.(this.player.position);
    this.#isStepping = false;
    this.#frame.renderStep(show);
    this.stage.wake();
  }

  #refresh() {
    const { show, state } = this;
    if (!show) return;
    const { theme = darkSystem.matches ? "dark" : "light" } = state.keys;
    this.stage.theme = theme === "dark" && this.layout !== "present" ? "dark" : "light";
    Object.assign(document.documentElement.dataset, {
      theme: this.stage.theme,
      layout: this.layout,
      puzzle: state.puzzle,
      mode: this.mode,
    });
    this.#frame.renderControls({
      header: header(this),
      toolbar: toolbar(this),
      options: options(this),
    });
    this.#frame.renderStep(show);
    this.stage.wake();
  }
}
