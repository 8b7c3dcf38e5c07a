// Shows the sentence about the picture, and announces it to screen readers.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { phrasesOf } from "../base/phrases.ts";
import type { Sentence } from "../base/view.ts";
import { sentenceText } from "../base/view.ts";
import { joinSentences, t } from "../locales/words.ts";
import { useApp } from "./context.ts";

/** A screen reader hears a step only once the stepping has stopped. */
const ANNOUNCE_MS = 250;

/** Shows one of the page's own sentences, with its marked phrases in bold and in colour. */
export const Phrases = ({ text }: { text: string }) =>
  phrasesOf(text).map(({ text: phrase, colour }, index) =>
    colour ? (
      <b key={index} style={{ color: `var(--${colour})` }}>
        {phrase}
      </b>
    ) : (
      phrase
    ),
  );

export function SentenceView(props: { sentence: Sentence; children?: ComponentChildren }) {
  const { lead, text, tone, progress, conclusion, aside, how } = props.sentence;
  const { app } = useApp();
  return (
    <>
      <div id="sentence">
        <p>
          <strong class={tone}>{lead}</strong> <span>{text}</span>
        </p>{" "}
        {progress && (
          <p class="aside">
            {progress.name}{" "}
            <span class="pips" role="img" aria-label={t("rule.part", progress)}>
              {Array.from({ length: progress.parts }, (_, index) => (
                <i key={index} class={index < progress.part ? "done" : undefined} />
              ))}
            </span>{" "}
            <Phrases text={progress.text} />
          </p>
        )}
        {props.children}
        {conclusion && (
          <p>
            <Phrases text={conclusion} />{" "}
          </p>
        )}
        {(aside || how) && <p class="aside">{joinSentences(aside, how)}</p>}
      </div>
      <Announcer text={sentenceText(props.sentence)} isQuiet={app.playing !== null} />
    </>
  );
}

/** Shows a verdict or a reply. A tick or a cross marks it, so that colour is not the only sign. */
export const Judgement = ({
  isGood,
  children,
}: {
  isGood: boolean;
  children: ComponentChildren;
}) => (
  <p class={`judgement ${isGood ? "good" : "bad"}`}>
    <span aria-hidden="true">{isGood ? "✓ " : "✗ "}</span>
    {children}
  </p>
);

export function Announcer({ text, isQuiet }: { text: string; isQuiet: boolean }) {
  const [announced, setAnnounced] = useState("");
  useEffect(() => {
    const timer = isQuiet ? undefined : setTimeout(() => setAnnounced(text), ANNOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text, isQuiet]);
  return (
    <p id="announcer" class="unseen" aria-live="polite" aria-atomic="true">
      {announced}
    </p>
  );
}
