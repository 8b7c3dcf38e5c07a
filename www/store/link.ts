// The state as a link, and a link as an action. A link is parsed once, and is otherwise only output.

import type { Codec } from "../base/codecs.ts";
import { choice, flag } from "../base/codecs.ts";
import type { Link, Stored } from "../base/fragment.ts";
import { readFragment } from "../base/fragment.ts";
import { editedFields, linkedHistory } from "../base/history.ts";
import type { KeyWriter } from "../base/lessons/run.ts";
import { RUN_KEYS, readRun, writeRun } from "../base/lessons/run.ts";
import type { Lesson } from "../base/lessons/scene.ts";
import { LESSON_PAGE } from "../base/lessons/text.ts";
import type { Library } from "../base/library.ts";
import type { Puzzle } from "../base/puzzle.ts";
import { asRefusal, Refusal } from "../base/refusal.ts";
import type { Common, Keys } from "../base/schema.ts";
import { isShown, readKeys, update, writeKeys } from "../base/schema.ts";
import { excerpt, LANGUAGES, message } from "../locales/words.ts";
import type { Action, Looks, State } from "./state.ts";
import {
  cleared,
  firstPage,
  lessonOf,
  ownPuzzle,
  withLessonText,
  withOwnHistory,
  withRun,
} from "./state.ts";

/** What a link can name after its `#`. */
export const pagesOf = (state: State) => [...Object.keys(state.library), LESSON_PAGE];

/** These keys outlive a change of puzzle, and a damaged link. */
const LOOKS = {
  lang: choice(Object.keys(LANGUAGES)),
  theme: choice(["light", "dark"]),
  code: choice(["cpp", "python"]),
  present: flag,
  embed: flag,
};

const WRITTEN_KEYS = ["text", "scene"];

const isKnownKey = (library: Library, key: string) =>
  Object.hasOwn(LOOKS, key) ||
  RUN_KEYS.test(key) ||
  WRITTEN_KEYS.includes(key) ||
  Object.values(library).some(({ puzzle }) => Object.hasOwn(puzzle.state.schema, key));

function writeLooks(looks: Looks): Keys {
  const set = Object.entries(LOOKS).flatMap(([key, codec]) => {
    const value = looks[key as keyof Looks];
    return value ? [[key, (codec as Codec<string | boolean>).write(value)]] : [];
  });
  return Object.fromEntries(set);
}

/** The keys of a puzzle's state that its activity shows, less what was undone. */
export function shownKeys(puzzle: Puzzle, state: Common) {
  const keys = Object.entries(writeKeys(puzzle, { ...state, ...puzzle.state.trim(state) }));
  return Object.fromEntries(keys.filter(([key]) => isShown(puzzle, state, key)));
}

function linkBy(state: State, write: KeyWriter): Link {
  const [{ puzzle, history }, lesson] = [ownPuzzle(state), lessonOf(state)];
  const run = lesson && writeRun(lesson, state.runs[state.page], write);
  const own = state.page === LESSON_PAGE ? {} : write(puzzle, history.now);
  const keys = { ...own, ...run, ...writeLooks(state.looks) };
  return { page: state.page, keys };
}

/** The link in the address bar, which holds the work of every mode. */
export const linkOf = (state: State) => linkBy(state, writeKeys);

/** The link to hand on, which holds only what is on show. */
export const sharedLinkOf = (state: State) => linkBy(state, shownKeys);

function withLessonKeys(state: State, keys: Keys): State {
  const next = withLessonText(state, keys.text ?? "");
  const lesson = lessonOf(next) as Lesson;
  return withRun(next, readRun(lesson, keys, next.runs[LESSON_PAGE]));
}

/** As much as can be opened of a damaged link: a lesson's scene, its text, or else a default. */
function withoutDamage(state: State, { text, scene }: Keys) {
  if (state.page !== LESSON_PAGE) return withKeys(state, {});
  for (const keys of [{ text, scene }, { text }]) {
    try {
      return withLessonKeys(state, keys as Keys);
    } catch (error) {
      asRefusal(error);
    }
  }
  return withKeys({ ...state, page: firstPage(state.library) }, {});
}

function withKeys(state: State, keys: Keys): State {
  if (state.page === LESSON_PAGE) return withLessonKeys(state, keys);
  const { puzzle } = ownPuzzle(state);
  const linked = readKeys(puzzle, keys);
  const { patch, notes } = puzzle.state.arrive(linked);
  const replaced = state.puzzles[state.page];
  // A link to a lesson that brings no work of its own leaves the user's alone.
  const isBare =
    linked.mode === "learn" && editedFields(puzzle, readKeys(puzzle, {}), linked).length === 0;
  const now =
    isBare && replaced ? update(puzzle, replaced.now, { mode: "learn" }) : { ...linked, ...patch };
  // Going back to the same work is no edit, so what the link lacks stays: the steps to undo, the typing.
  const isSameWork = replaced && editedFields(puzzle, replaced.now, now).length === 0;
  const kept = update(puzzle, replaced?.now ?? now, { mode: now.mode });
  const history = isSameWork
    ? { ...replaced, now: { ...now, typed: kept.typed, elsewhere: kept.elsewhere } }
    : linkedHistory(puzzle, now, replaced);
  const next = { ...withOwnHistory(state, history), notice: notes[0] ? { lines: notes } : null };
  const lesson = lessonOf(next);
  return lesson ? withRun(next, readRun(lesson, keys, state.runs[state.page])) : next;
}

/**
 * Opens a link. A damaged one opens the default, and says where and why.
 * @param options looks that the link does not name always stay
 */
export const openLink =
  (
    fragment: string,
    { stored, keepsLooks = false }: { stored?: Stored; keepsLooks?: boolean } = {},
  ): Action =>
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

/** Opens a pasted link as a new entry in the browser's history. */
export const followLink =
  (...link: Parameters<typeof openLink>): Action =>
  (state) => ({ ...openLink(...link)(state), visits: state.visits + 1 });
