// A lesson in the page's frame: its question with the reply, and the way on.

import { replyTo } from "../../base/lessons/run.ts";
import type { Scene } from "../../base/lessons/scene.ts";
import type { Sentence } from "../../base/view.ts";
import { prose, t } from "../../locales/words.ts";
import { switchMode } from "../../store/actions.ts";
import {
  ANSWER_BOX,
  answer,
  answerTyped,
  attemptIn,
  reveal,
  sceneBeside,
  turnScene,
} from "../../store/lessons/actions.ts";
import { Box } from "../../ui/Box.tsx";
import { Button } from "../../ui/Button.tsx";
import { usePage } from "../../ui/context.ts";
import { Announcer, fitted, Judgement, SentenceView, sentenceText } from "../../ui/Words.tsx";

/**
 * The question stands where the sentence does. Below it is one line: the stage's reply to a move, or
 * else the scene's reply, or else what the picture shows.
 */
export function LessonWords({ scene, sentence }: { scene: Scene; sentence: Sentence }) {
  const { page, dispatch } = usePage();
  const attempt = attemptIn(page, scene);
  const question = scene.question(attempt.history.now);
  const seen = { text: sentence.kind === "prompt" ? "" : prose(sentence.lead, sentence.text) };
  const { text, isRight }: import("../../base/lessons/scene.ts").Reply =
    (sentence.kind !== "reply" && replyTo(scene, attempt)) || seen;
  const isQuiet = page.playing !== null;
  // A bare link asks nothing, so the puzzle speaks as it does outside a lesson.
  if (!question && isRight === undefined)
    return (
      <>
        <SentenceView sentence={sentence} />
        <Announcer text={sentenceText(sentence)} isQuiet={isQuiet} />
      </>
    );
  return (
    <div
      class={`lesson${scene.line ? " written" : ""}${scene.damage ? " damaged" : ""}`}
      style={fitted(question + text)}
    >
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
        {isRight === undefined || (isRight && !scene.check) ? (
          <p class={isRight ? "revealed" : "aside"}>{text}</p>
        ) : (
          <Judgement isGood={isRight}>{text}</Judgement>
        )}
      </div>
      <Announcer text={text || question} isQuiet={isQuiet} />
    </div>
  );
}

export function LessonTurns({ scene }: { scene: Scene }) {
  const { page, dispatch } = usePage();
  const attempt = attemptIn(page, scene);
  const isDone = !scene.check || replyTo(scene, attempt)?.isRight;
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
      {scene.answer && !scene.check && (
        <Button
          id="lesson-reveal"
          aria-expanded={attempt.isRevealed}
          onPress={() => dispatch(reveal(!attempt.isRevealed))}
        >
          {t("lesson.reveal")}
        </Button>
      )}
      {(next || scene.puzzle.modes.includes("play")) && (
        <Button
          id="lesson-next"
          once
          class={isDone ? "primary" : undefined}
          onPress={() => dispatch(next ? turnScene(1) : switchMode("play"))}
        >
          {t(next ? onward : "lesson.play")}
        </Button>
      )}
    </div>
  );
}
