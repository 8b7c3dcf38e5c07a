// Six exercises on the grid trick: which pictures are safe now? The core knows the answers.

import { asRefusal } from "../../base/refusal.js";
import { readKeys } from "../../base/schema.js";
import { prose, t } from "../../locales/words.js";
import { linesOf, listedRounds, pictureOf, snapshotOf, summaryOf } from "./model.js";

/** @import { Exercise, Puzzle, Random } from "../../base/puzzle.js" */
/** @import { TrickState } from "./schema.js" */

/**
 * @typedef {object} Rung
 * @property {number} rows
 * @property {number} columns
 * @property {number} [holes]
 * @property {number} [rounds] that have been played
 * @property {boolean} [needsDistance] whether colour alone must not be enough
 */

/** Colour, then the sum of the moves, then distance, then distance round holes. @type {Rung[]} */
const LADDER = [
  { rows: 3, columns: 3 },
  { rows: 3, columns: 4 },
  { rows: 4, columns: 4, rounds: 1 },
  { rows: 4, columns: 5, rounds: 2 },
  { rows: 5, columns: 5, needsDistance: true },
  { rows: 5, columns: 6, holes: 5, needsDistance: true },
];

/** K is one of this many, from the least that the rules allow. */
const CHOICES_OF_K = 8;

/** A magician's game, which may break a rule. @param {Puzzle<TrickState>} puzzle @param {Rung} rung @param {Random} random */
function randomGame(puzzle, { rows, columns, holes: count = 0, rounds = 0 }, random) {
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

/** The pictures that the finger cannot end on, and those of them that have its colour. @param {TrickState} state */
function safePictures(state) {
  const left = snapshotOf(state).remaining.first.map((picture) => ({
    picture,
    ...pictureOf(state, picture),
  }));
  const fingers = left.filter(({ possible }) => possible);
  const safe = left.filter(({ possible }) => !possible);
  const tooFar = safe.filter(({ light }) => light === fingers[0]?.light);
  return { safe, tooFar, places: fingers.length };
}

/** @param {{ picture: number }[]} pictures */
const listed = (pictures) => pictures.map(({ picture }) => picture).join(", ");

/** Nothing, if the game makes no good exercise. @param {Puzzle<TrickState>} puzzle @param {Rung} rung @param {Random} random @returns {Exercise | undefined} */
function tryExercise(puzzle, rung, random) {
  const keys = randomGame(puzzle, rung, random);
  const state = readKeys(puzzle, keys);
  const { nextFault, nextMoves: moves = 0, rounds } = summaryOf(state);
  const { safe, tooFar, places } = safePictures(state);
  if (nextFault || places < 3 || tooFar.length > 0 !== Boolean(rung.needsDistance)) return;
  const total = snapshotOf(state).moment.total + moves;
  const made = rounds.map((round) => round.moves).join(" + ");
  return {
    keys,
    question: prose(
      t(made ? "exercises.later-round" : "exercises.first-round", { ...keys, made, moves }),
      rung.holes && t("exercises.holes"),
      t("exercises.safe"),
    ),
    answer: prose(
      t("exercises.safe-answer", { pictures: listed(safe) }),
      t(total % 2 === 0 ? "exercises.even" : "exercises.odd", { total }),
      rung.needsDistance &&
        t("exercises.too-far", { pictures: listed(tooFar), count: tooFar.length }),
      t("exercises.not-all"),
    ),
  };
}

/** @param {Puzzle<TrickState>} puzzle @param {Random} random */
export const exercises = (puzzle, random) =>
  LADDER.map((rung) => {
    for (;;) {
      try {
        const exercise = tryExercise(puzzle, rung, random);
        if (exercise) return exercise;
      } catch (error) {
        // Random holes may cut the grid in two, or fall on the start.
        asRefusal(error);
      }
    }
  });
