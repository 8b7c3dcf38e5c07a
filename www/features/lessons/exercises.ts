// Generates six exercises as the text of a lesson.

import { writeFragment } from "../../base/fragment.ts";
import { writeLesson } from "../../base/lessons/text.ts";
import type { Puzzle, Random } from "../../base/puzzle.ts";
import { t } from "../../locales/words.ts";
import { PUZZLES } from "../../puzzles/index.ts";

/** Makes random numbers by hashing a counter, so that neighbouring seeds give unrelated results. */
function seeded(seed: number): Random {
  const hash = (bits: number) => Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  let counter = hash(hash(seed));
  return (limit) => Math.floor(((hash(hash(hash(++counter))) >>> 0) / 2 ** 32) * limit);
}

/** Writes the exercises in the page's language. A seed gives the same boards in every language. */
export function exercisesText(name: Puzzle["name"], seed: number) {
  const scenes = (PUZZLES[name]?.puzzle.exports.exercises(seeded(seed)) ?? []).map(
    ({ keys, question, answer }) => ({
      fragment: writeFragment({ route: name, keys }).fragment,
      question,
      answer,
    }),
  );
  const title = t("exercises.title", { name: t(`${name}.name`) });
  return writeLesson({ title, scenes }, Object.keys(PUZZLES));
}
