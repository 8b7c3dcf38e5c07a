// Puts the core's six exercises into words. Each asks which pictures are safe to remove.

import type { Exercise } from "../../base/puzzle.ts";
import { joinSentences, t } from "../../locales/words.ts";
import type { TrickExercise } from "../../wasm/invariant_lab.js";
import { trickExercises } from "../../wasm/invariant_lab.js";

function inWords(exercise: TrickExercise): Exercise {
  const { size, holes, start, game, earlierMoves, moves, total, safe, tooFar } = exercise;
  const made = earlierMoves.join(" + ");
  return {
    keys: {
      mode: "play",
      role: "magician",
      n: size,
      start: String(start),
      ...(holes.length > 0 && { holes: holes.join() }),
      ...(game && { game }),
      k: String(moves),
    },
    question: joinSentences(
      t(made ? "exercises.later-round" : "exercises.first-round", { start, made, moves }),
      holes.length > 0 && t("exercises.holes"),
      t("exercises.safe"),
    ),
    answer: joinSentences(
      t("exercises.safe-answer", { pictures: safe.join(", ") }),
      t(exercise.keepsColour ? "exercises.even" : "exercises.odd", { total }),
      tooFar.length > 0 &&
        t("exercises.too-far", { pictures: tooFar.join(", "), count: tooFar.length }),
      t("exercises.not-all"),
    ),
  };
}

export const exercises = (seed: number) => trickExercises(seed).map(inWords);
