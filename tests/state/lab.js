// The page without a browser: its store, worked as a user would.

import assert from "node:assert/strict";
import { writeFragment } from "../../www/base/fragment.ts";
import { replyTo } from "../../www/base/lessons/progress.ts";
import { sentenceText } from "../../www/base/view.ts";
import { gesture } from "../../www/browser/gestures.ts";
import { keyAction } from "../../www/browser/keys.ts";
import { receive } from "../../www/browser/paste.ts";
import { packSession, resume } from "../../www/browser/session.ts";
import {
  formatCount,
  formatMessage,
  joinSentences,
  LANGUAGES,
  setLanguage,
} from "../../www/locales/words.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { execute } from "../../www/store/actions.ts";
import { commit, typeText } from "../../www/store/inputs.ts";
import { attemptIn } from "../../www/store/lessons/actions.ts";
import { linkOf, openLink, sharedLinkOf } from "../../www/store/link.ts";
import { advance, trackOf } from "../../www/store/player.ts";
import { initialState, onStage, stageOf } from "../../www/store/state.ts";
import { reduce, Store } from "../../www/store/store.ts";
import { readSvg } from "../picture.js";
import { factsOf } from "./facts.js";

setLanguage("en");

/** The names of the puzzles that have a lesson. */
export const TAUGHT = Object.keys(PUZZLES).filter((name) => PUZZLES[name].lesson);

export function assertContains(text, part) {
  assert.ok(text.includes(part), `Expected “${part}” in “${text}”.`);
}

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function valuePattern(value) {
  if (value === undefined) return ".+?";
  if (value instanceof RegExp) return `(?:${value.source})`;
  const text = typeof value === "number" ? formatCount(value) : value;
  // A 4 must not be found in 14, −4 or 40.
  return `(?<![\\d−])${escaped(text)}(?!\\d)`;
}

/**
 * A pattern for a key's English text, however that is worded, with or without its colour marks.
 * A value is a number, a text or a pattern, and one that is not given can be anything.
 */
export function phrase(key, values = {}) {
  const template = LANGUAGES.en[key];
  assert.ok(template, `There is no key “${key}”.`);
  for (const name in values)
    assert.match(template, new RegExp(`\\{${name}[|}]`), `“${key}” has no value “${name}”.`);
  const tokens = /\{(\w+)(?:\|([^}]*))?\}|(\[\w+:|\])|./gs;
  const source = template.replace(tokens, (token, name, forms, mark) => {
    if (mark) return `(?:${escaped(mark)})?`;
    if (!name) return escaped(token);
    if (forms === undefined) return valuePattern(values[name]);
    const [one, other] = forms.split("|").map(escaped);
    if (typeof values[name] !== "number") return `(?:${one}|${other})`;
    return values[name] === 1 ? one : other;
  });
  return new RegExp(source, "s");
}

export const assertSays = (text, key, values) => assert.match(text, phrase(key, values));

const joined = (patterns, between) =>
  new RegExp(patterns.map(({ source }) => `(?:${source})`).join(between), "s");

export const anyOf = (...patterns) => joined(patterns, "|");
export const anyKey = (keys, values) => anyOf(...keys.map((key) => phrase(key, values)));
export const inOrder = (...patterns) => joined(patterns, ".*");

/** As `inOrder`, but the first pattern must begin the text. */
export const opening = (...patterns) => joined([/^/, inOrder(...patterns)], "");

/** Seeded random numbers (mulberry32). */
export function randomOf(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { next, below, pick: (list) => list[below(list.length)] };
}

export class Lab extends Store {
  constructor(fragment = "", options = undefined) {
    super(reduce(initialState(PUZZLES), openLink(fragment, options)));
  }

  get now() {
    return onStage(this.state).now;
  }

  get puzzle() {
    return onStage(this.state).puzzle;
  }

  get scene() {
    return onStage(this.state).scene;
  }

  get track() {
    return trackOf(this.state);
  }

  get surface() {
    return stageOf(this.state).surface;
  }

  /** The link in the address bar, and the one that Share gives. */
  get link() {
    return writeFragment(linkOf(this.state)).fragment;
  }

  get sharedLink() {
    return writeFragment(sharedLinkOf(this.state)).fragment;
  }

  get sentence() {
    return sentenceText(this.puzzle.view.sentence(this.now));
  }

  get notice() {
    return joinSentences(...(this.state.notice?.lines.map(formatMessage) ?? []));
  }

  /** What a lesson's scene says to the learner. */
  get reply() {
    const { scene } = onStage(this.state);
    return replyTo(scene, attemptIn(this.state, scene));
  }

  /** What a user sees, under the names of tests/fixtures/released-links.json. */
  get facts() {
    return factsOf(this);
  }

  get svg() {
    return this.puzzle.view.draw({ state: this.now, surface: this.surface });
  }

  /** What the stage shows. */
  get picture() {
    return readSvg(this.svg);
  }

  get stacks() {
    return this.picture.stacks;
  }

  pictures(test) {
    return this.picture.pictures(test);
  }

  /** Why the text in a box was refused. */
  errorOf(id) {
    return formatMessage(this.now.pendingInputs[id]?.error ?? "");
  }

  /** This tab after a reload, or after another address is loaded in it. */
  reloaded(fragment = this.link) {
    const next = new Lab();
    const packed = packSession(this.state, this.link);
    next.state = reduce(initialState(PUZZLES), resume(packed, fragment));
    return next;
  }

  do(...actions) {
    for (const action of actions) this.dispatch(action);
    return this;
  }

  send(...commands) {
    return this.do(...commands.map((command) => execute(command)));
  }

  press(...names) {
    return this.do(...names.map((name) => (state) => keyAction(state, name)?.(state) ?? state));
  }

  /** Types in a box, and leaves it without Enter. */
  type(id, text) {
    this.dispatchQuietly(typeText(id, text));
    return this;
  }

  enter(id, text) {
    this.type(id, text).dispatchQuietly(commit(id));
    return this;
  }

  paste(text) {
    return this.do(receive([{ text }]));
  }

  /** Drops files, given as their texts by name. */
  dropFiles(files) {
    return this.do(receive(Object.entries(files).map(([name, text]) => ({ name, text }))));
  }

  tapSquares(...squares) {
    for (const square of squares) this.tap(this.picture.squareAt(square));
    return this;
  }

  tapPictures(...pictures) {
    for (const picture of pictures) this.tap(this.picture.pictureAt(picture));
    return this;
  }

  tap(at, byTouch = false) {
    return this.do(gesture(({ tap }) => tap?.(at, byTouch)));
  }

  drag(from, ...way) {
    this.do(gesture(({ grab }) => grab?.(from)));
    if (!this.now.drag) return this;
    this.do(...way.map((to) => gesture(({ drag }) => drag?.(to))));
    this.do(gesture(({ drop }) => drop?.(way.at(-1))));
    return this.send(() => ({ patch: { drag: null } }));
  }

  /** Runs the clock until playing stops. */
  playOut() {
    while (this.state.playing) this.dispatchQuietly(advance(Math.ceil(this.now.speed)));
    return this;
  }
}
