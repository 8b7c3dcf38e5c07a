// The contract between the page and a puzzle. A lesson's scene may bring a variation of its puzzle.

/** @import { ComponentType } from "preact" */
/** @import { Key, Message } from "../locales/words.js" */
/** @import { Paper } from "../wasm/invariant_lab.js" */
/** @import { Schema } from "./schema.js" */

/** @typedef {"learn" | "watch" | "play" | "check"} Mode */
/** @typedef {{ x: number, y: number }} Point in the paper's units */

/**
 * What is in a field but not yet in force. It lapses when the value that it was typed `over` changes.
 * @typedef {{ text: string, over: unknown, error?: Message }} Typing
 */

/**
 * The part of its state that every puzzle has.
 * @typedef {object} Common
 * @property {Mode} mode
 * @property {string[]} show
 * @property {string[]} hide
 * @property {number} speed
 * @property {Record<string, Typing>} typed by the field's id
 * @property {string[]} hidden the switches and controls that a lesson's scene withholds
 * @property {Record<string, object>} elsewhere the places of the other activities
 * @property {any} grip what the pointer is dragging, unless that is the view
 */

/** @typedef {{ paper: Paper, isPresenting: boolean, isRacing: boolean }} Stage */

/**
 * @template S
 * @typedef {object} Outcome
 * @property {Partial<S>} [patch]
 * @property {boolean | number} [glides] whether the step to the new position is animated, or from what fraction on
 * @property {number | true} [plays] to this position, or to the end
 * @property {"stroke" | "visit"} [joins] the last undo step, or only the last entry in the browser's history
 * @property {Message[]} [notes]
 * @property {Message[]} [losses] notes on what the patch itself puts aside, which come with an offer to undo
 * @property {Command<S>} [next] follows at once, as an undo step of its own
 * @property {string | null} [dialog] the dialog to open, or null to close it
 */

/** @template S @typedef {(state: S, stage: Stage) => Outcome<S>} Command throws a `Refusal` to change nothing */

/**
 * A field to type in.
 * @template S
 * @typedef {object} Box
 * @property {(state: S) => unknown} value
 * @property {(text: string) => Command<S>} commit
 * @property {boolean} [waits] for its own button, rather than counting at the next action
 */

/**
 * The places on a timeline at which a step ends.
 * @typedef {object} Stops
 * @property {number} count
 * @property {(stop: number) => number} position
 * @property {(position: number) => number} at the last stop at or before a position
 */

/**
 * @typedef {object} Track
 * @property {number} position
 * @property {number} end
 * @property {Stops} stops
 * @property {Stops} scrubber
 * @property {{ unit: "move" | "round", value: number, total: number, position: (value: number) => number }} counter
 * @property {(from: number, to: number) => number} seconds that a step takes at speed 1
 * @property {number} rest the seconds that playing waits after a step
 * @property {number} [thinking] the seconds that this position needs before playing goes on
 * @property {(theme: Paper["theme"]) => string[]} [bands] colours for equal parts of the scrubber
 * @property {boolean} isOffered whether the transport is of use
 */

/**
 * @typedef {object} Sentence
 * @property {string} lead
 * @property {string} text what is seen
 * @property {"left" | "right" | "good" | "bad"} [tone]
 * @property {string} [aside] the reason, said more quietly
 * @property {string} [how] to work the page; exports and lessons leave it out
 * @property {"prompt" | "reply"} [kind] a lesson's question replaces a prompt, and gives way to a reply
 */

/**
 * One picture. It is `fraction` of the way from `before` to `state`, or at rest without `before`.
 * A worksheet's picture leaves room to write in.
 * @template S
 * @typedef {{ state: S, before?: S, fraction?: number, paper: Paper, isWorksheet?: boolean }} Frame
 */

/**
 * What paper needs in place of the screen's controls.
 * @typedef {object} Printing
 * @property {number} width that the picture needs to be written on, in CSS pixels
 * @property {number} height
 * @property {string} givens what only the controls and the motion tell
 * @property {string} [text] for a sentence that speaks of the screen
 */

/** @typedef {{ keys: Record<string, string>, question: string, answer: string }} Exercise */
/** @typedef {(limit: number) => number} Random a whole number from 0, below the limit */

/**
 * @template S
 * @typedef {object} Gestures
 * @property {(at: Point, byTouch: boolean) => Command<S>} [tap]
 * @property {(at: Point | null) => Command<S>} [hover]
 * @property {(at: Point) => Command<S>} [grab] sets `grip` to take over a drag that would pan
 * @property {(at: Point) => Command<S>} [drag]
 * @property {(at: Point) => Command<S>} [drop]
 * @property {(right: number, down: number) => Command<S>} [pan]
 * @property {(factor: number, at?: Point) => Command<S>} [zoom]
 * @property {(hasFocus: boolean) => Command<S>} [focus] the keyboard has reached or left the stage
 */

/** @template S @typedef {ComponentType<{ state: S }>} View */

/**
 * @template S
 * @typedef {object} Views
 * @property {View<S>} [Input] the menu of the board or grid
 * @property {View<S>} [Legend]
 * @property {View<S>} [Zoom]
 * @property {View<S>} [Overlay] over the stage
 * @property {View<S>} [Result] beside the sentence
 * @property {View<S>} [Task] a panel that is always open
 * @property {View<S>} [Controls] the activity's own buttons
 * @property {View<S>} [Options] in the page's menu
 * @property {Partial<Record<"invariant" | "code" | "steps", View<S>>>} [panels]
 * @property {Record<string, View<S>>} [dialogs]
 */

/**
 * @template [S=any]
 * @typedef {object} Puzzle
 * @property {"jumps" | "trick"} name
 * @property {"wide" | "square"} shape of its picture
 * @property {Mode[]} modes
 * @property {Schema<S>} schema
 * @property {(state: S) => string} activity the mode, or the role within it
 * @property {(state: S) => unknown} open its model; throws a `Refusal` that names the key at fault
 * @property {(state: S) => { patch?: Partial<S>, notes: Message[] }} arrive what a link needs mended or said
 * @property {(state: S) => { earlier: Partial<S>[], later: Partial<S>[] }} unfold a linked game's undo and redo steps
 * @property {(state: S) => Partial<S>} trim the patch that drops what has been undone
 * @property {(state: S, stage: Stage) => Partial<S> | undefined} [aim] keeps the action in view
 * @property {(state: S, stage: Stage) => Partial<S>} replay for a step of a GIF: it drops a player's marks, and follows the action
 * @property {(state: S) => Track} track
 * @property {(state: S, position: number) => Partial<S>} seek
 * @property {Record<string, Box<S>>} boxes
 * @property {(state: S) => Record<string, Command<S> | false | undefined>} keys
 * @property {(state: S) => Gestures<S>} gestures
 * @property {(state: S) => "grab" | "pointer" | undefined} [cursor] over the stage
 * @property {(sources: { name?: string, text: string }[]) => Command<S>} receive what is pasted or dropped
 * @property {(frame: Frame<S>, context?: CanvasRenderingContext2D) => string | undefined} draw paints, or else gives SVG
 * @property {(state: S) => Sentence} sentence
 * @property {(state: S) => string} description the picture in words
 * @property {(state: S) => string} footnote what an export must add, lacking the panels
 * @property {(state: S) => Printing} printing
 * @property {(random: Random) => Exercise[]} [exercises] six, rising in difficulty
 * @property {(state: S) => { name: string, text: () => string }[]} files its input and result
 * @property {() => [title: string, text: string][]} sample
 * @property {[keys: string, meaning: Key][]} help
 * @property {(state: S) => Views<S>} views
 */

export {};
