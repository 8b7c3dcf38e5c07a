// What a lesson is made of. A built-in lesson's steps and a teacher's written scenes have the same type.

import type { Message, PlainKey } from "../../locales/words.ts";
import type { Command } from "../command.ts";
import type { Puzzle } from "../puzzle.ts";
import type { CodeTab, Keys, PuzzleState } from "../schema.ts";
import type { Feature } from "../switches.ts";

/** Feedback on what the pupil did. Without `isRight` it is no verdict, and only guides the next move. */
export type Reply = { text: string; isRight?: boolean };

/** One part of an argument: a sentence or two, with its moment of the picture. */
export interface Part<S> {
  /** It may colour a phrase like the thing that it names, as in "[blue:the piece on 5] is heavier". */
  text: (state: S) => string;
  /** The position on the timeline that it speaks of. Continue plays on to there. */
  until?: (state: S) => number;
  /** How long the picture takes to arrive from the part before, if the scene animates that itself. */
  seconds?: number;
}

/**
 * A moment of a puzzle, with a question. Its words are functions, so that they follow the language.
 * A scene goes from its question to its answer, and then through the parts of its argument.
 */
export interface Scene<S = PuzzleState> {
  /** Links use this name, so it must never change. */
  name: string;
  /** The puzzle itself, or a variation of it from `extendPuzzle`. */
  puzzle: Puzzle<S>;
  /** The link keys of the state that it starts from, such as `{ mode: "play", board: "0:4" }`. */
  keys: Keys;
  title: () => string;
  question: (state: S) => string;
  /** The features that would distract, or give an idea away. */
  locked?: Feature[];
  /** The features that appear once the scene is solved or its answer is shown. */
  lockedUntilSolved?: Feature[];
  /** Whether the input and the mode cannot be changed, because the check depends on them. */
  isFixed?: boolean;
  /** Asks for a number, or offers choices. Without it, the pupil answers by acting on the stage. */
  asks?: "number" | (() => [value: string, label: string][]);
  /** Whether the question asks for a guess. Then any answer solves the scene, and none is marked wrong. */
  isPrediction?: boolean;
  /**
   * Judges the answer that was `given`, which is a choice's value or a whole number in plain digits.
   * If that is null, it judges what has been done on the stage. Undefined means nothing to say yet.
   */
  check?: (state: S, given: string | null) => Reply | undefined;
  /** A nudge for a pupil who is stuck. Every scene that can be failed has one. */
  hint?: (state: S) => string;
  /** The answer, which a button or a remote shows. */
  answer?: (state: S) => string;
  /** Why the answer holds. The state's `part` tells the picture which part to light, counted from 1. */
  argument?: Part<S>[];
  /** The position at which a remote stops stepping and shows the answer. The default is the end. */
  until?: (state: S) => number;
  /** Shows the answer on the stage. It runs after a right answer, and when the answer is asked for. */
  demonstrate?: Command<S>;
  /** Wording for print, where the screen's would not make sense. */
  onPaper?: Partial<Record<"question" | "answer", (state: S) => string>>;

  // The rest is only for written scenes.
  /** The line of the lesson's text that holds its link. */
  line?: number;
  /** The built-in step that it includes. */
  step?: Scene<S>;
  /** The tab that its link chooses for the Method panel. */
  codeTab?: CodeTab;
  /** What had to be corrected in its link. */
  notes?: Message[];
  /** Whether it has no picture, because it is a slide or its link is damaged. */
  isBlank?: boolean;
  /** Why its link cannot be read. */
  linkError?: Message;
}

/** A written scene whose link has not been read yet. That can be slow, so it waits until it is needed. */
export type PackedScene = Pick<Scene, "name" | "title"> & { unpack: () => Scene };

export interface Lesson {
  scenes: (Scene | PackedScene)[];
  /** The link key that names the scene on show. */
  key: string;
  /** Only a written lesson has a title. */
  title?: string;
  /** Only a built-in lesson has chapters, each by its title. One takes about five minutes. */
  chapters?: [title: PlainKey, scenes: Scene[]][];
  /** The steps that released links name by number, from 1. This list must never change. */
  numbered?: string[];
}

export const builtInLesson = (lesson: Required<Pick<Lesson, "chapters" | "numbered">>): Lesson => ({
  ...lesson,
  key: "step",
  scenes: lesson.chapters.flatMap(([, scenes]) => scenes),
});
