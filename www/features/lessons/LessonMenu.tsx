// The lesson menu lists the scenes, and the other lessons that a teacher can open or make.

import { randomSeed } from "../../base/core.ts";
import type { Lesson } from "../../base/lessons/scene.ts";
import { receiveFiles } from "../../browser/paste.ts";
import { t } from "../../locales/words.ts";
import { openLesson, restart, showScene } from "../../store/lessons/actions.ts";
import { copyToLessonDraft, openEditor, textOnStage } from "../../store/lessons/draft.ts";
import { openActivity } from "../../store/navigation.ts";
import { lessonOf, onStage, ownPuzzle } from "../../store/state.ts";
import type { Store } from "../../store/store.ts";
import { useApp } from "../../ui/context.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { printSheet } from "../print/print.tsx";
import { exercisesText } from "./exercises.ts";

export function LessonMenu() {
  const { app } = useApp();
  const lesson = lessonOf(app) as Lesson;
  const name = onStage(app).scene?.name;
  const chapter = lesson.chapters?.find(({ scenes }) =>
    scenes.some((scene) => scene.name === name),
  );
  const { scenes } = chapter ?? lesson;
  const number = scenes.findIndex((scene) => scene.name === name) + 1;
  const face = (
    <>
      {chapter?.title() ?? lesson.title?.split("\n", 1)}{" "}
      <span class="muted">{t("lesson.place", { number, count: scenes.length })}</span>
    </>
  );
  return (
    <Menu id="scenes" title={t("lesson.steps")} face={face}>
      <div class="lesson-menu">
        <div>
          {lesson.chapters?.map((each) => (
            <Scenes key={each.title()} title={each.title()} scenes={each.scenes} isChapter />
          )) ?? <Scenes title={lesson.title || t("lesson.steps")} scenes={lesson.scenes} />}
        </div>
        {!app.display.present && !app.display.embed && <ForTeachers />}
      </div>
    </Menu>
  );
}

/** Lists a chapter, with a tick at what is done, or the numbered scenes of a written lesson. */
function Scenes({
  title,
  scenes,
  isChapter,
}: {
  title: string;
  scenes: Lesson["scenes"];
  isChapter?: boolean;
}) {
  const { app, dispatch } = useApp();
  const isDone = ({ name }: { name: string }) =>
    isChapter && app.lessonProgress[app.route]?.attempts[name]?.isDone;
  const tick = (
    <span class="good" role="img" aria-label={t("lesson.done")}>
      {" "}
      ✓
    </span>
  );
  return (
    <section>
      <h2>
        {title}
        {scenes.every(isDone) && tick}
      </h2>
      {scenes.map((scene, index) => (
        <MenuItem
          key={scene.name}
          id={`scene-${scene.name}`}
          aria-current={scene.name === onStage(app).scene?.name}
          onPress={() => dispatch(showScene(scene))}
        >
          {!isChapter && `${index + 1}. `}
          {scene.title()}
          {isDone(scene) && tick}
        </MenuItem>
      ))}
    </section>
  );
}

/** Asks for a lesson file. The input is not in the menu, which empties when it closes. */
function pickLesson(store: Store) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () =>
    receiveFiles(store, [...(input.files ?? [])], ([file]) => openLesson(file?.text ?? ""));
  input.click();
}

function ForTeachers() {
  const { app, store, dispatch } = useApp();
  const { puzzle, lesson } = ownPuzzle(app);
  const text = textOnStage(app);
  const { name } = puzzle;
  const plan = `teaching.${name}` as const;
  return (
    <div>
      <h2>{t("lesson.this")}</h2>
      <MenuItem id="restart-lesson" onPress={() => dispatch(restart)}>
        {t("lesson.restart")}
      </MenuItem>
      {text !== app.lessonDraft.text && (
        <MenuItem id="copy-lesson" onPress={() => dispatch(copyToLessonDraft)}>
          {t("mine.copy")}
        </MenuItem>
      )}
      <MenuItem id="print-worksheet" onPress={() => printSheet(store, "worksheet")}>
        {t("print.worksheet")}
      </MenuItem>
      <h2>{t("lesson.others")}</h2>
      {lesson && text !== undefined && (
        <MenuItem id="built-in-lesson" onPress={() => dispatch(openActivity({ mode: "learn" }))}>
          {t("lesson.built-in", { name: t(`${name}.name`) })}
        </MenuItem>
      )}
      {lesson && (
        <MenuItem id="open-plan" onPress={() => dispatch(openLesson(t(plan)))}>
          {t("lesson.plan")}
        </MenuItem>
      )}

      <MenuItem
        id="exercises"
        onPress={() => dispatch(openLesson(exercisesText(name, randomSeed())))}
      >
        {t("exercises.menu")}
      </MenuItem>
      <MenuItem id="open-mine" onPress={() => dispatch(openEditor)}>
        {t("mine.title")}…
      </MenuItem>
      <MenuItem id="open-lesson-file" onPress={() => pickLesson(store)}>
        {t("field.open")}
      </MenuItem>
    </div>
  );
}
