// A sheet as it is printed.

import type { Puzzle } from "../../base/puzzle.ts";
import type { PuzzleState } from "../../base/schema.ts";
import { isLocked, isOn } from "../../base/switches.ts";
import { PANELS } from "../../base/view.ts";
import { t } from "../../locales/words.ts";
import type { Item, Sheet } from "./sheet.ts";

/** It belongs to the picture, so it stands before the room for an answer. */
function Outcome({ puzzle, state }: { puzzle: Puzzle; state: PuzzleState }) {
  const { Result } = puzzle.view.components(state);
  return Result && !isLocked(state, "result") ? <Result state={state} /> : null;
}

/** The puzzle's own views of what is revealed. */
function Revealed({ puzzle, state }: { puzzle: Puzzle; state: PuzzleState }) {
  const { Task, panels = {} } = puzzle.view.components(state);
  const open = PANELS.filter((name) => isOn(state, name)).map(
    (name) => [name, panels[name]] as const,
  );
  return (
    <>
      {Task && !isLocked(state, "task") && <Task state={state} />}
      {open.map(
        ([name, Panel]) =>
          Panel && (
            <section key={name} class={`printed-panel printed-${name}-panel`}>
              <Panel state={state} />
            </section>
          ),
      )}
    </>
  );
}

function ItemView({
  item: { moment, title, question, notes, choices, isOpen },
  number,
}: {
  item: Item;
  number?: number;
}) {
  return (
    <div class="printed-item">
      <article data-shape={moment?.puzzle.shape}>
        {(number || title || question) && (
          <p class="question">
            {number && <b>{number}. </b>}
            {title && <b class="title">{title}</b>}
            {question && <span>{question}</span>}
          </p>
        )}
        {/* The core writes the SVG, and escapes every text in it. */}
        {moment && <figure dangerouslySetInnerHTML={{ __html: moment.svg }} />}
        <div class="beside">
          {notes.map((note) => (
            <p key={note} class="note">
              {note}
            </p>
          ))}
          {moment && <Outcome puzzle={moment.puzzle} state={moment.state} />}
          {choices && (
            <ul class="ticks">
              {choices.map((label) => (
                <li key={label}>{label}</li>
              ))}
            </ul>
          )}
          {isOpen && <p class="blank">{t("print.answer")}</p>}
        </div>
      </article>
      {moment && <Revealed puzzle={moment.puzzle} state={moment.state} />}
    </div>
  );
}

export function SheetView({ sheet: { kind, title, rules, items } }: { sheet: Sheet }) {
  const isWorksheet = kind === "worksheet";
  const numbered = items.map((item, index) => ({ item, number: index + 1 }));
  return (
    <div class={kind}>
      {isWorksheet && (
        <div class="name-line">
          <p class="blank">{t("print.name")}</p>
          <p class="blank">{t("print.date")}</p>
        </div>
      )}
      <h1>{title}</h1>
      {rules.map((paragraph) => (
        <p key={paragraph} class="rules">
          {paragraph}
        </p>
      ))}
      {numbered.map(({ item, number }) => (
        <ItemView key={number} item={item} number={isWorksheet ? number : undefined} />
      ))}
      {items.some(({ answer }) => answer) && (
        <section class="answers">
          <h1>{t("print.answers")}</h1>
          <p class="muted">{title}</p>
          <ol>
            {numbered.map(({ item: { answer, moment, notes }, number }) => (
              <li key={number}>{answer || (moment ? t("print.no-answer") : notes)}</li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
