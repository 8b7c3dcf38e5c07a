// What a puzzle shows: a picture, a sentence, and components for the slots of the page.

import type { ComponentType } from "preact";
import type { PlainKey } from "../locales/words.ts";
import { joinSentences, t } from "../locales/words.ts";
import type { Surface } from "../wasm/invariant_lab.js";
import { plainText } from "./phrases.ts";

/** One picture. It is `fraction` of the way from `before` to `state`, or at rest without `before`. */
export interface Frame<S> {
  state: S;
  before?: S;
  fraction?: number;
  /** How long the whole step is on screen. */
  seconds?: number;
  isPlaying?: boolean;
  surface: Surface;
  /** A worksheet's picture leaves room to write in. */
  isWorksheet?: boolean;
  /** An exported picture holds the open panel, if that has an `exportSize`. */
  hasPanel?: boolean;
}

/** The words under the picture. */
export interface Sentence {
  /** A few words in bold. */
  lead: string;
  /** What the picture shows. */
  text: string;
  tone?: "left" | "right" | "good" | "bad";
  /** The rule that this step is part of, how far it has got, and its outcome, with marked phrases. */
  progress?: { name: string; part: number; parts: number; text: string };
  /** What follows from it. It stands below the figure, and may mark phrases in colour. */
  conclusion?: string;
  /** The reason, in quieter type. */
  aside?: string;
  /** How to work the page. Exports and lessons leave it out. */
  how?: string;
  /** A lesson's question replaces a "prompt". A "reply" to a move is shown in a lesson too. */
  kind?: "prompt" | "reply";
}

export const sentenceText = ({ lead, text, progress, conclusion = "", aside }: Sentence) =>
  joinSentences(
    lead,
    text,
    progress && joinSentences(progress.name, t("rule.part", progress), plainText(progress.text)),
    plainText(conclusion),
    aside,
  );

export type View<S> = ComponentType<{ state: S }>;

/** The switches that open a panel. */
export const PANELS = ["invariant", "code", "steps"] as const;
export type PanelName = (typeof PANELS)[number];

/** A panel and its tab. Only one panel is open at a time. */
export interface Panel<S> {
  name: PanelName;
  title: PlainKey;
  Content: View<S>;
  /** Whether it is open while no other is, until the user closes it. */
  isDefault?: boolean;
  /** If the puzzle can draw this panel beside its picture, this is the size of both together. */
  exportSize?: { width: number; height: number };
}

export interface Views<S> {
  /** The menu that chooses the board or the grid. */
  Input?: View<S>;
  Legend?: View<S>;
  Zoom?: View<S>;
  /** Lies over the canvas. */
  Overlay?: View<S>;
  /** Stands between the sentence and its conclusion. */
  Figure?: View<S>;
  /** Stands beside the sentence. */
  Result?: View<S>;
  /** A panel that is always open. */
  Task?: View<S>;
  /** The activity's own buttons. */
  Controls?: View<S>;
  /** Extra rows for the page's menu. */
  Options?: View<S>;
  /** In the order of their tabs. One that is `false` is left out. */
  panels?: (Panel<S> | false)[];
  /** Whether a switch beside the tabs offers a map of the whole solution. */
  hasMap?: boolean;
  dialogs?: Record<string, View<S>>;
}
