import { unlockedViews } from "../../base/switches.ts";
import { t } from "../../locales/words.ts";
import { Paragraphs } from "../../ui/Words.tsx";
import type { Item, Sheet } from "./sheet.ts";

function ItemView({ item, number }: { item: Item; number?: number }) {
  const { picture, title, question, notes, choices, needsAnswerLine } = item;
  const { Result, Task, openPanel } = picture ? unlockedViews(picture.puzzle, picture.state) : {};
  return (
    <div class="printed-item">
      <article data-shape={picture?.puzzle.shape}>
        {(number || title || question) && (
          <p class="question">
            {number && <b>{number}. </b>}
            {title && <b class="title">{title}</b>}
            {question && <span>{question}</span>}
          </p>
        )}
        {/* The core writes the SVG, and escapes every text in it. */}
        {picture && <figure dangerouslySetInnerHTML={{ __html: picture.svg }} />}
        <div class="beside">
          <Paragraphs class="note" texts={notes} />
          {picture && Result && <Result state={picture.state} />}
          {choices && (
            <ul class="ticks">
              {choices.map((label) => (
                <li key={label}>{label}</li>
              ))}
            </ul>
          )}
          {needsAnswerLine && <p class="blank">{t("print.answer")}</p>}
        </div>
      </article>
      {picture && Task && <Task state={picture.state} />}
      {picture && openPanel && (
        <section class={`printed-panel printed-${openPanel.name}-panel`}>
          <openPanel.Content state={picture.state} />
        </section>
      )}
    </div>
  );
}

export function SheetView({ sheet: { kind, title, rules, items } }: { sheet: Sheet }) {
  const isWorksheet = kind === "worksheet";
  return (
    <div class={kind}>
      {isWorksheet && (
        <div class="name-line">
          <p class="blank">{t("print.name")}</p>
          <p class="blank">{t("print.date")}</p>
        </div>
      )}
      <h1>{title}</h1>
      <Paragraphs class="rules" texts={rules} />
      {items.map((item, index) => (
        <ItemView key={index} item={item} number={isWorksheet ? index + 1 : undefined} />
      ))}
      {items.some(({ answer }) => answer) && (
        <section class="answers">
          <h1>{t("print.answers")}</h1>
          <p class="muted">{title}</p>
          <ol>
            {items.map(({ answer, picture, notes }, index) => (
              <li key={index}>{answer || (!picture && notes[0]) || t("print.no-answer")}</li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
