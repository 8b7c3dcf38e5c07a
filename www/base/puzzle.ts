// The contract between the page and a puzzle. The page owns undo, links and timing, and treats the
// puzzle's own fields as opaque.

import type { Message, PlainKey } from "../locales/words.ts";
import type { Command, Gestures, InputBinding, Source, Stage } from "./command.ts";
import type { Lesson } from "./lessons/scene.ts";
import type { Field, Keys, Mode, PuzzleState, Schema } from "./schema.ts";
import { commonFields, modeField } from "./schema.ts";
import type { Track } from "./track.ts";
import { trackOfMoves } from "./track.ts";
import type { Frame, Sentence, Views } from "./view.ts";

/** What the state is made of, and what a link needs beyond its keys. */
interface StateParts<S> {
  schema: Schema<S>;
  /** The mode or, where a mode has several roles, the role. */
  activity: (state: S) => string;
  /** Each activity that has input or work of its own, as the fields that select it. */
  activities: Partial<S>[];
  /** Whether the state holds moves or a text of the user's, finished or not. */
  hasWork: (state: S) => boolean;
  /** Throws a `UserError` that names the link key at fault, if the core rejects the state. */
  validate: (state: S) => unknown;
  /** Brings what a link asks for within range, and says what had to change. */
  normalizeLink: (state: S) => { patch?: Partial<S>; notes: Message[] };
  /** Turns the moves of a linked game into steps to undo and redo. */
  historyFromLink: (state: S) => { earlier: Partial<S>[]; later: Partial<S>[] };
  /**
   * The picture of a lost game is itself a verdict, so this takes the losing move back. The patch is
   * empty for a move that is prepared but not yet made, and undefined if no move is in question.
   */
  beforeVerdict: (state: S) => Partial<S> | undefined;
  /** If the input is being edited on the stage, this gives the patch that closes the editor. */
  closeEditor: (state: S) => Partial<S> | undefined;
  /** Drops the moves that were undone, which a shared link leaves out. */
  trim: (state: S) => Partial<S>;
}

interface TimelineParts<S> {
  track: (state: S) => Track;
  seek: (state: S, position: number) => Partial<S>;
}

interface InputParts<S> {
  /** The one-line inputs, by their element's id. */
  bindings: Record<string, InputBinding<S>>;
  /** The puzzle's own shortcuts, by the key's name. They win over the page's. */
  keys: (state: S) => Record<string, Command<S> | false | undefined>;
  gestures: (state: S) => Gestures<S>;
  cursor: (state: S) => "grab" | "pointer" | undefined;
  /** Takes what is pasted or dropped on the page. */
  receive: (sources: Source[]) => Command<S>;
  /** The rows that Help adds for `keys`. */
  help: [keys: string, meaning: PlainKey][];
}

interface ViewParts<S> {
  /** Paints on `context`. Without one, it returns the picture as SVG. */
  draw: (frame: Frame<S>, context?: CanvasRenderingContext2D) => string | undefined;
  /** Runs after every action, to keep what is happening in view. */
  updateCamera: (state: S, stage: Stage) => Partial<S> | undefined;
  sentence: (state: S) => Sentence;
  /** The picture in words, for a screen reader. */
  description: (state: S) => string;
  components: (state: S) => Views<S>;
  /**
   * The animation that shows how a lesson's step came about. Its frames lead from `before`.
   * @param previous is the state of the scene that was on stage until now
   */
  opening?: (state: S, previous?: PuzzleState) => { before: S; seconds: number } | undefined;
}

interface ExportParts<S> {
  /** Prepares a frame of a GIF: it drops the player's marks and follows the action. */
  replay: (state: S, stage: Stage) => Partial<S>;
  /** What an exported picture must say, since it has no legend or panels. */
  footnote: (state: S) => string;
  printing: (state: S) => Printing;
  /** Six exercises, rising in difficulty. */
  exercises: (seed: number) => Exercise[];
  /** The input and the result, as files to save. */
  files: (state: S) => { name: string; text: () => string }[];
  /** The contest's sample, and the link keys that show it being solved. */
  sample: () => { keys: Keys; input: string; output: string };
}

/** What a printed sheet needs in place of the screen's controls. */
export interface Printing {
  /** The size, in CSS pixels, at which a pupil can write on the picture. */
  width: number;
  height: number;
  /** The facts that only the controls or the motion tell on a screen. */
  givens: string;
  /** Replaces a sentence that speaks of the screen. */
  text?: string;
  /** Whether the question states other rules than the puzzle's, so that a handout must leave those out. */
  hasOwnRules?: boolean;
}

export type Exercise = { keys: Record<string, string>; question: string; answer: string };

export interface Puzzle<S = PuzzleState> {
  name: "jumps" | "trick";
  /** The shape of its picture, which decides the layout. */
  shape: "wide" | "square";
  modes: Mode[];
  state: StateParts<S>;
  timeline: TimelineParts<S>;
  input: InputParts<S>;
  view: ViewParts<S>;
  exports: ExportParts<S>;
}

/** The puzzles that the page offers, each with its lesson, by name. The first is the default. */
export type Library = Record<string, { puzzle: Puzzle; lesson?: Lesson }>;

/** The optional members of a puzzle, by group. */
type Parts<S> = {
  [Group in "state" | "timeline" | "input" | "view" | "exports"]?: Partial<Puzzle<S>[Group]>;
};

/** A puzzle must say what it holds, how it moves and how it looks. The rest has defaults. */
interface Definition<S> extends Parts<S>, Pick<Puzzle, "name" | "shape" | "modes"> {
  state: Parts<S>["state"] & Pick<StateParts<S>, "schema" | "validate">;
  timeline: TimelineParts<S>;
  view: Parts<S>["view"] & Pick<ViewParts<S>, "draw" | "description">;
}

/** A puzzle with nothing to show or to step through. A slide runs on it, and every other puzzle extends it. */
export const blankPuzzle = ({ name, modes }: Pick<Puzzle, "name" | "modes">): Puzzle => ({
  name,
  shape: "wide",
  modes,
  state: {
    schema: {
      mode: modeField(modes),
      drag: { kind: "transient", initial: null },
      ...commonFields<PuzzleState>([]),
    },
    activity: ({ mode }) => mode,
    activities: modes.map((mode) => ({ mode })),
    hasWork: () => false,
    validate: () => undefined,
    normalizeLink: () => ({ notes: [] }),
    historyFromLink: () => ({ earlier: [], later: [] }),
    beforeVerdict: () => undefined,
    closeEditor: () => undefined,
    trim: () => ({}),
  },
  timeline: { track: () => trackOfMoves(0, 0, 0), seek: () => ({}) },
  input: {
    bindings: {},
    keys: () => ({}),
    gestures: () => ({}),
    cursor: () => undefined,
    receive: () => () => ({}),
    help: [],
  },
  view: {
    draw: () => undefined,
    updateCamera: () => undefined,
    sentence: () => ({ lead: "", text: "", kind: "prompt" }),
    description: () => "",
    components: () => ({}),
  },
  exports: {
    replay: () => ({}),
    footnote: () => "",
    printing: () => ({ width: 480, height: 260, givens: "" }),
    exercises: () => [],
    files: () => [],
    sample: () => ({ keys: {}, input: "", output: "" }),
  },
});

/** Fills in the members that a definition leaves out. Each default does nothing. */
export function definePuzzle<S extends PuzzleState>(definition: Definition<S>): Puzzle<S> {
  const blank = blankPuzzle(definition) as unknown as Puzzle<S>;
  return { ...extendPuzzle(blank, definition), shape: definition.shape };
}

/**
 * A variation of a puzzle, for a step of a lesson. It names only what it adds or replaces. `Own` is
 * the type of the fields that it adds to the state.
 */
export function extendPuzzle<S extends PuzzleState, Own = unknown>(
  base: Puzzle<S>,
  added: Parts<S & Own> & { fields?: { [Name in keyof Own]: Field<S & Own, Own[Name]> } },
): Puzzle<S & Own> {
  // The base's members never look at the added fields, so they serve the larger state as they are.
  const { state, timeline, input, view, exports } = base as unknown as Puzzle<S & Own>;
  return {
    ...base,
    state: { ...state, schema: { ...state.schema, ...added.fields }, ...added.state },
    timeline: { ...timeline, ...added.timeline },
    input: { ...input, ...added.input },
    view: { ...view, ...added.view },
    exports: { ...exports, ...added.exports },
  };
}
