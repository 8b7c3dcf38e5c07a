// The lesson menu lists the scenes of the lesson on stage.

import type { Lesson } from "../../base/lessons/scene.ts";
import { t } from "../../locales/words.ts";
import { restart, showScene } from "../../store/lessons/actions.ts";
import { openActivity } from "../../store/navigation.ts";
import { lessonOf, ownPuzzle } from "../../store/state.ts";
import { useApp } from "../../ui/context.ts";
import { useInView } from "../../ui/in-view.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";

export function LessonMenu() {
  const { app, scene: shown } = useApp();
  const lesson = lessonOf(app) as Lesson;
  const name = shown?.name;
  const [chapter, scenes = lesson.scenes] =
    lesson.chapters?.find(([, steps]) => steps.some((step) => step.name === name)) ?? [];
  const number = scenes.findIndex((scene) => scene.name === name) + 1;
  const face = (
    <>
      {chapter ? t(chapter) : lesson.title?.split("\n", 1)}{" "}
      <span class="muted">{t("lesson.place", { number, count: scenes.length })}</span>
    </>
  );
  return (
    <Menu id="scenes" title={t("lesson.steps")} face={face}>
      <div class="lesson-menu">
        {lesson.chapters?.map(([title, steps]) => (
          <Scenes key={title} title={t(title)} scenes={steps} />
        )) ?? <Scenes title={lesson.title || t("lesson.steps")} scenes={lesson.scenes} />}
      </div>
      <hr />
      <MenuItem id="restart-lesson" action={restart}>
        {t(lesson.chapters ? "lesson.afresh" : "lesson.restart")}
      </MenuItem>
      {!lesson.chapters && !app.display.present && !app.display.embed && (
        <MenuItem id="built-in-lesson" action={openActivity({ mode: "learn" })}>
          {t("lesson.built-in", { name: t(`${ownPuzzle(app).puzzle.name}.name`) })}
        </MenuItem>
      )}
    </Menu>
  );
}

/** Lists a chapter, with a tick at what is done, or the numbered scenes of a written lesson. */
function Scenes({ title, scenes }: { title: string; scenes: Lesson["scenes"] }) {
  const { app, scene: shown } = useApp();
  const isChapter = lessonOf(app)?.chapters !== undefined;
  const isDone = ({ name }: { name: string }) =>
    isChapter && app.lessonProgress[app.route]?.done?.includes(name);
  // The focus also scrolls the menu to the present step.
  const ref = useInView<HTMLElement>(true, (list) =>
    list.querySelector<HTMLElement>("[aria-current=true]")?.focus(),
  );
  const tick = (
    <span class="good" role="img" aria-label={t("lesson.done")}>
      {" "}
      ✓
    </span>
  );
  return (
    <section ref={ref}>
      <h2>
        {title}
        {scenes.every(isDone) && tick}
      </h2>
      {scenes.map((scene, index) => (
        <MenuItem
          key={scene.name}
          id={`scene-${scene.name}`}
          aria-current={scene.name === shown?.name}
          action={showScene(scene)}
        >
          {!isChapter && `${index + 1}. `}
          {scene.title()}
          {isDone(scene) && tick}
        </MenuItem>
      ))}
    </section>
  );
}
