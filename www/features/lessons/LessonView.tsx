// Shows a lesson's question and reply, and the buttons that move between its scenes.

import { replyTo } from "../../base/lessons/progress.ts";
import type { Reply, Scene } from "../../base/lessons/scene.ts";
import type { Sentence } from "../../base/view.ts";
import { joinSentences, t } from "../../locales/words.ts";
import {
  ANSWER_INPUT,
  answer,
  answerTyped,
  attemptIn,
  reveal,
  sceneBeside,
  turnScene,
} from "../../store/lessons/actions.ts";
import { switchMode } from "../../store/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { LineInput } from "../../ui/LineInput.tsx";
import { Announcer, Judgement, SentenceView, sentenceText } from "../../ui/Words.tsx";

/**
 * The question takes the place of the puzzle's sentence. The line below it shows the puzzle's reply
 * to a move, or else the scene's reply, or else a description of the picture.
 */
export function LessonWords({ scene, sentence }: { scene: Scene; sentence: Sentence }) {
  const { app, dispatch } = useApp();
  const attempt = attemptIn(app, scene);
  const question = scene.question(attempt.history.now);
  const description = {
    text: sentence.kind === "prompt" ? "" : joinSentences(sentence.lead, sentence.text),
  };
  const { text, isRight }: Reply =
    (sentence.kind !== "reply" && replyTo(scene, attempt)) || description;
  const isQuiet = app.playing !== null;
  // A scene without a question shows the puzzle's usual sentence.
  if (!question && isRight === undefined)
    return (
      <>
        <SentenceView sentence={sentence} />
        <Announcer text={sentenceText(sentence)} isQuiet={isQuiet} />
      </>
    );
  return (
    <div class={`lesson${scene.linkError ? " damaged" : ""}`}>
      <p id="question">{question}</p>
      {scene.asks === "number" && (
        <div class="choices">
          <LineInput
            id={ANSWER_INPUT}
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
  const { app, dispatch } = useApp();
  const attempt = attemptIn(app, scene);
  const isDone = !scene.check || replyTo(scene, attempt)?.isRight;
  const next = sceneBeside(app, 1);
  const nextLabel =
    next?.isExtra && !scene.isExtra ? "lesson.more" : isDone ? "lesson.next" : "lesson.skip";
  return (
    <div class="turns">
      <Button
        id="lesson-back"
        once
        off={!sceneBeside(app, -1)}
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
          {t(next ? nextLabel : "lesson.play")}
        </Button>
      )}
    </div>
  );
}
