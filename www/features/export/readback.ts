// Finds out whether the page can read pixels from a canvas. To hinder tracking, some browsers
// refuse, and some return blank or random pixels.

import { unlessRefused } from "../../browser/refusal.ts";

const SIDE = 8;
/** Some browsers only add noise up to this size, which does not harm a picture. */
const FAINT_NOISE = 8;

/** Paints a known pattern, and compares it with what is read back. */
export function canReadCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  const pattern = context.createImageData(SIDE, SIDE);
  // Every fourth byte is an opacity, and only opaque pixels come back as they were.
  pattern.data.set(pattern.data.map((_, index) => (index % 4 === 3 ? 255 : index)));
  context.putImageData(pattern, 0, 0);
  const data = unlessRefused(() => context.getImageData(0, 0, SIDE, SIDE).data);
  return data?.every((byte, index) => Math.abs(byte - Number(pattern.data[index])) <= FAINT_NOISE);
}
