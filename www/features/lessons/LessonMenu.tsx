// The lesson menu lists the scenes, and the other lessons that a teacher can open or make.

import { randomSeed } from "../../base/core.ts";
import type { Lesson, PackedScene, Scene } from "../../base/lessons/scene.ts";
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
  const { scene } = onStage(app);
  const mainScenes = lesson.scenes.filter(({ isExtra }) => !isExtra);
  const number = mainScenes.findIndex(({ name }) => name === scene?.name) + 1;
  // A written scene's title is its question, which is on show already.
  const title = lesson.title === undefined ? scene?.title() : lesson.title.split("\n", 1);
  const face = (
    <>
      <span class="muted">
        {number > 0 ? `${number} / ${mainScenes.length}` : t("lesson.extra")}
      </span>{" "}
      {title}
    </>
  );
  return (
    <Menu id="scenes" title={t("lesson.steps")} face={face}>
      <div class="lesson-menu">
        <Scenes lesson={lesson} />
        {!app.display.present && !app.display.embed && <ForTeachers />}
      </div>
    </Menu>
  );
}

function Scenes({ lesson: { title, scenes } }: { lesson: Lesson }) {
  const { app, dispatch } = useApp();
  const extras = scenes.filter(({ isExtra }) => isExtra);
  const item = (scene: Scene | PackedScene, index: number) => (
    <MenuItem
      key={scene.name}
      id={`scene-${scene.name}`}
      aria-current={scene.name === onStage(app).scene?.name}
      onPress={() => dispatch(showScene(scene))}
    >
      {!scene.isExtra && `${index + 1}. `}
      {scene.title()}
    </MenuItem>
  );
  return (
    <div>
      <h2>{title || t("lesson.steps")}</h2>
      {scenes.filter(({ isExtra }) => !isExtra).map(item)}
      {extras.length > 0 && <h2>{t("lesson.extras")}</h2>}
      {extras.map(item)}
    </div>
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
