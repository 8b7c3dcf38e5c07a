// Lays out the page. The puzzle on stage supplies a component for each slot that it uses.

import { useLayoutEffect, useRef } from "preact/hooks";
import { isLocked, unlockedViews } from "../base/switches.ts";
import type { View } from "../base/view.ts";
import { Editor } from "../features/lessons/Editor.tsx";
import { LessonMenu } from "../features/lessons/LessonMenu.tsx";
import { LessonTurns, LessonWords } from "../features/lessons/LessonView.tsx";
import { Share } from "../features/share/Share.tsx";
import { t } from "../locales/words.ts";
import { EDITOR } from "../store/lessons/draft.ts";
import { trackOf } from "../store/player.ts";
import { languageOf, layoutOf, onStage } from "../store/state.ts";
import { useApp } from "../ui/context.ts";
import { Help, Rules } from "../ui/Help.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { ReplayButton, Transport } from "../ui/Transport.tsx";
import { SentenceView } from "../ui/Words.tsx";
import { BlankScreen } from "./BlankScreen.tsx";
import { Header, LeaveButton } from "./Header.tsx";
import { useSteadyStage } from "./steady-stage.ts";

const DIALOGS: Record<string, View<unknown>> = {
  blank: BlankScreen,
  help: Help,
  rules: Rules,
  share: Share,
  [EDITOR]: Editor,
};

export function Page() {
  const { app } = useApp();
  const { puzzle, now, scene } = onStage(app);
  const { Input, Legend, Zoom, Overlay, Figure, Result, Task, Controls, openPanel, dialogs } =
    unlockedViews(puzzle, now);
  const isFigure = layoutOf(app) === "figure";
  const track = trackOf(app);
  const hasTransport =
    (isFigure ? track.end > 0 : track.hasTransport) && !isLocked(now, "transport");
  const OpenDialog = app.dialog && { ...DIALOGS, ...dialogs }[app.dialog];
  const sentence = puzzle.view.sentence(now);
  const hasHeader = layoutOf(app) === "full";

  const main = useRef<HTMLElement>(null);
  const screen = [app.route, now.mode, scene?.name].join();
  useSteadyStage(
    main,
    [screen, app.navigationCount, languageOf(app), hasHeader, openPanel?.name].join(),
  );
  // A new mode or lesson step is read from the top, however far the last one was scrolled.
  useLayoutEffect(() => void scrollTo(0, 0), [screen]);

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
        ref={main}
        data-shape={puzzle.shape}
        data-mode={now.mode}
        data-lesson={scene ? "" : undefined}
        data-panels={Task || openPanel ? "" : undefined}
      >
        <div class="bar">
          {Legend && <Legend state={now} />}
          <div class="menus">
            {Zoom && <Zoom state={now} />}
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
            data-cursor={now.drag ? "grabbing" : puzzle.input.cursor(now)}
          />
          {Overlay && <Overlay state={now} />}
          <p id="board-text" class="unseen">
            {!app.playing && puzzle.view.description(now)}
          </p>
        </div>
        <section class="words" aria-label={t("stage.words")}>
          {scene ? (
            <LessonWords scene={scene} sentence={sentence} />
          ) : (
            <SentenceView sentence={sentence}>{Figure && <Figure state={now} />}</SentenceView>
          )}
          {Result && <Result state={now} />}
        </section>
        <div class="foot">
          {Controls && <Controls state={now} />}
          {hasTransport && <Transport />}
          {app.display.present && <ReplayButton />}
          {puzzle.shape === "wide" && <Tabs />}
          {scene && <LessonTurns scene={scene} />}
        </div>
        <div class="panels">
          {Task && (
            <section id="task" class="panel">
              <Task state={now} />
            </section>
          )}
          {puzzle.shape === "square" && <Tabs />}
          {openPanel && (
            <section
              key={openPanel.name}
              id={openPanel.name}
              class="panel"
              aria-label={t(openPanel.title)}
            >
              <openPanel.Content state={now} />
            </section>
          )}
        </div>
        {!OpenDialog && <Notice />}
      </main>
      {OpenDialog && <OpenDialog key={app.dialog} state={now} />}
    </>
  );
}
