// Turns a lesson's text into the scenes that the runner shows. A scene's link is read only when that
// scene is needed.

import { dequal } from "dequal/lite";
import { excerpt, message, t } from "../../locales/words.ts";
import { lazy } from "../core.ts";
import { asUserError, UserError } from "../errors.ts";
import { readFragment, storedNames } from "../fragment.ts";
import type { Library, Puzzle } from "../puzzle.ts";
import { blankPuzzle } from "../puzzle.ts";
import type { Keys } from "../schema.ts";
import { CODE_TABS, fieldForKey, pickFields, readKeys, writeKeys } from "../schema.ts";
import type { Feature } from "../switches.ts";
import { isOn } from "../switches.ts";
import { attemptOf, initialStateOf, isSolved } from "./progress.ts";
import { linkedScene, PROGRESS_KEYS, triedKeys } from "./progress-keys.ts";
import type { Lesson, PackedScene, Scene } from "./scene.ts";
import type { ParsedScene, SceneText } from "./text.ts";
import { LESSON_ROUTE, parseWithinLimits, SLIDE } from "./text.ts";

/** The cache has room for the lesson on stage, and for one that is being printed. */
const LESSONS_CACHED = 2;
const MAX_TITLE_LENGTH = 60;

/** Each of these could answer a teacher's question, so it waits for the scene's hidden answer. */
const SPOILERS: Feature[] = ["verdict", "total", "steps", "hint", "proof", "inspector", "end"];
/** So do these marks, unless the link turns them on. Then they are what the question is about. */
const MARKS = ["map", "aid"] as const;

/** Brings a link's position within range. The notes say what had to change. */
function normalized(puzzle: Puzzle, keys: Keys) {
  const state = readKeys(puzzle, keys);
  const { patch, notes } = puzzle.state.normalizeLink(state);
  return { keys: writeKeys(puzzle, { ...state, ...patch }), notes };
}

/** Makes a scene open on `keys`. Its answer then brings the moment that its link holds. */
function openingOn(keys: Keys, scene: Scene): Scene {
  if (dequal(keys, scene.keys)) return scene;
  const { puzzle } = scene;
  const patch = pickFields(puzzle, initialStateOf(scene), ({ codec }) => codec !== undefined);
  return { ...scene, keys, demonstrate: () => ({ patch }) };
}

/** A built-in step keeps its check. The teacher's words, if there are any, replace the step's own. */
function includedStep(lesson: Lesson, keys: Keys, { question, answer }: SceneText): Scene {
  const step = linkedScene(lesson, keys[lesson.key]);
  const scene = {
    ...step,
    ...normalized(step.puzzle, triedKeys(step, keys)),
    ...(question && { question: () => question }),
    step,
  };
  if (!answer) return scene;
  const check: Scene["check"] = (state, given) => {
    const reply = step.check?.(state, given);
    return reply?.isRight ? { ...reply, text: answer } : reply;
  };
  // A step that asks for a number or a choice shows its answer on the stage, as a solved game does.
  const showsAnswer = step.asks || isSolved(scene, attemptOf(scene, undefined));
  const fresh = normalized(step.puzzle, step.keys).keys;
  return { ...(showsAnswer ? openingOn(fresh, scene) : scene), check: step.check && check };
}

/** Closes the gate on a scene until its answer is revealed, and locks the controls that would answer it. */
function withoutSpoilers(scene: Scene): Scene {
  const { puzzle } = scene;
  const linked = initialStateOf(scene);
  const before = puzzle.state.beforeVerdict(linked);
  const spoilers = [...SPOILERS, ...MARKS.filter((name) => !isOn(linked, name))];
  return {
    ...openingOn(writeKeys(puzzle, { ...linked, ...before }), scene),
    lockedUntilSolved: before ? [...spoilers, "remove"] : spoilers,
  };
}

/** The puzzle that a link names, with its built-in lesson. */
function entryOf(library: Library, fragment: string) {
  const { route } = readFragment(fragment, () => false);
  return { route, entry: Object.hasOwn(library, route) ? library[route] : undefined };
}

function readSceneLink(library: Library, fragment: string) {
  const { route, entry } = entryOf(library, fragment);
  const reason = message(route === LESSON_ROUTE ? "lesson.nested" : "link.no-puzzle");
  if (!entry) throw new UserError(reason, `#${excerpt(route)}`);
  if (storedNames(fragment).length > 0) throw new UserError(message("lesson.stored"), "~s");
  // The language, the theme and Present belong to the whole page, so a scene cannot set them.
  const isKnown = (key: string) =>
    key === "code" || PROGRESS_KEYS.test(key) || fieldForKey(entry.puzzle, key) !== undefined;
  const { keys, linkError } = readFragment(fragment, isKnown);
  if (linkError) throw linkError;
  return { ...entry, keys };
}

/**
 * Builds one scene. A damaged link gives a scene too, which says what is wrong. A scene without a
 * picture is shown under the tab of the first puzzle that `nearby` names.
 */
export function buildScene(
  library: Library,
  written: ParsedScene,
  name: string,
  nearby: SceneText[] = [],
): Scene {
  const { line, fragment, question, answer } = written;
  const words = { name, line, title: () => titleOf(library, written), question: () => question };
  const hidden = answer ? { answer: () => answer } : undefined;
  function blankScene() {
    const entries = [written, ...nearby].map((each) => entryOf(library, each.fragment).entry);
    const { puzzle } = (entries.find(Boolean) ?? Object.values(library)[0]) as Library[string];
    return { ...words, puzzle: blankPuzzle(puzzle), keys: {}, isFixed: true, isBlank: true };
  }
  if (fragment === SLIDE) return { ...blankScene(), ...hidden };
  try {
    const { puzzle, lesson, keys } = readSceneLink(library, fragment);
    const codeTab = CODE_TABS.find((tab) => tab === keys.code);
    if (keys.mode === "learn" && lesson)
      return { ...includedStep(lesson, keys, written), name, line, codeTab, ...hidden };
    const scene: Scene = {
      ...words,
      puzzle,
      ...normalized(puzzle, keys),
      codeTab,
      locked: ["new"],
    };
    return hidden ? { ...withoutSpoilers(scene), ...hidden } : scene;
  } catch (error) {
    const { key, reason } = asUserError(error);
    return { ...blankScene(), linkError: message("lesson.damaged", { line, key, reason }) };
  }
}

/** A scene's name in the menu. It is found without reading the board, which can be slow. */
function titleOf(library: Library, { fragment, question }: SceneText) {
  const [first = ""] = question.split("\n", 1);
  if (first)
    return first.length > MAX_TITLE_LENGTH ? `${first.slice(0, MAX_TITLE_LENGTH)}…` : first;
  if (fragment === SLIDE) return t("mine.slide");
  const { keys } = readFragment(fragment, (key) => key === "mode" || key === "step");
  const { puzzle, lesson } = entryOf(library, fragment).entry ?? {};
  const mode = puzzle?.modes.find((name) => name === (keys.mode ?? "watch"));
  if (!puzzle || !mode) return excerpt(fragment);
  try {
    if (mode === "learn" && lesson) return linkedScene(lesson, keys[lesson.key]).title();
  } catch (error) {
    asUserError(error);
  }
  return `${t(`${puzzle.name}.name`)} · ${t(`mode.${mode}`)}`;
}

let cache: { text: string; lesson: Lesson }[] = [];

/** Reads a lesson's text. It throws if the text has no scene, or is past the limits. */
export function readLesson(library: Library, text: string): Lesson {
  const cached = cache.find((entry) => entry.text === text);
  if (cached) return cached.lesson;
  const { title, scenes: all } = parseWithinLimits(text, Object.keys(library));
  if (all.length === 0) throw new UserError(message("lesson.no-scene"), "text");
  const scenes: PackedScene[] = all.map((written, index) => {
    const name = String(index + 1);
    const unpack = lazy(() =>
      buildScene(library, written, name, [...all.slice(0, index).reverse(), ...all]),
    );
    return { name, title: () => titleOf(library, written), unpack };
  });
  const lesson = { key: "scene", title, scenes };
  cache = [{ text, lesson }, ...cache].slice(0, LESSONS_CACHED);
  return lesson;
}
