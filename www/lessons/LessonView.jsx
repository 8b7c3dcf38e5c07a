// A lesson in the page's frame: its menu, its question with the reply, and the way on.

import { switchMode } from "../app/actions.js";
import { lessonOf, onStage } from "../app/state.js";
import { PaperItems } from "../export/print.jsx";
import { prose, t } from "../locales/words.js";
import { Box } from "../ui/Box.jsx";
import { Button } from "../ui/Button.jsx";
import { usePage } from "../ui/context.js";
import { Menu, MenuItem } from "../ui/Menu.jsx";
import { Announcer, fitted, Judgement } from "../ui/Words.jsx";
import {
  ANSWER_BOX,
  answer,
  answerTyped,
  attemptIn,
  sceneBeside,
  showScene,
  turnScene,
} from "./actions.js";
import { replyTo } from "./run.js";

/** @import { Sentence } from "../app/puzzle.js" */
/** @import { PackedScene, Scene } from "./scene.js" */

export function LessonMenu() {
  const { page, dispatch } = usePage();
  const [scenes, { scene: shown }] = [lessonOf(page)?.scenes ?? [], onStage(page)];
  const path = scenes.filter(({ isExtra }) => !isExtra);
  const extras = scenes.filter(({ isExtra }) => isExtra);
  /** @param {Scene | PackedScene} scene */
  const item = (scene) => (
    <MenuItem
      key={scene.name}
      id={`scene-${scene.name}`}
      aria-current={scene.name === shown?.name}
      onPress={() => dispatch(showScene(scene))}
    >
      {!scene.isExtra && `${path.indexOf(scene) + 1}. `}
      {scene.title()}
    </MenuItem>
  );
  const number = path.findIndex(({ name }) => name === shown?.name) + 1;
  const place = number > 0 ? `${number} / ${path.length}` : t("lesson.extra");
  const face = (
    <>
      <span class="muted">{place}</span> {shown?.title()}
    </>
  );
  return (
    <Menu id="scenes" title={t("lesson.steps")} face={face}>
      {path.map(item)}
      {extras.length > 0 && <h2>{t("lesson.extras")}</h2>}
      {extras.map(item)}
      <PaperItems />
    </Menu>
  );
}

/**
 * The question stands where the sentence does. Below it is one line: the stage's reply to a move, or
 * else the scene's reply, or else what the picture shows.
 * @param {{ scene: Scene, sentence: Sentence }} props
 */
export function LessonWords({ scene, sentence }) {
  const { page, dispatch } = usePage();
  const attempt = attemptIn(page, scene);
  const question = scene.question(attempt.history.now);
  const seen = { text: sentence.kind === "prompt" ? "" : prose(sentence.lead, sentence.text) };
  /** @type {import("./scene.js").Reply} */
  const { text, isRight } = (sentence.kind !== "reply" && replyTo(scene, attempt)) || seen;
  return (
    <div class="lesson" style={fitted(question + text)}>
      <p id="question">{question}</p>
      {scene.asks === "number" && (
        <div class="choices">
          <Box
            id={ANSWER_BOX}
            label={t("lesson.answer")}
            value={attempt.given ?? ""}
            size={5}
            onEnter={answerTyped}
          />
          <Button id="lesson-check" onPress={() => dispatch(answerTyped)}>
            {t("lesson.check")}
          </Button>
        </div>
      )}
      {scene.asks instanceof Function && (
        <div class="choices">
          {scene.asks().map(([value, label]) => (
            <Button
              key={value}
              id={`choice-${value}`}
              aria-pressed={attempt.given === value}
              onPress={() => dispatch(answer(value))}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
      <div id="reply">
        {isRight === undefined ? (
          <p class="aside">{text}</p>
        ) : (
          <Judgement isGood={isRight}>{text}</Judgement>
        )}
      </div>
      <Announcer text={text || question} isQuiet={page.playing !== null} />
    </div>
  );
}

/** @param {{ scene: Scene }} props */
export function LessonTurns({ scene }) {
  const { page, dispatch } = usePage();
  const isDone = !scene.check || replyTo(scene, attemptIn(page, scene))?.isRight;
  const next = sceneBeside(page, 1);
  const onward =
    next?.isExtra && !scene.isExtra ? "lesson.more" : isDone ? "lesson.next" : "lesson.skip";
  return (
    <div class="turns">
      <Button
        id="lesson-back"
        once
        off={!sceneBeside(page, -1)}
        onPress={() => dispatch(turnScene(-1))}
      >
        {t("lesson.back")}
      </Button>
      <Button
        id="lesson-next"
        once
        class={isDone ? "primary" : undefined}
        onPress={() => dispatch(next ? turnScene(1) : switchMode("play"))}
      >
        {t(next ? onward : "lesson.play")}
      </Button>
    </div>
  );
}
