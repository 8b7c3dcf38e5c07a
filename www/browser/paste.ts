// Handles links, lessons, texts and files that are pasted or dropped anywhere on the page.

import type { Source } from "../base/command.ts";
import { asUserError, callCore, readErrorMessage, UserError } from "../base/errors.ts";
import { fragmentIn, readFragment } from "../base/fragment.ts";
import { isLessonText } from "../base/lessons/text.ts";
import { excerpt, message } from "../locales/words.ts";
import { execute, notifyError } from "../store/actions.ts";
import { openLesson } from "../store/lessons/actions.ts";
import { addPasted, EDITOR } from "../store/lessons/draft.ts";
import { followLink, routesOf } from "../store/link.ts";
import type { Action } from "../store/state.ts";
import { onStage } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { checkFileSize } from "../wasm/invariant_lab.js";
import { isTextField } from "./keys.ts";
import { fetchStored } from "./storage.ts";

/** Opens a lesson if one of the texts is a lesson. Otherwise the puzzle on stage gets them. */
export const receive =
  (sources: Source[]): Action =>
  (state) => {
    const lesson = sources.find(({ text }) => isLessonText(text, routesOf(state)));
    if (lesson) return openLesson(lesson.text)(state);
    const { puzzle, scene } = onStage(state);
    if (scene?.isFixed) throw new UserError(message("field.nowhere"));
    // An open dialog would hide the new input, and Share would still show a link to the old one.
    return execute(puzzle.input.receive(sources))({ ...state, dialog: null });
  };

/** The clipboard's text or else its files. Text wins, because spreadsheets also copy an image. */
export function clipboardContent(data: DataTransfer | null) {
  const text = data?.getData("text") ?? "";
  const files = [...(data?.files ?? [])];
  // A file manager gives a copied file's name as the text.
  const isOnlyFileNames = files.length > 0 && files.every(({ name }) => text.includes(name));
  return text && !isOnlyFileNames ? text : files;
}

/** Reads a file as UTF-8, or as UTF-16 if it has a byte-order mark. */
function readAsText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    // A dropped folder, or a file that has gone, fails here.
    reader.onerror = () => {
      const cause = message("read.unreadable", { cause: reader.error?.message ?? "" });
      reject(new UserError(message("read.whole", { cause })));
    };
    reader.readAsText(file);
  });
}

/** Returns the lesson that a page from Share carries, or undefined if the text is not such a page. */
function lessonInPage(text: string) {
  const carried = text.match(/\sid="carried-link"[^>]*>(\{[^<]*\})?</);
  if (!carried) return undefined;
  const { fragment = "", stored } = JSON.parse(carried[1] ?? "{}");
  const { keys, linkError } = readFragment(fragment, (key) => key === "text", stored);
  if (keys.text === undefined) throw linkError ?? new UserError(message("lesson.not-in-page"));
  return keys.text;
}

/** Reads a file and normalizes its line ends. Refuses a file that is too long or is not text. */
async function textOf(store: Store, file: File) {
  callCore(() => checkFileSize(file.size));
  const text = await readAsText(file);
  const lesson = lessonInPage(text);
  if (lesson !== undefined) return lesson;
  // Bytes that cannot be decoded become U+FFFD, which makes the text longer than its file.
  const isGarbled = text.includes("\uFFFD") && new Blob([text]).size > file.size;
  // The core skips a board's garbled title, but every word of a lesson is shown.
  if (text.includes("\0") || (isGarbled && isLessonText(text, routesOf(store.state))))
    throw new UserError(readErrorMessage({ line: undefined, fault: { kind: "not-text" } }));
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
}

export async function receiveFiles(
  store: Store,
  files: File[],
  actionFor: typeof receive = receive,
) {
  const sources = [];
  try {
    for (const file of files) sources.push({ name: file.name, text: await textOf(store, file) });
    store.dispatch(actionFor(sources));
  } catch (error) {
    const name = excerpt(files[sources.length]?.name ?? "");
    const line = message("field.in-file", { name, reason: asUserError(error).reason });
    store.dispatch(notifyError(line));
  }
}

/**
 * Opens `text` if it is a link or a lesson, and returns whether it was. While the editor is open,
 * its scenes are added to the user's lesson instead.
 */
export function followPasted(store: Store, text: string) {
  const routes = routesOf(store.state);
  const isLesson = /[\r\n]/.test(text.trim()) && isLessonText(text, routes);
  const fragment = fragmentIn(text, routes);
  const hasScenes = isLesson || (fragment && isLessonText(text, Object.keys(store.state.library)));
  const isForEditor = hasScenes && store.state.dialog === EDITOR;
  if (isForEditor || isLesson) {
    store.dispatch((isForEditor ? addPasted : openLesson)(text));
    return true;
  }
  if (fragment)
    fetchStored(fragment).then((stored) => store.dispatch(followLink(fragment, { stored })));
  return fragment !== undefined;
}

export function listenToPaste(store: Store) {
  /** A link is opened even from a field that has no use for one, so this runs before the field's handler. */
  function onPaste(event: ClipboardEvent) {
    // A title, a question or an answer may hold any text.
    if (isTextField(event.target) && store.state.dialog === EDITOR) return;
    const content = clipboardContent(event.clipboardData);
    const isText = typeof content === "string";
    if (isText && followPasted(store, content)) return event.preventDefault();
    if (isTextField(event.target) || store.state.dialog) return;
    // Invalid text opens in its field, where the browser would paste it again and clear the error.
    event.preventDefault();
    if (isText) store.dispatch(receive([{ text: content }]));
    else if (content.length > 0) receiveFiles(store, content);
  }
  addEventListener("paste", onPaste, { capture: true });

  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    receiveFiles(store, files);
  });
}
