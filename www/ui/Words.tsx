// Shows the words about the picture, keeps them in view, and announces them to screen readers.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { phrasesOf } from "../base/phrases.ts";
import type { Sentence } from "../base/view.ts";
import { sentenceText } from "../base/view.ts";
import { joinSentences, t } from "../locales/words.ts";
import { useApp } from "./context.ts";
import { bringIntoView, useInView } from "./in-view.ts";

/** A screen reader hears a step only once the stepping has stopped. */
const ANNOUNCE_MS = 250;

/**
 * The words change at every step. So that the stage and the tabs do not bounce, this area keeps its
 * greatest height until `screen` changes or a link is opened.
 */
export function WordsArea(props: { screen: string; news: string; children: ComponentChildren }) {
  const area = useInView<HTMLElement>(props.news);
  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    const forget = () => element.style.removeProperty("--tallest");
    let tallest = Number.POSITIVE_INFINITY;
    const observer = new ResizeObserver(() => {
      const { height } = element.getBoundingClientRect();
      if (height > tallest) bringIntoView(element);
      tallest = height;
      element.style.setProperty("--tallest", `${height}px`);
    });
    observer.observe(element);
    addEventListener("hashchange", forget);
    return () => {
      removeEventListener("hashchange", forget);
      observer.disconnect();
      forget();
    };
  }, [props.screen]);
  return (
    <section ref={area} class="words" aria-label={t("stage.words")}>
      {props.children}
    </section>
  );
}

export const Paragraphs = (props: { texts?: string[]; class?: string }) =>
  props.texts?.map((text) => (
    <p key={text} class={props.class}>
      {text}
    </p>
  ));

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
