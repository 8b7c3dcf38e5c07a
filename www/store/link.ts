// The state as a link, and a link as an action. A link is parsed once, and is otherwise only output.

import type { Codec } from "../base/codecs.ts";
import { choice, flag } from "../base/codecs.ts";
import { asUserError, UserError } from "../base/errors.ts";
import type { Link, Stored } from "../base/fragment.ts";
import { readFragment } from "../base/fragment.ts";
import { editedFields, linkedHistory } from "../base/history.ts";
import type { KeyWriter } from "../base/lessons/progress.ts";
import { PROGRESS_KEYS, readProgress, writeProgress } from "../base/lessons/progress.ts";
import type { Lesson } from "../base/lessons/scene.ts";
import { LESSON_ROUTE } from "../base/lessons/text.ts";
import type { Library } from "../base/library.ts";
import type { Puzzle } from "../base/puzzle.ts";
import type { Keys, PuzzleState } from "../base/schema.ts";
import { fieldForKey, isShown, readKeys, update, writeKeys } from "../base/schema.ts";
import { excerpt, LANGUAGES, message } from "../locales/words.ts";
import type { Action, DisplaySettings, State } from "./state.ts";
import {
  defaultRoute,
  lessonOf,
  ownPuzzle,
  resetStage,
  withLessonText,
  withOwnHistory,
  withProgress,
} from "./state.ts";

/** What a link can name after its `#`. */
export const routesOf = (state: State) => [...Object.keys(state.library), LESSON_ROUTE];

/** These keys outlive a change of puzzle, and a damaged link. */
const DISPLAY_KEYS = {
  lang: choice(Object.keys(LANGUAGES)),
  theme: choice(["light", "dark"]),
  code: choice(["cpp", "python"]),
  present: flag,
  embed: flag,
};

const WRITTEN_KEYS = ["text", "scene"];

const isKnownKey = (library: Library, key: string) =>
  Object.hasOwn(DISPLAY_KEYS, key) ||
  PROGRESS_KEYS.test(key) ||
  WRITTEN_KEYS.includes(key) ||
  Object.values(library).some(({ puzzle }) => fieldForKey(puzzle, key));

function writeDisplay(display: DisplaySettings): Keys {
  const set = Object.entries(DISPLAY_KEYS).flatMap(([key, codec]) => {
    const value = display[key as keyof DisplaySettings];
    return value ? [[key, (codec as Codec<string | boolean>).write(value)]] : [];
  });
  return Object.fromEntries(set);
}

/** The keys of a puzzle's state that its activity shows, less what was undone. */
export function shownKeys(puzzle: Puzzle, state: PuzzleState) {
  const keys = Object.entries(writeKeys(puzzle, { ...state, ...puzzle.state.trim(state) }));
  return Object.fromEntries(keys.filter(([key]) => isShown(puzzle, state, key)));
}

function linkBy(state: State, write: KeyWriter): Link {
  const [{ puzzle, history }, lesson] = [ownPuzzle(state), lessonOf(state)];
  const progress = lesson && writeProgress(lesson, state.lessonProgress[state.route], write);
  const own = state.route === LESSON_ROUTE ? {} : write(puzzle, history.now);
  const keys = { ...own, ...progress, ...writeDisplay(state.display) };
  return { route: state.route, keys };
}

/** The link in the address bar, which holds the work of every mode. */
export const linkOf = (state: State) => linkBy(state, writeKeys);

/** The link to hand on, which holds only what is on show. */
export const sharedLinkOf = (state: State) => linkBy(state, shownKeys);

function withLessonKeys(state: State, keys: Keys): State {
  const next = withLessonText(state, keys.text ?? "");
  const lesson = lessonOf(next) as Lesson;
  return withProgress(next, readProgress(lesson, keys, next.lessonProgress[LESSON_ROUTE]));
}

/** As much as can be opened of a damaged link: a lesson's scene, its text, or else a default. */
function withoutDamage(state: State, { text, scene }: Keys) {
  if (state.route !== LESSON_ROUTE) return withKeys(state, {});
  for (const keys of [{ text, scene }, { text }]) {
    try {
      return withLessonKeys(state, keys as Keys);
    } catch (error) {
      asUserError(error);
    }
  }
  return withKeys({ ...state, route: defaultRoute(state.library) }, {});
}

function withKeys(state: State, keys: Keys): State {
  if (state.route === LESSON_ROUTE) return withLessonKeys(state, keys);
  const { puzzle } = ownPuzzle(state);
  const linked = readKeys(puzzle, keys);
  const { patch, notes } = puzzle.state.normalizeLink(linked);
  const replaced = state.puzzles[state.route];
  // A link to a lesson that brings no work of its own leaves the user's alone.
  const isBare =
    linked.mode === "learn" && editedFields(puzzle, readKeys(puzzle, {}), linked).length === 0;
  const now =
    isBare && replaced ? update(puzzle, replaced.now, { mode: "learn" }) : { ...linked, ...patch };
  // Going back to the same work is no edit, so what the link lacks stays: the steps to undo, the typing.
  const isSameWork = replaced && editedFields(puzzle, replaced.now, now).length === 0;
  const kept = update(puzzle, replaced?.now ?? now, { mode: now.mode });
  const history = isSameWork
    ? {
        ...replaced,
        now: { ...now, pendingInputs: kept.pendingInputs, positionByMode: kept.positionByMode },
      }
    : linkedHistory(puzzle, now, replaced);
  const next = { ...withOwnHistory(state, history), notice: notes[0] ? { lines: notes } : null };
  const lesson = lessonOf(next);
  return lesson
    ? withProgress(next, readProgress(lesson, keys, state.lessonProgress[state.route]))
    : next;
}

/**
 * Opens a link. A damaged one opens the default, and says where and why.
 * @param options looks that the link does not name always stay
 */
export const openLink =
  (
    fragment: string,
    { stored, isRevisit = false }: { stored?: Stored; isRevisit?: boolean } = {},
  ): Action =>
  (state) => {
    const link = readFragment(fragment, (key) => isKnownKey(state.library, key), stored);
    const route = routesOf(state).includes(link.route) ? link.route : defaultRoute(state.library);
    let { linkError } = link;
    if (link.route && link.route !== route)
      linkError = new UserError(message("link.no-puzzle"), `#${excerpt(link.route)}`);

    const display = { ...state.display };
    for (const [key, codec] of Object.entries(DISPLAY_KEYS)) {
      const value = link.keys[key];
      try {
        if (value !== undefined && !isRevisit) Object.assign(display, { [key]: codec.read(value) });
      } catch (error) {
        linkError ??= new UserError(asUserError(error).reason, key);
      }
    }

    const base = { ...resetStage(state), display, route };
    try {
      if (linkError) throw linkError;
      return withKeys(base, link.keys);
    } catch (error) {
      const { key, reason } = asUserError(error);
      const notice = { lines: [message("link.damaged", { key, reason })], isError: true };
      return { ...withoutDamage(base, link.keys), notice };
    }
  };

/** Opens a pasted link as a new entry in the browser's history. */
export const followLink =
  (...link: Parameters<typeof openLink>): Action =>
  (state) => ({ ...openLink(...link)(state), navigationCount: state.navigationCount + 1 });
