// Shows a scene's question, its feedback and its argument, and the buttons that move through them.

import type { Attempt } from "../../base/lessons/progress.ts";
import { isSolved, replyTo } from "../../base/lessons/progress.ts";
import type { Reply, Scene } from "../../base/lessons/scene.ts";
import { plainText } from "../../base/phrases.ts";
import type { Sentence } from "../../base/view.ts";
import { joinSentences, t } from "../../locales/words.ts";
import {
  ANSWER_INPUT,
  answer,
  answerTyped,
  attemptIn,
  goBack,
  goOn,
  hasNextPart,
  reveal,
  sceneBeside,
  showAnswer,
  showHint,
} from "../../store/lessons/actions.ts";
import { switchMode } from "../../store/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { useInView } from "../../ui/in-view.ts";
import { LineInput } from "../../ui/LineInput.tsx";
import { Announcer, Judgement, Paragraphs, Phrases, SentenceView } from "../../ui/Words.tsx";

function shownHint(scene: Scene, attempt: Attempt) {
  const isCurrent =
    attempt.hint !== undefined && attempt.hint === scene.hint?.(attempt.history.now);
  return isCurrent && !isSolved(scene, attempt) ? attempt.hint : undefined;
}

/**
 * The question takes the place of the puzzle's sentence. The line below it shows the puzzle's reply
 * to a move, or else the scene's reply, or else a description of the picture.
 */
export function LessonWords({ scene, sentence }: { scene: Scene; sentence: Sentence }) {
  const { app, now } = useApp();
  const attempt = attemptIn(app, scene);
  const question = scene.question(now);
  const description = {
    text: sentence.kind === "prompt" ? "" : joinSentences(sentence.lead, sentence.text),
  };
  const { text, isRight }: Reply =
    (sentence.kind !== "reply" && replyTo(scene, attempt)) || description;
  const hint = shownHint(scene, attempt);
  const hasNews = isRight !== undefined || hint !== undefined;
  const inView = useInView<HTMLDivElement>(hasNews && [text, hint, now.part].join());
  if (now.part > 0) return <Argument scene={scene} />;
  // A scene without a question shows the puzzle's usual sentence.
  if (!question && isRight === undefined && !scene.isBlank)
    return <SentenceView sentence={sentence} />;
  // A guess and an answer that was asked for are not marked right or wrong.
  const isVerdict = isRight !== undefined && !scene.isPrediction && !attempt.isRevealed;
  return (
    <div class={`lesson${scene.line ? " written" : ""}${scene.isBlank ? " slide" : ""}`}>
      <p id="question">{question}</p>
      <AnswerControls scene={scene} />
      <div id="reply" ref={inView}>
        {isVerdict ? (
          <Judgement isGood={isRight}>{text}</Judgement>
        ) : (
          <p class={isRight === undefined ? "aside" : "revealed"}>{text}</p>
        )}
        {hint && (
          <p id="lesson-hint-text">
            <b>{t("lesson.hint-lead")}</b> {hint}
          </p>
        )}
      </div>
      <Announcer text={joinSentences(text || question, hint)} isQuiet={app.playing !== null} />
    </div>
  );
}

function AnswerControls({ scene }: { scene: Scene }) {
  const { app } = useApp();
  const { given } = attemptIn(app, scene);
  if (!scene.asks) return null;
  if (scene.asks === "number")
    return (
      <div class="choices">
        <LineInput
          id={ANSWER_INPUT}
          label={t("lesson.answer")}
          value={given ?? ""}
          size={5}
          onEnter={answerTyped}
        />
        <Button id="lesson-check" action={answerTyped}>
          {t("lesson.check")}
        </Button>
      </div>
    );
  return (
    <div class="choices">
      {scene.asks().map(([value, label]) => (
        <Button
          key={value}
          id={`choice-${value}`}
          aria-pressed={given === value}
          action={answer(value)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

/** The parts of the argument so far. The latest is large, and the earlier ones stay above it. */
function Argument({ scene }: { scene: Scene }) {
  const { now } = useApp();
  const texts = (scene.argument ?? []).slice(0, now.part).map(({ text }) => text(now));
  const latest = texts.pop() ?? "";
  const inView = useInView<HTMLParagraphElement>(latest);
  return (
    <div id="argument" class="lesson">
      <Paragraphs class="earlier" texts={texts.map(plainText)} />
      <p id="question" ref={inView}>
        <Phrases text={latest} />
      </p>
      <Announcer text={plainText(latest)} isQuiet={false} />
    </div>
  );
}

export function LessonTurns({ scene }: { scene: Scene }) {
  const { app } = useApp();
  const attempt = attemptIn(app, scene);
  const { part } = attempt.history.now;
  const parts = scene.argument?.length ?? 0;
  const solved = isSolved(scene, attempt);
  const canGoOn = solved || !scene.check;
  const isLast = !hasNextPart(app, scene) && !sceneBeside(app, 1);
  return (
    <div class="turns">
      {part > 0 && (
        <span class="parts" role="img" aria-label={t("lesson.part", { part, parts })}>
          {scene.argument?.map((_, index) => (
            <i key={index} class={index < part ? "passed" : undefined} />
          ))}
        </span>
      )}
      {scene.hint && part === 0 && (
        <Button
          id="lesson-hint"
          class="quiet"
          off={solved || shownHint(scene, attempt) !== undefined}
          action={showHint}
        >
          {t("lesson.hint")}
        </Button>
      )}
      {scene.answer && part === 0 && (
        <Button
          id="lesson-reveal"
          class={scene.check && "quiet"}
          aria-expanded={attempt.isRevealed}
          off={solved && !attempt.isRevealed}
          action={attempt.isRevealed ? reveal(false) : showAnswer}
        >
          {t("lesson.reveal")}
        </Button>
      )}
      <Button id="lesson-back" off={part === 0 && !sceneBeside(app, -1)} action={goBack}>
        {t("lesson.back")}
      </Button>
      <Button
        id="lesson-next"
        // The second click of a double click on Continue must not skip the next question.
        once={!canGoOn || isLast}
        class={canGoOn ? "primary" : undefined}
        action={isLast ? switchMode("play") : goOn}
      >
        {t(canGoOn ? (isLast ? "lesson.play" : "lesson.next") : "lesson.skip")}
      </Button>
    </div>
  );
}
