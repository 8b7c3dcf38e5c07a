// What goes on paper. A handout is a sheet of one moment, and a worksheet one of a lesson's scenes.

import { initialStateOf, replyTo, unpacked } from "../../base/lessons/progress.ts";
import type { Lesson, Scene } from "../../base/lessons/scene.ts";
import type { Printing, Puzzle } from "../../base/puzzle.ts";
import type { PuzzleState } from "../../base/schema.ts";
import { withoutTransient } from "../../base/schema.ts";
import { formatMessage, joinSentences, t } from "../../locales/words.ts";
import { attemptIn } from "../../store/lessons/actions.ts";
import type { State } from "../../store/state.ts";
import { lessonOf, onStage } from "../../store/state.ts";

export interface Item {
  /** None if it cannot be printed. */
  moment?: { puzzle: Puzzle; state: PuzzleState; svg: string };
  title?: string;
  question?: string;
  /** On what the picture shows, or why there is none. */
  notes: string[];
  choices?: string[];
  /** Whether it needs room for an answer. */
  isOpen?: boolean;
  /** For the page of answers. */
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
const DOTS = 4;

/** A strip already fills the paper's width. */
function enlarged({ shape }: Puzzle, { width, height }: Printing) {
  const least = HANDOUT_HEIGHTS[shape];
  if (shape === "wide") return { width, height: Math.max(height, least) };
  const scale = Math.max(least / Math.max(width, height), 1);
  return { width: width * scale, height: height * scale };
}

function momentItem(
  puzzle: Puzzle,
  state: PuzzleState,
  kind: Sheet["kind"],
  question?: string,
): Item {
  const [printing, sentence] = [puzzle.exports.printing(state), puzzle.view.sentence(state)];
  const isWorksheet = kind === "worksheet";
  const size = isWorksheet ? printing : enlarged(puzzle, printing);
  const surface = {
    width: size.width,
    height: size.height,
    pixel: 1 / DOTS,
    theme: "light" as const,
  };
  const svg = puzzle.view.draw({ state, surface, isWorksheet }) ?? "";
  // As on the screen, a question stands in place of a prompt, and the reason could answer it.
  const isReplaced = question && (sentence.kind === "prompt" || printing.text !== undefined);
  const seen =
    printing.text ?? joinSentences(sentence.lead, sentence.text, !question && sentence.aside);
  // The invariant's panel is printed, so the footnote need not stand in for it.
  const legend = puzzle.exports.footnote({
    ...state,
    lockedByLesson: [...state.lockedByLesson, "invariant"],
  });
  const notes = [joinSentences(printing.givens, legend), isReplaced ? "" : seen];
  return { moment: { puzzle, state, svg }, question, notes: [...new Set(notes)].filter(Boolean) };
}

/** A step's words for paper, unless a writer has put their own in its place. */
function wordsOf(scene: Scene, part: "question" | "answer", state: PuzzleState) {
  const isOwn = scene[part] === (scene.step ?? scene)[part];
  return ((isOwn && scene.onPaper?.[part]) || scene[part])?.(state);
}

const choicesOf = ({ asks }: Scene) => (asks instanceof Function ? asks() : undefined);

function sceneItem(scene: Scene, state: PuzzleState, kind: Sheet["kind"]): Item {
  const question = wordsOf(scene, "question", state);
  if (scene.linkError)
    return { question, notes: [t("print.damaged", { reason: formatMessage(scene.linkError) })] };
  const choices = choicesOf(scene)?.map(([, label]) => label);
  return {
    ...momentItem(scene.puzzle, state, kind, question),
    // A written scene's title only repeats its question.
    title: (scene.line === undefined ? scene : scene.step)?.title(),
    choices,
    isOpen: Boolean(question) && !choices,
  };
}

/** A scene as it opens, whatever has been tried in it. */
function worksheetItem(scene: Scene): Item {
  const state = initialStateOf(scene);
  // A prediction is judged only once the motion has ended.
  const { seek, track } = scene.puzzle.timeline;
  const ended = () => ({ ...state, ...seek(state, scene.until?.(state) ?? track(state).end) });
  const right = choicesOf(scene)?.find(([value]) => scene.check?.(ended(), value)?.isRight);
  const answer = [right && `☑ ${right[1]}`, wordsOf(scene, "answer", state)];
  return { ...sceneItem(scene, state, "worksheet"), answer: answer.filter(Boolean).join("\n") };
}

function worksheetOf({ title, scenes }: Lesson): Sheet {
  const items = scenes.map(unpacked).map(worksheetItem);
  const names = [...new Set(items.flatMap(({ moment }) => moment?.puzzle.name ?? []))];
  return {
    kind: "worksheet",
    title: title || names.map((name) => t(`${name}.name`)).join(" · "),
    rules: names.map((name) => t(`paper.${name}-rules`)),
    items,
  };
}

/** The moment on stage, with only what has been revealed. */
function handoutOf(app: State): Sheet {
  const { puzzle, now, scene } = onStage(app);
  const [{ name }, state] = [puzzle, withoutTransient(puzzle, now)];
  const item = scene ? sceneItem(scene, state, "handout") : momentItem(puzzle, state, "handout");
  const reply = scene && replyTo(scene, attemptIn(app, scene));
  return {
    kind: "handout",
    title: t(`${name}.name`),
    rules: [
      ...t(`${name}.rules`).split("\n"),
      joinSentences(t(`${name}.limits`), t(`${name}.source`)),
    ],
    items: [reply?.isRight ? { ...item, notes: [...item.notes, reply.text], isOpen: false } : item],
  };
}

export function sheetOf(app: State, kind: Sheet["kind"]) {
  const lesson = kind === "worksheet" && lessonOf(app);
  return lesson ? worksheetOf(lesson) : handoutOf(app);
}
