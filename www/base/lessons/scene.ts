// What a lesson is made of, whoever wrote it.

import type { Message } from "../../locales/words.ts";
import type { Command } from "../command.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Keys, PuzzleState } from "../schema.ts";
import type { Feature } from "../switches.ts";

/** One that is neither right nor wrong guides the next move. */
export type Reply = { text: string; isRight?: boolean };

/** A moment of a puzzle, with a question. Words are functions, so that they follow the language. */
export interface Scene<S = PuzzleState> {
  /** In links. */
  name: string;
  puzzle: Puzzle<S>;
  /** The link that its state starts from. */
  keys: Keys;
  title: () => string;
  question: (state: S) => string;
  /** The switches and controls that it never shows. */
  locked?: Feature[];
  /** Those that it shows only once it is solved or revealed. */
  lockedUntilSolved?: Feature[];
  /** Whether its input and mode must stay, as its check depends on them. */
  isFixed?: boolean;
  /** Whether it lies off the lesson's main path. */
  isExtra?: boolean;
  /** For a number, or a choice. */
  asks?: "number" | (() => [value: string, label: string][]);
  /** Of the answer given, or of what is done on stage. */
  check?: (state: S, given: string | null) => Reply | undefined;
  /** What a remote reveals. */
  answer?: (state: S) => string;
  /** The position at which its motion ends, if not the last. */
  until?: (state: S) => number;
  /** In place of words that speak of the screen. */
  onPaper?: Partial<Record<"question" | "answer", (state: S) => string>>;
  /** After an answer that is not wrong, or for a remote in a scene with no motion. */
  demonstrate?: Command<S>;
  /** Of its link, in a lesson's text. */
  line?: number;
  /** The built-in scene that it includes. */
  step?: Scene<S>;
  /** On what its link needed mended. */
  notes?: Message[];
  /** Why its link cannot be read; its puzzle and keys then mean nothing. */
  linkError?: Message;
}

/** Hides a scene's own state type from the lesson runner, as `opaquePuzzle` does. */
export const opaqueScene = <S extends PuzzleState>(scene: Scene<S>) => scene as unknown as Scene;

export type PackedScene = Pick<Scene, "name" | "title" | "isExtra"> & { unpack: () => Scene };

export interface Lesson {
  scenes: (Scene | PackedScene)[];
  /** As its writer gave it; a built-in lesson has none. */
  title?: string;
  /** The link key that names the scene on show. */
  key: string;
  /** The scenes that a link may also name by number, from 1. */
  numbered?: string[];
}
