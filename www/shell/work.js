// Long work is cut into slices, between which the page paints a progress bar and takes input.

import { checkLength } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { byId } from "./dom.js";

const SLICE_MS = 50;
const SLICE_LENGTH = 512 * 1024;

let jobs = 0;
let sliceStart = 0;

/** @template T @param {() => Promise<T>} job */
export async function working(job) {
  if (jobs++ === 0) sliceStart = performance.now();
  try {
    return await job();
  } finally {
    if (--jobs === 0) byId("work").hidden = true;
  }
}

/** Lets the page breathe if the job has held it for a slice. @param {number} [done] from 0 to 1 */
export async function breathe(done) {
  if (jobs === 0 || performance.now() - sliceStart < SLICE_MS) return;
  const bar = byId("work");
  bar.hidden = false;
  bar.ariaLabel = t("work.label");
  if (done === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(done));
  await new Promise((resolve) => setTimeout(resolve));
  sliceStart = performance.now();
}

/**
 * Feeds a text or a file to one of the core's readers. It throws the reader's `ReadError`.
 * @template T
 * @param {string | Blob} source
 * @param {{ feed(bytes: Uint8Array): void, finish(): T, free(): void }} reader
 */
export function readInSlices(source, reader) {
  return working(async () => {
    try {
      const length = typeof source === "string" ? source.length : source.size;
      checkLength(length);
      let read = 0;
      for await (const bytes of typeof source === "string"
        ? encodedSlices(source)
        : fileSlices(source)) {
        reader.feed(bytes);
        read += bytes.length;
        await breathe(read / length);
      }
    } catch (error) {
      reader.free();
      throw error;
    }
    return reader.finish();
  });
}

/** A text in UTF-8. Encoding a long one whole would hold the page. @param {string} text */
export function* encodedSlices(text) {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + SLICE_LENGTH;
    const splitsCharacter = (text.codePointAt(end - 1) ?? 0) > 0xffff;
    if (splitsCharacter) end++;
    yield new TextEncoder().encode(text.slice(start, end));
  }
}

/** A dropped folder, or a file that has gone, fails like any other input. @param {Blob} file */
async function* fileSlices(file) {
  for (let start = 0; start < file.size; start += SLICE_LENGTH) {
    const buffer = await file
      .slice(start, start + SLICE_LENGTH)
      .arrayBuffer()
      .catch((error) => {
        throw { fault: { kind: "unreadable", cause: error.message } };
      });
    yield new Uint8Array(buffer);
  }
}
