// Generates six exercises as the text of a lesson.

import { writeFragment } from "../../base/fragment.ts";
import { writeLesson } from "../../base/lessons/text.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { t } from "../../locales/words.ts";
import { PUZZLES } from "../../puzzles/index.ts";

/** Writes the exercises in the page's language. A seed gives the same boards in every language. */
export function exercisesText(name: Puzzle["name"], seed: number) {
  const exercises = PUZZLES[name]?.puzzle.exports.exercises(seed) ?? [];
  const scenes = exercises.map(({ keys, ...words }) => ({
    fragment: writeFragment({ route: name, keys }).fragment,
    ...words,
  }));
  const title = t("exercises.title", { name: t(`${name}.name`) });
  return writeLesson({ title, scenes }, Object.keys(PUZZLES));
}
