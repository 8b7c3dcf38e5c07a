// "My lesson": the text in the making, with its own steps to undo.

import { sharedEnds } from "../../base/difference.ts";
import { UserError } from "../../base/errors.ts";
import { writeFragment } from "../../base/fragment.ts";
import { writeTried } from "../../base/lessons/progress-keys.ts";
import { LESSON_ROUTE, splitLesson, splitWithinLimits } from "../../base/lessons/text.ts";
import type { Keys } from "../../base/schema.ts";
import { message, t } from "../../locales/words.ts";
import { openDialog } from "../actions.ts";
import { shownKeys } from "../link.ts";
import type { Action, State } from "../state.ts";
import { lessonOf, onStage, tabOf } from "../state.ts";
import { openLesson } from "./actions.ts";

export interface LessonDraft {
  text: string;
  /** The nearest steps come last. */
  past: string[];
  future: string[];
  caret: number;
  /** What the last step was, which more of the same joins. */
  stroke?: "typing" | "erasing";
  /** Whether the browser refused to keep it. */
  isUnsaved?: boolean;
}

export const EDITOR = "my-lesson";
const STEPS_KEPT = 200;
/** An input method or a spelling aid replaces about a word as one types. */
const LONGEST_RETYPED = 20;

export const withLessonDraft = (state: State, change: Partial<LessonDraft>): State => ({
  ...state,
  lessonDraft: { ...state.lessonDraft, ...change },
});

/** Where `to` differs from `from`: the end of the new part, and the two parts' lengths. */
function difference(from: string, to: string) {
  const { head, tail } = sharedEnds(from, to);
  const caret = to.length - tail;
  return { caret, removed: from.length - tail - head, added: caret - head };
}

/** A new text, unless it is past the limits. */
function rewritten(state: State, text: string, caret: number, stroke?: LessonDraft["stroke"]) {
  const { lessonDraft } = state;
  if (text === lessonDraft.text) return withLessonDraft(state, { caret });
  splitWithinLimits(text, Object.keys(state.library));
  const isJoined = stroke !== undefined && stroke === lessonDraft.stroke;
  const past = isJoined
    ? lessonDraft.past
    : [...lessonDraft.past, lessonDraft.text].slice(-STEPS_KEPT);
  return withLessonDraft({ ...state, notice: null }, { text, caret, stroke, past, future: [] });
}

/** What the text field holds now. Typing is one step to undo, and a larger cut is one of its own. */
export const editLessonDraft =
  (text: string, caret: number): Action =>
  (state) => {
    const { removed, added } = difference(state.lessonDraft.text, text);
    const isTyping = added > 0 && Math.max(added, removed) <= LONGEST_RETYPED;
    const isErasing = added === 0 && removed === 1;
    return rewritten(state, text, caret, isTyping ? "typing" : isErasing ? "erasing" : undefined);
  };

const travel =
  (from: "past" | "future", to: "past" | "future"): Action =>
  (state) => {
    const { lessonDraft } = state;
    const text = lessonDraft[from].at(-1);
    if (text === undefined) return state;
    const steps = {
      [from]: lessonDraft[from].slice(0, -1),
      [to]: [...lessonDraft[to], lessonDraft.text],
    };
    const { caret } = difference(lessonDraft.text, text);
    return withLessonDraft(
      { ...state, notice: null },
      { text, caret, stroke: undefined, ...steps },
    );
  };

export const undoLessonDraft = travel("past", "future");
export const redoLessonDraft = travel("future", "past");

/** The offer that goes with a notice of lost text. */
export const UNDO_OFFER = { label: message("play.undo"), action: undoLessonDraft };

const stepLink = (state: State, step: string, tried?: Keys) => ({
  route: tabOf(state),
  keys: { mode: "learn", step, ...tried },
});

/** What is on stage, as a scene's link. A built-in step stays one, so that it keeps its check. */
function momentOf(state: State) {
  const { puzzle, now, scene } = onStage(state);
  if (scene?.linkError) throw new UserError(scene.linkError);
  const step = state.route === LESSON_ROUTE ? scene?.step : scene;
  const { fragment, stored } = writeFragment(
    step
      ? stepLink(state, step.name, writeTried(step, now, shownKeys))
      : { route: puzzle.name, keys: shownKeys(puzzle, now) },
  );
  if (Object.keys(stored).length > 0) throw new UserError(message("mine.too-large"));
  return fragment;
}

export const addMoment: Action = (state) => {
  const before = state.lessonDraft.text.trimEnd();
  const text = `${before}${before && "\n\n"}${momentOf(state)}\n`;
  const number = splitLesson(text, Object.keys(state.library)).passages.length;
  const offer = { label: message("mine.edit"), action: openEditor };
  const notice = { lines: [message("mine.added", { number })], offer };
  return { ...rewritten(state, text, text.length), notice };
};

/** The text of the written lesson on stage, if there is one. */
export const textOnStage = (state: State) =>
  state.route === LESSON_ROUTE ? state.lessonProgress[LESSON_ROUTE]?.text : undefined;

/** Makes the lesson on stage the user's own, and opens the editor. A built-in one becomes a list of its steps. */
export const copyToLessonDraft: Action = (state) => {
  const steps = () =>
    (lessonOf(state)?.scenes ?? []).map(
      ({ name }) => writeFragment(stepLink(state, name)).fragment,
    );
  const title = t(`${onStage(state).puzzle.name}.name`);
  // A text field knows only this line end.
  const text =
    textOnStage(state)?.replace(/\r\n?/g, "\n") ?? `${[title, ...steps()].join("\n\n")}\n`;
  const copied = rewritten(state, text, 0);
  const isLoss = state.lessonDraft.text.trim() !== "" && state.lessonDraft.text !== text;
  const notice = isLoss ? { lines: [message("mine.replaced")], offer: UNDO_OFFER } : null;
  return { ...openEditor(copied), notice };
};

/** At the scene on show, if that is the user's own. */
export const openEditor: Action = (state) => {
  const { text } = state.lessonDraft;
  const line = textOnStage(state) === text && onStage(state).scene?.line;
  const caret = line ? text.split("\n", line).join("\n").length : state.lessonDraft.caret;
  return {
    ...withLessonDraft(state, { caret, stroke: undefined }),
    dialog: EDITOR,
    playing: null,
    notice: null,
  };
};

/** The scene that the caret is in, from 1. In the title it is the first. */
export function underCaret({ lessonDraft: { text, caret }, library }: State) {
  const { passages } = splitLesson(text, Object.keys(library));
  const line = text.slice(0, caret).split("\n").length;
  const index = Math.max(
    passages.findLastIndex((passage) => passage.line <= line),
    0,
  );
  return { passage: passages[index], number: index + 1, count: passages.length };
}

export const showLessonDraft: Action = (state) => openLesson(state.lessonDraft.text)(state);

export const shareLessonDraft: Action = (state) => openDialog("share")(showLessonDraft(state));

/** If the lesson was on stage when the editing began, the stage takes up the changes. */
export const closeEditor =
  (wasOnStage: boolean): Action =>
  (state) => {
    const { passage, number } = underCaret(state);
    const isStale = wasOnStage && passage && textOnStage(state) !== state.lessonDraft.text;
    return (isStale ? openLesson(state.lessonDraft.text, number) : openDialog(null))(state);
  };
