// The draft is the lesson that the user is writing, which the page calls "My lesson". It is kept as
// text, and has an undo history of its own.

import { UserError } from "../../base/errors.ts";
import { wholeFragment, writeFragment } from "../../base/fragment.ts";
import type { History } from "../../base/history.ts";
import { hasSameInput, redone } from "../../base/history.ts";
import { writeTried } from "../../base/lessons/progress-keys.ts";
import type { LessonText, SceneText } from "../../base/lessons/text.ts";
import {
  LESSON_ROUTE,
  parseLesson,
  parseWithinLimits,
  SLIDE,
  writeLesson,
} from "../../base/lessons/text.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import type { Keys, PuzzleState } from "../../base/schema.ts";
import { isOn } from "../../base/switches.ts";
import { message, t } from "../../locales/words.ts";
import { openDialog } from "../actions.ts";
import { shownKeys, visibleKeys } from "../link.ts";
import type { Action, State } from "../state.ts";
import { codeTabOf, lessonOf, onStage, tabOf } from "../state.ts";
import { openLesson } from "./actions.ts";

export interface LessonDraft {
  text: string;
  /** The texts that Undo and Redo lead to. In both lists, the nearest comes last. */
  past: string[];
  future: string[];
  /** Names the typing that the last edit was part of. More of the same joins its undo step. */
  typing?: string;
  /** Whether the browser refused to store the draft. */
  isUnsaved?: boolean;
}

export const EDITOR = "my-lesson";
const UNDO_STEPS = 200;

export const parseDraft = ({ lessonDraft, library }: State) =>
  parseLesson(lessonDraft.text, Object.keys(library));

/** Each scene of the draft as one string, by which it is known even if it has moved. */
const sceneTexts = (state: State) =>
  parseDraft(state).scenes.map(({ fragment, question, answer }) =>
    JSON.stringify([fragment, question, answer]),
  );

/** If the draft has been run, this gives the running lesson the new text and keeps its place. */
function withRunningLessonUpdated(before: State, state: State): State {
  const { [LESSON_ROUTE]: progress, ...others } = state.lessonProgress;
  const { text } = state.lessonDraft;
  if (progress?.text !== before.lessonDraft.text || progress.text === text) return state;
  const old = sceneTexts(before);
  const now = sceneTexts(state);
  const stopped = state.route === LESSON_ROUTE ? { ...state, playing: null, motion: null } : state;
  if (now.length === 0) return { ...stopped, route: tabOf(before), lessonProgress: others };
  const isUnchanged = (name: string) => old[+name - 1] === now[+name - 1];
  const attempts = Object.entries(progress.attempts).filter(([name]) => isUnchanged(name));
  const movedTo = !isUnchanged(progress.scene) && now.indexOf(old[+progress.scene - 1] ?? "") + 1;
  const scene = String(movedTo || Math.min(+progress.scene, now.length));
  const updated = { ...progress, text, scene, attempts: Object.fromEntries(attempts) };
  return { ...stopped, lessonProgress: { ...others, [LESSON_ROUTE]: updated } };
}

/** Every change to the draft goes through here, so that the stage never shows an old version. */
export const withLessonDraft = (state: State, change: Partial<LessonDraft>): State =>
  withRunningLessonUpdated(state, { ...state, lessonDraft: { ...state.lessonDraft, ...change } });

/** Replaces the draft's text, as a step that can be undone. It throws if the text is past the limits. */
export const setDraftText =
  (text: string, typing?: string): Action =>
  (state) => {
    const draft = state.lessonDraft;
    if (text === draft.text) return state;
    parseWithinLimits(text, Object.keys(state.library));
    const isSameStep = typing !== undefined && typing === draft.typing;
    const past = isSameStep ? draft.past : [...draft.past, draft.text].slice(-UNDO_STEPS);
    return withLessonDraft({ ...state, notice: null }, { text, typing, past, future: [] });
  };

/** Changes the title or the scenes, and writes the result back as text. */
export const editDraft =
  (edit: (lesson: LessonText) => Partial<LessonText>, typing?: string): Action =>
  (state) => {
    const lesson = parseDraft(state);
    const text = writeLesson({ ...lesson, ...edit(lesson) }, Object.keys(state.library));
    return setDraftText(text, typing)(state);
  };

export const editScene = (index: number, change: Partial<SceneText>, typing?: string) =>
  editDraft(
    ({ scenes }) => ({
      scenes: scenes.map((scene, at) => (at === index ? { ...scene, ...change } : scene)),
    }),
    typing,
  );

export const deleteScene = (index: number) =>
  editDraft(({ scenes }) => ({ scenes: scenes.toSpliced(index, 1) }));

export const moveScene = (from: number, to: number) =>
  editDraft(({ scenes }) => ({
    scenes: scenes.toSpliced(from, 1).toSpliced(to, 0, ...scenes.slice(from, from + 1)),
  }));

export const addScene = (fragment: string) =>
  editDraft(({ scenes }) => ({ scenes: [...scenes, { fragment, question: "", answer: "" }] }));

/** Adds the scenes of a pasted text. If the draft has a title already, the text's title becomes a slide. */
export const addPasted =
  (text: string): Action =>
  (state) => {
    const pasted = parseWithinLimits(text, Object.keys(state.library));
    const slide = { fragment: SLIDE, question: pasted.title, answer: "" };
    return editDraft(({ title, scenes }) => ({
      title: title || pasted.title,
      scenes: [...scenes, ...(title && pasted.title ? [slide] : []), ...pasted.scenes],
    }))(state);
  };

const moveInHistory =
  (from: "past" | "future", to: "past" | "future"): Action =>
  (state) => {
    const draft = state.lessonDraft;
    const text = draft[from].at(-1);
    if (text === undefined) return state;
    const steps = { [from]: draft[from].slice(0, -1), [to]: [...draft[to], draft.text] };
    return withLessonDraft({ ...state, notice: null }, { text, typing: undefined, ...steps });
  };

export const undoLessonDraft = moveInHistory("past", "future");
export const redoLessonDraft = moveInHistory("future", "past");

/** This button goes with a notice that the draft has been replaced. */
export const UNDO_OFFER = { label: message("play.undo"), action: undoLessonDraft };

const stepLink = (state: State, step: string, tried?: Keys) => ({
  route: tabOf(state),
  keys: { mode: "learn", step, ...tried },
});

/** A game at its present position, with the undone moves still ahead of it, for a scene to play. */
function withUndoneMoves(puzzle: Puzzle, history: History) {
  const { track, seek } = puzzle.timeline;
  const goesOn = (from: PuzzleState, to: PuzzleState) =>
    hasSameInput(puzzle, from, to) && track(to).position > track(from).position;
  let last = history;
  for (let next = redone(puzzle, last); goesOn(last.now, next.now); next = redone(puzzle, last))
    last = next;
  return last === history
    ? last.now
    : { ...last.now, ...seek(last.now, track(history.now).position) };
}

/** Writes what is on stage as a scene's link. A built-in step is named, so that it keeps its check. */
function momentOf(state: State) {
  const { puzzle, history, now, scene } = onStage(state);
  if (scene?.linkError) throw new UserError(scene.linkError);
  if (scene?.isBlank) return SLIDE;
  const step = state.route === LESSON_ROUTE ? scene?.step : scene;
  const { route, keys } = step
    ? stepLink(state, step.name, writeTried(step, now, shownKeys))
    : { route: puzzle.name, keys: visibleKeys(puzzle, withUndoneMoves(puzzle, history)) };
  const tab = isOn(now, "code") && { code: codeTabOf(state, now) };
  const fragment = wholeFragment({ route, keys: { ...keys, ...tab } });
  if (!fragment) throw new UserError(message("mine.too-large"));
  return fragment;
}

export const addMoment: Action = (state) => {
  const added = addScene(momentOf(state))(state);
  const lines = [message("mine.added", { number: parseDraft(added).scenes.length })];
  return {
    ...added,
    notice: { lines, offer: { label: message("mine.edit"), action: openEditor } },
  };
};

/** The text of the written lesson on stage, if there is one. */
export const textOnStage = (state: State) =>
  state.route === LESSON_ROUTE ? state.lessonProgress[LESSON_ROUTE]?.text : undefined;

/**
 * Copies the lesson on stage into the draft, and opens the editor. A built-in lesson is copied as
 * links to its steps.
 */
export const copyToLessonDraft: Action = (state) => {
  const steps = () =>
    (lessonOf(state)?.scenes ?? []).map(({ name }) => ({
      fragment: writeFragment(stepLink(state, name)).fragment,
      question: "",
      answer: "",
    }));
  const title = t(`${onStage(state).puzzle.name}.name`);
  const text =
    textOnStage(state) ?? writeLesson({ title, scenes: steps() }, Object.keys(state.library));
  const isLoss = state.lessonDraft.text.trim() !== "" && state.lessonDraft.text !== text;
  const notice = isLoss ? { lines: [message("mine.replaced")], offer: UNDO_OFFER } : null;
  return { ...openEditor(setDraftText(text)(state)), notice };
};

/** Makes the next keystroke start a new undo step. */
export const endTyping: Action = (state) => withLessonDraft(state, { typing: undefined });

export const openEditor: Action = (state) => ({
  ...openDialog(EDITOR)(endTyping(state)),
  notice: null,
});

export const runLessonDraft: Action = (state) => openLesson(state.lessonDraft.text)(state);

export const shareLessonDraft: Action = (state) => openDialog("share")(runLessonDraft(state));
