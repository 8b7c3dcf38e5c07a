// Commands are how a puzzle changes its state. Keys, gestures and inputs all turn into them.

import type { Message } from "../locales/words.ts";
import type { Surface } from "../wasm/invariant_lab.js";

/** A pure function of the state. To change nothing and tell the user why, it throws a `UserError`. */
export type Command<S> = (state: S, stage: Stage) => CommandResult<S>;

/** What a command may know about the canvas that it is shown on. */
export interface Stage {
  surface: Surface;
  /** Whether it is playing too fast for the eye to follow single steps. */
  isFastForwarding: boolean;
}

export interface CommandResult<S> {
  /** If it changes the mode or the role, the rest of it applies to that activity's own state. */
  patch?: Partial<S>;
  /** Animates the step to the new position. A number starts the animation at that fraction. */
  animate?: boolean | number;
  /** Plays on to this position or, if it is true, to the end. */
  playUntil?: number | true;
  /**
   * A "stroke" merges the change into the last undo step. A "visit" makes it an undo step of its own.
   * Neither adds an entry to the browser's history.
   */
  merge?: "stroke" | "visit";
  notes?: Message[];
  /** Notes about work that the patch replaces. They are shown with an Undo button. */
  losses?: Message[];
  /** Runs straight afterwards. It is an undo step of its own, unless the patch has replaced work. */
  followUp?: Command<S>;
  /** The dialog to open, or null to close the open one. */
  dialog?: string | null;
}

/** A text that was pasted or, if it has a name, read from a file. */
export type Source = { name?: string; text: string };

/** How an input element reads and changes the state. */
export interface InputBinding<S> {
  value: (state: S) => unknown;
  commit: (text: string) => Command<S>;
  /** Whether it waits for its own button. Otherwise the user's next action commits it. */
  needsSubmit?: boolean;
}

/** A point on the canvas, in the units of the drawing. */
export type Point = { x: number; y: number };

export interface Gestures<S> {
  tap?: (at: Point, byTouch: boolean) => Command<S>;
  hover?: (at: Point | null) => Command<S>;
  /** Starts a drag. If the command does not set the state's `drag`, the view is panned instead. */
  grab?: (at: Point) => Command<S>;
  drag?: (at: Point) => Command<S>;
  drop?: (at: Point) => Command<S>;
  pan?: (right: number, down: number) => Command<S>;
  zoom?: (factor: number, at?: Point) => Command<S>;
  /** The keyboard's focus has reached or left the canvas. */
  focus?: (hasFocus: boolean) => Command<S>;
}
