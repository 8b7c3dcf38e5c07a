// Lays out the page. The puzzle on stage supplies a component for each slot that it uses.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isLocked, unlockedViews } from "../base/switches.ts";
import type { View } from "../base/view.ts";
import { sentenceText } from "../base/view.ts";
import { Editor } from "../features/lessons/Editor.tsx";
import { LessonMenu } from "../features/lessons/LessonMenu.tsx";
import { LessonTurns, LessonWords } from "../features/lessons/LessonView.tsx";
import { Share } from "../features/share/Share.tsx";
import { t } from "../locales/words.ts";
import { openDialog } from "../store/actions.ts";
import { EDITOR } from "../store/lessons/draft.ts";
import { panelChoice } from "../store/panels.ts";
import { trackOf } from "../store/player.ts";
import { languageOf, layoutOf, modeOf } from "../store/state.ts";
import { Button } from "../ui/Button.tsx";
import { useApp } from "../ui/context.ts";
import { BlankScreen } from "../ui/Dialog.tsx";
import { Help } from "../ui/Help.tsx";
import { bringIntoView, useInView } from "../ui/in-view.ts";
import { Notice } from "../ui/Notice.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { TaskDialog } from "../ui/TaskDialog.tsx";
import { ReplayButton, Transport } from "../ui/Transport.tsx";
import { SentenceView, WordsArea } from "../ui/Words.tsx";
import { Header, LeaveButton } from "./Header.tsx";

const DIALOGS: Record<string, View<unknown>> = {
  blank: BlankScreen,
  help: Help,
  share: Share,
  task: TaskDialog,
  [EDITOR]: Editor,
};

/** styles/frame.css has the same query. */
const LARGE_WINDOW = "(orientation: landscape) and (min-width: 48rem) and (min-height: 30rem)";

/** Shows as much of a panel as fits, starting from its tabs or, if they are elsewhere, its top. */
function showPanel(panel: Element) {
  bringIntoView(panel);
  bringIntoView(panel.previousElementSibling ?? panel.firstElementChild ?? panel);
}

export function Page() {
  const { app, puzzle, now, scene } = useApp();
  const { Input, Legend, Zoom, Overlay, Figure, Result, Task, Controls, openPanel, dialogs } =
    unlockedViews(puzzle, now);
  const isFigure = layoutOf(app) === "figure";
  const track = trackOf(app);
  const hasTransport =
    (isFigure ? track.end > 0 : track.hasTransport) && !isLocked(now, "transport");
  const OpenDialog = app.dialog && { ...DIALOGS, ...dialogs }[app.dialog];
  const sentence = puzzle.view.sentence(now);
  const hasHeader = layoutOf(app) === "full";

  const shape = isFigure || scene?.isBlank ? undefined : puzzle.shape;
  const hasTabsInFoot = shape === "wide" && matchMedia(LARGE_WINDOW).matches;

  // While the stage is pressed, the page's rows keep these heights, however the words change.
  const [heldRows, setHeldRows] = useState<string>();
  function hold({ button }: PointerEvent) {
    if (button <= 1) setHeldRows(getComputedStyle(content.current as Element).gridTemplateRows);
  }
  const release = () => setHeldRows(undefined);

  const mode = [app.route, modeOf(app)].join();
  const place = [mode, scene?.name].join();
  const looks = [languageOf(app), hasHeader, openPanel?.name, innerWidth, innerHeight];
  const screen = [place, app.navigationCount, looks].join();
  const news = [place, now.part, !app.playing && sentenceText(sentence)].join();
  // A new mode or lesson step is read from the top, however far the last one was scrolled.
  const lastPlace = useRef("");
  const isNewPlace = place !== lastPlace.current;
  useLayoutEffect(() => {
    lastPlace.current = place;
    for (const box of [window, content.current]) box?.scrollTo(0, 0);
  }, [place]);
  const panel = useInView<HTMLElement>(
    panelChoice(now),
    (section) => isNewPlace || showPanel(section),
  );
  // A new mode opens on its header and its picture. In a lesson, the question matters more.
  const content = useInView<HTMLDivElement>(!scene && mode, () => scrollTo(0, 0));

  return (
    <>
      {hasHeader ? (
        <Header />
      ) : (
        <h1 class="unseen" translate={false}>
          Invariant Lab
        </h1>
      )}
      <main
        data-shape={shape}
        data-mode={now.mode}
        data-lesson={scene ? "" : undefined}
        data-panels={Task || openPanel ? "" : undefined}
        data-pressed={heldRows && ""}
      >
        <div class="content" ref={content} style={{ gridTemplateRows: heldRows }}>
          <div class="bar">
            {Legend && <Legend state={now} />}
            <div class="menus">
              {Zoom && <Zoom state={now} />}
              {shape && (
                <Button id="open-task" action={openDialog("task")}>
                  {t("task.button")}
                </Button>
              )}
              {Input && !scene && <Input state={now} />}
              {scene && <LessonMenu />}
              {!hasHeader && <LeaveButton />}
            </div>
          </div>
          <div class="stage">
            {/* The role "application" makes a screen reader pass the arrow keys on. */}
            <canvas
              id="stage"
              tabIndex={isFigure ? undefined : 0}
              role={isFigure ? "img" : "application"}
              aria-label={t("stage.label")}
              aria-describedby="board-text"
              onPointerDown={hold}
              onLostPointerCapture={release}
              data-cursor={now.drag ? "grabbing" : puzzle.input.cursor(now)}
            />
            {Overlay && <Overlay state={now} />}
            <p id="board-text" class="unseen">
              {!app.playing && puzzle.view.description(now)}
            </p>
          </div>
          {!OpenDialog && <Notice />}
          <WordsArea screen={screen} news={news}>
            {scene ? (
              <LessonWords scene={scene} sentence={sentence} />
            ) : (
              <SentenceView sentence={sentence}>{Figure && <Figure state={now} />}</SentenceView>
            )}
            {Result && <Result state={now} />}
          </WordsArea>
          <div class="panels">
            {Task && (
              <section id="task" class="panel">
                <Task state={now} />
              </section>
            )}
            {!hasTabsInFoot && <Tabs />}
            {openPanel && (
              <section
                key={openPanel.name}
                ref={panel}
                id={openPanel.name}
                class="panel"
                aria-label={t(openPanel.title)}
              >
                <openPanel.Content state={now} />
              </section>
            )}
          </div>
        </div>
        <div class="foot">
          {Controls && <Controls state={now} />}
          {hasTransport && <Transport />}
          {app.display.present && <ReplayButton />}
          {hasTabsInFoot && <Tabs />}
          {scene && <LessonTurns scene={scene} />}
        </div>
      </main>
      {OpenDialog && <OpenDialog key={app.dialog} state={now} />}
    </>
  );
}
