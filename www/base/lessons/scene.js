// What a lesson is made of, whoever wrote it.

/** @import { Command, Puzzle } from "../puzzle.js" */
/** @import { Keys } from "../schema.js" */
/** @import { Message } from "../../locales/words.js" */

/** @typedef {{ text: string, isRight?: boolean }} Reply one that is neither right nor wrong guides the next move */

/**
 * A moment of a puzzle, with a question. Words are functions, so that they follow the language.
 * @template [S=any]
 * @typedef {object} Scene
 * @property {string} name in links
 * @property {Puzzle<S>} puzzle
 * @property {Keys} keys the link that its state starts from
 * @property {() => string} title
 * @property {(state: S) => string} question
 * @property {string[]} [hidden] the switches and controls that it never shows
 * @property {string[]} [secrets] those that it shows only once it is solved or revealed
 * @property {boolean} [isFixed] whether its input and mode must stay, as its check depends on them
 * @property {boolean} [isExtra] whether it lies off the lesson's main path
 * @property {"number" | (() => [value: string, label: string][])} [asks] for a number, or a choice
 * @property {(state: S, given: string | null) => Reply | undefined} [check] of the answer given, or of what is done on stage
 * @property {(state: S) => string} [answer] what a remote reveals
 * @property {(state: S) => number} [until] the position at which its motion ends, if not the last
 * @property {Partial<Record<"question" | "answer", (state: S) => string>>} [onPaper] in place of words that speak of the screen
 * @property {Command<S>} [demonstrate] after an answer that is not wrong, or for a remote in a scene with no motion
 * @property {number} [line] of its link, in a lesson's text
 * @property {Scene<S>} [step] the built-in scene that it includes
 * @property {Message[]} [notes] on what its link needed mended
 * @property {Message} [damage] why its link cannot be read; its puzzle and keys then mean nothing
 */

/** @typedef {Pick<Scene, "name" | "title" | "isExtra"> & { unpack: () => Scene }} PackedScene */

/**
 * @typedef {object} Lesson
 * @property {(Scene | PackedScene)[]} scenes
 * @property {string} [title] as its writer gave it; a built-in lesson has none
 * @property {string} key the link key that names the scene on show
 * @property {string[]} [numbered] the scenes that a link may also name by number, from 1
 */

export {};
