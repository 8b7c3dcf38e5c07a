// A lesson as text, cut into its title and scenes. docs/lessons.md gives the format.

import { message } from "../../locales/words.ts";
import { UserError } from "../errors.ts";
import { sourceCodeMessage } from "../texts.ts";

/** The lines of one scene. */
export interface Passage {
  /** Of its link, from 1. */
  line: number;
  /** Still packed. */
  fragment: string;
  question: string;
  answer: string;
}

export const LESSON_ROUTE = "lesson";
const MOST_SCENES = 200;
const MOST_BYTES = 1 << 20;

/** Any name counts before a key, so that a misspelt link is reported rather than shown as a question. */
const LINK = /#([a-z]+)(\?[\w-][^\s"`<>)|]*)?/gi;
const LIST_MARK = /^(?:[-*+•]|\d+[.)、])\s*/;
const WRAPPING = /^[`"<>()|]*$/;
/** A Chinese keyboard types the wide sign. */
const ANSWER_MARK = /^(?:[-*+•]\s+)?[=＝]\s*/;

/** The link that a line holds, and the words round it. */
function linkIn(line: string, routes: string[]) {
  for (const { 0: link, 1: route = "", 2: query, index } of line.matchAll(LINK)) {
    const isKnown = route === LESSON_ROUTE || routes.includes(route);
    if (!isKnown && !query?.includes("=")) continue;
    const before = line.slice(0, index).replace(LIST_MARK, "").split(/\s/);
    const after = line.slice(index + link.length).split(/\s/);
    if (/[./]\w|\/$/.test(before.at(-1) ?? "")) before.pop();
    const words = [...before, ...after.with(0, after[0]?.replace(/^[?`">)]+/, "") ?? "")]
      .filter((word) => !WRAPPING.test(word))
      .join(" ");
    // Among other words, a bare #jumps is a hashtag.
    if (query || !words) return { fragment: link.replaceAll("&amp;", "&"), words };
  }
  return undefined;
}

/** @param pages what a scene's link can name */
export function splitLesson(text: string, routes: string[]) {
  const title: string[] = [];
  const scenes: { line: number; fragment: string; question: string[]; answer: string[] }[] = [];
  for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const [line, scene] = [untrimmed.trim(), scenes.at(-1)];
    const isAnswer = scene && ANSWER_MARK.test(line);
    const link = isAnswer ? undefined : linkIn(line, routes);
    if (link)
      scenes.push({ line: index + 1, fragment: link.fragment, question: [link.words], answer: [] });
    else if (isAnswer) scene.answer.push(line.replace(ANSWER_MARK, ""));
    else (scene?.question ?? title).push(line);
  }
  const joined = (lines: string[]) => lines.filter(Boolean).join("\n");
  const passages: Passage[] = scenes.map((scene) => ({
    ...scene,
    question: joined(scene.question),
    answer: joined(scene.answer),
  }));
  return { title: joined(title), passages };
}

/** Like `splitLesson`, but refuses a text past the limits. */
export function splitWithinLimits(text: string, routes: string[]) {
  if (text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES)
    throw new UserError(message("lesson.too-long", { most: MOST_BYTES / 2 ** 20 }), "text");
  const parts = splitLesson(text, routes);
  const { length: count, [MOST_SCENES]: extra } = parts.passages;
  if (!extra) return parts;
  const values = { count, most: MOST_SCENES, line: extra.line };
  throw new UserError(message("lesson.too-many", values), "text");
}

/** Whether a text that could be anything is meant as a lesson. */
export function isLessonText(text: string, routes: string[]) {
  if (!routes.some((route) => text.includes(`#${route}`))) return false;
  if (text.length > MOST_BYTES) return true;
  const { passages } = splitLesson(text, routes);
  // In a program, a bare #trick is a comment.
  const hasKeys = passages.some(({ fragment }) => fragment.includes("?"));
  return hasKeys || (passages.length > 0 && !sourceCodeMessage(text, "output"));
}
