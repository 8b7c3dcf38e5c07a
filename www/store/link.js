// The state as a link, and a link as an action. A link is parsed once, and is otherwise only output.

import { choice, flag } from "../base/codecs.js";
import { readFragment } from "../base/fragment.js";
import { editedFields, linkedHistory } from "../base/history.js";
import { RUN_KEYS, readRun, writeRun } from "../base/lessons/run.js";
import { LESSON_PAGE } from "../base/lessons/text.js";
import { asRefusal, Refusal } from "../base/refusal.js";
import { isShown, readKeys, update, writeKeys } from "../base/schema.js";
import { excerpt, LANGUAGES, message } from "../locales/words.js";
import {
  cleared,
  firstPage,
  lessonOf,
  ownPuzzle,
  withLessonText,
  withOwnHistory,
  withRun,
} from "./state.js";

/** @import { Lesson } from "../base/lessons/scene.js" */
/** @import { Link, Stored } from "../base/fragment.js" */
/** @import { Puzzle } from "../base/puzzle.js" */
/** @import { Keys } from "../base/schema.js" */
/** @import { Action, Library, Looks, State } from "./state.js" */

/** What a link can name after its `#`. @param {State} state */
export const pagesOf = (state) => [...Object.keys(state.library), LESSON_PAGE];

/** These keys outlive a change of puzzle, and a damaged link. */
const LOOKS = {
  lang: choice(Object.keys(LANGUAGES)),
  theme: choice(["light", "dark"]),
  code: choice(["cpp", "python"]),
  present: flag,
  embed: flag,
};

const WRITTEN_KEYS = ["text", "scene"];

/** @param {Library} library @param {string} key */
const isKnownKey = (library, key) =>
  Object.hasOwn(LOOKS, key) ||
  RUN_KEYS.test(key) ||
  WRITTEN_KEYS.includes(key) ||
  Object.values(library).some(({ puzzle }) => Object.hasOwn(puzzle.schema, key));

/** @param {Looks} looks @returns {Keys} */
function writeLooks(looks) {
  const set = Object.entries(LOOKS).flatMap(([key, codec]) => {
    const value = looks[/** @type {keyof Looks} */ (key)];
    return value ? [[key, codec.write(value)]] : [];
  });
  return Object.fromEntries(set);
}

/** The keys of a puzzle's state that its activity shows, less what was undone. @param {Puzzle} puzzle @param {any} state */
export function shownKeys(puzzle, state) {
  const keys = Object.entries(writeKeys(puzzle, { ...state, ...puzzle.trim(state) }));
  return Object.fromEntries(keys.filter(([key]) => isShown(puzzle, state, key)));
}

/** @param {State} state @param {typeof writeKeys} write @returns {Link} */
function linkBy(state, write) {
  const [{ puzzle, history }, lesson] = [ownPuzzle(state), lessonOf(state)];
  const run = lesson && writeRun(lesson, state.runs[state.page], write);
  const own = state.page === LESSON_PAGE ? {} : write(puzzle, history.now);
  const keys = { ...own, ...run, ...writeLooks(state.looks) };
  return { page: state.page, keys };
}

/** The link in the address bar, which holds the work of every mode. @param {State} state */
export const linkOf = (state) => linkBy(state, writeKeys);

/** The link to hand on, which holds only what is on show. @param {State} state */
export const sharedLinkOf = (state) => linkBy(state, shownKeys);

/** @param {State} state @param {Keys} keys @returns {State} */
function withLessonKeys(state, keys) {
  const next = withLessonText(state, keys.text ?? "");
  const lesson = /** @type {Lesson} */ (lessonOf(next));
  return withRun(next, readRun(lesson, keys, next.runs[LESSON_PAGE]));
}

/** As much as can be opened of a damaged link: a lesson's scene, its text, or else a default. @param {State} state @param {Keys} keys */
function withoutDamage(state, { text, scene }) {
  if (state.page !== LESSON_PAGE) return withKeys(state, {});
  for (const keys of [{ text, scene }, { text }]) {
    try {
      return withLessonKeys(state, /** @type {Keys} */ (keys));
    } catch (error) {
      asRefusal(error);
    }
  }
  return withKeys({ ...state, page: firstPage(state.library) }, {});
}

/** @param {State} state @param {Keys} keys @returns {State} */
function withKeys(state, keys) {
  if (state.page === LESSON_PAGE) return withLessonKeys(state, keys);
  const { puzzle } = ownPuzzle(state);
  const linked = readKeys(puzzle, keys);
  const { patch, notes } = puzzle.arrive(linked);
  const replaced = state.puzzles[state.page];
  // A link to a lesson that brings no work of its own leaves the user's alone.
  const isBare =
    linked.mode === "learn" && editedFields(puzzle, readKeys(puzzle, {}), linked).length === 0;
  const now =
    isBare && replaced ? update(puzzle, replaced.now, { mode: "learn" }) : { ...linked, ...patch };
  // Going back to the same work is no edit, so what the link lacks stays: the steps to undo, the typing.
  const isSameWork = replaced && editedFields(puzzle, replaced.now, now).length === 0;
  const kept = isSameWork && update(puzzle, replaced.now, { mode: now.mode });
  const history = isSameWork
    ? { ...replaced, now: { ...now, typed: kept.typed, elsewhere: kept.elsewhere } }
    : linkedHistory(puzzle, now, replaced);
  const next = { ...withOwnHistory(state, history), notice: notes[0] ? { lines: notes } : null };
  const lesson = lessonOf(next);
  return lesson ? withRun(next, readRun(lesson, keys, state.runs[state.page])) : next;
}

/**
 * Opens a link. A damaged one opens the default, and says where and why.
 * @param {string} fragment
 * @param {{ stored?: Stored, keepsLooks?: boolean }} [options] looks that the link does not name always stay
 * @returns {Action}
 */
export const openLink =
  (fragment, { stored, keepsLooks = false } = {}) =>
  (state) => {
    const link = readFragment(fragment, (key) => isKnownKey(state.library, key), stored);
    const page = pagesOf(state).includes(link.page) ? link.page : firstPage(state.library);
    let { damage } = link;
    if (link.page && link.page !== page)
      damage = new Refusal(message("link.no-puzzle"), `#${excerpt(link.page)}`);

    const looks = { ...state.looks };
    for (const [key, codec] of Object.entries(LOOKS)) {
      const value = link.keys[key];
      try {
        if (value !== undefined && !keepsLooks) Object.assign(looks, { [key]: codec.read(value) });
      } catch (error) {
        damage ??= new Refusal(asRefusal(error).reason, key);
      }
    }

    const base = { ...cleared(state), looks, page };
    try {
      if (damage) throw damage;
      return withKeys(base, link.keys);
    } catch (error) {
      const { key, reason } = asRefusal(error);
      const notice = { lines: [message("link.damaged", { key, reason })], isError: true };
      return { ...withoutDamage(base, link.keys), notice };
    }
  };

/** Opens a pasted link as a new entry in the browser's history. @param {Parameters<typeof openLink>} link @returns {Action} */
export const followLink =
  (...link) =>
  (state) => ({ ...openLink(...link)(state), visits: state.visits + 1 });
