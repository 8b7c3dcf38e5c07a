// Decides what is printed. A handout shows what is on stage, and a worksheet shows all the scenes
// of a lesson.

import { argumentTexts, initialStateOf, unpacked } from "../../base/lessons/progress.ts";
import type { Lesson, Scene } from "../../base/lessons/scene.ts";
import { readLesson } from "../../base/lessons/written.ts";
import type { Printing, Puzzle } from "../../base/puzzle.ts";
import type { PuzzleState } from "../../base/schema.ts";
import { withoutTransient } from "../../base/schema.ts";
import { sentenceText } from "../../base/view.ts";
import { formatMessage, joinSentences, t } from "../../locales/words.ts";
import { wordsSoFar } from "../../store/lessons/actions.ts";
import { EDITOR, parseDraft } from "../../store/lessons/draft.ts";
import type { State } from "../../store/state.ts";
import { lessonOf, onStage } from "../../store/state.ts";

export interface Item {
  /** The picture is missing from a slide, and from a scene whose link is damaged. */
  picture?: { puzzle: Puzzle; state: PuzzleState; svg: string };
  title?: string;
  question?: string;
  /** The notes say what the picture shows, or why there is none. */
  notes: string[];
  choices?: string[];
  needsAnswerLine?: boolean;
  /** The answer is printed on a separate page. */
  answer?: string;
}

export interface Sheet {
  kind: "handout" | "worksheet";
  title: string;
  rules: string[];
  items: Item[];
}

/** A handout's one picture is at least this large, in CSS pixels. */
const HANDOUT_HEIGHTS = { wide: 290, square: 480 };
/** Printers have about this many dots to a CSS pixel. */
const DOTS_PER_PIXEL = 4;

/** Enlarges a picture for a handout. A wide one already spans the page, so it gets taller. */
function enlarged({ shape }: Puzzle, { width, height }: Printing) {
  const minimum = HANDOUT_HEIGHTS[shape];
  if (shape === "wide") return { width, height: Math.max(height, minimum) };
  const scale = Math.max(minimum / Math.max(width, height), 1);
  return { width: width * scale, height: height * scale };
}

function pictureItem(
  puzzle: Puzzle,
  state: PuzzleState,
  kind: Sheet["kind"],
  question?: string,
): Item {
  const printing = puzzle.exports.printing(state);
  const sentence = puzzle.view.sentence(state);
  const isWorksheet = kind === "worksheet";
  const { width, height } = isWorksheet ? printing : enlarged(puzzle, printing);
  const surface = { width, height, pixel: 1 / DOTS_PER_PIXEL, theme: "light" as const };
  const svg = puzzle.view.draw({ state, surface, isWorksheet }) ?? "";
  // As on screen, a question replaces a prompt. It also hides the reasons, which could answer it.
  const isReplaced = question && (sentence.kind === "prompt" || printing.text !== undefined);
  const { lead, text } = sentence;
  const description = printing.text ?? sentenceText(question ? { lead, text } : sentence);
  // The invariant has its own printed panel, so the footnote should leave it out.
  const legend = puzzle.exports.footnote({
    ...state,
    lockedByLesson: [...state.lockedByLesson, "invariant"],
  });
  const notes = [joinSentences(printing.givens, legend), isReplaced ? "" : description];
  return { picture: { puzzle, state, svg }, question, notes: [...new Set(notes)].filter(Boolean) };
}

/**
 * A scene's question or answer. A built-in step may have a wording for paper, which is used unless
 * the lesson's author has replaced the step's words.
 */
function wordsOf(scene: Scene, part: "question" | "answer", state: PuzzleState) {
  const isOriginal = scene[part] === (scene.step ?? scene)[part];
  return ((isOriginal && scene.onPaper?.[part]) || scene[part])?.(state);
}

const choicesOf = ({ asks }: Scene) => (asks instanceof Function ? asks() : undefined);

function sceneItem(scene: Scene, state: PuzzleState, kind: Sheet["kind"]): Item {
  const question = wordsOf(scene, "question", state);
  if (scene.linkError)
    return { question, notes: [t("print.damaged", { reason: formatMessage(scene.linkError) })] };
  if (scene.isBlank) return { question, notes: [], needsAnswerLine: Boolean(scene.answer) };
  const choices = choicesOf(scene)?.map(([, label]) => label);
  return {
    ...pictureItem(scene.puzzle, state, kind, question),
    // A written scene's title only repeats its question.
    title: (scene.line === undefined ? scene : scene.step)?.title(),
    choices,
    needsAnswerLine: Boolean(question) && !choices,
  };
}

/** Prints a scene in its initial state, whatever the user has tried in it. */
function worksheetItem(scene: Scene): Item {
  const state = initialStateOf(scene);
  // A prediction can be judged only at the end of the playback.
  const { seek, track } = scene.puzzle.timeline;
  const ended = () => ({ ...state, ...seek(state, scene.until?.(state) ?? track(state).end) });
  const right = choicesOf(scene)?.find(([value]) => scene.check?.(ended(), value)?.isRight);
  const argument = scene.argument ? argumentTexts(scene, ended()) : [];
  const answer = [right && `☑ ${right[1]}`, wordsOf(scene, "answer", state), ...argument];
  return { ...sceneItem(scene, state, "worksheet"), answer: answer.filter(Boolean).join("\n") };
}

function worksheetOf({ title, scenes }: Lesson): Sheet {
  const items = scenes.map(unpacked).map(worksheetItem);
  const names = [...new Set(items.flatMap(({ picture }) => picture?.puzzle.name ?? []))];
  return {
    kind: "worksheet",
    title: title || names.map((name) => t(`${name}.name`)).join(" · "),
    rules: names.map((name) => t(`paper.${name}-rules`)),
    items,
  };
}

/** Prints what is on stage, without anything that has not been revealed yet. */
function handoutOf(app: State): Sheet {
  const { puzzle, now, scene } = onStage(app);
  const { name } = puzzle;
  const state = withoutTransient(puzzle, now);
  const item = scene ? sceneItem(scene, state, "handout") : pictureItem(puzzle, state, "handout");
  const said = wordsSoFar(app);
  return {
    kind: "handout",
    title: t(`${name}.name`),
    // These rules name no start and no task, so they hold for any picture. The item gives its own.
    rules:
      scene?.isBlank || puzzle.exports.printing(state).hasOwnRules
        ? []
        : [
            t(`paper.${name}-rules`),
            joinSentences(t(`paper.${name}-contest`), t(`${name}.limits`), t(`${name}.source`)),
          ],
    items: [
      said.length > 0 ? { ...item, notes: [...item.notes, ...said], needsAnswerLine: false } : item,
    ],
  };
}

export function sheetOf(app: State, kind: Sheet["kind"]) {
  // The editor covers the stage, so then it is the draft that is printed.
  if (app.dialog === EDITOR && parseDraft(app).scenes.length > 0)
    return worksheetOf(readLesson(app.library, app.lessonDraft.text));
  const lesson = kind === "worksheet" && lessonOf(app);
  return lesson ? worksheetOf(lesson) : handoutOf(app);
}
