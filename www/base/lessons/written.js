// A lesson that someone wrote as text, as the runner takes it. A scene is unpacked when it is needed.

import { excerpt, message, t } from "../../locales/words.js";
import { memoized } from "../core.js";
import { readFragment, storedNames } from "../fragment.js";
import { asRefusal, Refusal } from "../refusal.js";
import { readKeys, writeKeys } from "../schema.js";
import { linkedScene, RUN_KEYS, triedKeys } from "./run.js";
import { LESSON_PAGE, splitWithinLimits } from "./text.js";

/** @import { Puzzle } from "../puzzle.js" */
/** @import { Keys } from "../schema.js" */
/** @import { Library } from "../../store/state.js" */
/** @import { Lesson, PackedScene, Scene } from "./scene.js" */
/** @import { Passage } from "./text.js" */

/** The lesson on stage, and one that is being printed or checked. */
const LESSONS_KEPT = 2;
const LONGEST_TITLE = 60;

/** The keys with a position past the end mended, and what there is to say about that. @param {Puzzle} puzzle @param {Keys} keys */
function arrived(puzzle, keys) {
  const state = readKeys(puzzle, keys);
  const { patch, notes } = puzzle.arrive(state);
  return { keys: writeKeys(puzzle, { ...state, ...patch }), notes };
}

/** A built-in step keeps its check. The writer's words, if any, stand for its own. @param {Lesson} lesson @param {Keys} keys @param {Passage} passage */
function includedStep(lesson, keys, { question, answer }) {
  const step = linkedScene(lesson, keys[lesson.key]);
  /** @type {Scene["check"]} */
  const check = (state, given) => {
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

/** @param {Library} library @param {string} fragment */
function readSceneLink(library, fragment) {
  const { page } = readFragment(fragment, () => false);
  const entry = Object.hasOwn(library, page) ? library[page] : undefined;
  const reason = message(page === LESSON_PAGE ? "lesson.nested" : "link.no-puzzle");
  if (!entry) throw new Refusal(reason, `#${excerpt(page)}`);
  if (storedNames(fragment).length > 0) throw new Refusal(message("lesson.stored"), "~s");
  // The looks are the page's, so those keys are not read.
  const isKnown = (/** @type {string} */ key) =>
    RUN_KEYS.test(key) || Object.hasOwn(entry.puzzle.schema, key);
  const { keys, damage } = readFragment(fragment, isKnown);
  if (damage) throw damage;
  return { ...entry, keys };
}

/** A damaged link gives a scene too, which says where and why. @param {Library} library @param {Passage} passage @param {string} name @returns {Scene} */
export function sceneFrom(library, passage, name) {
  const { line, fragment, question, answer } = passage;
  const words = { title: () => titleOf(library, passage), question: () => question };
  const own = { name, line, isExtra: false, ...(answer && { answer: () => answer }) };
  try {
    const { puzzle, lesson, keys } = readSceneLink(library, fragment);
    if (keys.mode === "learn" && lesson) return { ...includedStep(lesson, keys, passage), ...own };
    // Pointing at a picture tells when it goes, which may be the very question.
    const secrets = answer ? ["inspector", "end"] : undefined;
    return { puzzle, ...arrived(puzzle, keys), hidden: ["new"], secrets, ...words, ...own };
  } catch (error) {
    const { key, reason } = asRefusal(error);
    const damage = message("lesson.damaged", { line, key, reason });
    const puzzles = Object.values(library).map(({ puzzle }) => puzzle);
    const named = puzzles.find((puzzle) => fragment.startsWith(`#${puzzle.name}`));
    const puzzle = /** @type {Puzzle} */ (named ?? puzzles[0]);
    const hidden = ["invariant", "code", "steps", "result", "legend", "transport"];
    const blank = { puzzle, keys: {}, hidden, isFixed: true, until: () => 0 };
    return { ...blank, ...words, name, line, damage };
  }
}

/** A scene's line in the menu. Nothing long is unpacked for it. @param {Library} library @param {Passage} passage */
function titleOf(library, { fragment, question }) {
  const [first = ""] = question.split("\n", 1);
  if (first) return first.length > LONGEST_TITLE ? `${first.slice(0, LONGEST_TITLE)}…` : first;
  const { page, keys } = readFragment(fragment, (key) => key === "mode" || key === "step");
  const { puzzle, lesson } = (Object.hasOwn(library, page) && library[page]) || {};
  const mode = puzzle?.modes.find((name) => name === (keys.mode ?? "watch"));
  if (!puzzle || !mode) return excerpt(fragment);
  try {
    if (mode === "learn" && lesson) return linkedScene(lesson, keys[lesson.key]).title();
  } catch (error) {
    asRefusal(error);
  }
  return `${t(`${puzzle.name}.name`)} · ${t(`mode.${mode}`)}`;
}

/** @type {{ text: string, lesson: Lesson }[]} */
let recent = [];

/**
 * Refuses a text with no scene, or past the limits. `unpacked` gives each scene in full.
 * @param {Library} library
 * @param {string} text
 * @returns {Lesson}
 */
export function readLesson(library, text) {
  const known = recent.find((entry) => entry.text === text);
  if (known) return known.lesson;
  const { title, passages } = splitWithinLimits(text, Object.keys(library));
  if (passages.length === 0) throw new Refusal(message("lesson.no-scene"), "text");
  /** @type {PackedScene[]} */
  const scenes = passages.map((passage, index) => {
    const name = String(index + 1);
    const unpack = memoized(() => sceneFrom(library, passage, name));
    return { name, title: () => titleOf(library, passage), unpack: () => unpack(passage) };
  });
  const lesson = { key: "scene", title, scenes };
  recent = [{ text, lesson }, ...recent].slice(0, LESSONS_KEPT);
  return lesson;
}
