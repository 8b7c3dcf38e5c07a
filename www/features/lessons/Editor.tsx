// Edits the lesson draft as text, beside a preview of the scene that the caret is in.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { initialStateOf } from "../../base/lessons/progress.ts";
import type { Scene } from "../../base/lessons/scene.ts";
import type { Passage } from "../../base/lessons/text.ts";
import { sceneFrom } from "../../base/lessons/written.ts";
import { repaintAfterReset } from "../../browser/canvas.ts";
import { keyName } from "../../browser/keys.ts";
import { formatMessage, t } from "../../locales/words.ts";
import {
  closeEditor,
  editLessonDraft,
  redoLessonDraft,
  shareLessonDraft,
  showLessonDraft,
  textOnStage,
  underCaret,
  undoLessonDraft,
  withLessonDraft,
} from "../../store/lessons/draft.ts";
import type { Action } from "../../store/state.ts";
import { themeOf } from "../../store/state.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { Dialog } from "../../ui/Dialog.tsx";

const THUMBNAIL_SIZES = { wide: { width: 560, height: 340 }, square: { width: 340, height: 340 } };
const PIXELS_PER_UNIT = 2;

const KEYS: Record<string, Action> = { Undo: undoLessonDraft, Redo: redoLessonDraft };

export function Editor() {
  const { app, store, dispatch } = useApp();
  const { text, caret, past, future, isUnsaved } = app.lessonDraft;
  const { passage, number, count } = underCaret(app);
  const wasOnStage = useRef(textOnStage(app) === text).current;
  const field = useRef<HTMLTextAreaElement>(null);

  /** A field scrolls to its caret only when it gains the focus. */
  function placeCaret() {
    field.current?.blur();
    field.current?.setSelectionRange(caret, caret);
    field.current?.focus();
  }
  useLayoutEffect(() => {
    placeCaret();
    function storeCaret() {
      const { selectionEnd = 0, value } = field.current ?? {};
      const { lessonDraft } = store.state;
      if (value === lessonDraft.text && selectionEnd !== lessonDraft.caret)
        store.dispatchQuietly((state) => withLessonDraft(state, { caret: selectionEnd }));
    }
    document.addEventListener("selectionchange", storeCaret);
    return () => document.removeEventListener("selectionchange", storeCaret);
  }, []);
  // Setting the text from code, as Undo does, moves the field's caret to the end.
  useLayoutEffect(() => {
    if (field.current?.selectionEnd === Math.min(caret, text.length)) return;
    if (document.activeElement === field.current) placeCaret();
    else field.current?.setSelectionRange(caret, caret);
  }, [text]);

  /** The browser's own undo would miss changes made from code, such as an added scene. */
  function onKeyDown(event: KeyboardEvent) {
    const action = KEYS[keyName(event) ?? ""];
    if (!action) return;
    event.preventDefault();
    dispatch(action);
  }

  return (
    <Dialog title={t("mine.title")} isWide closes={closeEditor(wasOnStage)}>
      <p id="lesson-format" class="hint">
        {t("mine.format")}
      </p>
      <div class="editor">
        <textarea
          ref={field}
          id="lesson-text"
          data-own-links
          value={text}
          placeholder={t("mine.sample")}
          translate={false}
          spellcheck={false}
          autocapitalize="off"
          aria-label={t("mine.text")}
          aria-describedby="lesson-format"
          onInput={({ currentTarget: { value, selectionEnd } }) =>
            store.dispatchQuietly(editLessonDraft(value, selectionEnd))
          }
          onKeyDown={onKeyDown}
        />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long question scrolls. */}
        <section id="preview" tabIndex={0} aria-label={t("mine.preview")}>
          {passage ? (
            <Preview passage={passage} heading={t("mine.place", { number, count })} />
          ) : (
            <p class="hint">{t("mine.empty")}</p>
          )}
        </section>
      </div>
      <p id="lesson-unsaved" class="error" role="alert">
        {isUnsaved && t("mine.unsaved")}
      </p>
      <div class="row">
        <Button
          id="run-mine"
          class="primary"
          off={!passage}
          onPress={() => dispatch(showLessonDraft)}
        >
          {t("mine.run")}
        </Button>
        <Button id="share-mine" off={!passage} onPress={() => dispatch(shareLessonDraft)}>
          {t("header.share")}
        </Button>
        <Button id="undo-mine" off={past.length === 0} onPress={() => dispatch(undoLessonDraft)}>
          {t("play.undo")}
        </Button>
        <Button id="redo-mine" off={future.length === 0} onPress={() => dispatch(redoLessonDraft)}>
          {t("play.redo")}
        </Button>
      </div>
    </Dialog>
  );
}

function Preview({ passage, heading }: { passage: Passage; heading: string }) {
  const { library } = useApp().app;
  const { line, fragment } = passage;
  // The question and the answer are left out, so that typing them does not rebuild the scene.
  const scene = useMemo(
    () => sceneFrom(library, { line, fragment, question: "", answer: "" }, ""),
    [line, fragment],
  );
  const answer = passage.answer || scene.answer?.(initialStateOf(scene));
  return (
    <>
      <p class="hint">{heading}</p>
      {scene.linkError ? (
        <p class="error">{formatMessage(scene.linkError)}</p>
      ) : (
        <Thumbnail scene={scene} />
      )}
      {scene.notes?.map(formatMessage).map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
      <p class="asked">{passage.question || scene.question(initialStateOf(scene))}</p>
      {answer && <p class="muted">= {answer}</p>}
    </>
  );
}

function Thumbnail({ scene }: { scene: Scene }) {
  const theme = themeOf(useApp().app);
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
