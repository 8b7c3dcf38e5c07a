// Long work is cut into slices, between which the page paints a progress bar and takes input.

import { checkLength } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { byId } from "./dom.js";

const SLICE_MS = 80;
const SLICE_BYTES = 512 * 1024;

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
      checkLength(typeof source === "string" ? source.length : source.size);
      const bytes =
        typeof source === "string" ? new TextEncoder().encode(source) : await bytesOf(source);
      for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
        reader.feed(bytes.subarray(start, start + SLICE_BYTES));
        await breathe(start / bytes.length);
      }
    } catch (error) {
      reader.free();
      throw error;
    }
    return reader.finish();
  });
}

/** A dropped folder, or a file that has gone, fails like any other input. @param {Blob} file */
async function bytesOf(file) {
  const buffer = await file.arrayBuffer().catch((error) => {
    throw { fault: { kind: "unreadable", cause: error.message } };
  });
  return new Uint8Array(buffer);
}
