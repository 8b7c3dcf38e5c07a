// The sentence about the picture, and what a screen reader hears.

import { useEffect, useState } from "preact/hooks";
import { prose } from "../locales/words.js";

/** @import { Sentence } from "../base/puzzle.js" */

/** A screen reader hears a step only once the stepping has stopped. */
const ANNOUNCE_MS = 250;
/** Type comes in few sizes: each new one is slow to load, and makes the words jitter. */
const LENGTH_STEP = 8;

/** Chinese characters are twice as wide as Latin ones. @param {string} text */
const widthOf = (text) => text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);

/** A long text is set smaller, so that the stage and the controls never move. @param {string} text */
export const fitted = (text) => ({
  "--length": LENGTH_STEP * Math.ceil(widthOf(text) / LENGTH_STEP),
});

/** @param {Sentence} sentence */
export const sentenceText = ({ lead, text, aside }) => prose(lead, text, aside);

/** @param {{ sentence: Sentence }} props */
export function SentenceView({ sentence: { lead, text, tone, aside, how } }) {
  return (
    <div id="sentence" style={fitted(prose(lead, text))}>
      <p>
        <strong class={tone}>{lead}</strong> <span>{text}</span>
      </p>{" "}
      {(aside || how) && <p class="aside">{prose(aside, how)}</p>}
    </div>
  );
}

/** A verdict or a reply, marked by a sign as well as by colour. @param {{ isGood: boolean, children: import("preact").ComponentChildren }} props */
export const Judgement = ({ isGood, children }) => (
  <p class={`judgement ${isGood ? "good" : "bad"}`}>
    <span aria-hidden="true">{isGood ? "✓ " : "✗ "}</span>
    {children}
  </p>
);

/** @param {{ text: string, isQuiet: boolean }} props */
export function Announcer({ text, isQuiet }) {
  const [heard, setHeard] = useState("");
  useEffect(() => {
    const timer = isQuiet ? undefined : setTimeout(() => setHeard(text), ANNOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text, isQuiet]);
  return (
    <p id="announcer" class="unseen" aria-live="polite" aria-atomic="true">
      {heard}
    </p>
  );
}
