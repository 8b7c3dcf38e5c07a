// What waits for a click: the weight, the steps, and the final board.

import { catalogue } from "../../../base/core.js";
import { Refusal } from "../../../base/refusal.js";
import { isOn } from "../../../base/switches.js";
import { grouped, message, prose, signed, t } from "../../../locales/words.js";
import { seek } from "../../../store/player.js";
import { CopyButton, Segments } from "../../../ui/Button.jsx";
import { usePage } from "../../../ui/context.js";
import { StepList } from "../../../ui/StepList.jsx";
import { hasGoal, open, positionOf, snapshotOf, summaryOf, textOf } from "../model.js";
import { jumpText, madeIn, tradeText, weightTexts } from "../sentences.js";
import { track } from "../track.js";

/** @import { JumpsStrategy, Step, WrittenWeight } from "../../../wasm/invariant_lab.js" */
/** @import { JumpsCommand } from "../game.js" */
/** @import { JumpsState } from "../schema.js" */

const MOST_SQUARES_SHOWN = 8;

/** @param {JumpsState} state */
export const showsResult = (state) =>
  !hasGoal(state) && (snapshotOf(state).isWon || isOn(state, "result"));

/** @param {{ id: string, weight: WrittenWeight }} props */
function Figure({ id, weight }) {
  const [figure, decimal] = weightTexts(weight);
  return (
    <p id={id} translate={false} class={figure.length > 14 ? "figure long" : "figure"}>
      {figure} {decimal && <small>{decimal}</small>}
    </p>
  );
}

/** @param {{ state: JumpsState }} props */
export function Invariant({ state }) {
  const [{ weight, step }, { goalWeight, numeral }] = [snapshotOf(state), summaryOf(state)];
  return (
    <>
      <h2>{t("weight.title")}</h2>
      <Figure id="weight" weight={weight} />
      {goalWeight && (
        <>
          <h2>
            {t(state.reach === null ? "weight.of-goal" : "weight.of-piece", {
              square: signed(state.reach ?? 0),
            })}
          </h2>
          <Figure id="goal-weight" weight={goalWeight} />
        </>
      )}
      <p class="reason">
        {prose(t("weight.rule"), step ? tradeText(step.run.jump) : t("weight.kept"))}
      </p>
      {showsResult(state) && numeral && (
        <p id="numeral">
          {t("result.numeral")} <code translate={false}>{numeral}</code>
        </p>
      )}
    </>
  );
}

/** The end of one solution leads to the end of the other. @param {JumpsStrategy} strategy @returns {JumpsCommand} */
const chooseStrategy = (strategy) => (state) => {
  const { moves, runLimit } = summaryOf({ ...state, strategy });
  if (runLimit !== undefined)
    throw new Refusal(message("strategy.past-limit", { limit: runLimit }));
  const isAtEnd = positionOf(state) > 0 && positionOf(state) === summaryOf(state).moves;
  return { patch: { strategy, ...(isAtEnd && { move: moves }) } };
};

/** @param {{ state: JumpsState, id: string }} props */
export function Strategies({ state, id }) {
  const { send } = usePage();
  const [{ strategy, lengths }, names] = [summaryOf(state), catalogue().jumpsStrategies];
  /** @param {JumpsStrategy} name */
  function face(name) {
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
      onChoose={(name) => send(chooseStrategy(name))}
    />
  );
}

/** @param {{ state: JumpsState }} props */
export function Steps({ state }) {
  const { dispatch } = usePage();
  const current = snapshotOf(state).step?.index ?? -1;
  const stepAt = (/** @type {number} */ index) =>
    /** @type {Step} */ (open(state).model.step(index));
  /** @param {number} index */
  function row(index) {
    const step = stepAt(index);
    const { jump, times } = step.run;
    const made = index === current ? madeIn(state, step) : undefined;
    return (
      <>
        <span translate={false} class={jump.direction}>
          {jumpText(jump)}
        </span>{" "}
        <small>
          {times > 1 &&
            (made === undefined ? `×${grouped(times)}` : `${grouped(made)} / ${grouped(times)}`)}
        </small>
      </>
    );
  }
  const hasStrategies = state.mode === "watch" && !hasGoal(state);
  const choose = (/** @type {number} */ index) =>
    dispatch(seek(stepAt(index + 1)?.start ?? track(state).end));
  return (
    <>
      {hasStrategies ? (
        <Strategies state={state} id="steps-strategy" />
      ) : (
        <h2>{t("panel.steps")}</h2>
      )}
      <StepList count={summaryOf(state).runs} current={current} row={row} onChoose={choose} />
    </>
  );
}

/** @param {{ state: JumpsState }} props */
export function FinalBoard({ state }) {
  const { finalSquares, finalPieces } = summaryOf(state);
  if (!showsResult(state)) return null;
  const isCut = finalPieces > MOST_SQUARES_SHOWN;
  return (
    <div class="result">
      <p>
        {isCut ? t("result.pieces", { pieces: finalPieces }) : t("result.title")}{" "}
        <CopyButton id="copy-answer" class="quiet" text={() => textOf(state, "answer")} />
      </p>
      <b id="final-board" translate={false} class={isCut ? "long" : undefined}>
        {finalSquares.slice(0, MOST_SQUARES_SHOWN).join(" ") || t("jumps.board-empty")}
        {isCut && " …"}
      </b>
    </div>
  );
}
