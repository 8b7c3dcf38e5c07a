// What is pasted or dropped anywhere on the page: a link, a lesson, a text, or files.

import type { Source } from "../base/command.ts";
import { asUserError, callCore, readErrorMessage, UserError } from "../base/errors.ts";
import { fragmentIn } from "../base/fragment.ts";
import { isLessonText } from "../base/lessons/text.ts";
import { excerpt, message } from "../locales/words.ts";
import { execute, notify } from "../store/actions.ts";
import { openLesson } from "../store/lessons/actions.ts";
import { followLink, routesOf } from "../store/link.ts";
import type { Action } from "../store/state.ts";
import { onStage } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { checkFileSize } from "../wasm/invariant_lab.js";
import { isTextField } from "./keys.ts";
import { fetchStored } from "./storage.ts";

export const receive =
  (sources: Source[]): Action =>
  (state) => {
    const lesson = sources.find(({ text }) => isLessonText(text, routesOf(state)));
    if (lesson) return openLesson(lesson.text)(state);
    const { puzzle, scene } = onStage(state);
    if (scene?.isFixed) throw new UserError(message("field.nowhere"));
    // A dialog would hide the new input, and Share would have copied a link to the old one.
    return execute(puzzle.input.receive(sources))({ ...state, dialog: null });
  };

/** Spreadsheets put a picture of the cells beside their text, so the text comes first. */
export function clipboardContent(data: DataTransfer | null) {
  const [text, files] = [data?.getData("text") ?? "", [...(data?.files ?? [])]];
  // A file manager gives a copied file's name as the text.
  const isNames = files.length > 0 && files.every(({ name }) => text.includes(name));
  return text && !isNames ? text : files;
}

/** Reads a file as UTF-8, or as UTF-16 if it has a byte-order mark, and shows the progress. */
function readAsText(store: Store, file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onprogress = ({ loaded, total }) => {
      if (loaded < total)
        store.dispatchQuietly((state) => ({ ...state, fileProgress: loaded / total }));
    };
    reader.onload = () => resolve(String(reader.result));
    // A dropped folder, or a file that has gone, fails here.
    reader.onerror = () => {
      const cause = message("read.unreadable", { cause: reader.error?.message ?? "" });
      reject(new UserError(message("read.whole", { cause })));
    };
    reader.readAsText(file);
  });
}

/** The text of a file, with plain line ends. Refuses a file that is too long or is not text. */
async function textOf(store: Store, file: File) {
  callCore(() => checkFileSize(file.size));
  const text = await readAsText(store, file);
  // Bytes that cannot be decoded become U+FFFD, which makes the text longer than its file.
  const isGarbled = text.includes("\uFFFD") && new Blob([text]).size > file.size;
  // The core skips a board's garbled title, but every word of a lesson is shown.
  if (text.includes("\0") || (isGarbled && isLessonText(text, routesOf(store.state))))
    throw new UserError(readErrorMessage({ line: undefined, fault: { kind: "not-text" } }));
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
}

export async function receiveFiles(store: Store, files: File[], take: typeof receive = receive) {
  const sources = [];
  try {
    for (const file of files) sources.push({ name: file.name, text: await textOf(store, file) });
    store.dispatch(take(sources));
  } catch (error) {
    const name = excerpt(files[sources.length]?.name ?? "");
    const line = message("field.in-file", { name, reason: asUserError(error).reason });
    store.dispatch(notify({ lines: [line], isError: true }));
  } finally {
    store.dispatchQuietly((state) => ({ ...state, fileProgress: null }));
  }
}

/** Opens `text` if it is a link, or a lesson. */
export function followPasted(store: Store, text: string) {
  const routes = routesOf(store.state);
  if (/[\r\n]/.test(text.trim()) && isLessonText(text, routes)) {
    store.dispatch(openLesson(text));
    return true;
  }
  const fragment = fragmentIn(text, routes);
  if (fragment)
    fetchStored(fragment).then((stored) => store.dispatch(followLink(fragment, { stored })));
  return fragment !== undefined;
}

export function listenToPaste(store: Store) {
  /** A link is opened even from a field, so this comes before the field's own handler. */
  function onPaste(event: ClipboardEvent) {
    const content = clipboardContent(event.clipboardData);
    const isText = typeof content === "string";
    const takesLinks = !(
      event.target instanceof Element && event.target.matches("[data-own-links]")
    );
    if (isText && takesLinks && followPasted(store, content)) return event.preventDefault();
    if (isTextField(event.target) || store.state.dialog) return;
    // A bad text opens its field, and the browser would then paste it there again, over the error.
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
