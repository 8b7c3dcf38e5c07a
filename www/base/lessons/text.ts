// Reads and writes a lesson's text, which is a title and a list of scenes. docs/lessons.md gives the
// format.

import { message } from "../../locales/words.ts";
import { UserError } from "../errors.ts";
import { sourceCodeMessage } from "../texts.ts";

/** One scene as it is written. Its link has not been read yet. */
export type SceneText = { fragment: string; question: string; answer: string };

export type LessonText = { title: string; scenes: SceneText[] };

/** A scene that was read from a text. `line` is the number of the line that holds its link. */
export type ParsedScene = SceneText & { line: number };

export const LESSON_ROUTE = "lesson";
/** This stands in place of a link in a scene that has words and no picture. */
export const SLIDE = "#slide";
const MAX_SCENES = 200;
const MAX_BYTES = 1 << 20;

/**
 * Any name is accepted after the `#`, so that a misspelt link is reported. Chinese has no spaces, so
 * a link also ends at a Chinese character or punctuation mark, except for a comma in a list of numbers.
 */
const LINK =
  /#([a-z]+)(\?[\w-](?:[^\s"`<>)|\p{Script=Han}，。；！？、）」”]|[，；、](?=[-−\d]))*(?<![.,;:!?：…]))?/giu;
/** An address may follow a Chinese word with no space between them. */
const WORD_BREAK = /\s|(?<=\P{ASCII})(?=https?:|file:)/u;
const ADDRESS = /[./]\w|\/$/;
const LIST_MARK = /^(?:[-*+•]|\d+[.)、])\s*/;
const WRAPPING = /^[`"<>()|]*$/;
const PUNCTUATION = /^[.,;:!?，。；：！？、…]*/;
/** A Chinese keyboard types the wide sign. */
const ANSWER_MARK = /^(?:[-*+•]\s+)?[=＝]\s*/;
/** This goes before a line of plain words that would otherwise be read as a link or an answer. */
const ESCAPE = "\\ ";

const linesOf = (text: string) => text.split(/\r\n?|\n/).map((line) => line.trim());

/** Trims each line and drops the blank ones, as reading a lesson does. */
export const tidied = (text: string) => linesOf(text).filter(Boolean).join("\n");

/** Joins the words before and after a link, without the link's address, quotes or brackets. */
function wordsAround(before: string, after: string) {
  const joined = (words: string[]) => words.filter((word) => !WRAPPING.test(word)).join(" ");
  const leading = before.replace(LIST_MARK, "").split(WORD_BREAK);
  if (ADDRESS.test(leading.at(-1) ?? "")) leading.pop();
  const rest = after.replace(/^[`">)]+/, "");
  const trailing = joined(rest.replace(PUNCTUATION, "").split(/\s/));
  const opening = joined(leading);
  if (!opening) return trailing;
  const punctuation = rest.match(PUNCTUATION)?.[0] ?? "";
  const space = /\P{ASCII}$/u.test(punctuation) ? "" : " ";
  return `${opening}${punctuation}${space}${trailing}`.trim();
}

/** Returns the link that a line holds, and the line's other words. */
function linkIn(line: string, routes: string[]) {
  for (const { 0: link, 1: route = "", 2: query, index } of line.matchAll(LINK)) {
    const isKnown = link === SLIDE || route === LESSON_ROUTE || routes.includes(route);
    if (!isKnown && !query?.includes("=")) continue;
    const words = wordsAround(line.slice(0, index), line.slice(index + link.length));
    // Among other words, a bare #jumps is a hashtag.
    if (query || !words) return { fragment: link.replace(/&(amp;)+/g, "&"), words };
  }
  return undefined;
}

/** Whether a line, with any escapes taken off, would be read as a link or an answer. */
function needsEscape(line: string, routes: string[]) {
  const bare = line.replace(/^(\\ )+/, "");
  return ANSWER_MARK.test(bare) || linkIn(bare, routes) !== undefined;
}

/** Splits a text into its title and scenes. `routes` are the names that a scene's link can have. */
export function parseLesson(text: string, routes: string[]) {
  let title = "";
  const scenes: ParsedScene[] = [];
  let isInAnswer = false;
  const append = (words: string, line: string) =>
    words && line ? `${words}\n${line}` : words + line;
  for (const [index, line] of linesOf(text).entries()) {
    const scene = scenes.at(-1);
    const isEscaped = line.startsWith(ESCAPE) && needsEscape(line, routes);
    const startsAnswer = scene !== undefined && ANSWER_MARK.test(line);
    const link = isEscaped || startsAnswer ? undefined : linkIn(line, routes);
    // An answer goes on until a blank line or the next scene.
    isInAnswer = startsAnswer || (isInAnswer && line !== "" && !link);
    const words = isEscaped ? line.slice(ESCAPE.length).trim() : line;
    if (link)
      scenes.push({ line: index + 1, fragment: link.fragment, question: link.words, answer: "" });
    else if (!scene) title = append(title, words);
    else if (!isInAnswer) scene.question = append(scene.question, words);
    else scene.answer = append(scene.answer, startsAnswer ? line.replace(ANSWER_MARK, "") : words);
  }
  return { title, scenes };
}

/** Writes a text that `parseLesson` reads back as the same lesson, whatever its words are. */
export function writeLesson({ title, scenes }: LessonText, routes: string[]) {
  const filled = (words: string) => linesOf(words).filter(Boolean);
  const escaped = (words: string) =>
    filled(words).map((line) => (needsEscape(line, routes) ? ESCAPE + line : line));
  const blocks = scenes.map(({ fragment, question, answer }) => [
    fragment,
    ...escaped(question),
    ...filled(answer).map((line) => `= ${line}`),
  ]);
  return [escaped(title), ...blocks]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

/** Like `parseLesson`, but throws if the text is too long or has too many scenes. */
export function parseWithinLimits(text: string, routes: string[]) {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES)
    throw new UserError(message("lesson.too-long", { most: MAX_BYTES / 2 ** 20 }), "text");
  const lesson = parseLesson(text, routes);
  const count = lesson.scenes.length;
  if (count <= MAX_SCENES) return lesson;
  throw new UserError(message("lesson.too-many", { count, most: MAX_SCENES }), "text");
}

/** Whether a pasted or dropped text is meant as a lesson. */
export function isLessonText(text: string, routes: string[]) {
  if (!text.includes(SLIDE) && !routes.some((route) => text.includes(`#${route}`))) return false;
  if (text.length > MAX_BYTES) return true;
  const { scenes } = parseLesson(text, routes);
  // In a program, a bare #trick is a comment.
  const hasKeys = scenes.some(({ fragment }) => fragment.includes("?"));
  return hasKeys || (scenes.length > 0 && !sourceCodeMessage(text, "output"));
}
