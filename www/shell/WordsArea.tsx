// Holds the words about the picture, and keeps them in view.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../locales/words.ts";
import { bringIntoView, useInView } from "../ui/in-view.ts";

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
