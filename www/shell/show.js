// The contract between the frame and a mode. A mode is a function from a `Context` to a `Show`.

/** @import { Link } from "../links/link.js" */
/** @import { Drawing, Motion, Paper } from "../wasm/invariant_lab.js" */
/** @import { Child } from "./dom.js" */
/** @import { Player, Track } from "./player.js" */
/** @import { Shelf } from "./shelf.js" */

/**
 * @typedef {object} Context
 * @property {Link} link
 * @property {Player} player
 * @property {Shelf} shelf
 * @property {() => Paper} paper
 * @property {() => void} refresh shows a change that is not in the link
 */

/** @typedef {"left" | "right" | "good" | "bad"} Tone */
/** @typedef {{ lead: string, text: string, tone?: Tone, how?: string }} Sentence `how` names keys, so exports leave it out. */

/**
 * How a picture follows the last, for a camera that glides. A still has none.
 * @typedef {{ seconds: number, racing: boolean }} Pace
 */

/** @typedef {{ x: number, y: number }} Point in the paper's units */

/**
 * @typedef {object} Gestures
 * @property {(at: Point, byTouch: boolean) => void} [tap]
 * @property {(at: Point | undefined) => void} [hover]
 * @property {(at: Point) => ((to: Point) => void) | undefined} [grab] takes over a drag that would pan
 * @property {(right: number, down: number) => void} [pan]
 * @property {(factor: number, at?: Point) => void} [zoom]
 * @property {(focused: boolean) => void} [focus] the keyboard has reached or left the stage
 */

/**
 * Every part that returns children is called again at each step, and only what differs is replaced.
 * So a handler must read the state when it runs, not when it is made.
 * @typedef {object} Show
 * @property {Track} [track] what the player steps through
 * @property {number} [start] the position that the link asks for
 * @property {(position: number) => void} [onMove]
 * @property {(motion: Motion, paper: Paper, pace?: Pace) => Drawing} draw
 * @property {() => boolean} [isSettling] whether the picture is still changing by itself
 * @property {(position: number) => Sentence} sentence
 * @property {() => string} boardText the picture in words
 * @property {(position: number) => string} [footnote] what an export must add, lacking the cards
 * @property {[first: number, last: number]} [span] what a remote steps through, if not everything
 * @property {Link} [link] where its switches are, if not in the page's own keys
 * @property {Gestures} [gestures]
 * @property {(key: string) => unknown} [key] returns true if it took the key
 * @property {(direction: number) => void} [beyond] a remote's step past either end of that
 * @property {(source: string | Blob) => void} [receive] a paste or a dropped file
 * @property {() => Child} [toolbar]
 * @property {() => Child} [options]
 * @property {() => Child} [overlay]
 * @property {() => Child} [task] the mode's own question or controls
 * @property {() => Child} [invariant]
 * @property {() => Child} [steps]
 * @property {() => Child} [result]
 * @property {() => string[]} [printedSteps]
 */

/** @typedef {"learn" | "watch" | "play" | "check"} Mode */

/**
 * @typedef {object} Puzzle
 * @property {"jumps" | "trick"} name
 * @property {string[]} keys its own keys in a link
 * @property {Record<Mode, (context: Context) => Promise<Show>>} modes
 * @property {() => Child} rules
 * @property {(key: string, value: string) => Promise<[name: string, text: string]>} asFile
 */

export {};
