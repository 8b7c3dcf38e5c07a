// The Method panel of Jumps: the method in pictures, and the contest program with its queue.

import { formatCount, formatInteger, t } from "../../../locales/words.ts";
import { Code } from "../../Code.tsx";
import { proofOf, snapshotOf, summaryOf } from "../model.ts";
import { hasProgram, RULE_PICTURES, showProgram, traceOf } from "../program.ts";
import type { JumpsState } from "../schema.ts";

/** A coin seen from the side: its edge, and then its top. */
const COIN = "M2 0v4a12 4 0 0024 0v-4a12 4 0 00-24 0a12 4 0 0024 0";

/** Draws a row of squares. Each digit of `counts` is the number of pieces on one of them. */
const Squares = ({ counts, x }: { counts: string; x: number }) =>
  [...counts].map((count, square) => (
    <g key={square} transform={`translate(${x + 30 * square})`}>
      <rect class="square" y="26" width="28" height="8" rx="2" />
      {Array.from({ length: Number(count) }, (_, below) => (
        <path key={below} class="coin" d={COIN} transform={`translate(0 ${19 - 6 * below})`} />
      ))}
    </g>
  ));

function Rule({ name, isLit }: { name: keyof typeof RULE_PICTURES; isLit: boolean }) {
  const [before, after] = RULE_PICTURES[name];
  return (
    <p aria-current={isLit ? "step" : undefined}>
      <b>{t(`method.${name}`)}</b>
      <svg viewBox="0 0 340 35" role="img" aria-label={t(`method.${name}-picture`)}>
        <Squares counts={before} x={0} />
        <path class="arrow" d="M162 20h16m-6-6l6 6-6 6" />
        <Squares counts={after} x={192} />
      </svg>
    </p>
  );
}

type Counted = "passes" | "towers" | "rules" | "jumps" | "queue" | "stack";

export const Count = ({ name, count, times }: { name: Counted; count: number; times?: number }) => (
  <p class={name}>
    <strong>{formatCount(count)}</strong> {t(`count.${name}`, { count, times })}
  </p>
);

function Method({ state }: { state: JumpsState }) {
  const { cost, moves } = summaryOf(state);
  const rule = snapshotOf(state).step?.rule;
  if (proofOf(state)) return <p>{t("method.impossible")}</p>;
  if (!hasProgram(state))
    return (
      <>
        <p>{t(`method.route-${summaryOf(state).goal}`)}</p>
        <h2>{t("method.spread")}</h2>
        <Rule name="left" isLit={rule === "spread"} />
        <h2>{t("method.gather")}</h2>
        <Rule name="right" isLit={rule === "gather"} />
      </>
    );
  return (
    <>
      {cost && (
        <div id="cost" class="counts">
          <Count name="passes" count={cost.passes} />
          <Count name="towers" count={cost.towers} />
          <Count name="rules" count={cost.rules} />
          <Count name="jumps" count={moves} />
        </div>
      )}
      <h2>{t("method.lower")}</h2>
      <p class="muted">{t("method.lower-how")}</p>
      <Rule name="three" isLit={rule === "unload"} />
      <h2>{t("method.tidy")}</h2>
      <p class="muted">{t("method.tidy-how")}</p>
      <Rule name="merge" isLit={rule === "merge"} />
      <Rule name="three" isLit={rule === "unload-three"} />
      <Rule name="split" isLit={rule === "split"} />
    </>
  );
}

export function CodePanel({ state }: { state: JumpsState }) {
  const { runLimit, notes } = summaryOf(state);
  const cause = runLimit === undefined ? "other-route" : "too-large";
  const { queue, queued, step } = snapshotOf(state);
  const mayOverflow = notes.some(
    (note) => note.kind === "outside-contest" && ["squares", "counts"].includes(note.rule),
  );
  return (
    <Code
      state={state}
      program="jumps"
      trace={traceOf(state)}
      method={<Method state={state} />}
      missing={hasProgram(state) ? undefined : cause}
      showProgram={showProgram}
    >
      <p id="queue">
        <span>{t("code.queue")}</span>{" "}
        <span class="towers">
          {queue.map((square, index) => (
            <b key={index} class={step && index === 0 ? "taken" : undefined}>
              {formatInteger(square)}{" "}
            </b>
          ))}
        </span>
        {queued === 0 && t("code.queue-empty")}
        {queued > queue.length && <span>{t("code.queue-length", { count: queued })}</span>}
      </p>
      {mayOverflow && <p class="hint">{t("code.outside-contest")}</p>}
    </Code>
  );
}
