// Six exercises on the grid trick: which pictures are safe now? The core knows the answers.

import { asUserError } from "../../base/errors.ts";
import type { Exercise, Puzzle, Random } from "../../base/puzzle.ts";
import { readKeys } from "../../base/schema.ts";
import { joinSentences, t } from "../../locales/words.ts";
import { linesOf, listedRounds, pictureOf, snapshotOf, summaryOf } from "./model.ts";
import type { TrickState } from "./schema.ts";

export interface Rung {
  rows: number;
  columns: number;
  holes?: number;
  /** That have been played. */
  rounds?: number;
  /** Whether colour alone must not be enough. */
  needsDistance?: boolean;
}

/** Colour, then the sum of the moves, then distance, then distance round holes. */
const LADDER: Rung[] = [
  { rows: 3, columns: 3 },
  { rows: 3, columns: 4 },
  { rows: 4, columns: 4, rounds: 1 },
  { rows: 4, columns: 5, rounds: 2 },
  { rows: 5, columns: 5, needsDistance: true },
  { rows: 5, columns: 6, holes: 5, needsDistance: true },
];

/** K is one of this many, from the least that the rules allow. */
const CHOICES_OF_K = 8;

/** A magician's game, which may break a rule. */
function randomGame(
  puzzle: Puzzle<TrickState>,
  { rows, columns, holes: count = 0, rounds = 0 }: Rung,
  random: Random,
) {
  const picture = () => 1 + random(rows * columns);
  const holes = [...new Set(Array.from({ length: count }, picture))].sort((a, b) => a - b);
  const grid = {
    n: rows === columns ? String(rows) : `${rows}x${columns}`,
    start: String(picture()),
    ...(count > 0 && { holes: holes.join() }),
  };
  const watched = readKeys(puzzle, grid);
  const game = linesOf(listedRounds(watched).slice(0, rounds));
  const k = String(summaryOf(watched).leastMoves + random(CHOICES_OF_K));
  return { mode: "play", role: "magician", ...grid, ...(game && { game }), k };
}

/** The pictures that the finger cannot end on, and those of them that have its colour. */
function safePictures(state: TrickState) {
  const left = snapshotOf(state).remaining.first.map((picture) => ({
    picture,
    ...pictureOf(state, picture),
  }));
  const fingers = left.filter(({ possible }) => possible);
  const safe = left.filter(({ possible }) => !possible);
  const tooFar = safe.filter(({ light }) => light === fingers[0]?.light);
  return { safe, tooFar, places: fingers.length };
}

const listed = (pictures: { picture: number }[]) =>
  pictures.map(({ picture }) => picture).join(", ");

/** Nothing, if the game makes no good exercise. */
function tryExercise(puzzle: Puzzle<TrickState>, rung: Rung, random: Random): Exercise | undefined {
  const keys = randomGame(puzzle, rung, random);
  const state = readKeys(puzzle, keys);
  const { nextFault, nextMoves: moves = 0, rounds } = summaryOf(state);
  const { safe, tooFar, places } = safePictures(state);
  if (nextFault || places < 3 || tooFar.length > 0 !== Boolean(rung.needsDistance)) return;
  const total = snapshotOf(state).moment.total + moves;
  const made = rounds.map((round) => round.moves).join(" + ");
  return {
    keys,
    question: joinSentences(
      t(made ? "exercises.later-round" : "exercises.first-round", { ...keys, made, moves }),
      rung.holes && t("exercises.holes"),
      t("exercises.safe"),
    ),
    answer: joinSentences(
      t("exercises.safe-answer", { pictures: listed(safe) }),
      t(total % 2 === 0 ? "exercises.even" : "exercises.odd", { total }),
      rung.needsDistance &&
        t("exercises.too-far", { pictures: listed(tooFar), count: tooFar.length }),
      t("exercises.not-all"),
    ),
  };
}

export const exercises = (puzzle: Puzzle<TrickState>, random: Random) =>
  LADDER.map((rung) => {
    for (;;) {
      try {
        const exercise = tryExercise(puzzle, rung, random);
        if (exercise) return exercise;
      } catch (error) {
        // Random holes may cut the grid in two, or fall on the start.
        asUserError(error);
      }
    }
  });
