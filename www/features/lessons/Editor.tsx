// The editor shows the lesson draft as a list of cards, one for each scene.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { SLIDE } from "../../base/lessons/text.ts";
import { t } from "../../locales/words.ts";
import {
  addScene,
  editDraft,
  parseDraft,
  redoLessonDraft,
  runLessonDraft,
  shareLessonDraft,
  textOnStage,
  undoLessonDraft,
} from "../../store/lessons/draft.ts";
import { themeOf } from "../../store/state.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { download } from "../../ui/output.ts";
import { printSheet } from "../print/print.tsx";
import type { CardProps } from "./Card.tsx";
import { Card, WordsField } from "./Card.tsx";

/**
 * Brings a card into view, and puts the caret in its question. On a touch screen the keyboard would
 * cover the card, so there the field waits for a tap.
 */
function goToCard(number: number) {
  document.getElementById(`card-${number}`)?.scrollIntoView({ block: "nearest" });
  if (matchMedia("(hover: hover)").matches) document.getElementById(`question-${number}`)?.focus();
}

/** Renders a card again only if it has changed, which keeps typing quick in a long lesson. */
function CachedCard(props: CardProps) {
  return useMemo(() => <Card {...props} />, Object.values(props));
}

export function Editor() {
  const { app, scene: shown, store } = useApp();
  const { text, past, future, isUnsaved } = app.lessonDraft;
  const { title, scenes } = parseDraft(app);
  const count = scenes.length;
  const off = count === 0;

  const lastCount = useRef(0);
  useLayoutEffect(() => {
    const isOpeningOnStage = lastCount.current === 0 && textOnStage(app) === text;
    if (isOpeningOnStage) goToCard(Number(shown?.name));
    // A card that Undo or Redo brings back need not be the last one.
    else if (lastCount.current === 0 || (count > lastCount.current && future.length === 0))
      goToCard(count);
    lastCount.current = count;
  }, [count]);

  const titleField = (
    <WordsField
      id="lesson-title"
      label={t("mine.name")}
      value={title}
      placeholder={t("mine.name")}
      edit={(words, typing) => editDraft(() => ({ title: words }), typing)}
    />
  );
  return (
    <Dialog title={t("mine.title")} isWide besideTitle={titleField}>
      {/* A paste adds scenes unless it goes to a field, so the focus does not start in the title. */}
      <ol id="cards" tabIndex={-1} autofocus>
        {scenes.map((scene, index) => (
          <CachedCard
            key={index}
            {...scene}
            index={index}
            isLast={index === count - 1}
            theme={themeOf(app)}
          />
        ))}
        <li class="hint">{t("mine.how")}</li>
      </ol>
      <p id="lesson-kept" class={isUnsaved ? "error" : "hint"} role="status">
        {t(isUnsaved ? "mine.unsaved" : "mine.kept")}
      </p>
      <div class="row editor-actions">
        <Button id="run-mine" class="primary" off={off} action={runLessonDraft}>
          {t("mine.run")}
        </Button>
        <Button id="save-mine" once off={!text} onPress={() => download("lesson.txt", text)}>
          {t("mine.save")}
        </Button>
        <Button id="share-mine" off={off} action={shareLessonDraft}>
          {t("header.share")}
        </Button>
        <Button id="print-mine" once off={off} onPress={() => printSheet(store, "worksheet")}>
          {t("print.label")}
        </Button>
        <Button id="add-slide" once action={addScene(SLIDE)}>
          {t("mine.add-slide")}
        </Button>
        <Button id="undo-mine" off={past.length === 0} action={undoLessonDraft}>
          {t("play.undo")}
        </Button>
        <Button id="redo-mine" off={future.length === 0} action={redoLessonDraft}>
          {t("play.redo")}
        </Button>
      </div>
    </Dialog>
  );
}
