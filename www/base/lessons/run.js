// A lesson as it is being run: the scene on show, and what has been tried in each scene.

import { say } from "../../locales/words.js";
import { choice, integer } from "../codecs.js";
import { memoized, typedNumber } from "../core.js";
import { editedFields, hasMoved, linkedHistory } from "../history.js";
import { asRefusal, Refusal } from "../refusal.js";
import { readKeys, writeKeys } from "../schema.js";

/** @import { History } from "../history.js" */
/** @import { Keys } from "../schema.js" */
/** @import { Lesson, PackedScene, Reply, Scene } from "./scene.js" */

/**
 * @typedef {object} Attempt
 * @property {History} history
 * @property {string | null} given
 * @property {boolean} isRevealed
 * @property {History} [undemonstrated] as it was before a remote showed the way
 */

/**
 * @typedef {object} Run
 * @property {string} scene
 * @property {Record<string, Attempt>} attempts
 * @property {string} [text] of a written lesson
 * @property {"mode" | "tab"} [leftBy] how a written lesson was left, so that the way back returns to it
 */

/** What a learner does has keys of its own, so a lesson disturbs no board, plan or game. */
const TRIED = "try-";
export const RUN_KEYS = /^(step$|try-)/;

/** @param {Scene | PackedScene} scene */
export const unpacked = (scene) => ("unpack" in scene ? scene.unpack() : scene);

/** The scene of that name, or else the first. @param {Lesson} lesson @param {string} [wanted] */
const sceneNamed = ({ scenes }, wanted) =>
  unpacked(/** @type {Scene} */ (scenes.find(({ name }) => name === wanted) ?? scenes[0]));

/** @param {Lesson} lesson @param {Run | undefined} run */
export const sceneOf = (lesson, run) => sceneNamed(lesson, run?.scene);

/** The state that a scene starts from. @type {(scene: Scene) => any} */
export const openingOf = memoized((/** @type {Scene} */ scene) => ({
  ...readKeys(scene.puzzle, scene.keys),
  hidden: [...(scene.hidden ?? []), ...(scene.secrets ?? [])],
}));

/** @param {Scene} scene @param {Run | undefined} run @returns {Attempt} */
export const attemptOf = (scene, run) =>
  run?.attempts[scene.name] ?? {
    history: { now: openingOf(scene), past: [], future: [] },
    given: null,
    isRevealed: false,
  };

/** What the scene says to an attempt. @param {Scene} scene @param {Attempt} attempt @returns {Reply | undefined} */
export function replyTo(scene, { history, given, isRevealed }) {
  if (scene.damage) return { text: say(scene.damage), isRight: false };
  if (isRevealed && scene.answer) return { text: scene.answer(history.now), isRight: true };
  if (scene.asks === undefined || given === null) return scene.check?.(history.now, null);
  if (scene.asks !== "number") {
    const isOffered = scene.asks().some(([value]) => value === given);
    return scene.check?.(history.now, isOffered ? given : null);
  }
  try {
    return scene.check?.(history.now, String(typedNumber(given)));
  } catch (error) {
    return { text: say(asRefusal(error).reason), isRight: false };
  }
}

/** @param {Run | undefined} run @param {Scene} scene @param {Partial<Attempt>} change @returns {Run} */
export function withAttempt(run, scene, change) {
  const last = attemptOf(scene, run);
  // An answer would stand in the way of what the stage has to say about a later move.
  const isRevealed =
    last.isRevealed &&
    !hasMoved(scene.puzzle, last.history.now, (change.history ?? last.history).now);
  let attempt = { ...last, isRevealed, ...change };
  if (scene.secrets) {
    const { history } = attempt;
    const hidden = replyTo(scene, attempt)?.isRight
      ? (scene.hidden ?? [])
      : openingOf(scene).hidden;
    attempt = { ...attempt, history: { ...history, now: { ...history.now, hidden } } };
  }
  return { ...run, scene: scene.name, attempts: { ...run?.attempts, [scene.name]: attempt } };
}

/** How a state differs from the scene's opening. @param {Scene} scene @param {any} state @param {typeof writeKeys} write @returns {Keys} */
export function writeTried(scene, state, write) {
  // The link is read over all of the scene's keys. A game that is still the scene's own stays whole.
  const isWorked = editedFields(scene.puzzle, openingOf(scene), state).length > 0;
  const opening = writeKeys(scene.puzzle, openingOf(scene));
  const now = (isWorked ? write : writeKeys)(scene.puzzle, state);
  // An empty value stands for the puzzle's own default.
  const tried = Object.keys({ ...opening, ...now })
    .filter((key) => opening[key] !== now[key])
    .map((key) => [TRIED + key, now[key] ?? ""]);
  return Object.fromEntries(tried);
}

/**
 * The link keys of a run: the scene, and how its state differs from its opening.
 * @param {Lesson} lesson
 * @param {Run | undefined} run
 * @param {typeof writeKeys} write
 * @returns {Keys}
 */
export function writeRun(lesson, run, write) {
  const scene = sceneOf(lesson, run);
  const { history, given } = attemptOf(scene, run);
  return {
    ...(run?.text !== undefined && { text: run.text }),
    ...(scene.name !== lesson.scenes[0]?.name && { [lesson.key]: scene.name }),
    ...writeTried(scene, history.now, write),
    ...(given !== null && { [`${TRIED}answer`]: given }),
  };
}

/** @param {Lesson} lesson @param {string | undefined} value */
export function linkedScene(lesson, value) {
  const { scenes, key, numbered = [] } = lesson;
  if (value === undefined) return sceneNamed(lesson);
  try {
    if (lesson.title !== undefined)
      return sceneNamed(lesson, String(integer(1, scenes.length).read(value)));
    const byNumber = /^\d+$/.test(value) ? numbered[+value - 1] : undefined;
    const name = choice(scenes.map((scene) => scene.name)).read(byNumber ?? value);
    return sceneNamed(lesson, name);
  } catch (error) {
    throw new Refusal(asRefusal(error).reason, key);
  }
}

/** A scene's keys, with what a link says was tried in it. @param {Scene} scene @param {Keys} keys */
export function triedKeys(scene, keys) {
  /** @type {Keys} */
  const merged = { ...scene.keys, ...(keys.speed && { speed: keys.speed }) };
  for (const [name, { kind }] of Object.entries(scene.puzzle.schema)) {
    const value = keys[TRIED + name];
    if (value === undefined || (scene.isFixed && (kind === "input" || kind === "activity")))
      continue;
    if (value === "") delete merged[name];
    else merged[name] = value;
  }
  return merged;
}

/** The run that a link's keys describe. @param {Lesson} lesson @param {Keys} keys @param {Run | undefined} run what was tried before */
export function readRun(lesson, keys, run) {
  const scene = linkedScene(lesson, keys[lesson.key]);
  const { puzzle } = scene;
  const linked = readKeys(puzzle, triedKeys(scene, keys));
  const now = { ...linked, ...puzzle.arrive(linked).patch, hidden: openingOf(scene).hidden };
  const last = run?.attempts[scene.name]?.history;
  const isEdited = (/** @type {object} */ from) => editedFields(puzzle, from, now).length > 0;
  // Undo stops at a fixed scene's opening, which may be in the middle of a game.
  const fixedSteps = scene.isFixed ? puzzle.unfold(openingOf(scene)).earlier.length : 0;
  const history =
    last && !isEdited(last.now) ? { ...last, now } : linkedHistory(puzzle, now, last, fixedSteps);
  const given = (scene.asks && keys[`${TRIED}answer`]) || null;
  return withAttempt(run, scene, { history, given, isRevealed: false, undemonstrated: undefined });
}
