// Writes the state as a link, and opens a link. The state is the source of truth: a link is read only
// when it is opened.

import type { Codec } from "../base/codecs.ts";
import { choice, flag } from "../base/codecs.ts";
import { asUserError, UserError } from "../base/errors.ts";
import type { Fetched, Link } from "../base/fragment.ts";
import { readFragment } from "../base/fragment.ts";
import { hasSameInput, isEdited } from "../base/history.ts";
import type { KeyWriter } from "../base/lessons/progress-keys.ts";
import { PROGRESS_KEYS, readProgress, writeProgress } from "../base/lessons/progress-keys.ts";
import { LESSON_ROUTE, parseLesson } from "../base/lessons/text.ts";
import type { Library, Puzzle } from "../base/puzzle.ts";
import type { Keys, PuzzleState } from "../base/schema.ts";
import { CODE_TABS, fieldForKey, isShown, readKeys, writeKeys } from "../base/schema.ts";
import { switchActivity, withActivity, withLinked } from "../base/workspace.ts";
import { excerpt, LANGUAGES, message } from "../locales/words.ts";
import type { Action, DisplaySettings, State } from "./state.ts";
import {
  defaultRoute,
  lessonOf,
  ownPuzzle,
  resetStage,
  withLessonText,
  withProgress,
  withWorkspace,
} from "./state.ts";

/** What a link can name after its `#`. */
export const routesOf = (state: State) => [...Object.keys(state.library), LESSON_ROUTE];

/** These keys stay in force when the puzzle changes, and work even in a damaged link. */
const DISPLAY_KEYS = {
  lang: choice(Object.keys(LANGUAGES)),
  theme: choice(["light", "dark"]),
  code: choice(CODE_TABS),
  present: flag,
  embed: choice([0, 1, "figure"]),
  loop: flag,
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
    return value ? [[key, (codec as Codec<typeof value>).write(value)]] : [];
  });
  return Object.fromEntries(set);
}

/** The keys that make a difference on screen. */
export function visibleKeys(puzzle: Puzzle, state: PuzzleState) {
  const keys = Object.entries(writeKeys(puzzle, state));
  return Object.fromEntries(keys.filter(([key]) => isShown(puzzle, state, key)));
}

/** The keys that a shared link needs. They leave out what was undone. */
export const shownKeys: KeyWriter = (puzzle, state) =>
  visibleKeys(puzzle, { ...state, ...puzzle.state.trim(state) });

function linkBy(state: State, write: KeyWriter): Link {
  const { puzzle, history } = ownPuzzle(state);
  const lesson = lessonOf(state);
  const progress = lesson && writeProgress(lesson, state.lessonProgress[state.route], write);
  const own = state.route === LESSON_ROUTE ? {} : write(puzzle, history.now);
  return { route: state.route, keys: { ...own, ...progress, ...writeDisplay(state.display) } };
}

/** The link in the address bar. It holds the whole state of the mode on show, undone moves included. */
export const linkOf = (state: State) => linkBy(state, writeKeys);

/** The link to hand on, which holds only what is on show. */
export const sharedLinkOf = (state: State) => linkBy(state, shownKeys);

/** Opens the scene that the keys name, if a lesson is on stage. */
function withLessonKeys(state: State, keys: Keys): State {
  const lesson = lessonOf(state);
  if (!lesson) return state;
  return withProgress(state, readProgress(lesson, keys, state.lessonProgress[state.route]));
}

/**
 * Back and Forward lead to an address that was written earlier, and the work in its mode may have gone
 * on since. This keeps that work, and offers the address if it is for another input.
 */
function withNewerWork(state: State, linked: PuzzleState, keys: Keys): State | undefined {
  const { puzzle, workspace } = ownPuzzle(state);
  const history = workspace.histories[puzzle.state.activity(linked)];
  if (!history || !isEdited(puzzle, history.now, linked)) return undefined;
  const kept = withWorkspace(state, withActivity(puzzle, workspace, history));
  if (hasSameInput(puzzle, history.now, linked)) return kept;
  if (!puzzle.state.hasWork(history.now)) return undefined;
  const action: Action = (latest) => withKeys(resetStage(latest), keys);
  const offer = { label: message("kept.open-entry"), action };
  return { ...kept, notice: { lines: [message("kept.entry")], offer } };
}

/** Back may lead to an earlier version of the user's own lesson. These keys open the current one instead. */
function currentLessonKeys({ lessonDraft, library }: State, keys: Keys): Keys {
  const { text, past, future } = lessonDraft;
  const isEarlier = keys.text !== text && [...past, ...future].includes(keys.text ?? "");
  const count = isEarlier ? parseLesson(text, Object.keys(library)).scenes.length : 0;
  return count > 0 ? { text, scene: String(Math.min(Number(keys.scene ?? 1), count)) } : keys;
}

function withKeys(state: State, keys: Keys, isRevisit = false): State {
  if (state.route === LESSON_ROUTE) {
    const current = isRevisit ? currentLessonKeys(state, keys) : keys;
    return withLessonKeys(withLessonText(state, current.text ?? ""), current);
  }
  const { puzzle } = ownPuzzle(state);
  const read = readKeys(puzzle, keys);
  const { patch, notes } = puzzle.state.normalizeLink(read);
  const linked = { ...read, ...patch };
  const kept = isRevisit && withNewerWork(state, linked, keys);
  if (kept) return kept;
  const before = state.workspaces[state.route];
  // A link to a lesson usually names no board, and then the user's own is carried over.
  const isBareLesson = linked.mode === "learn" && !isEdited(puzzle, readKeys(puzzle, {}), linked);
  const workspace =
    before && isBareLesson
      ? switchActivity(puzzle, before, { mode: "learn" }).workspace
      : withLinked(puzzle, before, linked);
  const notice = notes.length > 0 ? { lines: notes } : null;
  return withLessonKeys({ ...withWorkspace(state, workspace), notice }, keys);
}

/** Opens as much as it can of a damaged link: a lesson's scene, or its text, or else a default. */
function withoutDamage(state: State, { text, scene }: Keys) {
  if (state.route !== LESSON_ROUTE) return withKeys(state, {});
  for (const keys of [{ text, scene }, { text }]) {
    try {
      return withKeys(state, keys as Keys);
    } catch (error) {
      asUserError(error);
    }
  }
  return withKeys({ ...state, route: defaultRoute(state.library) }, {});
}

interface LinkOptions {
  /** The texts that the link names with `~s`. */
  stored?: Fetched;
  /** Whether Back or Forward led here. Then the display settings and newer work stay as they are. */
  isRevisit?: boolean;
}

/** Opens a link. A damaged one opens the default, with a notice that names the key and the cause. */
export const openLink =
  (fragment: string, { stored, isRevisit = false }: LinkOptions = {}): Action =>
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
      return withKeys(base, link.keys, isRevisit);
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
