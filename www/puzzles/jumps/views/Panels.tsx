// These panels show the weight, the list of steps and the final board.

import { catalogue } from "../../../base/core.ts";
import { UserError } from "../../../base/errors.ts";
import { isOn } from "../../../base/switches.ts";
import { formatCount, formatInteger, message, t } from "../../../locales/words.ts";
import { followLink } from "../../../store/link.ts";
import { seek } from "../../../store/player.ts";
import { Button, CopyButton, Segments } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { StepList } from "../../../ui/StepList.tsx";
import type { JumpsStrategy, WrittenWeight } from "../../../wasm/invariant_lab.js";
import type { JumpsCommand } from "../game.ts";
import {
  hasGoal,
  isFinished,
  isSolution,
  modelOf,
  positionOf,
  snapshotOf,
  summaryOf,
  textOf,
} from "../model.ts";
import type { JumpsState } from "../schema.ts";
import { jumpText, MOST_SQUARES_SHOWN, movesMadeInRun, weightTexts } from "../sentences.ts";
import { track } from "../track.ts";

export const showsResult = (state: JumpsState) =>
  !hasGoal(state) &&
  (snapshotOf(state).isWon || (isOn(state, "result") && summaryOf(state).finalPieces > 0));

function Figure({ id, weight }: { id: string; weight: WrittenWeight }) {
  const [figure, exact] = weightTexts(weight);
  return (
    <p id={id} class={figure.length > 14 ? "figure long" : "figure"}>
      {figure} {exact && <small>{exact}</small>}
    </p>
  );
}

/** A lesson leaves this out, since the pupil is there to find it. */
function OneEnd() {
  const { scene } = useApp();
  if (scene) return null;
  return (
    <>
      <h2>{t("one-end.title")}</h2>
      <ol id="one-end">
        <li>{t("one-end.kept")}</li>
        <li>{t("one-end.distinct")}</li>
        <li>{t("one-end.so")}</li>
      </ol>
      <Button id="to-one-end" action={followLink("#jumps?mode=learn&step=lighter")}>
        {t("one-end.lesson")}
      </Button>
    </>
  );
}

export function Invariant({ state }: { state: JumpsState }) {
  const { weight } = snapshotOf(state);
  const { goalWeight, numeral } = summaryOf(state);
  return (
    <>
      <h2>{t("weight.title")}</h2>
      <Figure id="weight" weight={weight} />
      {goalWeight && (
        <>
          <h2>
            {t(state.reach === null ? "weight.of-goal" : "weight.of-piece", {
              square: formatInteger(state.reach ?? 0),
            })}
          </h2>
          <Figure id="goal-weight" weight={goalWeight} />
        </>
      )}
      <p class="reason">{t("weight.rule")}</p>
      {!hasGoal(state) && <OneEnd />}
      {showsResult(state) && numeral && (
        <p id="numeral">
          {t("result.numeral")} <code translate={false}>{numeral}</code>
        </p>
      )}
    </>
  );
}

/** Switches strategy. A user at the end of one solution is taken to the end of the other. */
const chooseStrategy =
  (strategy: JumpsStrategy): JumpsCommand =>
  (state) => {
    const { moves, runLimit } = summaryOf({ ...state, strategy });
    if (runLimit !== undefined)
      throw new UserError(message("strategy.past-limit", { limit: runLimit }));
    const isAtEnd = positionOf(state) > 0 && positionOf(state) === summaryOf(state).moves;
    return { patch: { strategy, ...(isAtEnd && { move: moves }) } };
  };

export function Strategies({ state, id }: { state: JumpsState; id: string }) {
  const { strategy, lengths } = summaryOf(state);
  const names = catalogue().jumpsStrategies;
  function face(name: JumpsStrategy) {
    const moves = lengths[names.indexOf(name)];
    return (
      <>
        {t(`strategy.${name}`)}{" "}
        <small>{t(moves === undefined ? "strategy.too-long" : "strategy.moves", { moves })}</small>
      </>
    );
  }
  return (
    <Segments
      id={id}
      label={t("strategy.label")}
      choices={names}
      chosen={strategy}
      name={face}
      command={chooseStrategy}
    />
  );
}

export function Steps({ state }: { state: JumpsState }) {
  const { dispatch } = useApp();
  const current = snapshotOf(state).step?.index ?? -1;
  const stepAt = (index: number) => modelOf(state).step(index);
  function row(index: number) {
    const step = stepAt(index);
    if (!step) return null;
    const { jump, times } = step.run;
    const made = index === current ? movesMadeInRun(state, step) : undefined;
    return (
      <>
        <span translate={false} class={jump.direction}>
          {jumpText(jump)}
        </span>{" "}
        <small>
          {times > 1 &&
            (made === undefined
              ? `×${formatCount(times)}`
              : `${formatCount(made)} / ${formatCount(times)}`)}
        </small>
      </>
    );
  }
  const choose = (index: number) => dispatch(seek(stepAt(index + 1)?.start ?? track(state).end));
  return (
    <>
      {isSolution(state) ? (
        <Strategies state={state} id="steps-strategy" />
      ) : (
        <h2>{t("panel.steps")}</h2>
      )}
      <StepList count={summaryOf(state).runs} current={current} row={row} onChoose={choose} />
    </>
  );
}

/** Once a solution is over, the headline gives the answer, and only its button stands here. */
export function FinalBoard({ state }: { state: JumpsState }) {
  const { finalSquares, finalPieces } = summaryOf(state);
  if (!showsResult(state)) return null;
  const copy = { id: "copy-answer", class: "quiet", text: () => textOf(state, "answer") };
  if (isSolution(state) && isFinished(state) && positionOf(state) > 0)
    return (
      <p class="result screen-only">
        <CopyButton {...copy}>{t("result.copy")}</CopyButton>
      </p>
    );
  const isCut = finalPieces > MOST_SQUARES_SHOWN;
  return (
    <div class="result">
      <p>
        {isCut ? t("result.pieces", { pieces: finalPieces }) : t("result.title")}{" "}
        <CopyButton {...copy} />
      </p>
      <b id="final-board" translate={false} class={isCut ? "long" : undefined}>
        {finalSquares.slice(0, MOST_SQUARES_SHOWN).join(" ") || t("jumps.board-empty")}
        {isCut && " …"}
      </b>
    </div>
  );
}
