// Six new exercises, as the text of a lesson.

import { writeFragment } from "../../base/fragment.js";
import { t } from "../../locales/words.js";
import { PUZZLES } from "../../puzzles/index.js";

/** @import { Puzzle, Random } from "../../base/puzzle.js" */

/** A counter, hashed so that neighbouring seeds share nothing. @param {number} seed @returns {Random} */
function seeded(seed) {
  const hash = (/** @type {number} */ bits) => Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  let counter = hash(hash(seed));
  return (limit) => Math.floor(((hash(hash(hash(++counter))) >>> 0) / 2 ** 32) * limit);
}

/** In the page's language. A seed gives the same boards in each. @param {Puzzle["name"]} name @param {number} seed */
export function exercisesText(name, seed) {
  const scenes = (PUZZLES[name]?.puzzle.exercises?.(seeded(seed)) ?? []).map(
    ({ keys, question, answer }) =>
      `${writeFragment({ page: name, keys }).fragment}\n${question}\n= ${answer}\n`,
  );
  return [`${t("exercises.title", { name: t(`${name}.name`) })}\n`, ...scenes].join("\n");
}
