// The contract between the page and a puzzle. A lesson's scene may bring a variation of its puzzle.

import type { ComponentType } from "preact";
import type { Key, Message } from "../locales/words.ts";
import type { Paper } from "../wasm/invariant_lab.js";
import type { Schema } from "./schema.ts";

export type Mode = "learn" | "watch" | "play" | "check";
/** In the paper's units. */
export type Point = { x: number; y: number };

/** What is in a field but not yet in force. It lapses when the value that it was typed `over` changes. */
export type Typing = { text: string; over: unknown; error?: Message };

/** The part of its state that every puzzle has. */
export interface Common {
  mode: Mode;
  show: string[];
  hide: string[];
  speed: number;
  /** By the field's id. */
  typed: Record<string, Typing>;
  /** The switches and controls that a lesson's scene withholds. */
  hidden: string[];
  /** The places of the other activities. */
  elsewhere: Record<string, object>;
  /** What the pointer is dragging, unless that is the view. */
  grip: any;
}

export type Stage = { paper: Paper; isPresenting: boolean; isRacing: boolean };

export interface Outcome<S> {
  patch?: Partial<S>;
  /** Whether the step to the new position is animated, or from what fraction on. */
  glides?: boolean | number;
  /** To this position, or to the end. */
  plays?: number | true;
  /** The last undo step, or only the last entry in the browser's history. */
  joins?: "stroke" | "visit";
  notes?: Message[];
  /** Notes on what the patch itself puts aside, which come with an offer to undo. */
  losses?: Message[];
  /** Follows at once, as an undo step of its own. */
  next?: Command<S>;
  /** The dialog to open, or null to close it. */
  dialog?: string | null;
}

/** Throws a `Refusal` to change nothing. */
export type Command<S> = (state: S, stage: Stage) => Outcome<S>;

/** A field to type in. */
export interface Box<S> {
  value: (state: S) => unknown;
  commit: (text: string) => Command<S>;
  /** For its own button, rather than counting at the next action. */
  waits?: boolean;
}

/** The places on a timeline at which a step ends. */
export interface Stops {
  count: number;
  position: (stop: number) => number;
  /** The last stop at or before a position. */
  at: (position: number) => number;
}

export interface Track {
  position: number;
  end: number;
  stops: Stops;
  scrubber: Stops;
  counter: {
    unit: "move" | "round";
    value: number;
    total: number;
    position: (value: number) => number;
  };
  /** That a step takes at speed 1. */
  seconds: (from: number, to: number) => number;
  /** The seconds that playing waits after a step. */
  rest: number;
  /** The seconds that this position needs before playing goes on. */
  thinking?: number;
  /** Colours for equal parts of the scrubber. */
  bands?: (theme: Paper["theme"]) => string[];
  /** Whether the transport is of use. */
  isOffered: boolean;
}

export interface Sentence {
  lead: string;
  /** What is seen. */
  text: string;
  tone?: "left" | "right" | "good" | "bad";
  /** The reason, said more quietly. */
  aside?: string;
  /** To work the page; exports and lessons leave it out. */
  how?: string;
  /** A lesson's question replaces a prompt, and gives way to a reply. */
  kind?: "prompt" | "reply";
}

/**
 * One picture. It is `fraction` of the way from `before` to `state`, or at rest without `before`.
 * A worksheet's picture leaves room to write in.
 */
export type Frame<S> = {
  state: S;
  before?: S;
  fraction?: number;
  paper: Paper;
  isWorksheet?: boolean;
};

/** What paper needs in place of the screen's controls. */
export interface Printing {
  /** That the picture needs to be written on, in CSS pixels. */
  width: number;
  height: number;
  /** What only the controls and the motion tell. */
  givens: string;
  /** For a sentence that speaks of the screen. */
  text?: string;
}

export type Exercise = { keys: Record<string, string>; question: string; answer: string };
/** A whole number from 0, below the limit. */
export type Random = (limit: number) => number;

export interface Gestures<S> {
  tap?: (at: Point, byTouch: boolean) => Command<S>;
  hover?: (at: Point | null) => Command<S>;
  /** Sets `grip` to take over a drag that would pan. */
  grab?: (at: Point) => Command<S>;
  drag?: (at: Point) => Command<S>;
  drop?: (at: Point) => Command<S>;
  pan?: (right: number, down: number) => Command<S>;
  zoom?: (factor: number, at?: Point) => Command<S>;
  /** The keyboard has reached or left the stage. */
  focus?: (hasFocus: boolean) => Command<S>;
}

export type View<S> = ComponentType<{ state: S }>;

export interface Views<S> {
  /** The menu of the board or grid. */
  Input?: View<S>;
  Legend?: View<S>;
  Zoom?: View<S>;
  /** Over the stage. */
  Overlay?: View<S>;
  /** Beside the sentence. */
  Result?: View<S>;
  /** A panel that is always open. */
  Task?: View<S>;
  /** The activity's own buttons. */
  Controls?: View<S>;
  /** In the page's menu. */
  Options?: View<S>;
  panels?: Partial<Record<"invariant" | "code" | "steps", View<S>>>;
  dialogs?: Record<string, View<S>>;
}

export interface Puzzle<S = any> {
  name: "jumps" | "trick";
  /** Of its picture. */
  shape: "wide" | "square";
  modes: Mode[];
  schema: Schema<S>;
  /** The mode, or the role within it. */
  activity: (state: S) => string;
  /** Its model; throws a `Refusal` that names the key at fault. */
  open: (state: S) => unknown;
  /** What a link needs mended or said. */
  arrive: (state: S) => { patch?: Partial<S>; notes: Message[] };
  /** A linked game's undo and redo steps. */
  unfold: (state: S) => { earlier: Partial<S>[]; later: Partial<S>[] };
  /** The patch that drops what has been undone. */
  trim: (state: S) => Partial<S>;
  /** Keeps the action in view. */
  aim?: (state: S, stage: Stage) => Partial<S> | undefined;
  /** For a step of a GIF: it drops a player's marks, and follows the action. */
  replay: (state: S, stage: Stage) => Partial<S>;
  track: (state: S) => Track;
  seek: (state: S, position: number) => Partial<S>;
  boxes: Record<string, Box<S>>;
  keys: (state: S) => Record<string, Command<S> | false | undefined>;
  gestures: (state: S) => Gestures<S>;
  /** Over the stage. */
  cursor?: (state: S) => "grab" | "pointer" | undefined;
  /** What is pasted or dropped. */
  receive: (sources: { name?: string; text: string }[]) => Command<S>;
  /** Paints, or else gives SVG. */
  draw: (frame: Frame<S>, context?: CanvasRenderingContext2D) => string | undefined;
  sentence: (state: S) => Sentence;
  /** The picture in words. */
  description: (state: S) => string;
  /** What an export must add, lacking the panels. */
  footnote: (state: S) => string;
  printing: (state: S) => Printing;
  /** Six, rising in difficulty. */
  exercises?: (random: Random) => Exercise[];
  /** Its input and result. */
  files: (state: S) => { name: string; text: () => string }[];
  sample: () => [title: string, text: string][];
  help: [keys: string, meaning: Key][];
  views: (state: S) => Views<S>;
}
