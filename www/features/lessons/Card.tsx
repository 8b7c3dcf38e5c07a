// A card shows one scene of the lesson draft: its picture, its question and its hidden answer.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { initialStateOf } from "../../base/lessons/progress.ts";
import type { Scene } from "../../base/lessons/scene.ts";
import type { ParsedScene } from "../../base/lessons/text.ts";
import { SLIDE, tidied } from "../../base/lessons/text.ts";
import { buildScene } from "../../base/lessons/written.ts";
import { repaintAfterReset } from "../../browser/canvas.ts";
import { formatMessage, t } from "../../locales/words.ts";
import { deleteScene, editScene, endTyping, moveScene } from "../../store/lessons/draft.ts";
import type { Action } from "../../store/state.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useStore } from "../../ui/context.ts";
import { Paragraphs } from "../../ui/Words.tsx";
import type { Theme } from "../../wasm/invariant_lab.js";

const THUMBNAIL_SIZES = { wide: { width: 400, height: 224 }, square: { width: 224, height: 224 } };
const PIXELS_PER_UNIT = 1.5;

/** A card is given its theme, since reading the state would render all cards at each key. */
export type CardProps = ParsedScene & { index: number; isLast: boolean; theme: Theme };

export function Card({ index, isLast, theme, ...written }: CardProps) {
  const { store } = useStore();
  const { fragment, question, answer, line } = written;
  const number = index + 1;
  const card = useRef<HTMLLIElement>(null);
  // Reading a link can mean solving a large board, so it waits until the card is in view.
  const [isInView, setInView] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)?.isIntersecting ?? false),
    );
    observer.observe(card.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  // The picture depends on whether there is an answer, but not on its words.
  const scene = useMemo(
    () => (isInView ? buildScene(store.state.library, written, "") : undefined),
    [isInView, fragment, line, answer === ""],
  );

  /** The focus goes with the card, so that the same key moves it further. */
  function moveButton(way: "up" | "down", to: number, off: boolean) {
    function move() {
      store.dispatch(moveScene(index, to));
      document.getElementById(`${way}-${to + 1}`)?.focus();
    }
    const label = t(`mine.${way}`, { number });
    return (
      <IconButton id={`${way}-${number}`} icon={way} label={label} once off={off} onPress={move} />
    );
  }
  const field = (name: "question" | "answer", label: string, value: string) => (
    <WordsField
      id={`${name}-${number}`}
      label={label}
      value={value}
      placeholder={scene?.step?.[name]?.(initialStateOf(scene))}
      edit={(words, typing) => editScene(index, { [name]: words }, typing)}
    />
  );
  return (
    <li ref={card} id={`card-${number}`} class="card" aria-label={t("mine.scene", { number })}>
      <b>{number}</b>
      <figure>
        {scene && !scene.isBlank && <Thumbnail scene={scene} theme={theme} />}
        {scene?.isBlank && (scene.linkError ? <code>{fragment}</code> : t("mine.slide"))}
      </figure>
      <div class="card-words">
        {scene?.linkError && <p class="error">{formatMessage(scene.linkError)}</p>}
        <Paragraphs class="hint" texts={scene?.notes?.map(formatMessage)} />
        {field("question", t(fragment === SLIDE ? "mine.words" : "mine.question"), question)}
        {field("answer", t("mine.answer"), answer)}
      </div>
      <div class="card-tools">
        {moveButton("up", index - 1, index === 0)}
        {moveButton("down", index + 1, isLast)}
        <IconButton
          id={`delete-${number}`}
          icon="close"
          label={t("mine.delete", { number })}
          once
          action={deleteScene(index)}
        />
      </div>
    </li>
  );
}

/** A text field that grows with its words. Each keystroke goes straight into the draft. */
export function WordsField({
  id,
  label,
  value,
  placeholder,
  edit,
}: {
  id: string;
  label: string;
  value: string;
  placeholder?: string;
  edit: (words: string, typing: string) => Action;
}) {
  const { store } = useStore();
  // The draft drops blank lines and the spaces at a line's end, but the field must keep them.
  const [typed, setTyped] = useState({ words: "" });
  const shown = tidied(typed.words) === value ? typed.words : value;
  return (
    <label class="words-field stack" data-words={shown || placeholder}>
      <span>{label}</span>
      <textarea
        id={id}
        rows={1}
        value={shown}
        placeholder={placeholder}
        onInput={({ currentTarget: { value: words }, inputType }) => {
          setTyped({ words });
          store.dispatchQuietly(edit(words, `${id} ${inputType}`));
        }}
        onSelect={() => store.dispatchQuietly(endTyping)}
      />
    </label>
  );
}

function Thumbnail({ scene, theme }: { scene: Scene; theme: Theme }) {
  const { puzzle } = scene;
  const state = initialStateOf(scene);
  const { width, height } = THUMBNAIL_SIZES[puzzle.shape];
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const surface = { width, height, pixel: 1 / PIXELS_PER_UNIT, theme };
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const paint = () => puzzle.view.draw({ state, surface }, context);
    paint();
    repaintAfterReset(context.canvas, paint);
  }, [scene, theme]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={puzzle.view.description(state)}
      width={width * PIXELS_PER_UNIT}
      height={height * PIXELS_PER_UNIT}
    />
  );
}
