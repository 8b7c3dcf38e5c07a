// The Teach menu in the header leads to everything that a teacher prepares a class with.

import { randomSeed } from "../../base/core.ts";
import { receiveFiles } from "../../browser/paste.ts";
import { t } from "../../locales/words.ts";
import { openLesson } from "../../store/lessons/actions.ts";
import {
  addMoment,
  copyToLessonDraft,
  openEditor,
  textOnStage,
} from "../../store/lessons/draft.ts";
import { ownPuzzle } from "../../store/state.ts";
import type { Store } from "../../store/store.ts";
import { useApp } from "../../ui/context.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { printSheet } from "../print/print.tsx";
import { exercisesText } from "./exercises.ts";

/** Asks for a lesson file. The input is not in the menu, which empties when it closes. */
function pickLesson(store: Store) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () =>
    receiveFiles(store, [...(input.files ?? [])], ([file]) => openLesson(file?.text ?? ""));
  input.click();
}

export function TeachMenu() {
  const { app, scene, store, dispatch } = useApp();
  const { name } = ownPuzzle(app).puzzle;
  const exercises = () => dispatch(openLesson(exercisesText(name, randomSeed())));
  return (
    <Menu id="teach" class="plain menu-button" face={t("teach.menu")}>
      <h2>{t("teach.ready", { name: t(`${name}.name`) })}</h2>
      <MenuItem id="open-plan" action={openLesson(t(`teaching.${name}`))}>
        {t("lesson.plan")}
      </MenuItem>
      <MenuItem id="exercises" onPress={exercises}>
        {t("exercises.menu")}
      </MenuItem>
      <h2>{t("teach.own")}</h2>
      <MenuItem id="open-mine" action={openEditor}>
        {t("mine.title")}…
      </MenuItem>
      <MenuItem id="add-moment" action={addMoment}>
        {t("mine.add")}
      </MenuItem>
      <MenuItem id="open-lesson-file" onPress={() => pickLesson(store)}>
        {t("teach.open")}
      </MenuItem>
      {scene && (
        <>
          <h2>{t("teach.on-show")}</h2>
          {textOnStage(app) !== app.lessonDraft.text && (
            <MenuItem id="copy-lesson" action={copyToLessonDraft}>
              {t("mine.copy")}
            </MenuItem>
          )}
          <MenuItem id="print-worksheet" onPress={() => printSheet(store, "worksheet")}>
            {t("print.worksheet")}
          </MenuItem>
        </>
      )}
    </Menu>
  );
}
