// A lesson that someone wrote as text, as the runner takes it. A scene is unpacked when it is needed.

import { excerpt, message, t } from "../../locales/words.ts";
import { memoized } from "../core.ts";
import { asUserError, UserError } from "../errors.ts";
import { readFragment, storedNames } from "../fragment.ts";
import type { Library } from "../library.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Keys } from "../schema.ts";
import { fieldForKey, readKeys, writeKeys } from "../schema.ts";
import { linkedScene, PROGRESS_KEYS, triedKeys } from "./progress-keys.ts";
import type { Lesson, PackedScene, Scene } from "./scene.ts";
import type { Passage } from "./text.ts";
import { LESSON_ROUTE, splitWithinLimits } from "./text.ts";

/** The lesson on stage, and one that is being printed or checked. */
const LESSONS_KEPT = 2;
const LONGEST_TITLE = 60;

/** The keys with a position past the end mended, and what there is to say about that. */
function arrived(puzzle: Puzzle, keys: Keys) {
  const state = readKeys(puzzle, keys);
  const { patch, notes } = puzzle.state.normalizeLink(state);
  return { keys: writeKeys(puzzle, { ...state, ...patch }), notes };
}

/** A built-in step keeps its check. The writer's words, if any, stand for its own. */
function includedStep(lesson: Lesson, keys: Keys, { question, answer }: Passage) {
  const step = linkedScene(lesson, keys[lesson.key]);
  const check: Scene["check"] = (state, given) => {
    const reply = step.check?.(state, given);
    return reply?.isRight ? { ...reply, text: answer } : reply;
  };
  return {
    ...step,
    ...arrived(step.puzzle, triedKeys(step, keys)),
    ...(question && { question: () => question }),
    ...(answer && step.check && { check }),
    step,
  };
}

function readSceneLink(library: Library, fragment: string) {
  const { route } = readFragment(fragment, () => false);
  const entry = Object.hasOwn(library, route) ? library[route] : undefined;
  const reason = message(route === LESSON_ROUTE ? "lesson.nested" : "link.no-puzzle");
  if (!entry) throw new UserError(reason, `#${excerpt(route)}`);
  if (storedNames(fragment).length > 0) throw new UserError(message("lesson.stored"), "~s");
  // The looks are the page's, so those keys are not read.
  const isKnown = (key: string) =>
    PROGRESS_KEYS.test(key) || fieldForKey(entry.puzzle, key) !== undefined;
  const { keys, linkError } = readFragment(fragment, isKnown);
  if (linkError) throw linkError;
  return { ...entry, keys };
}

/** A damaged link gives a scene too, which says where and why. */
export function sceneFrom(library: Library, passage: Passage, name: string): Scene {
  const { line, fragment, question, answer } = passage;
  const words = { title: () => titleOf(library, passage), question: () => question };
  const own = { name, line, ...(answer && { answer: () => answer }) };
  try {
    const { puzzle, lesson, keys } = readSceneLink(library, fragment);
    if (keys.mode === "learn" && lesson) return { ...includedStep(lesson, keys, passage), ...own };
    // Pointing at a picture tells when it goes, which may be the very question.
    const lockedUntilSolved: Scene["lockedUntilSolved"] = answer ? ["inspector", "end"] : undefined;
    return {
      puzzle,
      ...arrived(puzzle, keys),
      locked: ["new"],
      lockedUntilSolved,
      ...words,
      ...own,
    };
  } catch (error) {
    const { key, reason } = asUserError(error);
    const linkError = message("lesson.damaged", { line, key, reason });
    const puzzles = Object.values(library).map(({ puzzle }) => puzzle);
    const named = puzzles.find((puzzle) => fragment.startsWith(`#${puzzle.name}`));
    const puzzle = (named ?? puzzles[0]) as Puzzle;
    const locked: Scene["locked"] = ["invariant", "code", "steps", "result", "legend", "transport"];
    const blank = { puzzle, keys: {}, locked, isFixed: true, until: () => 0 };
    return { ...blank, ...words, name, line, linkError };
  }
}

/** A scene's line in the menu. Nothing long is unpacked for it. */
function titleOf(library: Library, { fragment, question }: Passage) {
  const [first = ""] = question.split("\n", 1);
  if (first) return first.length > LONGEST_TITLE ? `${first.slice(0, LONGEST_TITLE)}…` : first;
  const { route, keys } = readFragment(fragment, (key) => key === "mode" || key === "step");
  const { puzzle, lesson } = (Object.hasOwn(library, route) && library[route]) || {};
  const mode = puzzle?.modes.find((name) => name === (keys.mode ?? "watch"));
  if (!puzzle || !mode) return excerpt(fragment);
  try {
    if (mode === "learn" && lesson) return linkedScene(lesson, keys[lesson.key]).title();
  } catch (error) {
    asUserError(error);
  }
  return `${t(`${puzzle.name}.name`)} · ${t(`mode.${mode}`)}`;
}

let recent: { text: string; lesson: Lesson }[] = [];

/** Refuses a text with no scene, or past the limits. `unpacked` gives each scene in full. */
export function readLesson(library: Library, text: string): Lesson {
  const known = recent.find((entry) => entry.text === text);
  if (known) return known.lesson;
  const { title, passages } = splitWithinLimits(text, Object.keys(library));
  if (passages.length === 0) throw new UserError(message("lesson.no-scene"), "text");
  const scenes: PackedScene[] = passages.map((passage, index) => {
    const name = String(index + 1);
    const unpack = memoized(() => sceneFrom(library, passage, name));
    return { name, title: () => titleOf(library, passage), unpack: () => unpack(passage) };
  });
  const lesson = { key: "scene", title, scenes };
  recent = [{ text, lesson }, ...recent].slice(0, LESSONS_KEPT);
  return lesson;
}
